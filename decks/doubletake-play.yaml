title: Sport and play
kind: doubletake
rating: family
cards:
  - category: Team sports
    phrases:
      - hawk + key = hockey
      - rug + bee = rugby
      - basket + ball = basketball
      - pole + low = polo
      - net + bawl = netball
      - volley + ball = volleyball
  - category: Contests for two
    phrases:
      - check + cars = checkers
      - rock + scissors = rock, paper, scissors
      - thumb + war
      - arm + wrestling
      - table + football
      - pat + cake = pat-a-cake
  - category: Track and field
    phrases:
      - disc + kiss = discus
      - shot + putt = shot put
      - long + jump
      - stop + watch = stopwatch
      - hammer + throw
      - starting + pistol
  - category: Winter sports
    phrases:
      - snow + board = snowboard
      - speed + skating
      - ski + jump
      - toe + bargain = toboggan
      - bob + sleigh = bobsleigh
      - ice + hockey
  - category: At the pool
    phrases:
      - back + stroke = backstroke
      - belly + flop
      - doggy + paddle
      - spring + bored = springboard
      - dive + bomb
      - wave + machine
  - category: In a soccer match
    phrases:
      - goal + keeper = goalkeeper
      - yellow + card
      - free + kick
      - corner + kick
      - diving + header
      - throw + win = throw-in
  - category: At the gym
    phrases:
      - rowing + machine
      - six + pack = six-pack
      - chin + up = chin-up
      - tread + mill = treadmill
      - exercise + bike
      - wait + bench = weight bench
  - category: Gymnastics
    phrases:
      - summer + salt = somersault
      - head + stand = headstand
      - forward + roll
      - trample + lean = trampoline
      - crash + mat
      - back + flip = backflip
  - category: In the playground
    phrases:
      - swing + seat
      - zip + wire
      - rope + bridge
      - tire + swing = tyre swing
      - fireman + pole = fireman's pole
      - climbing + wall
  - category: Games in the schoolyard
    phrases:
      - hide + seek = hide and seek
      - dodge + ball = dodgeball
      - kiss + chase
      - stuck + mud = stuck in the mud
      - hand + bawl = handball
      - cat + cradle = cat's cradle
  - category: In the toy box
    phrases:
      - marble + run
      - tin + soldier
      - building + blocks
      - hot + wheels = Hot Wheels
      - pup + pet = puppet
      - sling + key = Slinky
  - category: Games on a table
    phrases:
      - pool + queue = pool cue
      - snakes + ladders = snakes and ladders
      - battle + ships = battleships
      - blow + football
      - connect + four = Connect Four
      - pick + sticks = pick-up sticks
  - category: With a pack of cards
    phrases:
      - king + clubs = king of clubs
      - poke + car = poker
      - old + maid = Old Maid
      - happy + families = Happy Families
      - queen + spades = queen of spades
      - crazy + eights = Crazy Eights
  - category: Pencil and paper
    phrases:
      - cross + word = crossword
      - hang + man = hangman
      - tray + sing = tracing
      - sketch + pad = sketchpad
      - word + search
      - paint + numbers = painting by numbers
  - category: Party games
    phrases:
      - music + statues = musical statues
      - limb + bow = limbo
      - hot + potato
      - sleeping + lions
      - wink + murder
      - duck + goose = duck, duck, goose
  - category: Sports day at school
    phrases:
      - sack + race
      - egg + spoon = egg and spoon
      - tug + war = tug of war
      - finish + line
      - reel + lay = relay
      - wheelbarrow + race
  - category: For the winner
    phrases:
      - gold + medal
      - victory + lap
      - jack + pot = jackpot
      - silver + cup
      - rose + set = rosette
      - blue + ribbon
  - category: Things to throw
    phrases:
      - boom + meringue = boomerang
      - water + bomb
      - mud + pie
      - rotten + tomato
      - wet + sponge
      - beach + bawl = beach ball
  - category: American sports
    phrases:
      - home + run
      - slam + dunk
      - cheer + leader = cheerleader
      - touch + down = touchdown
      - base + bawl = baseball
      - quarter + back = quarterback
  - category: At Wimbledon
    phrases:
      - rack + hit = racket
      - back + hand = backhand
      - bawl + boy = ball boy
      - tie + brake = tiebreak
      - drop + shot
      - grass + court
  - category: In the boxing ring
    phrases:
      - split + lip
      - heavy + wait = heavyweight
      - mouth + guard = mouthguard
      - left + hook
      - punch + bag = punchbag
      - knock + out = knockout
  - category: Fun on the water
    phrases:
      - surf + board = surfboard
      - jet + ski
      - banana + boat
      - pedal + low = pedalo
      - raft + race
      - swan + dive
  - category: Riding on wheels
    phrases:
      - hover + bored = hoverboard
      - mountain + bike
      - monster + truck
      - golf + buggy
      - push + bike = pushbike
      - roller + blades = rollerblades
  - category: Dances
    phrases:
      - moon + walk = moonwalk
      - rum + bar = rumba
      - fox + trot = foxtrot
      - hip + hop = hip-hop
      - jitter + bug = jitterbug
      - two + step = two-step
  - category: Arts and crafts
    phrases:
      - finger + painting
      - pot + tree = pottery
      - pipe + cleaner
      - tie + die = tie-dye
      - sock + puppet
      - card + board = cardboard
  - category: Hobbies
    phrases:
      - dress + making = dressmaking
      - wood + work = woodwork
      - high + king = hiking
      - stamp + collecting
      - kite + flying
      - train + spotting = trainspotting
  - category: Video gaming
    phrases:
      - joy + stick = joystick
      - X + box = Xbox
      - fort + knight = Fortnite
      - high + score
      - pack + man = Pac-Man
      - row + blocks = Roblox
  - category: For thrill-seekers
    phrases:
      - sky + diving = skydiving
      - shark + cage
      - cliff + jumping
      - wing + walking
      - bull + riding
      - abs + sail = abseil
  - category: Pranks and jokes
    phrases:
      - flower + bomb = flour bomb
      - rubber + chicken
      - itching + powder
      - fake + spider
      - punch + line = punchline
      - stink + bomb
  - category: Sportswear
    phrases:
      - track + suit = tracksuit
      - shin + pads
      - sneak + cars = sneakers
      - gum + shield
      - swim + cap = swimming cap
      - black + belt
  - category: Toys to take outdoors
    phrases:
      - model + plane
      - cricket + bat
      - stunt + kite
      - butterfly + net
      - croak + hay = croquet
      - bubble + wand
  - category: Said without words
    phrases:
      - high + five
      - fist + bump
      - hand + shake = handshake
      - face + palm = facepalm
      - blow + kiss = blow a kiss
      - buy + buy = bye-bye
  - category: Motor racing
    phrases:
      - pit + stop
      - check + flag = chequered flag
      - hairpin + bend
      - race + track = racetrack
      - tyre + change
      - go + cart = go-kart
  - category: Ouch!
    phrases:
      - wasp + sting
      - carpet + burn
      - paper + cut
      - pins + needles = pins and needles
      - dead + leg
      - stub + tow = stubbed toe
  - category: Fighting sports
    phrases:
      - kick + boxing = kickboxing
      - cage + match
      - fence + sing = fencing
      - mud + wrestling
      - sue + mow = sumo
      - head + lock = headlock
  - category: It goes round and round
    phrases:
      - turn + table = turntable
      - ceiling + fan
      - washing + machine
      - whirl + wind = whirlwind
      - hamster + wheel
      - weather + vein = weather vane
  - category: In the games cupboard
    phrases:
      - hungry + hippos = Hungry Hippos
      - loo + dough = ludo
      - chess + bored = chessboard
      - ewe + no = Uno
      - dice + cup
      - score + pad
  - category: At a village fete
    phrases:
      - marching + band
      - lucky + dip
      - dog + show
      - cake + sail = cake sale
      - pony + ride
      - tea + tent
  - category: A round of golf
    phrases:
      - club + house = clubhouse
      - sand + trap
      - hole + one = hole in one
      - tea + shot = tee shot
      - back + swing = backswing
      - fair + weigh = fairway
  - category: At the Olympics
    phrases:
      - photo + finish
      - wait + lifting = weightlifting
      - high + jump
      - pole + vault
      - torch + relay
      - water + polo
  - category: Things people collect
    phrases:
      - stick + cars = stickers
      - fridge + magnets
      - beer + mats
      - bottle + tops
      - train + sets
      - wreck + cords = records
  - category: The fifth of November
    phrases:
      - loud + bang
      - gun + powder = gunpowder
      - ear + plugs = earplugs
      - fire + cracker = firecracker
      - sky + rocket = skyrocket
      - guy + forks = Guy Fawkes
  - category: Fancy dress
    phrases:
      - cat + woman = Catwoman
      - angel + wings
      - clown + nose
      - monster + mask
      - devil + horns
      - bare + suit = bear suit
  - category: Strictly ballroom
    phrases:
      - quick + step = quickstep
      - dance + floor
      - score + card = scorecard
      - high + kick
      - glitter + ball = glitterball
      - tale + coat = tailcoat
  - category: At a sleepover
    phrases:
      - ghost + story
      - gig + gull = giggle
      - camp + bed
      - pillow + fight
      - truth + dare = truth or dare
      - midnight + feast
  - category: At a big match
    phrases:
      - score + bored = scoreboard
      - mask + cot = mascot
      - foam + finger
      - kick + cough = kick-off
      - team + scarf
      - flood + light = floodlight
  - category: Puzzles and challenges
    phrases:
      - tongue + twister
      - escape + room
      - brain + teaser = brainteaser
      - code + braking = code-breaking
      - hedge + maze
      - lock + picking
  - category: Keeping fit
    phrases:
      - burp + peas = burpees
      - zoom + bar = Zumba
      - jumping + jacks
      - touch + toes = touching your toes
      - push + up = push-up
      - spin + class
  - category: A birthday outing
    phrases:
      - paint + ball = paintball
      - laser + tag
      - water + slide
      - sir + kiss = circus
      - crazy + golf
      - petting + zoo
  - category: In an amusement arcade
    phrases:
      - space + invaders = Space Invaders
      - pin + bawl = pinball
      - claw + machine
      - air + hockey
      - whack + mole = whack-a-mole
      - dance + mat
