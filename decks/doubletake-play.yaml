title: Sport and play
kind: doubletake
rating: family
cards:
  - category: Sports
    phrases:
      - wait + lifting = weightlifting
      - base + bawl = baseball
      - water + polo
      - high + jump
      - ten + pin = tenpin bowling
      - show + jumping = showjumping
  - category: Sports
    phrases:
      - rug + bee = rugby
      - hawk + key = hockey
      - abs + sail = abseil
      - pole + low = polo
      - tug + war = tug of war
      - basket + ball = basketball
  - category: Sports
    phrases:
      - croak + hay = croquet
      - fence + sing = fencing
      - sky + diving = skydiving
      - clay + pigeon = clay pigeon shooting
      - bad + mitten = badminton
      - cross + country = cross-country
  - category: Track and field
    phrases:
      - reel + lay = relay
      - herd + dolls = hurdles
      - photo + finish
      - bat + ton = baton
      - sack + race
      - egg + spoon = egg and spoon
  - category: Track and field
    phrases:
      - disc + kiss = discus
      - shot + putt = shot put
      - long + jump
      - stop + watch = stopwatch
      - hammer + throw
      - starting + pistol
  - category: At the pool
    phrases:
      - back + stroke = backstroke
      - doggy + paddle
      - dive + bomb
      - wave + machine
      - spring + bored = springboard
      - belly + flop
  - category: At the pool
    phrases:
      - lie + low = lilo
      - front + crawl
      - swan + dive
      - snore + call = snorkel
      - water + wings
      - nose + clip
  - category: In the boxing ring
    phrases:
      - punch + bag = punchbag
      - gum + shield
      - heavy + wait = heavyweight
      - knock + out = knockout
      - left + hook
      - split + lip
  - category: At Wimbledon
    phrases:
      - back + hand = backhand
      - tie + brake = tiebreak
      - drop + shot
      - bawl + boy = ball boy
      - rack + hit = racket
      - match + point
  - category: In the world of sport
    phrases:
      - clean + sheet
      - club + house = clubhouse
      - feather + wait = featherweight
      - bicycle + kick
      - fowl + play = foul play
      - side + line = sideline
  - category: In the world of sport
    phrases:
      - quarter + back = quarterback
      - home + run
      - throw + win = throw-in
      - cheer + leader = cheerleader
      - slam + dunk
      - check + flag = chequered flag
  - category: In the world of sport
    phrases:
      - mask + cot = mascot
      - foam + finger
      - drop + kick
      - ring + side = ringside
      - score + bored = scoreboard
      - pit + stop
  - category: In a soccer match
    phrases:
      - hat + trick = hat-trick
      - kick + cough = kick-off
      - golden + boot = Golden Boot
      - shoot + out = shoot-out
      - goal + post = goalpost
      - yellow + card
  - category: Keeping fit
    phrases:
      - jump + rope
      - tread + mill = treadmill
      - summer + salt = somersault
      - kettle + bell = kettlebell
      - warm + up = warm-up
      - medicine + ball
  - category: Keeping fit
    phrases:
      - burp + peas = burpees
      - spin + class
      - zoom + bar = Zumba
      - dead + lift = deadlift
      - hand + spring = handspring
      - bench + press
  - category: Games for a party
    phrases:
      - eye + spy = I spy
      - stuck + mud = stuck in the mud
      - tongue + twister
      - murder + dark = murder in the dark
      - escape + room
      - floor + lava = the floor is lava
  - category: Games for a party
    phrases:
      - wink + murder
      - kiss + chase
      - limb + bow = limbo
      - bin + go = bingo
      - thumb + war
      - laser + tag
  - category: In the games cupboard
    phrases:
      - brain + teaser = brainteaser
      - cross + word = crossword
      - hang + man = hangman
      - tin + soldier
      - tick + toe = tic-tac-toe
      - leg + go = Lego
  - category: In the games cupboard
    phrases:
      - check + cars = checkers
      - loo + dough = ludo
      - ewe + no = Uno
      - word + search
      - chess + bored = chessboard
      - hungry + hippos = Hungry Hippos
  - category: In the games cupboard
    phrases:
      - connect + four = Connect Four
      - train + set
      - battle + ships = battleships
      - clue + dough = Cluedo
      - pick + sticks = pick-up sticks
      - pool + queue = pool cue
  - category: Video gaming
    phrases:
      - play + station = PlayStation
      - space + invaders = Space Invaders
      - leader + bored = leaderboard
      - bow + sir = Bowser
      - mine + sweeper = Minesweeper
      - temple + run = Temple Run
  - category: Video gaming
    phrases:
      - pack + man = Pac-Man
      - row + blocks = Roblox
      - guitar + hero = Guitar Hero
      - power + up = power-up
      - high + score
      - game + boy = Game Boy
  - category: Video gaming
    phrases:
      - fruit + ninja = Fruit Ninja
      - candy + crush = Candy Crush
      - animal + crossing = Animal Crossing
      - creep + purr = Creeper
      - angry + birds = Angry Birds
      - street + fighter = Street Fighter
  - category: Fun on the water
    phrases:
      - surf + board = surfboard
      - jet + ski
      - banana + boat
      - can + ewe = canoe
      - pad + doll = paddle
      - rubber + ring
  - category: Dances
    phrases:
      - moon + walk = moonwalk
      - hip + hop = hip-hop
      - quick + step = quickstep
      - ball + lay = ballet
      - disc + go = disco
      - hand + jive
  - category: Arts and crafts
    phrases:
      - tray + sing = tracing
      - stat + chew = statue
      - water + colour = watercolour
      - van + cough = Van Gogh
      - bank + see = Banksy
      - paper + chain
  - category: Arts and crafts
    phrases:
      - finger + painting
      - pot + tree = pottery
      - pipe + cleaner
      - tie + die = tie-dye
      - sock + puppet
      - card + board = cardboard
  - category: Pranks and jokes
    phrases:
      - flower + bomb = flour bomb
      - stand + up = stand-up
      - rubber + chicken
      - punch + line = punchline
      - slap + stick = slapstick
      - custard + pie
  - category: Pranks and jokes
    phrases:
      - tall + tail = a tall tale
      - belly + laugh
      - leg + pull = leg-pull
      - pee + shooter = peashooter
      - photo + bomb = photobomb
      - banana + skin
  - category: It goes round and round
    phrases:
      - turn + table = turntable
      - pin + wheel = pinwheel
      - prop + pillar = propeller
      - moat + oar = motor
      - weather + vein = weather vane
      - clock + work = clockwork
  - category: Holidays and celebrations
    phrases:
      - tin + sell = tinsel
      - sleep + over = sleepover
      - baby + shower
      - house + warming = housewarming
      - bore + bell = bauble
      - missile + toe = mistletoe
  - category: Holidays and celebrations
    phrases:
      - mints + spy = mince pie
      - fire + cracker = firecracker
      - boxing + day = Boxing Day
      - hen + party
      - slay + ride = sleigh ride
      - midnight + feast
