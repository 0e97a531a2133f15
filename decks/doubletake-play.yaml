title: Sport and play
kind: doubletake
rating: family
cards:
  - category: Team sports
    phrases:
      - foot + ball = football
      - hawk + key = hockey
      - rug + bee = rugby
      - basket + ball = basketball
      - water + polo
      - relay + race
  - category: Sports for two
    phrases:
      - ten + hiss = tennis
      - bad + mitten = badminton
      - box + sing = boxing
      - arm + wrestling
      - ping + pong = ping-pong
      - sword + fighting
  - category: Track and field
    phrases:
      - high + jump
      - pole + vault
      - disk + kiss = discus
      - herd + dolls = hurdles
      - shot + put
      - hammer + throw
  - category: Winter sports
    phrases:
      - ice + skating
      - snow + board = snowboard
      - ski + jump
      - bob + sleigh = bobsleigh
      - curl + ring = curling
      - down + hill = downhill
  - category: At the pool
    phrases:
      - back + stroke = backstroke
      - diving + board
      - belly + flop
      - deep + end
      - doggy + paddle
      - water + slide
  - category: In a soccer match
    phrases:
      - goal + keeper = goalkeeper
      - corner + kick
      - red + card
      - shin + pads
      - head + door = header
      - cross + bar = crossbar
  - category: At the gym
    phrases:
      - push + up = push-up
      - dumb + bell = dumbbell
      - tread + mill = treadmill
      - rowing + machine
      - weight + lifting = weightlifting
      - sweat + band = sweatband
  - category: Gymnastics
    phrases:
      - cart + wheel = cartwheel
      - hand + stand = handstand
      - summer + salt = somersault
      - back + flip = backflip
      - balance + beam
      - tramp + lean = trampoline
  - category: In the playground
    phrases:
      - sea + saw = seesaw
      - monkey + bars
      - sand + box = sandbox
      - merry + go round = merry-go-round
      - tyre + swing
      - zip + line
  - category: Games in the schoolyard
    phrases:
      - leap + frog = leapfrog
      - hop + scotch = hopscotch
      - hide + seek = hide and seek
      - dodge + ball = dodgeball
      - jump + rope
      - piggy + back = piggyback
  - category: In the toy box
    phrases:
      - pup + pet = puppet
      - rag + doll
      - spinning + top
      - train + set
      - building + blocks
      - rocking + horse
  - category: Games on a table
    phrases:
      - jig + saw = jigsaw
      - snakes + ladders = snakes and ladders
      - check + cars = checkers
      - battle + ships = battleships
      - bin + go = bingo
      - scrap + bull = Scrabble
  - category: Played with a shuffled deck
    phrases:
      - poke + car = poker
      - go + fish
      - old + maid
      - crazy + eights
      - black + jack = blackjack
      - solo + tear = solitaire
  - category: Pencil and paper
    phrases:
      - cross + word = crossword
      - hang + man = hangman
      - dude + doll = doodle
      - sketch + pad = sketchpad
      - join + dots = join the dots
      - stick + figure
  - category: Party games
    phrases:
      - pin + tail = pin the tail
      - musical + statues
      - treasure + hunt
      - limb + bow = limbo
      - apple + bobbing
      - twist + stir = Twister
  - category: Sports day at school
    phrases:
      - sack + race
      - egg + spoon = egg and spoon
      - tug + war = tug of war
      - finish + line
      - stop + watch = stopwatch
      - long + jump
  - category: For the winner
    phrases:
      - gold + medal
      - throw + fee = trophy
      - blue + ribbon
      - prize + money
      - victory + lap
      - world + record
  - category: A round of golf
    phrases:
      - bunk + car = bunker
      - hole + one = hole in one
      - putt + tear = putter
      - bird + tea = birdie
      - club + house = clubhouse
      - tea + shot = tee shot
  - category: Basketball and baseball
    phrases:
      - slam + dunk
      - home + run
      - pitch + chair = pitcher
      - drip + bull = dribble
      - strike + out = strikeout
      - cheer + leader = cheerleader
  - category: Tennis terms
    phrases:
      - first + serve
      - back + hand = backhand
      - ball + boy
      - match + point
      - drop + shot
      - line + judge
  - category: In the boxing ring
    phrases:
      - knock + out = knockout
      - upper + cut = uppercut
      - black + eye
      - heavy + weight = heavyweight
      - left + hook
      - mouth + guard = mouthguard
  - category: Fun on the water
    phrases:
      - wind + surfing = windsurfing
      - jet + ski
      - paddle + board = paddleboard
      - snore + kill = snorkel
      - banana + boat
      - scuba + diving
  - category: Riding on wheels
    phrases:
      - skate + board = skateboard
      - roller + blades = rollerblades
      - go + cart = go-kart
      - scoot + tear = scooter
      - mountain + bike
      - monster + truck
  - category: Dances
    phrases:
      - tan + go = tango
      - moon + walk = moonwalk
      - can + can = cancan
      - ball + lay = ballet
      - hip + hop = hip-hop
      - fox + trot = foxtrot
  - category: Arts and crafts
    phrases:
      - finger + painting
      - grey + yawn = crayon
      - glue + stick
      - pot + tree = pottery
      - scrap + book = scrapbook
      - pipe + cleaner
  - category: Hobbies
    phrases:
      - bird + watching
      - stamp + collecting
      - bake + king = baking
      - star + gazing = stargazing
      - flower + arranging
      - wood + work = woodwork
  - category: Video gaming
    phrases:
      - joy + stick = joystick
      - high + score
      - power + up = power-up
      - mine + craft = Minecraft
      - pack + man = Pac-Man
      - boss + fight
  - category: For thrill-seekers
    phrases:
      - sky + diving = skydiving
      - bungee + jump
      - rock + climbing
      - bull + riding
      - shark + cage
      - wing + walking
  - category: Pranks and jokes
    phrases:
      - whoopee + cushion
      - stink + bomb
      - itching + powder
      - knock + knock = knock knock
      - water + balloon
      - rubber + chicken
  - category: Sportswear
    phrases:
      - track + suit = tracksuit
      - swim + cap
      - knee + pads
      - running + shoes
      - sweat + shirt = sweatshirt
      - black + belt
  - category: Toys to take outdoors
    phrases:
      - freeze + bee = frisbee
      - hula + hoop
      - pogo + stick
      - water + pistol
      - beach + ball
      - soap + bubbles
  - category: Said without words
    phrases:
      - high + five
      - thumbs + up
      - fist + bump
      - hand + shake = handshake
      - bear + hug
      - sail + loot = salute
  - category: Motor racing
    phrases:
      - pit + stop
      - check + flag = chequered flag
      - hair + pin = hairpin
      - wheel + spin
      - speed + weigh = speedway
      - photo + finish
  - category: Sporting injuries
    phrases:
      - nose + bleed = nosebleed
      - twisted + ankle
      - tennis + elbow
      - pulled + muscle
      - broken + leg
      - bliss + stir = blister
