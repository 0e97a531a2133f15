title: Little ones
kind: doubletake
rating: little
cards:
  - category: On the farm
    phrases:
      - scare + crow = scarecrow
      - track + door = tractor
      - horse + shoe = horseshoe
      - hay + stack = haystack
      - pig + pen = pigpen
      - wheel + barrow = wheelbarrow
  - category: Pets and other animals
    phrases:
      - bun + knee = bunny
      - sausage + dog
      - ham + stir = hamster
      - gold + fish = goldfish
      - pup + pea = puppy
      - kit + ten = kitten
  - category: Wild animals
    phrases:
      - lie + yawn = lion
      - tie + grr = tiger
      - fruit + bat
      - rattle + snake = rattlesnake
      - pan + door = panda
      - croak + dial = crocodile
  - category: Tiny creatures
    phrases:
      - lady + bird = ladybird
      - butter + fly = butterfly
      - spy + door = spider
      - grass + hopper = grasshopper
      - earth + worm = earthworm
      - daddy + legs = daddy-long-legs
  - category: Going to bed
    phrases:
      - tooth + paste = toothpaste
      - slip + purrs = slippers
      - pill + low = pillow
      - moon + light = moonlight
      - knight + tea = nightie
      - sweet + dreams
  - category: Getting dressed
    phrases:
      - jump + purr = jumper
      - shoe + lace = shoelace
      - sand + dolls = sandals
      - under + pants = underpants
      - pony + tail = ponytail
      - flip + flops = flip-flops
  - category: Yummy treats
    phrases:
      - pan + cake = pancake
      - milk + shake = milkshake
      - kick + cat = KitKat
      - chocolate + buttons
      - bubble + gum
      - rocket + lolly
  - category: Yummy treats
    phrases:
      - banana + bread
      - cup + cake = cupcake
      - jelly + baby
      - cook + key = cookie
      - I + scream = ice cream
      - pop + corn = popcorn
  - category: At a party
    phrases:
      - hide + seek = hide and seek
      - treasure + hunt
      - duck + goose = duck, duck, goose
      - music + statues = musical statues
      - I + sing = icing
      - sleeping + lions
  - category: At a party
    phrases:
      - can + dolls = candles
      - pin + tail = pin the tail
      - music + chairs = musical chairs
      - pass + parcel = pass the parcel
      - bounce + castle = bouncy castle
      - face + paint
  - category: At the park
    phrases:
      - monkey + bars
      - sand + pit = sandpit
      - freeze + bee = Frisbee
      - push + chair = pushchair
      - zip + wire
      - mud + puddle = muddy puddle
  - category: At the seaside
    phrases:
      - sand + castle = sandcastle
      - bucket + spade = bucket and spade
      - rock + pool
      - arm + bands = armbands
      - see + weed = seaweed
      - foot + prints = footprints
  - category: Things that go
    phrases:
      - fire + engine
      - rock + hit = rocket
      - steam + train
      - skate + board = skateboard
      - monster + truck
      - space + ship = spaceship
  - category: Toys
    phrases:
      - pup + pet = puppet
      - marble + run
      - snakes + ladders = snakes and ladders
      - sling + key = Slinky
      - stick + cars = stickers
      - tea + set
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
      - big + toe
      - arm + pit = armpit
      - knee + cap = kneecap
      - funny + bone
  - category: At school
    phrases:
      - tea + chair = teacher
      - rub + brr = rubber
      - home + work = homework
      - pay + purr = paper
      - head + teacher
      - dinner + lady
  - category: Once upon a time
    phrases:
      - oh + grr = ogre
      - three + bears = the Three Bears
      - snow + white = Snow White
      - sleeping + beauty = Sleeping Beauty
      - riding + hood = Red Riding Hood
      - glass + slipper
  - category: Once upon a time
    phrases:
      - frog + prince
      - pick + see = pixie
      - drag + gun = dragon
      - bean + stalk = beanstalk
      - snow + queen = the Snow Queen
      - magic + wand
  - category: Spooky things
    phrases:
      - ghost + train
      - broom + stick = broomstick
      - wear + wolf = werewolf
      - spider + web
      - trick + treat = trick or treat
      - foot + steps = footsteps
  - category: At Christmas
    phrases:
      - fairy + lights
      - rain + deer = reindeer
      - jingle + bells = Jingle Bells
      - red + nose
      - snow + angel
      - north + pole = North Pole
  - category: In the garden
    phrases:
      - bird + bath
      - paddle + pool = paddling pool
      - flour + bed = flower bed
      - washing + line
      - mole + hill = molehill
      - butter + cup = buttercup
  - category: Fruit and vegetables
    phrases:
      - bun + nana = banana
      - key + wee = kiwi
      - pine + apple = pineapple
      - man + go = mango
      - sweet + corn = sweetcorn
      - pump + king = pumpkin
  - category: Ways to move
    phrases:
      - bunny + hop
      - star + jump
      - tip + tow = tiptoe
      - cart + wheel = cartwheel
      - crab + walk
      - hand + stand = handstand
  - category: Ways to move
    phrases:
      - piggy + back = piggyback
      - side + step = sidestep
      - leap + frog = leapfrog
      - wig + gull = wiggle
      - sleep + walk = sleepwalk
      - chicken + dance
  - category: Feeling poorly
    phrases:
      - run + nose = runny nose
      - sun + burn = sunburn
      - saw + throat = sore throat
      - ear + rake = earache
      - car + sick = carsick
      - goose + bumps
  - category: Jobs for grown-ups
    phrases:
      - sail + oar = sailor
      - fire + fighter = firefighter
      - hair + dresser = hairdresser
      - baby + sitter = babysitter
      - lollipop + lady
      - life + guard = lifeguard
  - category: Dressing up
    phrases:
      - cow + boy = cowboy
      - pie + rat = pirate
      - fairy + wings
      - pop + star
      - spider + man = Spider-Man
      - cat + woman = Catwoman
  - category: Where I live
    phrases:
      - door + bell = doorbell
      - car + pet = carpet
      - arm + chair = armchair
      - wind + dough = window
      - cat + flap
      - cup + board = cupboard
  - category: Up in the sky
    phrases:
      - rain + bow = rainbow
      - snow + flake = snowflake
      - sun + shine = sunshine
      - see + gull = seagull
      - paper + plane
      - thunder + cloud = thundercloud
  - category: Friends from books and cartoons
    phrases:
      - pepper + pig = Peppa Pig
      - mini + mouse = Minnie Mouse
      - peek + achoo = Pikachu
      - pour + patrol = PAW Patrol
      - lion + king = The Lion King
      - hungry + caterpillar = The Very Hungry Caterpillar
  - category: For lunch
    phrases:
      - fish + fingers
      - hot + dog
      - sand + witch = sandwich
      - sausage + roll
      - meat + balls = meatballs
      - chicken + soup
