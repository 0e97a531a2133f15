title: Nature and animals
kind: doubletake
rating: family
cards:
  - category: Pets
    phrases:
      - ham + stir = hamster
      - gold + fish = goldfish
      - kit + ten = kitten
      - love + bird = lovebird
      - rub + bit = rabbit
      - jar + bill = gerbil
  - category: Breeds of dog
    phrases:
      - pool + doll = poodle
      - bee + gull = beagle
      - whip + pit = whippet
      - grey + hound = greyhound
      - tear + ear = terrier
      - span + yell = spaniel
  - category: On an African safari
    phrases:
      - lie + yawn = lion
      - mirror + cat = meerkat
      - wart + hog = warthog
      - ant + elope = antelope
      - rye + no = rhino
      - water + buffalo
  - category: In the jungle
    phrases:
      - tie + grr = tiger
      - monk + key = monkey
      - two + can = toucan
      - pair + rot = parrot
      - leap + herd = leopard
      - ant + eater = anteater
  - category: Feathered friends
    phrases:
      - rob + bin = robin
      - spar + row = sparrow
      - mug + pie = magpie
      - wood + pecker = woodpecker
      - buzz + hard = buzzard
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
      - wee + full = weevil
      - ear + wig = earwig
      - earth + worm = earthworm
      - daddy + long legs = daddy-long-legs
      - bed + bug = bedbug
  - category: Insects with wings
    phrases:
      - butter + fly = butterfly
      - grass + hopper = grasshopper
      - lady + bug = ladybug
      - may + fly = mayfly
      - horn + net = hornet
      - low + cast = locust
  - category: Swimming in the ocean
    phrases:
      - doll + fin = dolphin
      - sea + horse = seahorse
      - jelly + fish = jellyfish
      - sting + ray = stingray
      - tour + tail = turtle
      - hammer + head = hammerhead
  - category: Life on the ice
    phrases:
      - pen + grin = penguin
      - wall + rust = walrus
      - polar + bear
      - gnaw + wall = narwhal
      - seal + pup
      - sled + dog
  - category: Reptiles
    phrases:
      - rattle + snake = rattlesnake
      - why + purr = viper
      - tear + pin = terrapin
      - tore + toss = tortoise
      - pie + thorn = python
      - croak + dial = crocodile
  - category: On the shore at low tide
    phrases:
      - star + fish = starfish
      - hermit + crab
      - limp + pit = limpet
      - pet + bull = pebble
      - cork + kill = cockle
      - barn + knuckle = barnacle
  - category: Down on the farm
    phrases:
      - scare + crow = scarecrow
      - track + door = tractor
      - hay + stack = haystack
      - dunk + key = donkey
      - cat + tail = cattle
      - pig + lit = piglet
  - category: Flowers
    phrases:
      - two + lip = tulip
      - butter + cup = buttercup
      - dandy + lion = dandelion
      - snap + dragon = snapdragon
      - blue + bell = bluebell
      - pants + see = pansy
  - category: Trees
    phrases:
      - crab + apple
      - sick + mower = sycamore
      - monkey + puzzle
      - chest + nut = chestnut
      - will + low = willow
      - may + pull = maple
  - category: Wild weather
    phrases:
      - tie + phone = typhoon
      - hurry + cane = hurricane
      - bliss + hard = blizzard
      - heat + wave = heatwave
      - whirl + wind = whirlwind
      - down + pour = downpour
  - category: Seen in the sky
    phrases:
      - rain + bow = rainbow
      - sun + set = sunset
      - paper + trail = vapour trail
      - north + star = North Star
      - full + moon
      - egg + clips = eclipse
  - category: Outer space
    phrases:
      - shooting + star
      - black + hole
      - plan + net = planet
      - comb + mitt = comet
      - sat + turn = Saturn
      - meaty + oar = meteor
  - category: A walk in the woods
    phrases:
      - toad + stool = toadstool
      - pine + cone
      - egg + corn = acorn
      - net + tall = nettle
      - foot + path = footpath
      - squeal + roll = squirrel
  - category: On a winter's day
    phrases:
      - snow + flake = snowflake
      - ice + cycle = icicle
      - frost + bite = frostbite
      - goose + bumps
      - snow + bawl = snowball
      - frozen + pond
  - category: Signs of spring
    phrases:
      - frog + spawn = frogspawn
      - crow + kiss = crocus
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
      - cane + ooh = canoe
      - wrap + hits = rapids
  - category: Where animals live
    phrases:
      - bird + cage = birdcage
      - cop + web = cobweb
      - mole + hill = molehill
      - brr + row = burrow
      - stay + bull = stable
      - can + nail = kennel
  - category: Animals out after dark
    phrases:
      - hedge + hog = hedgehog
      - barn + owl
      - vampire + bat
      - glow + worm = glow-worm
      - rack + croon = raccoon
      - door + mouse = dormouse
  - category: In the desert
    phrases:
      - sand + dune
      - cat + toss = cactus
      - tumble + weed = tumbleweed
      - prickly + pear
      - calm + mule = camel
      - mirror + rage = mirage
  - category: Up in the mountains
    phrases:
      - glass + ear = glacier
      - golden + eagle
      - cliff + edge
      - bowl + door = boulder
      - rope + bridge
      - sum + mitt = summit
  - category: The power of nature
    phrases:
      - earth + quake = earthquake
      - land + slide = landslide
      - sigh + clone = cyclone
      - torn + potato = tornado
      - quick + sand = quicksand
      - flash + flood
  - category: Long, long ago
    phrases:
      - dine + saw = dinosaur
      - cave + man = caveman
      - mum + moth = mammoth
      - tea + wrecks = T. rex
      - doe + dough = dodo
      - fuss + sill = fossil
  - category: At the riding stables
    phrases:
      - stir + up = stirrup
      - horse + shoe = horseshoe
      - bride + doll = bridle
      - gull + hop = gallop
      - jog + key = jockey
      - nose + bag = nosebag
  - category: Looking after a pet
    phrases:
      - walk + keys = walkies
      - scratching + post
      - chew + toy
      - bird + seed = birdseed
      - cat + flap
      - call + lure = collar
  - category: Dug out of the ground
    phrases:
      - sap + fire = sapphire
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
      - harp + burr = harbour
      - ship + wreck = shipwreck
  - category: Helping the planet
    phrases:
      - wind + farm
      - reef + fill = refill
      - soul + panel = solar panel
      - bottle + bank
      - paper + straw
      - tree + planting
  - category: Down under
    phrases:
      - can + guru = kangaroo
      - ding + dough = dingo
      - worm + bat = wombat
      - plait + puss = platypus
      - tasty + devil = Tasmanian devil
      - cook + burrow = kookaburra
  - category: In the garden pond
    phrases:
      - tap + pole = tadpole
      - water + lily
      - bull + frog = bullfrog
      - diving + beetle
      - duck + weed = duckweed
      - found + tin = fountain
  - category: Baby animals
    phrases:
      - gauze + sling = gosling
      - sick + net = cygnet
      - pup + pea = puppy
      - lion + cub
      - cat + pillar = caterpillar
      - mug + goat = maggot
  - category: At the zoo
    phrases:
      - elf + ant = elephant
      - pan + dough = panda
      - grill + lure = gorilla
      - baa + balloon = baboon
      - sea + lion
      - oar + stretch = ostrich
  - category: Animals with horns or antlers
    phrases:
      - buy + sun = bison
      - gaze + hill = gazelle
      - buff + low = buffalo
      - billy + goat
      - stag + beetle
      - wild + beast = wildebeest
  - category: Birds of prey
    phrases:
      - eat + gull = eagle
      - fall + cone = falcon
      - vault + chair = vulture
      - sparrow + hawk = sparrowhawk
      - red + kite
      - kiss + trail = kestrel
  - category: At the bird table
    phrases:
      - wood + pigeon
      - star + sling = starling
      - nut + hatch = nuthatch
      - gold + pinch = goldfinch
      - sunflower + seeds
      - jack + draw = jackdaw
  - category: Caught by an angler
    phrases:
      - sand + moan = salmon
      - hair + ring = herring
      - mini + toe = minnow
      - rainbow + trout
      - old + boot
      - hall + boot = halibut
  - category: Growing wild
    phrases:
      - thick + seal = thistle
      - fox + glove = foxglove
      - cow + slip = cowslip
      - honey + suckle = honeysuckle
      - claw + fur = clover
      - ham + lock = hemlock
  - category: In a bunch from the florist
    phrases:
      - oar + kid = orchid
      - sun + flour = sunflower
      - daft + drill = daffodil
      - sweet + pea
      - hi + wrist = iris
      - freeze + jar = freesia
  - category: Planets and stars
    phrases:
      - nap + tune = Neptune
      - flute + tow = Pluto
      - murky + curry = Mercury
      - little + dipper = Little Dipper
      - great + bear = Great Bear
      - juice + pita = Jupiter
  - category: Signs of the zodiac
    phrases:
      - cap + corn = Capricorn
      - pie + seas = Pisces
      - gem + knight = Gemini
      - lean + bra = Libra
      - tore + rust = Taurus
      - score + pea = Scorpio
  - category: On the weather forecast
    phrases:
      - light + ring = lightning
      - drip + sizzle = drizzle
      - freezing + fog
      - shh + hours = showers
      - sunny + spells
      - cold + snap
  - category: Animal noises
    phrases:
      - tweet + tweet = tweet tweet
      - cock + doodle = cock-a-doodle-doo
      - heel + horn = hee-haw
      - bow + wow = bow-wow
      - rib + bit = ribbit
      - me + ow = miaow
  - category: Things that bite or sting
    phrases:
      - moss + kite = mosquito
      - red + ant
      - add + dirt = adder
      - horse + fly = horsefly
      - pier + runner = piranha
      - score + pin = scorpion
  - category: Sayings with an animal in them
    phrases:
      - dark + hoarse = dark horse
      - top + dog
      - whale + thyme = whale of a time
      - crocodile + tears
      - wild goose + chase
      - rat + race
