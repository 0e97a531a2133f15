title: Nature and animals
kind: doubletake
rating: family
cards:
  - category: Pets
    phrases:
      - gold + fish = goldfish
      - stick + insect
      - germ + bill = gerbil
      - can + hairy = canary
      - kit + ten = kitten
      - love + birds = lovebirds
  - category: Breeds of dog
    phrases:
      - terror + ear = terrier
      - whip + pit = whippet
      - bee + gull = beagle
      - spin + yell = spaniel
      - pool + doll = poodle
      - box + sir = boxer
  - category: On an African safari
    phrases:
      - wart + hog = warthog
      - mud + bath
      - cheat + tar = cheetah
      - water + hole = waterhole
      - lion + cub
      - elephant + tusk
  - category: In the jungle
    phrases:
      - two + can = toucan
      - pear + rot = parrot
      - tree + frog
      - ant + eater = anteater
      - rain + forest = rainforest
      - spider + monkey
  - category: Feathered friends
    phrases:
      - rob + bin = robin
      - wood + pecker = woodpecker
      - turtle + dove
      - black + bird = blackbird
      - wag + tail = wagtail
      - humming + bird = hummingbird
  - category: Birds that love water
    phrases:
      - king + fisher = kingfisher
      - puff + fin = puffin
      - mute + swan
      - hair + run = heron
      - spoon + bill = spoonbill
      - oyster + catcher = oystercatcher
  - category: Creepy-crawlies
    phrases:
      - ear + wig = earwig
      - stink + bug
      - silk + worm = silkworm
      - stag + beetle
      - daddy + legs = daddy-long-legs
      - hoarse + fly = horsefly
  - category: Insects with wings
    phrases:
      - dragon + fly = dragonfly
      - horn + net = hornet
      - blue + bottle = bluebottle
      - flying + ant
      - dung + beetle
      - tiger + moth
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
      - pole + bare = polar bear
      - snowy + owl
      - ice + cap
      - killer + wail = killer whale
      - seal + pup
      - dog + sled
  - category: Reptiles
    phrases:
      - beard + dragon = bearded dragon
      - terror + pin = terrapin
      - pie + thorn = python
      - croak + dial = crocodile
      - snapping + turtle
      - grass + snake
  - category: On the shore at low tide
    phrases:
      - limp + pit = limpet
      - spider + crab
      - foot + prints = footprints
      - drift + wood = driftwood
      - mud + flats = mudflats
      - razor + shell
  - category: Down on the farm
    phrases:
      - hay + stack = haystack
      - milk + maid = milkmaid
      - cow + pat = cowpat
      - cart + horse = carthorse
      - pig + pen = pigpen
      - roost + stir = rooster
  - category: Flowers
    phrases:
      - two + lip = tulip
      - butter + cup = buttercup
      - snap + dragon = snapdragon
      - blue + bell = bluebell
      - tiger + lily
      - dandy + lion = dandelion
  - category: Up in the branches
    phrases:
      - chest + nut = chestnut
      - rope + swing
      - wasp + nest = wasps' nest
      - beach + leaf = beech leaf
      - flying + squirrel
      - monkey + tail = monkey's tail
  - category: Wild weather
    phrases:
      - hurry + cane = hurricane
      - thunder + storm = thunderstorm
      - heat + wave = heatwave
      - down + pour = downpour
      - hail + stones = hailstones
      - sand + storm = sandstorm
  - category: Seen in the sky
    phrases:
      - son + rise = sunrise
      - shooting + star
      - flying + saucer
      - thunder + cloud = thundercloud
      - jet + trail
      - full + moon
  - category: Outer space
    phrases:
      - black + hole
      - red + dwarf
      - moon + rock
      - big + bang = Big Bang
      - star + dust = stardust
      - plan + net = planet
  - category: A walk in the woods
    phrases:
      - toad + stool = toadstool
      - foot + path = footpath
      - rabbit + hole
      - log + bridge
      - fur + cone = fir cone
      - bird + nest = bird's nest
  - category: On a winter's day
    phrases:
      - frost + bite = frostbite
      - slay + ride = sleigh ride
      - sledge + race
      - log + fire
      - snow + plough = snowplough
      - frozen + toes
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
      - stepping + stones
      - can + ewe = canoe
      - foot + bridge = footbridge
      - toe + path = towpath
      - rowing + boat
  - category: Where animals live
    phrases:
      - bat + cave
      - mole + hill = molehill
      - stay + bull = stable
      - fish + tank
      - ant + hill = anthill
      - lion + den = lion's den
  - category: Animals out after dark
    phrases:
      - hedge + hog = hedgehog
      - fox + cub
      - barn + owl
      - door + mouse = dormouse
      - badge + jaw = badger
      - vampire + bat
  - category: In the desert
    phrases:
      - tumble + weed = tumbleweed
      - camel + ride
      - sand + dune
      - prickly + pair = prickly pear
      - snake + bite = snakebite
      - lizard + tracks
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
      - land + slide = landslide
      - quick + sand = quicksand
      - whirl + pool = whirlpool
      - forest + fire
      - lightning + bolt
      - sigh + clone = cyclone
  - category: Long, long ago
    phrases:
      - dinosaur + eggs
      - tea + wrecks = T. rex
      - cave + painting
      - cave + man = caveman
      - stone + axe
      - bear + skin = bearskin
  - category: At the riding stables
    phrases:
      - bride + doll = bridle
      - hay + net
      - saddle + bag = saddlebag
      - show + jumping = showjumping
      - hoof + pick
      - horse + blanket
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
      - cop + purr = copper
      - gran + knit = granite
      - gold + nugget
      - pirate + treasure
      - dinosaur + bones
      - rock + salt
  - category: Animals with stripes or spots
    phrases:
      - chip + monk = chipmunk
      - clown + fish = clownfish
      - tiger + shark
      - snow + leopard
      - tab + bee = tabby
      - rainbow + trout
  - category: Along the coast
    phrases:
      - eye + land = island
      - ship + wreck = shipwreck
      - fishing + village
      - beach + hut
      - cliff + top = clifftop
      - harbour + wall
  - category: Helping the planet
    phrases:
      - wind + farm
      - bottle + bank
      - waist + bin = waste bin
      - plant + trees
      - bug + hotel
      - litter + pick
  - category: Sayings from the wild
    phrases:
      - snake + grass = a snake in the grass
      - fly + wall = a fly on the wall
      - wolf + sheep = a wolf in sheep's clothing
      - hold + horses = hold your horses
      - bare + head = a bear with a sore head
      - bee + knees = the bee's knees
  - category: In the garden pond
    phrases:
      - lily + pad
      - frogs + prawn = frogspawn
      - fishing + gnome
      - diving + beetle
      - duck + weed = duckweed
      - bull + rush = bulrush
  - category: Small and fluffy
    phrases:
      - field + mouse
      - hare + ball = hairball
      - feather + boa
      - powder + puff
      - cotton + wool
      - dust + bunny
  - category: At the zoo
    phrases:
      - monkey + house
      - sea + lion
      - buy + sun = bison
      - penguin + pool
      - snake + pit
      - ticket + gate
  - category: Animals with four long legs
    phrases:
      - grey + hound = greyhound
      - race + hoarse = racehorse
      - ant + elope = antelope
      - water + buffalo
      - mountain + goat
      - red + deer
  - category: Animals that hunt
    phrases:
      - fox + hound = foxhound
      - mountain + lion
      - sparrow + hawk = sparrowhawk
      - wolf + pack
      - buzz + herd = buzzard
      - pole + cat = polecat
  - category: Sharp or prickly
    phrases:
      - broken + glass
      - rose + bush
      - drawing + pin
      - pine + needle
      - stake + knife = steak knife
      - shark + tooth = shark's tooth
  - category: It has fins
    phrases:
      - pour + puss = porpoise
      - hair + ring = herring
      - blue + wail = blue whale
      - cat + fish = catfish
      - grate + white = great white shark
      - nurse + shark
  - category: Growing wild
    phrases:
      - fox + glove = foxglove
      - cow + slip = cowslip
      - pop + pea = poppy
      - four + leaf = four-leaf clover
      - crab + grass = crabgrass
      - knot + weed = knotweed
  - category: At the garden centre
    phrases:
      - oar + kid = orchid
      - sweet + pea
      - window + box
      - hanging + basket
      - seed + tray
      - spider + plant
  - category: Seen through a telescope
    phrases:
      - north + star = North Star
      - moon + crater
      - sat + urn = Saturn
      - red + giant
      - comet + tail = comet's tail
      - grate + bear = Great Bear
  - category: Not really an animal
    phrases:
      - rat + race
      - monkey + wrench
      - crow + feet = crow's feet
      - hoarse + play = horseplay
      - frog + march = frogmarch
      - dog + collar
  - category: On the weather forecast
    phrases:
      - heavy + rain
      - eye + sea = icy
      - flood + warning
      - strong + winds
      - sun + shine = sunshine
      - thick + fog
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
      - fire + ant
      - sand + fly = sandfly
      - add + door = adder
      - queen + bee
      - yellow + jacket
      - king + cobra
  - category: Sayings with an animal in them
    phrases:
      - elephant + room = the elephant in the room
      - ants + pants = ants in your pants
      - frog + throat = a frog in your throat
      - crocodile + tears
      - goose + chase = wild goose chase
      - wail + time = a whale of a time
