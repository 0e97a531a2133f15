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
      - dunk + key = donkey
      - horse + shoe = horseshoe
  - category: Looking after animals
    phrases:
      - bun + knee = bunny
      - sausage + dog
      - fish + bowl
      - hand + stir = hamster
      - bird + cage = birdcage
      - cat + flap
  - category: Wild animals
    phrases:
      - lie + yawn = lion
      - tie + grr = tiger
      - hip + bow = hippo
      - mum + key = monkey
      - elf + ant = elephant
      - pan + door = panda
  - category: Tiny creatures
    phrases:
      - lady + bird = ladybird
      - butter + fly = butterfly
      - spy + door = spider
      - grass + hopper = grasshopper
      - bee + tail = beetle
      - cat + pillow = caterpillar
  - category: Going to bed
    phrases:
      - knight + light = night light
      - sweet + dreams
      - tooth + brush = toothbrush
      - slip + purrs = slippers
      - pie + llamas = pyjamas
      - pill + low = pillow
  - category: Getting clean
    phrases:
      - jam + poo = shampoo
      - toe + owl = towel
      - tooth + paste = toothpaste
      - plug + hole = plughole
      - bath + mat
      - shower + cap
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
      - chocolate + buttons
      - cup + cake = cupcake
      - jelly + baby
      - cook + key = cookie
      - eye + scream = ice cream
      - pop + corn = popcorn
  - category: At a party
    phrases:
      - pass + parcel = pass the parcel
      - bounce + castle = bouncy castle
      - ball + moon = balloon
      - press + ant = present
      - face + paint
      - can + dolls = candles
  - category: At the park
    phrases:
      - sea + saw = seesaw
      - monkey + bars
      - sand + pit = sandpit
      - foot + ball = football
      - piggy + back = piggyback
      - pick + neck = picnic
  - category: At the seaside
    phrases:
      - sand + castle = sandcastle
      - star + fish = starfish
      - rock + pull = rock pool
      - sun + scream = sun cream
      - arm + pants = armbands
      - bucket + spade = bucket and spade
  - category: A cold, cold day
    phrases:
      - snow + man = snowman
      - snow + angel
      - pen + grin = penguin
      - ice + tickle = icicle
      - goose + bumps
      - hot + chocolate
  - category: Out in the wet
    phrases:
      - snail + trail
      - rain + bow = rainbow
      - storm + cloud
      - muddy + boots
      - well + knees = wellies
      - light + wing = lightning
  - category: Things that go
    phrases:
      - fire + engine
      - rock + hit = rocket
      - bin + lorry
      - steam + train
      - carry + van = caravan
      - skate + board = skateboard
  - category: Toys
    phrases:
      - doll + house = doll's house
      - leg + goat = Lego
      - play + dough = Play-Doh
      - rock + horse = rocking horse
      - bar + bee = Barbie
      - water + pistol
  - category: Parts of me
    phrases:
      - elf + bow = elbow
      - belly + button
      - ant + curl = ankle
      - four + head = forehead
      - finger + nail = fingernail
      - arm + pit = armpit
  - category: At school
    phrases:
      - lunch + box = lunchbox
      - tea + chair = teacher
      - pen + seal = pencil
      - skipping + rope
      - play + time = playtime
      - book + bag
  - category: Making pictures
    phrases:
      - paint + brush = paintbrush
      - hand + prints = handprints
      - glue + stick
      - pay + purr = paper
      - sit + saws = scissors
      - cry + yawn = crayon
  - category: Once upon a time
    phrases:
      - pick + see = pixie
      - tooth + fairy
      - drag + gun = dragon
      - frog + prince
      - cold + locks = Goldilocks
      - bean + talk = beanstalk
  - category: Spooky things
    phrases:
      - moon + stir = monster
      - ghost + train
      - broom + stick = broomstick
      - van + pie = vampire
      - haunted + house
      - pump + king = pumpkin
  - category: At Christmas
    phrases:
      - snow + globe
      - fairy + lights
      - rain + deer = reindeer
      - paper + chain
      - sleigh + bells
      - stop + king = stocking
  - category: In the garden
    phrases:
      - flower + bed
      - bird + bath
      - wheel + arrow = wheelbarrow
      - tree + house
      - sun + flower = sunflower
      - paddle + pull = paddling pool
  - category: Fruit
    phrases:
      - bun + nana = banana
      - straw + belly = strawberry
      - pin + apple = pineapple
      - man + goat = mango
      - key + wee = kiwi
      - water + melon = watermelon
  - category: Ways to move
    phrases:
      - tip + toe = tiptoe
      - star + jump
      - cart + wheel = cartwheel
      - leap + frog = leapfrog
      - hand + stand = handstand
      - wig + girl = wiggle
  - category: Feeling poorly
    phrases:
      - run + nose = runny nose
      - chicken + box = chickenpox
      - kick + cups = hiccups
      - sun + burn = sunburn
      - saw + throat = sore throat
      - head + egg = headache
  - category: Jobs for grown-ups
    phrases:
      - duck + door = doctor
      - tent + wrist = dentist
      - pie + light = pilot
      - fire + fighter = firefighter
      - zoo + keeper = zookeeper
      - shop + keeper = shopkeeper
  - category: Dressing up
    phrases:
      - cow + boy = cowboy
      - pie + rat = pirate
      - fairy + wings
      - soup + man = Superman
      - pop + star
      - dinner + saw = dinosaur
  - category: Where I live
    phrases:
      - door + bell = doorbell
      - car + pet = carpet
      - wind + toe = window
      - chin + knee = chimney
      - arm + chair = armchair
      - bunk + beds
  - category: Things that make a noise
    phrases:
      - fire + work = firework
      - rat + tail = rattle
      - drum + pet = trumpet
      - bike + bell
      - smoke + alarm
      - music + box
