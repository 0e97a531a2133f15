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
      - duck + pond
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
      - lady + bug = ladybug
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
      - story + book = storybook
      - sweet + dreams
  - category: Getting dressed
    phrases:
      - sun + glasses = sunglasses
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
      - chocolate + chips
      - bubble + gum
      - honey + bun
  - category: Yummy treats
    phrases:
      - banana + bread
      - cup + cake = cupcake
      - cherry + pie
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
      - balloon + animals
  - category: At a party
    phrases:
      - can + dolls = candles
      - pin + tail = pin the tail
      - music + chairs = musical chairs
      - magic + show
      - bounce + castle = bouncy castle
      - face + paint
  - category: At the park
    phrases:
      - monkey + bars
      - see + saw = seesaw
      - freeze + bee = Frisbee
      - roller + skates
      - tree + house
      - mud + puddle = muddy puddle
  - category: At the seaside
    phrases:
      - sand + castle = sandcastle
      - beach + ball
      - jelly + fish = jellyfish
      - speed + boat = speedboat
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
      - hot + wheels = Hot Wheels
      - potato + head = Mr Potato Head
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
      - play + ground = playground
      - home + work = homework
      - pay + purr = paper
      - pencil + case
      - lunch + box = lunchbox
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
      - bat + wings
      - broom + stick = broomstick
      - wear + wolf = werewolf
      - spider + web
      - trick + treat = trick or treat
      - foot + steps = footsteps
  - category: At Christmas
    phrases:
      - snow + globe
      - rain + deer = reindeer
      - jingle + bells = Jingle Bells
      - red + nose
      - three + kings = the Three Kings
      - north + pole = North Pole
  - category: In the garden
    phrases:
      - wheel + barrow = wheelbarrow
      - rope + swing
      - flour + bed = flower bed
      - bird + bath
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
      - jumping + jack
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
      - zoo + keeper = zookeeper
      - life + guard = lifeguard
  - category: Dressing up
    phrases:
      - cow + boy = cowboy
      - pie + rat = pirate
      - fairy + wings
      - pop + star
      - spider + man = Spider-Man
      - clown + nose
  - category: Where I live
    phrases:
      - door + bell = doorbell
      - car + pet = carpet
      - arm + chair = armchair
      - wind + dough = window
      - bath + tub = bathtub
      - cup + board = cupboard
  - category: On a winter's day
    phrases:
      - snow + angel
      - ice + skates
      - ski + lift
      - hot + chocolate
      - mitt + ten = mitten
      - freeze + sing = freezing
  - category: Friends from books and cartoons
    phrases:
      - pepper + pig = Peppa Pig
      - mini + mouse = Minnie Mouse
      - peek + achoo = Pikachu
      - three + pigs = the Three Little Pigs
      - lion + king = The Lion King
      - big + bird = Big Bird
  - category: For lunch
    phrases:
      - fish + fingers
      - hot + dog
      - sand + witch = sandwich
      - cheese + sticks
      - meat + balls = meatballs
      - chicken + soup
