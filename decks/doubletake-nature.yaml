title: Nature and animals
kind: doubletake
rating: family
cards:
  - category: Pets
    phrases:
      - gold + fish = goldfish
      - kick + ten = kitten
      - stick + insect
      - poke + knee = pony
      - germ + bill = gerbil
      - can + hairy = canary
  - category: Breeds of dog
    phrases:
      - pool + doll = poodle
      - terror + ear = terrier
      - hush + ski = husky
      - beak + gull = beagle
      - spin + yell = spaniel
      - whip + pit = whippet
  - category: On an African safari
    phrases:
      - mirror + cat = meerkat
      - wart + hog = warthog
      - leap + bird = leopard
      - ride + nose = rhino
      - jar + raft = giraffe
      - cheat + star = cheetah
  - category: In the jungle
    phrases:
      - two + can = toucan
      - pear + rot = parrot
      - tree + frog
      - ant + eater = anteater
      - pant + fur = panther
      - orange + tan = orangutan
  - category: Feathered friends
    phrases:
      - rob + bin = robin
      - spar + row = sparrow
      - mug + pie = magpie
      - wood + pecker = woodpecker
      - knight + gale = nightingale
      - pig + chin = pigeon
  - category: Birds that love water
    phrases:
      - elbow + toss = albatross
      - king + fisher = kingfisher
      - puff + fin = puffin
      - flame + bingo = flamingo
      - belly + can = pelican
      - hair + run = heron
  - category: Creepy-crawlies
    phrases:
      - ear + wig = earwig
      - wood + mouse = woodlouse
      - stink + bug
      - Santa + speed = centipede
      - score + pin = scorpion
      - glow + worm = glow-worm
  - category: Insects with wings
    phrases:
      - dragon + fly = dragonfly
      - horn + net = hornet
      - low + crust = locust
      - blue + bottle = bluebottle
      - flying + ant
      - dung + beetle
  - category: Swimming in the ocean
    phrases:
      - doll + fin = dolphin
      - sea + horse = seahorse
      - jelly + fish = jellyfish
      - sting + ray = stingray
      - hump + back = humpback whale
      - hammer + head = hammerhead
  - category: In the frozen Arctic
    phrases:
      - wall + rush = walrus
      - pole + bare = polar bear
      - snowy + owl
      - ice + burger = iceberg
      - glass + ear = glacier
      - killer + wail = killer whale
  - category: Reptiles
    phrases:
      - rattle + snake = rattlesnake
      - wipe + purr = viper
      - terror + pin = terrapin
      - torch + toss = tortoise
      - pie + thorn = python
      - croak + dial = crocodile
  - category: On the shore at low tide
    phrases:
      - limp + pit = limpet
      - pet + bull = pebble
      - barn + knuckle = barnacle
      - hermit + crab
      - foot + prints = footprints
      - drift + wood = driftwood
  - category: Down on the farm
    phrases:
      - hay + stack = haystack
      - milk + maid = milkmaid
      - pig + tie = pigsty
      - roof + stir = rooster
      - cow + pat = cowpat
      - cart + horse = carthorse
  - category: Flowers
    phrases:
      - two + lip = tulip
      - butter + cup = buttercup
      - dance + lion = dandelion
      - snap + dragon = snapdragon
      - blue + bell = bluebell
      - pants + see = pansy
  - category: Trees
    phrases:
      - sick + mower = sycamore
      - chest + nut = chestnut
      - weeping + pillow = weeping willow
      - mail + pull = maple
      - bun + sigh = bonsai
      - cone + fur = conifer
  - category: Wild weather
    phrases:
      - tie + phone = typhoon
      - hurry + cane = hurricane
      - thunder + storm = thunderstorm
      - heat + wave = heatwave
      - down + pour = downpour
      - hail + stones = hailstones
  - category: Seen in the sky
    phrases:
      - sun + rise = sunrise
      - egg + clips = eclipse
      - shooting + star
      - flying + saucer
      - air + ship = airship
      - thunder + cloud = thundercloud
  - category: Outer space
    phrases:
      - black + hole
      - plant + net = planet
      - comb + mitt = comet
      - meat + oar = meteor
      - big + bang = Big Bang
      - saddle + light = satellite
  - category: A walk in the woods
    phrases:
      - toad + stool = toadstool
      - spine + cone = pine cone
      - egg + corn = acorn
      - squirt + roll = squirrel
      - foot + path = footpath
      - rabbit + hole
  - category: On a winter's day
    phrases:
      - frost + bite = frostbite
      - snow + bawl = snowball
      - log + fire
      - slay + ride = sleigh ride
      - skate + ring = skating rink
      - sledge + race
  - category: Signs of spring
    phrases:
      - crow + kiss = crocus
      - snow + drop = snowdrop
      - bird + song = birdsong
      - egg + hunt
      - daisy + chain
      - hay + fever
  - category: Along the river
    phrases:
      - water + fall = waterfall
      - bee + fur = beaver
      - stepping + stones
      - can + ewe = canoe
      - wrap + lids = rapids
      - foot + bridge = footbridge
  - category: Where animals live
    phrases:
      - bat + cave
      - mole + hill = molehill
      - stay + bull = stable
      - junk + gull = jungle
      - fish + tank
      - pad + dock = paddock
  - category: Animals out after dark
    phrases:
      - hedge + hog = hedgehog
      - fruit + bat
      - barn + owl
      - door + mouse = dormouse
      - badge + jaw = badger
      - rack + moon = raccoon
  - category: In the desert
    phrases:
      - cat + kiss = cactus
      - tumble + weed = tumbleweed
      - sand + storm = sandstorm
      - mirror + rage = mirage
      - camel + ride
      - vault + chair = vulture
  - category: Up in the mountains
    phrases:
      - bowl + door = boulder
      - sum + mitt = summit
      - ski + lift
      - log + cabin
      - ice + axe
      - rock + face
  - category: The power of nature
    phrases:
      - earth + shake = earthquake
      - land + slide = landslide
      - tidy + wave = tidal wave
      - lava + lunch = avalanche
      - quick + sand = quicksand
      - whirl + pool = whirlpool
  - category: Long, long ago
    phrases:
      - dinosaur + eggs
      - mum + moth = mammoth
      - tea + wrecks = T. rex
      - cave + painting
      - fuss + seal = fossil
      - stone + cage = Stone Age
  - category: At the riding stables
    phrases:
      - stir + cup = stirrup
      - bride + doll = bridle
      - jog + key = jockey
      - saddle + bag = saddlebag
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
      - cop + purr = copper
      - seal + fur = silver
      - gran + knit = granite
  - category: Animals with stripes or spots
    phrases:
      - chip + monk = chipmunk
      - clown + fish = clownfish
      - tap + bee = tabby
      - tiger + shark
      - snow + leopard
      - doll + mansion = Dalmatian
  - category: Along the coast
    phrases:
      - eye + land = island
      - sand + tune = sand dune
      - harp + bar = harbour
      - ship + wreck = shipwreck
      - knife + boat = lifeboat
      - beach + hut
  - category: Helping the planet
    phrases:
      - wind + farm
      - bottle + bank
      - read + cycle = recycle
      - plant + trees
      - bug + hotel
      - glitter + pick = litter pick
  - category: Found in Australia
    phrases:
      - plait + puss = platypus
      - wallet + bee = wallaby
      - worm + bat = wombat
      - out + back = outback
      - boom + ring = boomerang
      - can + guru = kangaroo
  - category: In the garden pond
    phrases:
      - tap + pole = tadpole
      - duck + sling = duckling
      - frogs + prawn = frogspawn
      - lolly + pad = lily pad
      - bull + rush = bulrush
      - frown + tin = fountain
  - category: Small and fluffy
    phrases:
      - field + mouse
      - cotton + tail = cottontail
      - skinny + pig = guinea pig
      - chin + chilly = chinchilla
      - fur + rat = ferret
      - goose + sling = gosling
  - category: At the zoo
    phrases:
      - feeding + time
      - monkey + house
      - sea + lion
      - oar + stretch = ostrich
      - armour + pillow = armadillo
      - buy + sun = bison
  - category: Animals with four long legs
    phrases:
      - ant + slope = antelope
      - gaze + hill = gazelle
      - grey + hound = greyhound
      - owl + packer = alpaca
      - star + lion = stallion
      - race + hoarse = racehorse
  - category: Animals that hunt
    phrases:
      - eat + gull = eagle
      - fall + cone = falcon
      - wee + seal = weasel
      - mountain + lion
      - pier + runner = piranha
      - buzz + card = buzzard
  - category: Sharp or prickly
    phrases:
      - ram + bull = bramble
      - broken + glass
      - rose + bush
      - drawing + pin
      - pork + spine = porcupine
      - pine + needle
  - category: It has fins
    phrases:
      - pour + puss = porpoise
      - hair + ring = herring
      - blue + wail = blue whale
      - cat + fish = catfish
      - grate + white = great white shark
      - electric + heel = electric eel
  - category: Growing wild
    phrases:
      - fox + glove = foxglove
      - sting + kettle = stinging nettle
      - black + belly = blackberry
      - cow + slip = cowslip
      - pop + pea = poppy
      - daze + sea = daisy
  - category: At the garden centre
    phrases:
      - oar + kid = orchid
      - sweet + pea
      - window + box
      - hanging + basket
      - marry + cold = marigold
      - spider + plant
  - category: Seen through a telescope
    phrases:
      - nap + tune = Neptune
      - flute + tow = Pluto
      - sad + turn = Saturn
      - north + star = North Star
      - fee + nurse = Venus
      - moon + crater
  - category: Part of an animal
    phrases:
      - turtle + shell
      - whisk + cars = whiskers
      - tent + tickle = tentacle
      - tail + feather
      - blow + hole = blowhole
      - web + feet = webbed feet
  - category: On the weather forecast
    phrases:
      - heavy + rain
      - sunny + spells
      - eye + sea = icy
      - flood + warning
      - freeze + frog = freezing fog
      - strong + winds
  - category: An animal hides in its name
    phrases:
      - cat + walk = catwalk
      - bear + hug
      - horse + power = horsepower
      - snail + mail
      - pig + tails = pigtails
      - duck + tape = duct tape
  - category: Things that bite or sting
    phrases:
      - alley + skater = alligator
      - add + door = adder
      - vampire + bat
      - fire + ant
      - horse + fly = horsefly
      - black + window = black widow
  - category: Sayings with an animal in them
    phrases:
      - elephant + room = the elephant in the room
      - ants + pants = ants in your pants
      - frog + throat = a frog in your throat
      - crocodile + tears
      - goose + chase = wild goose chase
      - wail + time = a whale of a time
