title: Nature and animals
kind: doubletake
rating: family
cards:
  - category: Pets
    phrases:
      - ham + stir = hamster
      - gold + fish = goldfish
      - pup + pea = puppy
      - love + bird = lovebird
      - bun + knee = bunny
      - jar + bill = gerbil
  - category: Breeds of dog
    phrases:
      - pool + doll = poodle
      - bee + gull = beagle
      - pit + bull
      - grey + hound = greyhound
      - box + sir = boxer
      - span + yell = spaniel
  - category: On an African safari
    phrases:
      - lie + yawn = lion
      - cheat + tear = cheetah
      - wart + hog = warthog
      - ant + elope = antelope
      - water + buffalo
      - hip + pose = hippos
  - category: In the jungle
    phrases:
      - tie + grr = tiger
      - monk + key = monkey
      - two + can = toucan
      - pair + rot = parrot
      - tree + frog
      - ant + eater = anteater
  - category: Feathered friends
    phrases:
      - rob + bin = robin
      - spar + row = sparrow
      - mug + pie = magpie
      - wood + pecker = woodpecker
      - humming + bird = hummingbird
      - cook + coo = cuckoo
  - category: Birds that love water
    phrases:
      - sea + gull = seagull
      - king + fisher = kingfisher
      - puff + fin = puffin
      - flaming + go = flamingo
      - belly + can = pelican
      - hair + run = heron
  - category: Creepy-crawlies
    phrases:
      - spy + door = spider
      - bee + tall = beetle
      - ear + wig = earwig
      - earth + worm = earthworm
      - stick + insect
      - bed + bug = bedbug
  - category: Insects with wings
    phrases:
      - butter + fly = butterfly
      - grass + hopper = grasshopper
      - lady + bug = ladybug
      - honey + bee = honeybee
      - horn + net = hornet
      - fruit + fly
  - category: Swimming in the ocean
    phrases:
      - doll + fin = dolphin
      - sea + horse = seahorse
      - jelly + fish = jellyfish
      - sting + ray = stingray
      - killer + whale
      - hammer + head = hammerhead
  - category: Life on the ice
    phrases:
      - pen + grin = penguin
      - wall + rust = walrus
      - polar + bear
      - snowy + owl
      - seal + pup
      - sled + dog
  - category: Reptiles
    phrases:
      - rattle + snake = rattlesnake
      - why + purr = viper
      - king + cobra
      - tore + toss = tortoise
      - pie + thorn = python
      - croak + dial = crocodile
  - category: On the shore at low tide
    phrases:
      - star + fish = starfish
      - hermit + crab
      - limp + pit = limpet
      - pet + bull = pebble
      - fishing + net
      - barn + knuckle = barnacle
  - category: Down on the farm
    phrases:
      - scare + crow = scarecrow
      - track + door = tractor
      - hay + stack = haystack
      - dunk + key = donkey
      - pig + pen = pigpen
      - roost + stir = rooster
  - category: Flowers
    phrases:
      - two + lip = tulip
      - butter + cup = buttercup
      - pop + pea = poppy
      - snap + dragon = snapdragon
      - blue + bell = bluebell
      - daze + sea = daisy
  - category: Trees
    phrases:
      - crab + apple
      - sick + mower = sycamore
      - sea + door = cedar
      - chest + nut = chestnut
      - coconut + palm
      - red + wood = redwood
  - category: Wild weather
    phrases:
      - thunder + storm = thunderstorm
      - hurry + cane = hurricane
      - hail + stone = hailstone
      - heat + wave = heatwave
      - whirl + wind = whirlwind
      - down + pour = downpour
  - category: Seen in the sky
    phrases:
      - rain + bow = rainbow
      - sun + set = sunset
      - storm + cloud
      - north + star = North Star
      - full + moon
      - hot air + balloon
  - category: Outer space
    phrases:
      - shooting + star
      - black + hole
      - plan + net = planet
      - comb + mitt = comet
      - sat + turn = Saturn
      - flying + saucer
  - category: A walk in the woods
    phrases:
      - toad + stool = toadstool
      - pine + cone
      - egg + corn = acorn
      - tree + stump
      - foot + path = footpath
      - fallen + leaves
  - category: On a winter's day
    phrases:
      - snow + flake = snowflake
      - ice + cycle = icicle
      - frost + bite = frostbite
      - goose + bumps
      - bare + branches
      - frozen + pond
  - category: Signs of spring
    phrases:
      - tad + pole = tadpole
      - cherry + blossom
      - snow + drop = snowdrop
      - bird + song
      - duck + cling = duckling
      - Easter + egg
  - category: Along the river
    phrases:
      - water + fall = waterfall
      - bee + fur = beaver
      - stepping + stones
      - dragon + fly = dragonfly
      - lily + pad
      - whirl + pool = whirlpool
  - category: Where animals live
    phrases:
      - bird + cage = birdcage
      - cop + web = cobweb
      - mole + hill = molehill
      - fish + tank
      - stay + bull = stable
      - rabbit + hutch
  - category: Animals out after dark
    phrases:
      - hedge + hog = hedgehog
      - barn + owl
      - vampire + bat
      - glow + worm = glow-worm
      - grey + wolf
      - door + mouse = dormouse
  - category: In the desert
    phrases:
      - sand + dune
      - camel + hump
      - tumble + weed = tumbleweed
      - prickly + pear
      - watering + hole
      - mirror + rage = mirage
  - category: Up in the mountains
    phrases:
      - ice + cap
      - golden + eagle
      - cliff + edge
      - bowl + door = boulder
      - rope + bridge
      - grizzly + bear
  - category: The power of nature
    phrases:
      - earth + quake = earthquake
      - land + slide = landslide
      - lava + flow
      - forest + fire
      - quick + sand = quicksand
      - flash + flood
  - category: Long, long ago
    phrases:
      - dine + saw = dinosaur
      - cave + man = caveman
      - mum + moth = mammoth
      - tea + wrecks = T. rex
      - doe + dough = dodo
      - stone + axe
  - category: At the riding stables
    phrases:
      - stir + up = stirrup
      - horse + shoe = horseshoe
      - bride + doll = bridle
      - show + jumping
      - jog + key = jockey
      - nose + bag = nosebag
  - category: Looking after a pet
    phrases:
      - dog + collar
      - scratching + post
      - chew + toy
      - bird + seed = birdseed
      - flea + spray
      - litter + tray
  - category: Dug out of the ground
    phrases:
      - gold + nugget
      - dye + mound = diamond
      - root + bee = ruby
      - cop + purr = copper
      - rock + salt
      - buried + treasure
  - category: Animals with stripes or spots
    phrases:
      - bad + chair = badger
      - chip + monk = chipmunk
      - clown + fish = clownfish
      - sea + bra = zebra
      - jar + raft = giraffe
      - tiger + shark
  - category: Along the coast
    phrases:
      - light + house = lighthouse
      - drift + wood = driftwood
      - high + tide
      - eye + land = island
      - sea + cave
      - ship + wreck = shipwreck
  - category: Helping the planet
    phrases:
      - wind + farm
      - saving + water
      - recycling + bin
      - electric + car
      - paper + straw
      - tree + planting
