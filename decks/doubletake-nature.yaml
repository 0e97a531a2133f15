title: Nature and animals
kind: doubletake
rating: family
cards:
  - category: Breeds of dog
    phrases:
      - terror + ear = terrier
      - grey + hound = greyhound
      - bee + gull = beagle
      - spin + yell = spaniel
      - pool + doll = poodle
      - box + sir = boxer
  - category: Wild animals
    phrases:
      - hip + oh = hippo
      - honey + badger
      - king + cobra
      - tree + frog
      - mountain + goat
      - vampire + bat
  - category: Feathered friends
    phrases:
      - two + can = toucan
      - barn + owl
      - bald + eagle
      - roost + stir = rooster
      - cook + coo = cuckoo
      - love + birds = lovebirds
  - category: Pets and other animals
    phrases:
      - monk + key = monkey
      - blood + hound = bloodhound
      - pit + bull
      - stick + insect
      - fruit + fly
      - see + horse = seahorse
  - category: At the zoo
    phrases:
      - pear + rot = parrot
      - beard + dragon = bearded dragon
      - sea + lion
      - wheeze + sell = weasel
      - ground + hog = groundhog
      - flaming + go = flamingo
  - category: Feathered friends
    phrases:
      - rob + bin = robin
      - turtle + dove
      - snow + owl = snowy owl
      - wood + pigeon
      - buzz + herd = buzzard
      - humming + bird = hummingbird
  - category: Feathered friends
    phrases:
      - puff + fin = puffin
      - spar + row = sparrow
      - king + fisher = kingfisher
      - hair + run = heron
      - can + hairy = canary
      - blue + bird = bluebird
  - category: Creepy-crawlies
    phrases:
      - ear + wig = earwig
      - silk + worm = silkworm
      - hoarse + fly = horsefly
      - jumping + spider
      - fire + ant
      - stink + bug
  - category: Creepy-crawlies
    phrases:
      - bed + bugs = bedbugs
      - horn + net = hornet
      - dragon + fly = dragonfly
      - queen + bee
      - army + ant
      - wolf + spider
  - category: Under the sea
    phrases:
      - doll + fin = dolphin
      - hump + back = humpback whale
      - sting + ray = stingray
      - lob + stir = lobster
      - angel + fish = angelfish
      - hammer + head = hammerhead
  - category: Under the sea
    phrases:
      - tiger + shark
      - king + crab
      - clown + fish = clownfish
      - killer + wail = killer whale
      - pearl + diver
      - ship + wreck = shipwreck
  - category: Under the sea
    phrases:
      - star + fish = starfish
      - hair + ring = herring
      - blue + wail = blue whale
      - grate + white = great white shark
      - dive + suit = diving suit
      - horseshoe + crab
  - category: At the zoo
    phrases:
      - red + panda
      - pole + bear = polar bear
      - pie + thorn = python
      - wart + hog = warthog
      - snow + leopard
      - bull + frog = bullfrog
  - category: At the zoo
    phrases:
      - ant + eater = anteater
      - buy + sun = bison
      - spider + monkey
      - mountain + lion
      - chip + monk = chipmunk
      - pork + pine = porcupine
  - category: Wildlife close to home
    phrases:
      - hedge + hog = hedgehog
      - field + mouse
      - badge + jaw = badger
      - grass + snake
      - row + dent = rodent
      - flying + squirrel
  - category: Flowers and plants
    phrases:
      - two + lip = tulip
      - dandy + lion = dandelion
      - rose + bud = rosebud
      - snap + dragon = snapdragon
      - blue + bell = bluebell
      - water + lily
  - category: Flowers and plants
    phrases:
      - pan + sea = pansy
      - pop + pea = poppy
      - weeping + willow
      - four + leaf = four-leaf clover
      - fox + glove = foxglove
      - lily + pad
  - category: Flowers and plants
    phrases:
      - marry + gold = marigold
      - tumble + weed = tumbleweed
      - sugar + cane
      - red + wood = redwood
      - day + sea = daisy
      - bam + boo = bamboo
  - category: Flowers and plants
    phrases:
      - toad + stool = toadstool
      - spear + mint = spearmint
      - palm + tree
      - lemon + grass = lemongrass
      - oar + kid = orchid
      - fly + trap = Venus flytrap
  - category: Wild weather
    phrases:
      - snow + drift = snowdrift
      - down + pour = downpour
      - flash + flood
      - thunder + clap = thunderclap
      - ice + sickle = icicle
      - cats + dogs = raining cats and dogs
  - category: Wild weather
    phrases:
      - heat + wave = heatwave
      - twist + stir = twister
      - sand + storm = sandstorm
      - rein + fall = rainfall
      - hurry + cane = hurricane
      - black + ice
  - category: The power of nature
    phrases:
      - land + slide = landslide
      - quick + sand = quicksand
      - whirl + pool = whirlpool
      - water + fall = waterfall
      - glass + ear = glacier
      - earth + quake = earthquake
  - category: Outer space
    phrases:
      - plan + net = planet
      - star + dust = stardust
      - black + hole
      - sat + urn = Saturn
      - half + moon
      - big + bang = Big Bang
  - category: Outer space
    phrases:
      - full + moon
      - count + down = countdown
      - flying + saucer
      - giant + leap
      - meaty + oar = meteor
      - son + rise = sunrise
  - category: A stroll in the countryside
    phrases:
      - wind + mill = windmill
      - sign + post = signpost
      - cot + itch = cottage
      - four + wrist = forest
      - river + bank = riverbank
      - picnic + basket
  - category: A stroll in the countryside
    phrases:
      - foot + path = footpath
      - rabbit + hole
      - stepping + stones
      - walking + stick
      - corn + field = cornfield
      - mount + ten = mountain
  - category: Where animals live
    phrases:
      - hen + house = henhouse
      - fish + tank
      - ant + hill = anthill
      - snake + pit
      - bird + cage = birdcage
      - rein + forest = rainforest
  - category: Looking after a pet
    phrases:
      - bird + seed = birdseed
      - litter + tray
      - flea + collar
      - hare + ball = hairball
      - paw + prince = paw prints
      - hamster + wheel
  - category: Along the coast
    phrases:
      - sale + boat = sailboat
      - board + walk = boardwalk
      - deck + chair = deckchair
      - sun + bathe = sunbathe
      - wind + farm
      - pear + sole = parasol
  - category: Along the coast
    phrases:
      - message + bottle = message in a bottle
      - drift + wood = driftwood
      - life + boat = lifeboat
      - fog + horn = foghorn
      - I + land = island
      - see + shell = seashell
  - category: Not really an animal
    phrases:
      - goose + chase = wild goose chase
      - monkey + business
      - bull + doze = bulldoze
      - cow + herd = coward
      - cat + burglar
      - litter + bug = litterbug
  - category: Not really an animal
    phrases:
      - hoarse + play = horseplay
      - cat + walk = catwalk
      - snail + mail
      - bear + hug
      - sitting + duck
      - horse + power = horsepower
  - category: Not really an animal
    phrases:
      - puppy + love
      - fox + trot = foxtrot
      - hare + pin = hairpin
      - rat + race
      - crow + feet = crow's feet
      - dust + bunny
  - category: In the bathroom
    phrases:
      - tooth + brush = toothbrush
      - bubble + bath
      - rubber + duck
      - toilet + roll
      - nail + clippers
      - hare + gel = hair gel
  - category: Said without words
    phrases:
      - face + palm = facepalm
      - high + five
      - jazz + hands
      - puppy + eyes
      - peas + sign = peace sign
      - dirty + look
  - category: Sayings with an animal in them
    phrases:
      - bee + knees = the bee's knees
      - fly + wall = a fly on the wall
      - snake + grass = a snake in the grass
      - dear + headlights = a deer in the headlights
      - hold + horses = hold your horses
      - wolf + sheep = a wolf in sheep's clothing
  - category: Sayings with an animal in them
    phrases:
      - bull + shop = a bull in a china shop
      - cat + tongue = cat got your tongue
      - fish + water = a fish out of water
      - cart + hoarse = put the cart before the horse
      - bug + rug = snug as a bug in a rug
      - cows + home = till the cows come home
  - category: Sayings with an animal in them
    phrases:
      - birds + stone = two birds with one stone
      - straw + camel = the straw that broke the camel's back
      - smell + rat = smell a rat
      - can + worms = a can of worms
      - eagle + eye = eagle-eyed
      - eat + hoarse = I could eat a horse
  - category: Sayings with an animal in them
    phrases:
      - ducks + row = get your ducks in a row
      - high + hoarse = on your high horse
      - slow + snail = slow as a snail
      - blind + bat = blind as a bat
      - butterflies + stomach = butterflies in your stomach
      - bull + horns = take the bull by the horns
  - category: Sayings with an animal in them
    phrases:
      - elephant + room = the elephant in the room
      - quiet + mouse = quiet as a mouse
      - ants + pants = ants in your pants
      - frog + throat = a frog in your throat
      - crocodile + tears
      - wail + time = a whale of a time
  - category: Sayings with an animal in them
    phrases:
      - count + chickens = don't count your chickens
      - sleeping + dogs = let sleeping dogs lie
      - cat + bag = let the cat out of the bag
      - tale + legs = tail between your legs
      - bird + worm = the early bird catches the worm
      - pigs + fly = when pigs fly
  - category: Signs of spring
    phrases:
      - crow + kiss = crocus
      - rein + drops = raindrops
      - bird + song = birdsong
      - egg + hunt
      - daisy + chain
      - hay + fever
