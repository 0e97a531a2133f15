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
      - more + hen = moorhen
      - hair + run = heron
      - spoon + bill = spoonbill
      - diving + duck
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
      - fruit + fly
      - flying + ant
      - dung + beetle
      - clothes + moth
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
      - giant + tortoise
      - croak + dial = crocodile
      - snapping + turtle
      - grass + snake
  - category: On the shore at low tide
    phrases:
      - limp + pit = limpet
      - spider + crab
      - foot + prints = footprints
      - drift + wood = driftwood
      - sea + shell = seashell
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
      - come + mitt = comet
      - moon + rock
      - big + bang = Big Bang
      - star + dust = stardust
      - plan + net = planet
  - category: A walk in the woods
    phrases:
      - toad + stool = toadstool
      - foot + path = footpath
      - rabbit + hole
      - fallen + log
      - fur + cone = fir cone
      - bird + nest = bird's nest
  - category: On a winter's day
    phrases:
      - frost + bite = frostbite
      - slay + ride = sleigh ride
      - slippery + path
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
      - cactus + flower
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
      - walk + keys = walkies
      - flea + collar
  - category: Dug out of the ground
    phrases:
      - cop + purr = copper
      - gran + knit = granite
      - gold + coins
      - pirate + treasure
      - dinosaur + bones
      - gem + stone = gemstone
  - category: Animals with stripes or spots
    phrases:
      - chip + monk = chipmunk
      - clown + fish = clownfish
      - tiger + shark
      - snow + leopard
      - tab + bee = tabby
      - tiger + cub
  - category: Along the coast
    phrases:
      - eye + land = island
      - ship + wreck = shipwreck
      - sea + cave
      - beach + hut
      - cliff + top = clifftop
      - sea + wall
  - category: Helping the planet
    phrases:
      - wind + farm
      - bottle + bank
      - waist + bin = waste bin
      - plant + trees
      - save + whales = save the whales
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
      - duck + house
      - bull + rush = bulrush
  - category: Small and fluffy
    phrases:
      - field + mouse
      - hare + ball = hairball
      - feather + boa
      - powder + puff
      - baby + chick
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
      - pack + horse = packhorse
  - category: Animals that hunt
    phrases:
      - fox + hound = foxhound
      - mountain + lion
      - bald + eagle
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
      - net + tell = nettle
      - chick + weed = chickweed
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
      - half + moon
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
      - cold + snap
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
      - head + lice
      - king + cobra
  - category: Sayings with an animal in them
    phrases:
      - elephant + room = the elephant in the room
      - ants + pants = ants in your pants
      - frog + throat = a frog in your throat
      - crocodile + tears
      - goose + chase = wild goose chase
      - wail + time = a whale of a time
