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
      - table + tennis
      - speed + skating
  - category: Sports
    phrases:
      - rug + bee = rugby
      - hawk + key = hockey
      - ski + jump
      - pole + low = polo
      - tug + war = tug of war
      - basket + ball = basketball
  - category: Sports
    phrases:
      - croak + hay = croquet
      - fence + sing = fencing
      - sky + diving = skydiving
      - arm + wrestling
      - bad + mitten = badminton
      - cross + country = cross-country
  - category: Track and field
    phrases:
      - reel + lay = relay
      - herd + dolls = hurdles
      - photo + finish
      - victory + lap
      - sack + race
      - egg + spoon = egg and spoon
  - category: Track and field
    phrases:
      - disc + kiss = discus
      - shot + putt = shot put
      - long + jump
      - stop + watch = stopwatch
      - pole + vault
      - finish + line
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
      - swan + dive
      - front + crawl
      - deep + end
      - snore + call = snorkel
      - water + wings
      - nose + clip
  - category: In the boxing ring
    phrases:
      - punch + bag = punchbag
      - mouth + guard = mouthguard
      - heavy + wait = heavyweight
      - knock + out = knockout
      - left + hook
      - upper + cut = uppercut
  - category: At Wimbledon
    phrases:
      - back + hand = backhand
      - tie + brake = tiebreak
      - drop + shot
      - bawl + boy = ball boy
      - rack + hit = racket
      - match + point
  - category: Sports
    phrases:
      - drag + racing
      - rock + climbing
      - kick + boxing = kickboxing
      - wind + surfing = windsurfing
      - arch + cherry = archery
      - figure + skating
  - category: In the world of sport
    phrases:
      - quarter + back = quarterback
      - home + run
      - throw + win = throw-in
      - cheer + leader = cheerleader
      - slam + dunk
      - super + bowl = Super Bowl
  - category: In the world of sport
    phrases:
      - mask + cot = mascot
      - foam + finger
      - gold + medal
      - shin + pads
      - score + bored = scoreboard
      - pit + stop
  - category: In a soccer match
    phrases:
      - hat + trick = hat-trick
      - kick + cough = kick-off
      - corner + flag
      - shoot + out = shoot-out
      - goal + post = goalpost
      - yellow + card
  - category: Keeping fit
    phrases:
      - jump + rope
      - tread + mill = treadmill
      - summer + salt = somersault
      - step + counter
      - warm + up = warm-up
      - rowing + machine
  - category: Keeping fit
    phrases:
      - burp + peas = burpees
      - spin + class
      - zoom + bar = Zumba
      - balance + beam
      - forward + roll
      - bench + press
  - category: Games for a party
    phrases:
      - eye + spy = I spy
      - pillow + fight
      - tongue + twister
      - rock + scissors = rock, paper, scissors
      - escape + room
      - floor + lava = the floor is lava
  - category: Games for a party
    phrases:
      - staring + contest
      - follow + leader = follow the leader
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
      - snakes + ladders = snakes and ladders
      - ewe + no = Uno
      - word + search
      - chess + bored = chessboard
      - hungry + hippos = Hungry Hippos
  - category: In the games cupboard
    phrases:
      - connect + four = Connect Four
      - train + set
      - battle + ships = battleships
      - air + hockey
      - pick + sticks = pick-up sticks
      - pool + queue = pool cue
  - category: Video gaming
    phrases:
      - play + station = PlayStation
      - fort + knight = Fortnite
      - mine + craft = Minecraft
      - tomb + raider = Tomb Raider
      - princess + peach = Princess Peach
      - boss + fight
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
      - funky + chicken
      - ball + lay = ballet
      - disc + go = disco
      - quick + step = quickstep
  - category: Arts and crafts
    phrases:
      - tray + sing = tracing
      - spray + paint
      - water + colour = watercolour
      - sketch + pad = sketchpad
      - wood + carving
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
      - gig + gull = giggle
      - stand + up = stand-up
      - rubber + chicken
      - punch + line = punchline
      - slap + stick = slapstick
      - custard + pie
  - category: Pranks and jokes
    phrases:
      - tall + tail = a tall tale
      - belly + laugh
      - stink + bomb
      - pee + shooter = peashooter
      - itching + powder
      - banana + skin
  - category: It goes round and round
    phrases:
      - turn + table = turntable
      - pin + wheel = pinwheel
      - cement + mixer
      - moat + oar = motor
      - weather + vein = weather vane
      - clock + work = clockwork
  - category: Holidays and celebrations
    phrases:
      - tin + sell = tinsel
      - sleep + over = sleepover
      - baby + shower
      - house + warming = housewarming
      - party + popper
      - missile + toe = mistletoe
  - category: Holidays and celebrations
    phrases:
      - gift + wrap
      - fire + cracker = firecracker
      - mother + day = Mother's Day
      - marching + band
      - slay + ride = sleigh ride
      - midnight + feast
