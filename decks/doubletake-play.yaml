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
      - crick + kit = cricket
      - relay + race
  - category: Sports for two
    phrases:
      - ten + hiss = tennis
      - bad + mitten = badminton
      - chew + dough = judo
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
      - figure + skating
      - snow + board = snowboard
      - ski + jump
      - bob + sleigh = bobsleigh
      - sleigh + lamb = slalom
      - two + bargain = toboggan
  - category: At the pool
    phrases:
      - back + stroke = backstroke
      - arm + pants = armbands
      - belly + flop
      - deep + end
      - doggy + paddle
      - go + gulls = goggles
  - category: In a soccer match
    phrases:
      - goal + keeper = goalkeeper
      - corner + kick
      - red + card
      - tack + kill = tackle
      - wrist + sell = whistle
      - cross + bar = crossbar
  - category: At the gym
    phrases:
      - pull + up = pull-up
      - dumb + bell = dumbbell
      - tread + meal = treadmill
      - rowing + machine
      - sore + gnaw = sauna
      - exercise + bike
  - category: Gymnastics
    phrases:
      - cart + wheel = cartwheel
      - hand + stand = handstand
      - summer + salt = somersault
      - back + flip = backflip
      - forward + roll
      - tramp + lean = trampoline
  - category: In the playground
    phrases:
      - sand + pit = sandpit
      - monkey + bars
      - windy + house = Wendy house
      - climbing + frame
      - round + boat = roundabout
      - zip + line
  - category: Games in the schoolyard
    phrases:
      - leap + frog = leapfrog
      - hop + scratch = hopscotch
      - hide + sick = hide and seek
      - dodge + ball = dodgeball
      - mark + bulls = marbles
      - piggy + back = piggyback
  - category: In the toy box
    phrases:
      - pup + pet = puppet
      - tread + bear = teddy bear
      - spinning + top
      - train + set
      - leg + go = Lego
      - rocking + horse
  - category: Games on a table
    phrases:
      - jig + saw = jigsaw
      - snakes + ladders = snakes and ladders
      - clue + dough = Cluedo
      - battle + ships = battleships
      - bin + go = bingo
      - scrap + bull = Scrabble
  - category: Played with a shuffled deck
    phrases:
      - pay + shins = patience
      - go + fish
      - old + maid
      - crazy + eights
      - black + jack = blackjack
      - solo + tear = solitaire
  - category: Pencil and paper
    phrases:
      - cross + word = crossword
      - secret + code
      - dew + dull = doodle
      - sketch + pad = sketchpad
      - join + dots = join the dots
      - knots + crosses = noughts and crosses
  - category: Party games
    phrases:
      - pin + tail = pin the tail
      - musical + statues
      - treasure + hunt
      - limb + bow = limbo
      - shh + raids = charades
      - sigh + moan = Simon says
  - category: Sports day at school
    phrases:
      - sack + race
      - egg + swoon = egg and spoon
      - tug + war = tug of war
      - finish + line
      - bat + tongue = baton
      - reel + lay = relay
  - category: For the winner
    phrases:
      - gold + meddle = gold medal
      - throw + fee = trophy
      - rose + set = rosette
      - prize + money
      - victory + lap
      - world + record
  - category: A round of golf
    phrases:
      - bird + tea = birdie
      - hole + one = hole in one
      - fair + weigh = fairway
      - pudding + green = putting green
      - club + house = clubhouse
      - driving + range
  - category: Basketball and baseball
    phrases:
      - slam + dunk
      - home + run
      - hum + pyre = umpire
      - drip + bull = dribble
      - strike + out = strikeout
      - cheer + leader = cheerleader
  - category: Tennis terms
    phrases:
      - rack + hit = racket
      - back + hand = backhand
      - first + serve
      - match + point
      - drop + shot
      - fall + lay = volley
  - category: In the boxing ring
    phrases:
      - knock + out = knockout
      - upper + cut = uppercut
      - black + eye
      - heavy + wait = heavyweight
      - south + pour = southpaw
      - mouth + guard = mouthguard
  - category: Fun on the water
    phrases:
      - wind + surfing = windsurfing
      - jet + ski
      - paddle + board = paddleboard
      - snore + kill = snorkel
      - banana + boat
      - cry + yak = kayak
  - category: Riding on wheels
    phrases:
      - skate + board = skateboard
      - try + sickle = tricycle
      - go + cart = go-kart
      - tan + dam = tandem
      - mountain + bike
      - monster + truck
  - category: Dances
    phrases:
      - tan + go = tango
      - moon + walk = moonwalk
      - can + can = cancan
      - ball + lay = ballet
      - line + dancing
      - fox + trot = foxtrot
  - category: Arts and crafts
    phrases:
      - finger + painting
      - grey + yawn = crayon
      - glue + stick
      - pot + tree = pottery
      - scrap + book = scrapbook
      - ease + sell = easel
  - category: Hobbies
    phrases:
      - bird + watching
      - stamp + collecting
      - flour + arranging = flower arranging
      - star + gazing = stargazing
      - guard + ending = gardening
      - wood + work = woodwork
  - category: Video gaming
    phrases:
      - joy + stick = joystick
      - high + score
      - cone + soul = console
      - mine + craft = Minecraft
      - pack + man = Pac-Man
      - boss + fight
  - category: For thrill-seekers
    phrases:
      - sky + diving = skydiving
      - pair + gliding = paragliding
      - rock + climbing
      - bull + riding
      - shark + cage
      - park + core = parkour
  - category: Pranks and jokes
    phrases:
      - hoe + axe = hoax
      - stink + bomb
      - booby + trap
      - knock + knock = knock knock
      - rid + dull = riddle
      - rubber + chicken
  - category: Sportswear
    phrases:
      - track + suit = tracksuit
      - lean + tart = leotard
      - shin + pads
      - jaw + sea = jersey
      - sweat + shirt = sweatshirt
      - black + belt
  - category: Toys to take outdoors
    phrases:
      - freeze + bee = frisbee
      - skit + tills = skittles
      - skipping + rope
      - water + pistol
      - beach + ball
      - soap + bubbles
  - category: Said without words
    phrases:
      - high + five
      - curt + see = curtsy
      - fist + bump
      - hand + shake = handshake
      - bear + hug
      - sail + loot = salute
  - category: Motor racing
    phrases:
      - pit + stop
      - check + flag = chequered flag
      - hair + pin = hairpin
      - shh + cane = chicane
      - speed + weigh = speedway
      - photo + finish
  - category: Sporting injuries
    phrases:
      - nose + bleed = nosebleed
      - cone + cushion = concussion
      - tennis + elbow
      - pulled + muscle
      - broken + leg
      - bliss + stir = blister
  - category: Fighting sports
    phrases:
      - carrot + tee = karate
      - shoe + mow = sumo
      - kick + boxing = kickboxing
      - fence + sing = fencing
      - rest + sling = wrestling
      - gong + phew = kung fu
  - category: A game of cricket
    phrases:
      - wick + hit = wicket
      - leg + spin
      - fast + bowler
      - golden + duck
      - tea + brake = tea break
      - test + match
  - category: A game of chess
    phrases:
      - check + mate = checkmate
      - bee + shop = bishop
      - stale + meat = stalemate
      - white + night = white knight
      - grand + master = grandmaster
      - black + queen
  - category: On a Monopoly board
    phrases:
      - may + fair = Mayfair
      - park + lane = Park Lane
      - free + barking = Free Parking
      - king + cross = King's Cross
      - water + works = Water Works
      - pal + maul = Pall Mall
  - category: Football teams
    phrases:
      - shell + see = Chelsea
      - west + ham = West Ham
      - crystal + palace = Crystal Palace
      - totter + ham = Tottenham
      - new + castle = Newcastle
      - full + lamb = Fulham
  - category: At the Olympics
    phrases:
      - arch + cherry = archery
      - try + athlete = triathlon
      - opening + ceremony
      - silver + medal
      - flaming + torch
      - mirror + throne = marathon
  - category: Out with a rod and line
    phrases:
      - fly + fishing
      - tackle + box
      - wade + ears = waders
      - tall + tale
      - big + catch
      - ankle + lure = angler
  - category: Fireworks night
    phrases:
      - bun + fire = bonfire
      - spark + claw = sparkler
      - guy + forks = Guy Fawkes
      - Roman + candle
      - toffee + apple
      - cat + wheel = Catherine wheel
  - category: Fancy dress
    phrases:
      - pie + rat = pirate
      - cow + buoy = cowboy
      - bike + king = Viking
      - soup + hero = superhero
      - false + nose
      - nun + jar = ninja
  - category: Strictly ballroom
    phrases:
      - quick + step = quickstep
      - rum + baa = rumba
      - fake + tan
      - see + queens = sequins
      - sand + bar = samba
      - perfect + ten
  - category: At a sleepover
    phrases:
      - pillow + fight
      - ghost + story
      - midnight + feast
      - air + bed
      - one + see = onesie
      - truth + hare = truth or dare
  - category: In the crowd at a match
    phrases:
      - Mexican + wave
      - half + thyme = half-time
      - score + bored = scoreboard
      - turn + style = turnstile
      - mask + cot = mascot
      - foam + finger
  - category: Puzzles
    phrases:
      - shoe + dock = sudoku
      - word + search
      - brain + teaser = brainteaser
      - spot + difference = spot the difference
      - ruby + cube = Rubik's Cube
      - ant + gram = anagram
  - category: Keeping fit
    phrases:
      - sit + up = sit-up
      - touch + toes = touch your toes
      - burp + peas = burpees
      - star + jump
      - pill + lattes = Pilates
      - zoom + baa = Zumba
  - category: In a rugby match
    phrases:
      - drop + kick
      - line + out = line-out
      - fly + half
      - goal + post = goalpost
      - reef + furry = referee
      - sin + bin
  - category: Video game heroes and villains
    phrases:
      - sew + nick = Sonic
      - donkey + gong = Donkey Kong
      - bow + sir = Bowser
      - angry + birds = Angry Birds
      - space + invaders = Space Invaders
      - poke + moon = Pokémon
