title: Sport and play
kind: doubletake
rating: family
cards:
  - category: Team sports
    phrases:
      - hawk + key = hockey
      - rug + bee = rugby
      - basket + ball = basketball
      - creak + hit = cricket
      - net + bawl = netball
      - round + doors = rounders
  - category: Contests for two
    phrases:
      - ten + hiss = tennis
      - bat + mitten = badminton
      - chew + dough = judo
      - thumb + war
      - pin + pong = ping-pong
      - snoop + car = snooker
  - category: Track and field
    phrases:
      - disc + kiss = discus
      - hurt + dolls = hurdles
      - shot + putt = shot put
      - long + jump
      - stop + watch = stopwatch
      - hammer + throw
  - category: Winter sports
    phrases:
      - snow + board = snowboard
      - speed + skating
      - ski + jump
      - curl + wing = curling
      - toe + bargain = toboggan
      - bob + sleigh = bobsleigh
  - category: At the pool
    phrases:
      - back + stroke = backstroke
      - belly + flop
      - doggy + paddle
      - deep + end
      - spring + bored = springboard
      - knife + guard = lifeguard
  - category: In a soccer match
    phrases:
      - goal + keeper = goalkeeper
      - read + card = red card
      - hat + trick
      - penalty + spot
      - corner + kick
      - tack + gull = tackle
  - category: At the gym
    phrases:
      - thumb + bell = dumbbell
      - rowing + machine
      - sore + gnaw = sauna
      - press + cup = press-up
      - six + pack = six-pack
      - buy + steps = biceps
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
      - windy + house = Wendy house
      - climbing + frame
      - marry + round = merry-go-round
      - zip + wire
      - rope + bridge
      - tyre + swing
  - category: Games in the schoolyard
    phrases:
      - hop + scratch = hopscotch
      - hide + seek = hide and seek
      - dodge + ball = dodgeball
      - march + bulls = marbles
      - stuck + mud = stuck in the mud
      - cone + cars = conkers
  - category: In the toy box
    phrases:
      - marble + run
      - tin + soldier
      - sling + key = Slinky
      - building + blocks
      - hot + wheels = Hot Wheels
      - pup + pet = puppet
  - category: Games on a table
    phrases:
      - check + cars = checkers
      - snakes + ladders = snakes and ladders
      - battle + ships = battleships
      - bin + goat = bingo
      - scrub + bull = Scrabble
      - dome + nose = dominoes
  - category: With a pack of cards
    phrases:
      - crazy + eights = Crazy Eights
      - happy + families = Happy Families
      - king + clubs = king of clubs
      - shove + fall = shuffle
      - poke + car = poker
      - old + maid = Old Maid
  - category: Pencil and paper
    phrases:
      - cross + word = crossword
      - hang + man = hangman
      - otter + giraffe = autograph
      - knots + crosses = noughts and crosses
      - sketch + pad = sketchpad
      - word + search
  - category: Party games
    phrases:
      - pin + tail = pin the tail
      - music + statues = musical statues
      - limb + bow = limbo
      - hot + potato
      - sleeping + lions
      - wink + murder
  - category: Sports day at school
    phrases:
      - sack + race
      - egg + spoon = egg and spoon
      - tug + war = tug of war
      - finish + line
      - bat + ten = baton
      - reel + lay = relay
  - category: For the winner
    phrases:
      - gold + medal
      - throw + fee = trophy
      - rose + jet = rosette
      - world + record
      - jack + pot = jackpot
      - jam + pain = champagne
  - category: Things to throw
    phrases:
      - freeze + bee = frisbee
      - water + bomb
      - harp + spoon = harpoon
      - tummy + hawk = tomahawk
      - jab + violin = javelin
      - mud + pie
  - category: American sports
    phrases:
      - home + run
      - slam + dunk
      - drip + bull = dribble
      - cheer + leader = cheerleader
      - touch + down = touchdown
      - soup + bowl = Super Bowl
  - category: At Wimbledon
    phrases:
      - rack + hit = racket
      - back + hand = backhand
      - strawberries + scream = strawberries and cream
      - bawl + boy = ball boy
      - tie + brake = tiebreak
      - drop + shot
  - category: In the boxing ring
    phrases:
      - split + lip
      - heavy + wait = heavyweight
      - mouth + guard = mouthguard
      - left + hook
      - punch + bag = punchbag
      - supper + cut = uppercut
  - category: Fun on the water
    phrases:
      - scoop + bar = scuba
      - jet + ski
      - pedal + low = pedalo
      - snore + gull = snorkel
      - banana + boat
      - cry + yak = kayak
  - category: Riding on wheels
    phrases:
      - tan + dam = tandem
      - hover + bored = hoverboard
      - mountain + bike
      - monster + truck
      - golf + buggy
      - limb + mow = limo
  - category: Dances
    phrases:
      - tan + goat = tango
      - moon + walk = moonwalk
      - jitter + bug = jitterbug
      - ball + lay = ballet
      - fox + trot = foxtrot
      - hip + hop = hip-hop
  - category: Arts and crafts
    phrases:
      - finger + painting
      - pot + tree = pottery
      - pipe + cleaner
      - paper + mash = papier mâché
      - potato + prince = potato prints
      - card + board = cardboard
  - category: Hobbies
    phrases:
      - mad + chick = magic
      - bird + watching = birdwatching
      - wood + work = woodwork
      - sir + fin = surfing
      - high + king = hiking
      - jug + sling = juggling
  - category: Video gaming
    phrases:
      - joy + stick = joystick
      - X + box = Xbox
      - fort + knight = Fortnite
      - mine + raft = Minecraft
      - pack + man = Pac-Man
      - row + blocks = Roblox
  - category: For thrill-seekers
    phrases:
      - sky + diving = skydiving
      - rock + climbing
      - abs + sail = abseil
      - shark + cage
      - cliff + jumping
      - road + yo-yo = rodeo
  - category: Pranks and jokes
    phrases:
      - flower + bomb = flour bomb
      - rubber + chicken
      - itching + powder
      - banana + skin
      - punch + line = punchline
      - apron + fool = April fool
  - category: Sportswear
    phrases:
      - track + suit = tracksuit
      - shin + pads
      - sneak + cars = sneakers
      - sweat + shirt = sweatshirt
      - swim + cap = swimming cap
      - black + belt
  - category: Toys to take outdoors
    phrases:
      - model + plane
      - cricket + bat
      - hula + hoop
      - fishing + net
      - croak + hay = croquet
      - bubble + wand
  - category: Said without words
    phrases:
      - high + five
      - skirt + see = curtsy
      - fist + bump
      - hand + shake = handshake
      - face + palm = facepalm
      - blow + kiss = blow a kiss
  - category: Motor racing
    phrases:
      - pit + stop
      - check + flag = chequered flag
      - crash + helmet
      - stirring + wheel = steering wheel
      - goat + cart = go-kart
      - hairpin + bend
  - category: Ouch!
    phrases:
      - cone + cushion = concussion
      - nose + bleed = nosebleed
      - carpet + burn
      - paper + cut
      - pins + needles = pins and needles
      - dead + leg
  - category: Fighting sports
    phrases:
      - carrot + tee = karate
      - shoe + mow = sumo
      - kick + boxing = kickboxing
      - fence + sing = fencing
      - rest + sling = wrestling
      - gong + phew = kung fu
  - category: It goes round and round
    phrases:
      - turn + table = turntable
      - ceiling + fan
      - fidget + spanner = fidget spinner
      - prop + pillar = propeller
      - ferry + wheel = Ferris wheel
      - washing + machine
  - category: In the games cupboard
    phrases:
      - chest + board = chessboard
      - ewe + no = Uno
      - hungry + hippos = Hungry Hippos
      - loo + dough = ludo
      - tickle + winks = tiddlywinks
      - picture + hairy = Pictionary
  - category: At a village fete
    phrases:
      - marching + band
      - raft + fall = raffle
      - lucky + dip
      - bun + sting = bunting
      - dog + show
      - cake + sail = cake sale
  - category: Football teams
    phrases:
      - shell + see = Chelsea
      - river + pool = Liverpool
      - mew + castle = Newcastle
      - ink + land = England
      - fool + ham = Fulham
      - rain + jaws = Rangers
  - category: At the Olympics
    phrases:
      - arch + hurry = archery
      - pole + bolt = pole vault
      - photo + finish
      - wait + lifting = weightlifting
      - high + jump
      - sigh + cling = cycling
  - category: Things people collect
    phrases:
      - stick + cars = stickers
      - fridge + magnets
      - comb + mix = comics
      - bottle + tops
      - ant + ticks = antiques
      - wreck + cords = records
  - category: The fifth of November
    phrases:
      - bun + fire = bonfire
      - toffee + apple
      - guy + forks = Guy Fawkes
      - gun + powder = gunpowder
      - ear + plugs = earplugs
      - spark + collar = sparkler
  - category: Fancy dress
    phrases:
      - bike + king = Viking
      - nun + jar = ninja
      - zoom + bee = zombie
      - chest + stir = jester
      - cat + woman = Catwoman
      - angel + wings
  - category: Strictly ballroom
    phrases:
      - quick + step = quickstep
      - dance + floor
      - see + queens = sequins
      - sand + bar = samba
      - spray + tan
      - litter + ball = glitterball
  - category: At a sleepover
    phrases:
      - sea + crates = secrets
      - ghost + story
      - whisk + purr = whisper
      - camp + bed
      - pillow + fight
      - carry + hockey = karaoke
  - category: At a big match
    phrases:
      - half + time = half-time
      - score + bored = scoreboard
      - turn + tile = turnstile
      - mask + cot = mascot
      - foam + finger
      - kick + cough = kick-off
  - category: Puzzles and challenges
    phrases:
      - ruby + cube = Rubik's Cube
      - brain + tweezer = brainteaser
      - jig + saw = jigsaw
      - tongue + twister
      - read + doll = riddle
      - escape + room
  - category: Keeping fit
    phrases:
      - sit + cup = sit-up
      - burp + peas = burpees
      - zoom + bar = Zumba
      - step + counter
      - power + wok = power walk
      - park + run = parkrun
  - category: A birthday outing
    phrases:
      - steam + park = theme park
      - paint + ball = paintball
      - laser + tag
      - water + slide
      - soft + play
      - sir + kiss = circus
  - category: Video game heroes and villains
    phrases:
      - sew + neck = Sonic
      - donkey + gong = Donkey Kong
      - space + invaders = Space Invaders
      - angry + birds = Angry Birds
      - marry + yo-yo = Mario
      - poke + moon = Pokémon
