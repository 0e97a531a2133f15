title: Little ones
kind: doubletake
rating: little
cards:
  - category: On the farm
    phrases:
      - chick + hen = chicken
      - poo + knee = pony
      - muddy + pig
      - baby + goat
      - sheep + pen
      - duck + pond
  - category: Looking after animals
    phrases:
      - bun + knee = bunny
      - sausage + dog
      - fish + bowl
      - wag + tail = waggy tail
      - mouse + cage
      - pour + prints = paw prints
  - category: Big wild animals
    phrases:
      - blow + whale = blue whale
      - brown + bear
      - baby + elephant
      - sleeping + lion
      - hip + bow = hippo
      - shark + teeth
  - category: Tiny creatures
    phrases:
      - lady + bird = ladybird
      - wiggly + worm
      - spider + web
      - bumble + pea = bumblebee
      - snail + shell
      - bee + tall = beetle
  - category: Going to bed
    phrases:
      - knight + light = night light
      - story + time
      - cuddly + toy
      - slip + purrs = slippers
      - warm + milk
      - big + yawn
  - category: In the bath
    phrases:
      - wet + hare = wet hair
      - toy + boat
      - hot + tap
      - tooth + brush = toothbrush
      - fluffy + owl = fluffy towel
      - sham + poo = shampoo
  - category: Getting dressed
    phrases:
      - jump + purr = jumper
      - shoe + lace = shoelace
      - sun + hat
      - smelly + socks
      - party + dress
      - butt + tin = button
  - category: For lunch
    phrases:
      - cheese + toast = cheese on toast
      - hot + soup
      - apple + juice
      - sausage + roll
      - sand + witch = sandwich
      - pea + saw = pizza
  - category: Yummy treats
    phrases:
      - lolly + pop = lollipop
      - chocolate + cake
      - jelly + baby
      - sweet + tea = sweetie
      - cook + key = cookie
      - ice + lolly
  - category: At a party
    phrases:
      - pass + parcel = pass the parcel
      - blow + candles = blow out the candles
      - funny + clown
      - press + ant = present
      - pop + balloon = pop a balloon
      - birthday + kick = birthday cake
  - category: At the park
    phrases:
      - sea + saw = seesaw
      - feed + ducks = feed the ducks
      - climb + tree = climb a tree
      - fly + kite = fly a kite
      - muddy + slide
      - ride + bike = ride a bike
  - category: At the seaside
    phrases:
      - bucket + spade = bucket and spade
      - big + wave
      - crab + claw
      - rock + pull = rock pool
      - sun + scream = sun cream
      - rubber + ring
  - category: A cold, cold day
    phrases:
      - snow + man = snowman
      - frozen + toes
      - read + nose = red nose
      - bobble + hat
      - eye + skates = ice skates
      - snow + angel
  - category: Out in the wet
    phrases:
      - rain + drop = raindrop
      - thunder + clap = thunderclap
      - muddy + boots
      - soggy + socks
      - dark + cloud
      - pad + doll = puddle
  - category: Things that go
    phrases:
      - racing + car
      - dig + grr = digger
      - toy + train
      - sail + boat = sailboat
      - hairy + plane = aeroplane
      - bin + lorry
  - category: Toys
    phrases:
      - wooden + train
      - doll + house = doll's house
      - jack + box = jack-in-the-box
      - drum + kick = drum kit
      - wind-up + mouse
      - bouncy + bull = bouncy ball
  - category: Parts of me
    phrases:
      - curly + hare = curly hair
      - big + toe
      - long + legs
      - four + head = forehead
      - wobbly + tooth
      - finger + snail = fingernail
  - category: At school
    phrases:
      - lunch + box = lunchbox
      - play + time = playtime
      - sit + down
      - hand + up = hands up
      - stick + car = sticker
      - show + tail = show and tell
  - category: Making pictures
    phrases:
      - paint + box = paintbox
      - hand + prints = handprints
      - glue + pot
      - felt + pen
      - pay + purr = paper
      - smiley + face
  - category: Once upon a time
    phrases:
      - three + bears
      - flying + dragon
      - tooth + fairy
      - wicked + witch
      - brave + night = brave knight
      - you + corn = unicorn
  - category: Spooky things
    phrases:
      - skull + tin = skeleton
      - moon + stir = monster
      - flying + bat
      - howling + wolf
      - scary + mask
      - dark + cave
  - category: At Christmas
    phrases:
      - snow + globe
      - fairy + lights
      - mince + spy = mince pie
      - hang + stocking = hang up a stocking
      - crack + car = cracker
      - angel + wings
  - category: In the garden
    phrases:
      - flour + bed = flower bed
      - bird + nest = bird's nest
      - dig + hole = dig a hole
      - apple + tree
      - paddling + pool
      - row + bush = rose bush
  - category: Fruit
    phrases:
      - lamb + moon = lemon
      - red + apple
      - orange + peel
      - bunch + grapes = bunch of grapes
      - black + belly = blackberry
      - water + melon = watermelon
  - category: Ways to move
    phrases:
      - tip + toe = tiptoe
      - frog + jump
      - roll + over
      - run + fast
      - crab + walk
      - roll + pole = roly-poly
  - category: Feeling poorly
    phrases:
      - tummy + cake = tummy ache
      - saw + thumb = sore thumb
      - runny + nose
      - ear + ache = earache
      - itchy + spots
      - bad + cold
  - category: Songs we sing
    phrases:
      - wheels + bus = The Wheels on the Bus
      - twinkle + star = Twinkle Twinkle Little Star
      - baa + sheep = Baa Baa Black Sheep
      - itchy + spider = Incy Wincy Spider
      - five + ducks = Five Little Ducks
      - jack + chill = Jack and Jill
  - category: Dressing up
    phrases:
      - king + crown = king's crown
      - fairy + wings
      - mirror + maid = mermaid
      - super + man = Superman
      - pirate + hat
      - bat + girl = Batgirl
  - category: Helping at home
    phrases:
      - sweep + floor = sweep the floor
      - make + bed = make the bed
      - wash + dishes = wash the dishes
      - tie + tea = tidy
      - water + flowers = water the flowers
      - walk + dog = walk the dog
  - category: Loud noises
    phrases:
      - drum + beat = drumbeat
      - clap + hands = clap your hands
      - stamp + feet = stamp your feet
      - fire + works = fireworks
      - hat + chew = achoo
      - dog + park = dog bark
