title: Nature and animals
kind: doubletake
rating: family
cards:
  - category: Pets
    phrases:
      - cold + fish = goldfish
      - kit + ten = kitten
      - stick + insect
      - badge + key = budgie
      - jar + bill = gerbil
      - can + hairy = canary
  - category: Breeds of dog
    phrases:
      - pool + doll = poodle
      - rot + whale = Rottweiler
      - lap + door = Labrador
      - grate + cane = Great Dane
      - spin + yell = spaniel
      - whip + pit = whippet
  - category: On an African safari
    phrases:
      - mirror + cat = meerkat
      - wart + hog = warthog
      - ant + rope = antelope
      - ride + nose = rhino
      - jar + raft = giraffe
      - cheat + star = cheetah
  - category: In the jungle
    phrases:
      - two + can = toucan
      - pear + rot = parrot
      - leap + herd = leopard
      - ant + eater = anteater
      - pant + fur = panther
      - jog + wire = jaguar
  - category: Feathered friends
    phrases:
      - rob + bin = robin
      - spar + row = sparrow
      - mug + pie = magpie
      - hum + bird = hummingbird
      - peek + clock = peacock
      - pig + chin = pigeon
  - category: Birds that love water
    phrases:
      - sea + curl = seagull
      - king + fisher = kingfisher
      - puff + fin = pufffin
      - flame + bingo = flamingo
      - belly + can = pelican
      - hair + run = heron
  - category: Creepy-crawlies
    phrases:
      - ear + wig = earwig
      - wood + mouse = woodlouse
      - scent + speed = centipede
      - mug + goat = maggot
      - score + pin = scorpion
      - glow + worm = glow-worm
  - category: Insects with wings
    phrases:
      - dragon + fly = dragonfly
      - horn + net = hornet
      - low + cast = locust
      - blow + bottle = bluebottle
      - horse + fly = horsefly
      - tumble + pea = bumblebee
  - category: Swimming in the ocean
    phrases:
      - doll + fin = dolphin
      - sea + horse = seahorse
      - jelly + fish = jellyfish
      - sting + ray = stingray
      - turn + tail = turtle
      - hammer + head = hammerhead
  - category: In the frozen Arctic
    phrases:
      - wall + rush = walrus
      - pole + pear = polar bear
      - gnaw + wall = narwhal
      - ice + burger = iceberg
      - glass + ear = glacier
      - killer + nail = killer whale
  - category: Reptiles
    phrases:
      - rattle + snake = rattlesnake
      - wipe + purr = viper
      - tear + pin = terrapin
      - torch + toss = tortoise
      - pie + thorn = python
      - croak + dial = crocodile
  - category: On the shore at low tide
    phrases:
      - limp + pit = limpet
      - pet + bull = pebble
      - barn + knuckle = barnacle
      - sea + sell = seashell
      - foot + prints = footprints
      - drift + wood = driftwood
  - category: Down on the farm
    phrases:
      - hay + stack = haystack
      - milk + maid = milkmaid
      - pig + tie = pigsty
      - ship + herd = shepherd
      - cow + pat = cowpat
      - cart + horse = carthorse
  - category: Flowers
    phrases:
      - two + lip = tulip
      - butter + cup = buttercup
      - dance + lion = dandelion
      - snap + dragon = snapdragon
      - blow + bell = bluebell
      - pants + see = pansy
  - category: Trees
    phrases:
      - sick + mower = sycamore
      - chest + nut = chestnut
      - weeping + pillow = weeping willow
      - mail + pull = maple
      - read + wood = redwood
      - hole + leaf = holly
  - category: Wild weather
    phrases:
      - tie + phone = typhoon
      - hurry + cane = hurricane
      - brr + lizard = blizzard
      - heat + wave = heatwave
      - down + pour = downpour
      - moon + spoon = monsoon
  - category: Seen in the sky
    phrases:
      - sun + sit = sunset
      - egg + clips = eclipse
      - shooting + star
      - flying + saucer
      - air + ship = airship
      - moon + bean = moonbeam
  - category: Outer space
    phrases:
      - block + hole = black hole
      - plant + net = planet
      - comb + mitt = comet
      - meat + oar = meteor
      - gull + taxi = galaxy
      - saddle + light = satellite
  - category: A walk in the woods
    phrases:
      - toad + stool = toadstool
      - spine + cone = pine cone
      - egg + corn = acorn
      - stinging + kettle = stinging nettle
      - foot + path = footpath
      - squeal + roll = squirrel
  - category: On a winter's day
    phrases:
      - frost + bite = frostbite
      - snow + bawl = snowball
      - ship + fur = shiver
      - snow + plough = snowplough
      - slip + hurry = slippery
      - ear + mops = earmuffs
  - category: Signs of spring
    phrases:
      - crow + kiss = crocus
      - snow + drop = snowdrop
      - bird + gong = birdsong
      - egg + hunt
      - laugh + drill = daffodil
      - hay + fever
  - category: Along the river
    phrases:
      - water + fall = waterfall
      - bee + fur = beaver
      - stepping + stones
      - can + shoe = canoe
      - wrap + lids = rapids
      - foot + bridge = footbridge
  - category: Where animals live
    phrases:
      - mole + hill = molehill
      - brr + row = burrow
      - stay + bull = stable
      - can + nail = kennel
      - fish + tank
      - bat + cave
  - category: Animals out after dark
    phrases:
      - hedge + hog = hedgehog
      - fruit + bat
      - rack + spoon = raccoon
      - door + mouse = dormouse
      - badge + jaw = badger
      - bush + baby = bushbaby
  - category: In the desert
    phrases:
      - cat + toss = cactus
      - tumble + weed = tumbleweed
      - calm + mule = camel
      - mirror + rage = mirage
      - palm + three = palm tree
      - vault + jaw = vulture
  - category: Up in the mountains
    phrases:
      - bowl + door = boulder
      - sum + mitt = summit
      - ski + lift
      - half + lunch = avalanche
      - ice + axe
      - rock + face
  - category: The power of nature
    phrases:
      - earth + cake = earthquake
      - land + slide = landslide
      - fall + canoe = volcano
      - torn + dough = tornado
      - quick + sand = quicksand
      - whirl + pool = whirlpool
  - category: Long, long ago
    phrases:
      - cave + man = caveman
      - map + moth = mammoth
      - tea + wrecks = T. rex
      - dough + dough = dodo
      - fuss + seal = fossil
      - stone + cage = Stone Age
  - category: At the riding stables
    phrases:
      - stir + cup = stirrup
      - bride + doll = bridle
      - jog + key = jockey
      - nose + bag = nosebag
      - show + jumping = showjumping
      - gull + hop = gallop
  - category: Looking after a pet
    phrases:
      - scratching + post
      - chew + toy
      - bird + seed = birdseed
      - litter + tray
      - wok + keys = walkies
      - flea + collar
  - category: Dug out of the ground
    phrases:
      - sad + fire = sapphire
      - dive + mound = diamond
      - root + bee = ruby
      - cop + purr = coppurr
      - seal + fur = silver
      - kiss + tall = crystal
  - category: Animals with stripes or spots
    phrases:
      - chip + monk = chipmunk
      - clown + fish = clownfish
      - zip + brr = zebra
      - tiger + shark
      - high + cleaner = hyena
      - doll + mansion = Dalmatian
  - category: Along the coast
    phrases:
      - high + tied = high tide
      - leg + balloon = lagoon
      - harp + brr = harbour
      - ship + wreck = shipwreck
      - knife + boat = lifeboat
      - beach + hut
  - category: Helping the planet
    phrases:
      - wind + farm
      - bottle + bank
      - read + cycle = recycle
      - litter + pick
      - bug + hotel
      - leaf + fill = refill
  - category: Found in Australia
    phrases:
      - hang + canoe = kangaroo
      - wall + bee = wallaby
      - worm + bat = wombat
      - plate + puss = platypus
      - boom + ring = boomerang
      - coat + llama = koala
  - category: In the garden pond
    phrases:
      - tap + pole = tadpole
      - duck + weed = duckweed
      - frog + yawn = frogspawn
      - lolly + pad = lily pad
      - bull + rush = bulrush
      - fan + tin = fountain
  - category: Small and fluffy
    phrases:
      - ghost + sling = gosling
      - cup + pea = puppy
      - skinny + pig = guinea pig
      - chin + chilly = chinchilla
      - fur + rat = ferret
      - dunk + cling = duckling
  - category: At the zoo
    phrases:
      - grill + claw = gorilla
      - baa + balloon = baboon
      - sea + lion
      - oar + stretch = ostrich
      - arm + pillow = armadillo
      - fork + spine = porcupine
  - category: Animals with four long legs
    phrases:
      - buy + sun = bison
      - gaze + hill = gazelle
      - puff + low = buffalo
      - owl + packer = alpaca
      - star + lion = stallion
      - race + hoarse = racehorse
  - category: Animals that hunt
    phrases:
      - eat + gull = eagle
      - fall + cone = falcon
      - wee + seal = weasel
      - alley + skater = alligator
      - pier + runner = piranha
      - buzz + card = buzzard
  - category: Sharp or prickly
    phrases:
      - ram + bull = bramble
      - thick + seal = thistle
      - nose + bush = rose bush
      - drawing + pin
      - sprint + tear = splinter
      - fish + hook
  - category: It has fins
    phrases:
      - sand + moan = salmon
      - hair + ring = herring
      - tickle + back = stickleback
      - mask + roll = mackerel
      - angel + dish = angelfish
      - electric + heel = electric eel
  - category: Growing wild
    phrases:
      - fox + glove = foxglove
      - cow + slip = cowslip
      - honey + buckle = honeysuckle
      - claw + fur = clover
      - pop + pea = poppy
      - pram + rose = primrose
  - category: At the garden centre
    phrases:
      - oar + kid = orchid
      - sweet + pea
      - hi + wrist = iris
      - laugh + blender = lavender
      - marry + cold = marigold
      - spider + plant
  - category: Seen through a telescope
    phrases:
      - nap + tune = Neptune
      - flute + tow = Pluto
      - sad + turn = Saturn
      - chew + heater = Jupiter
      - fee + nurse = Venus
      - grate + bear = Great Bear
  - category: Part of an animal
    phrases:
      - ant + claws = antlers
      - whisk + cars = whiskers
      - tent + tickle = tentacle
      - pin + saws = pincers
      - blow + hole = blowhole
      - web + feet = webbed feet
  - category: On the weather forecast
    phrases:
      - shh + flowers = showers
      - sunny + spells
      - cold + snap
      - hail + stones = hailstones
      - freeze + frog = freezing fog
      - drill + sizzle = drizzle
  - category: An animal hides in its name
    phrases:
      - cat + walk = catwalk
      - bear + hug
      - horse + power = horsepower
      - snail + mail
      - cat + pull = catapult
      - duck + tape = duct tape
  - category: Things that bite or sting
    phrases:
      - drizzle + pear = grizzly bear
      - tear + spatula = tarantula
      - comb + brr = cobra
      - head + mice = head lice
      - bull + dog = bulldog
      - block + window = black widow
  - category: Sayings with an animal in them
    phrases:
      - elephant + room = the elephant in the room
      - ants + pans = ants in your pants
      - frog + throat = a frog in your throat
      - crocodile + tears
      - goose + chase = wild goose chase
      - hold + hoses = hold your horses
