title: Little ones
kind: doubletake
rating: little
cards:
  - category: On the farm
    phrases:
      - scare + crow = scarecrow
      - track + door = tractor
      - duck + pond
      - sheep + dog = sheepdog
      - milk + bucket
      - horse + shoe = horseshoe
  - category: Looking after animals
    phrases:
      - bun + knee = bunny
      - sausage + dog
      - fish + bowl
      - bird + cage = birdcage
      - cat + flap
      - ham + stir = hamster
  - category: Wild animals
    phrases:
      - lie + yawn = lion
      - tie + grr = tiger
      - fruit + bat
      - rattle + snake = rattlesnake
      - baby + elephant
      - pan + door = panda
  - category: Tiny creatures
    phrases:
      - lady + bird = ladybird
      - butter + fly = butterfly
      - spy + door = spider
      - grass + hopper = grasshopper
      - earth + worm = earthworm
      - honey + bee = honeybee
  - category: Going to bed
    phrases:
      - knight + light = night light
      - sweet + dreams
      - tooth + brush = toothbrush
      - slip + purrs = slippers
      - pill + low = pillow
      - warm + milk
  - category: Getting clean
    phrases:
      - tooth + paste = toothpaste
      - plug + hole = plughole
      - shower + cap
      - hare + dryer = hairdryer
      - nail + brush
      - bath + mat
  - category: Getting dressed
    phrases:
      - jump + purr = jumper
      - shoe + lace = shoelace
      - rain + coat = raincoat
      - tea + shirt = T-shirt
      - sand + dolls = sandals
      - flip + flops = flip-flops
  - category: For lunch
    phrases:
      - fish + fingers
      - hot + dog
      - sand + witch = sandwich
      - sausage + roll
      - meat + balls = meatballs
      - chicken + soup
  - category: Yummy treats
    phrases:
      - banana + bread
      - cup + cake = cupcake
      - jelly + baby
      - cook + key = cookie
      - eye + scream = ice cream
      - pop + corn = popcorn
  - category: At a party
    phrases:
      - pass + parcel = pass the parcel
      - bounce + castle = bouncy castle
      - pop + balloon = popping balloons
      - face + paint
      - pin + tail = pin the tail
      - can + dolls = candles
  - category: At the park
    phrases:
      - sea + saw = seesaw
      - monkey + bars
      - sand + pit = sandpit
      - foot + ball = football
      - piggy + back = piggyback
      - roller + skates
  - category: At the seaside
    phrases:
      - sand + castle = sandcastle
      - star + fish = starfish
      - bucket + spade = bucket and spade
      - rock + pool
      - arm + bands = armbands
      - see + gull = seagull
  - category: A cold, cold day
    phrases:
      - snow + man = snowman
      - snow + angel
      - goose + bumps
      - warm + scarf
      - snow + bawl = snowball
      - red + nose
  - category: Out in the wet
    phrases:
      - snail + trail
      - rain + bow = rainbow
      - storm + cloud
      - muddy + boots
      - pour + ring = pouring
      - rain + drop = raindrop
  - category: Things that go
    phrases:
      - fire + engine
      - rock + hit = rocket
      - race + car = racing car
      - steam + train
      - police + car
      - skate + board = skateboard
  - category: Toys
    phrases:
      - doll + house = doll's house
      - play + dough = Play-Doh
      - bar + bee = Barbie
      - water + pistol
      - rock + horse = rocking horse
      - jig + saw = jigsaw
  - category: Parts of me
    phrases:
      - belly + button
      - four + head = forehead
      - finger + nail = fingernail
      - arm + pit = armpit
      - eye + brow = eyebrow
      - big + toe
  - category: At school
    phrases:
      - lunch + box = lunchbox
      - tea + chair = teacher
      - rub + brr = rubber
      - story + time
      - play + time = playtime
      - book + bag
  - category: Making pictures
    phrases:
      - paint + brush = paintbrush
      - hand + prints = handprints
      - glue + stick
      - pay + purr = paper
      - chalk + board = chalkboard
      - rubber + stamp
  - category: Once upon a time
    phrases:
      - pick + see = pixie
      - tooth + fairy
      - drag + gun = dragon
      - frog + prince
      - bean + stalk = beanstalk
      - magic + wand
  - category: Spooky things
    phrases:
      - ghost + train
      - broom + stick = broomstick
      - creepy + doll
      - wear + wolf = werewolf
      - spider + web
      - bat + wings
  - category: At Christmas
    phrases:
      - snow + globe
      - fairy + lights
      - rain + deer = reindeer
      - paper + chain
      - sleigh + bells
      - pine + tree
  - category: In the garden
    phrases:
      - bird + bath
      - tree + house
      - sun + flower = sunflower
      - paddle + pool = paddling pool
      - flour + bed = flower bed
      - swing + set
  - category: Fruit
    phrases:
      - bun + nana = banana
      - key + wee = kiwi
      - water + melon = watermelon
      - straw + bury = strawberry
      - pine + apple = pineapple
      - man + go = mango
  - category: Ways to move
    phrases:
      - star + jump
      - cart + wheel = cartwheel
      - leap + frog = leapfrog
      - hand + stand = handstand
      - tip + tow = tiptoe
      - bunny + hop
  - category: Feeling poorly
    phrases:
      - run + nose = runny nose
      - sun + burn = sunburn
      - saw + throat = sore throat
      - tummy + ache
      - wobbly + tooth
      - nose + bleed = nosebleed
  - category: Jobs for grown-ups
    phrases:
      - sail + oar = sailor
      - truck + driver
      - fire + fighter = firefighter
      - zoo + keeper = zookeeper
      - lion + tamer
      - police + woman = policewoman
  - category: Dressing up
    phrases:
      - cow + boy = cowboy
      - pie + rat = pirate
      - fairy + wings
      - pop + star
      - witch + hat = witch's hat
      - spider + man = Spider-Man
  - category: Where I live
    phrases:
      - door + bell = doorbell
      - car + pet = carpet
      - arm + chair = armchair
      - bunk + beds
      - wind + dough = window
      - light + switch
  - category: Things that make a noise
    phrases:
      - bike + bell
      - smoke + alarm
      - music + box
      - sigh + run = siren
      - train + whistle
      - drum + kit
