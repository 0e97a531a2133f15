title: Nature and animals
kind: doubletake
rating: family
cards:
  - category: Breeds of dog
    phrases:
      - terror + ear = terrier
      - whip + pit = whippet
      - bee + gull = beagle
      - spin + yell = spaniel
      - pool + doll = poodle
      - box + sir = boxer
  - category: A living creature
    phrases:
      - add + door = adder
      - bush + baby
      - blue + bottle = bluebottle
      - black + widow
      - can + guru = kangaroo
      - hip + oh = hippo
  - category: A living creature
    phrases:
      - wheeze + sell = weasel
      - honey + badger
      - sea + cucumber
      - bed + bugs = bedbugs
      - two + can = toucan
      - blood + hound = bloodhound
  - category: A living creature
    phrases:
      - monk + key = monkey
      - love + birds = lovebirds
      - pit + bull
      - grey + hound = greyhound
      - fruit + fly
      - see + horse = seahorse
  - category: A living creature
    phrases:
      - pear + rot = parrot
      - beard + dragon = bearded dragon
      - sea + lion
      - spoon + bill = spoonbill
      - ground + hog = groundhog
      - flaming + go = flamingo
  - category: Feathered friends
    phrases:
      - rob + bin = robin
      - turtle + dove
      - wood + pecker = woodpecker
      - wag + tail = wagtail
      - buzz + herd = buzzard
      - humming + bird = hummingbird
  - category: Feathered friends
    phrases:
      - puff + fin = puffin
      - spar + row = sparrow
      - king + fisher = kingfisher
      - hair + run = heron
      - can + hairy = canary
      - more + hen = moorhen
  - category: Creepy-crawlies
    phrases:
      - ear + wig = earwig
      - silk + worm = silkworm
      - hoarse + fly = horsefly
      - stag + beetle
      - fire + ant
      - stink + bug
  - category: Creepy-crawlies
    phrases:
      - money + spider
      - horn + net = hornet
      - dragon + fly = dragonfly
      - queen + bee
      - wood + worm = woodworm
      - lady + bug = ladybug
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
      - elephant + seal
      - limp + pit = limpet
      - clown + fish = clownfish
      - killer + wail = killer whale
      - bottle + nose = bottlenose dolphin
      - spider + crab
  - category: Under the sea
    phrases:
      - two + gnaw = tuna
      - hair + ring = herring
      - blue + wail = blue whale
      - grate + white = great white shark
      - tiger + shark
      - electric + eel
  - category: At the zoo
    phrases:
      - terror + pin = terrapin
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
      - door + mouse = dormouse
      - badge + jaw = badger
      - grass + snake
      - row + dent = rodent
      - frogs + prawn = frogspawn
  - category: Flowers and plants
    phrases:
      - two + lip = tulip
      - dandy + lion = dandelion
      - monkey + puzzle = monkey puzzle tree
      - snap + dragon = snapdragon
      - blue + bell = bluebell
      - tiger + lily
  - category: Flowers and plants
    phrases:
      - pan + sea = pansy
      - pop + pea = poppy
      - weeping + willow
      - four + leaf = four-leaf clover
      - fox + glove = foxglove
      - cow + slip = cowslip
  - category: Flowers and plants
    phrases:
      - marry + gold = marigold
      - tumble + weed = tumbleweed
      - sugar + cane
      - sweet + pea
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
      - cloud + burst = cloudburst
      - down + pour = downpour
      - cold + snap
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
      - shock + wave
  - category: Outer space
    phrases:
      - son + spot = sunspot
      - star + dust = stardust
      - black + hole
      - sat + urn = Saturn
      - grate + bear = Great Bear
      - big + bang = Big Bang
  - category: Outer space
    phrases:
      - full + moon
      - count + down = countdown
      - flying + saucer
      - mother + ship
      - meaty + oar = meteor
      - son + rise = sunrise
  - category: A stroll in the countryside
    phrases:
      - toe + path = towpath
      - sign + post = signpost
      - cot + itch = cottage
      - four + wrist = forest
      - river + bank = riverbank
      - picnic + basket
  - category: A stroll in the countryside
    phrases:
      - foot + path = footpath
      - cow + pat = cowpat
      - pad + dock = paddock
      - fur + cone = fir cone
      - hedge + row = hedgerow
      - mount + ten = mountain
  - category: Where animals live
    phrases:
      - bat + cave
      - fish + tank
      - ant + hill = anthill
      - snake + pit
      - dog + house = doghouse
      - rein + forest = rainforest
  - category: Looking after a pet
    phrases:
      - bird + seed = birdseed
      - litter + tray
      - flea + collar
      - hare + ball = hairball
      - paw + prince = paw prints
      - walk + keys = walkies
  - category: Along the coast
    phrases:
      - ship + wreck = shipwreck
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
      - sand + bank = sandbank
  - category: Not really an animal
    phrases:
      - goose + chase = wild goose chase
      - bird + brain = birdbrain
      - bull + horn = bullhorn
      - dear + stalker = deerstalker
      - cat + burglar
      - litter + bug = litterbug
  - category: Not really an animal
    phrases:
      - pig + mint = pigment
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
      - pigeon + hole = pigeonhole
      - zebra + crossing
      - card + shark
  - category: Not really an animal
    phrases:
      - cold + turkey
      - goose + step
      - dark + horse
      - swan + song
      - white + elephant
      - cow + herd = coward
  - category: Not really an animal
    phrases:
      - rat + race
      - monkey + wrench
      - crow + feet = crow's feet
      - hoarse + play = horseplay
      - frog + march = frogmarch
      - dog + collar
  - category: Sayings with an animal in them
    phrases:
      - snake + grass = a snake in the grass
      - fly + wall = a fly on the wall
      - bee + knees = the bee's knees
      - dear + headlights = a deer in the headlights
      - hold + horses = hold your horses
      - wolf + sheep = a wolf in sheep's clothing
  - category: Sayings with an animal in them
    phrases:
      - bull + china = a bull in a china shop
      - cat + tongue = cat got your tongue
      - bee + bonnet = a bee in your bonnet
      - cart + hoarse = put the cart before the horse
      - snug + bug = snug as a bug in a rug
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
      - snail + pace = at a snail's pace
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
      - snow + drop = snowdrop
      - bird + song = birdsong
      - egg + hunt
      - daisy + chain
      - hay + fever
