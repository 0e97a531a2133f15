title: Out and about
kind: doubletake
rating: family
cards:
  - category: On the road
    phrases:
      - tack + see = taxi
      - mow + pet = moped
      - school + bus
      - steam + roller = steamroller
      - police + van
      - tow + truck
  - category: Parts of a car
    phrases:
      - hen + chin = engine
      - seat + belt
      - head + light = headlight
      - bun + net = bonnet
      - wing + mirror
      - hand + brake = handbrake
  - category: Things that float
    phrases:
      - massage + bottle = message in a bottle
      - tug + boat = tugboat
      - air + bed = airbed
      - rubber + ring
      - knife + jacket = life jacket
      - pool + noodle
  - category: Catching a plane
    phrases:
      - pass + sport = passport
      - suit + case = suitcase
      - run + weigh = runway
      - window + seat
      - cork + pit = cockpit
      - sick + bag
  - category: Catching a train
    phrases:
      - plait + farm = platform
      - time + table = timetable
      - carry + itch = carriage
      - tick + hit = ticket
      - stay + shin = station
      - waiting + room
  - category: A day at the beach
    phrases:
      - deck + chair = deckchair
      - pear + sole = parasol
      - wind + brake = windbreak
      - sun + bathe = sunbathe
      - wet + suit = wetsuit
      - donkey + ride
  - category: Going camping
    phrases:
      - sleeping + bag
      - tent + peg
      - back + pack = backpack
      - come + pass = compass
      - ground + sheet = groundsheet
      - match + box = matchbox
  - category: At the fair
    phrases:
      - coconut + shy
      - dodge + gems = dodgems
      - roller + toaster = roller coaster
      - hook + duck = hook-a-duck
      - carry + cell = carousel
      - big + wheel
  - category: In the classroom
    phrases:
      - wipe + board = whiteboard
      - home + work = homework
      - times + tables
      - spell + test = spelling test
      - reading + corner
      - phew + pill = pupil
  - category: At the hospital
    phrases:
      - X + ray = X-ray
      - wheel + chair = wheelchair
      - stretch + chair = stretcher
      - search + chin = surgeon
      - blood + test
      - broken + leg
  - category: At the dentist
    phrases:
      - fill + wing = filling
      - open + wide
      - laughing + gas
      - milk + tooth
      - tent + chairs = dentures
      - face + mask
  - category: Jobs in uniform
    phrases:
      - sole + jaw = soldier
      - post + man = postman
      - fire + fighter = firefighter
      - lollipop + lady
      - stew + dress = stewardess
      - bus + driver
  - category: People who work with their hands
    phrases:
      - tail + oar = tailor
      - baa + brr = barber
      - piano + tuna = piano tuner
      - brick + layer = bricklayer
      - window + cleaner
      - car + painter = carpenter
  - category: In a city street
    phrases:
      - traffic + light
      - sky + scraper = skyscraper
      - bus + stop
      - zebra + crossing
      - giraffe + feet = graffiti
      - sob + weigh = subway
  - category: On a building site
    phrases:
      - bull + dozer = bulldozer
      - hard + hat
      - cone + crate = concrete
      - wrecking + ball
      - dump + truck
      - scarf + fold = scaffold
  - category: Staying in a hotel
    phrases:
      - swimming + pool
      - bath + rope = bathrobe
      - luggage + trolley
      - hot + tub
      - wake + call = wake-up call
      - bed + breakfast = bed and breakfast
  - category: Countries
    phrases:
      - fin + land = Finland
      - queue + baa = Cuba
      - jab + pan = Japan
      - germ + money = Germany
      - gnaw + weigh = Norway
      - chill + lay = Chile
  - category: Cities of the world
    phrases:
      - mum + buy = Mumbai
      - pear + hiss = Paris
      - sit + knee = Sydney
      - singer + pour = Singapore
      - van + hoover = Vancouver
      - cape + down = Cape Town
  - category: Famous landmarks
    phrases:
      - stone + hinge = Stonehenge
      - golden + gate = Golden Gate Bridge
      - big + pen = Big Ben
      - wipe + house = White House
      - grate + wall = Great Wall
      - leaning + tower = Leaning Tower of Pisa
  - category: Places to buy things
    phrases:
      - news + agent = newsagent
      - farm + see = pharmacy
      - toy + shop
      - floor + wrist = florist
      - garden + centre
      - soup + market = supermarket
  - category: Things that fly
    phrases:
      - parrot + shoot = parachute
      - jumbo + jet
      - magic + carpet
      - paper + plane
      - hot + balloon = hot-air balloon
      - space + ship = spaceship
  - category: Police work
    phrases:
      - hand + coughs = handcuffs
      - sigh + run = siren
      - mug + shot = mugshot
      - finger + prince = fingerprints
      - speed + camera
      - sniffer + dog
  - category: A visit to a castle
    phrases:
      - draw + bridge = drawbridge
      - dunk + chin = dungeon
      - cannon + ball = cannonball
      - arm + oar = armour
      - turn + rat = turret
      - tap + pastry = tapestry
  - category: Sending something by mail
    phrases:
      - post + card = postcard
      - delivery + van
      - pass + sell = parcel
      - bubble + wrap
      - love + letter
      - envy + rope = envelope
  - category: Riding a bike
    phrases:
      - handle + bar = handlebar
      - cycle + lane
      - mud + guard = mudguard
      - punch + jaw = puncture
      - kick + stand = kickstand
      - water + bottle
  - category: On a long drive
    phrases:
      - traffic + jam
      - eye + spy = I spy
      - speed + bump
      - petrol + pump
      - tongue + nail = tunnel
      - motor + weigh = motorway
  - category: Aboard a ship
    phrases:
      - cap + ten = captain
      - crow + nest = crow's nest
      - rope + ladder
      - gang + plank = gangplank
      - frog + horn = foghorn
      - pour + hole = porthole
  - category: In the science room
    phrases:
      - test + tube
      - mug + net = magnet
      - buns + burner = Bunsen burner
      - fun + nail = funnel
      - beak + purr = beaker
      - safety + goggles
  - category: On a trip abroad
    phrases:
      - jet + leg = jet lag
      - hoe + tell = hotel
      - two + wrist = tourist
      - tour + bus
      - cruise + ship
      - water + park
  - category: At the museum
    phrases:
      - pour + tray = portrait
      - stack + chew = statue
      - gift + shop
      - glass + case
      - dinosaur + bones
      - steam + engine
  - category: Places to visit in town
    phrases:
      - lie + bury = library
      - skate + park
      - pet + shop
      - calf + hay = cafe
      - clock + tower
      - bowling + alley
  - category: A stroll in the countryside
    phrases:
      - sign + post = signpost
      - cattle + grid
      - hedge + row = hedgerow
      - walking + stick
      - mud + dough = meadow
      - picnic + bench
  - category: A trip to the Moon
    phrases:
      - space + suit = spacesuit
      - count + down = countdown
      - lunch + pad = launch pad
      - cap + sole = capsule
      - giant + leap
      - gravy + tee = gravity
  - category: Falling in love
    phrases:
      - cut + doll = cuddle
      - sweet + heart = sweetheart
      - roam + ants = romance
      - candle + light = candlelight
      - cue + pit = Cupid
      - first + kiss
  - category: Capital cities
    phrases:
      - mad + read = Madrid
      - double + bin = Dublin
      - tow + queue = Tokyo
      - brush + shells = Brussels
      - brr + lean = Berlin
      - kite + row = Cairo
  - category: Around the United Kingdom
    phrases:
      - ox + fort = Oxford
      - glass + goat = Glasgow
      - bell + fast = Belfast
      - cane + bridge = Cambridge
      - corn + wall = Cornwall
      - man + jester = Manchester
  - category: Places in America
    phrases:
      - tacks + hiss = Texas
      - floor + reader = Florida
      - tennis + see = Tennessee
      - washing + ten = Washington
      - dizzy + land = Disneyland
      - lolly + wood = Hollywood
  - category: Sights of London
    phrases:
      - hide + park = Hyde Park
      - water + loo = Waterloo
      - crown + jewels = Crown Jewels
      - tower + bridge = Tower Bridge
      - king + cross = King's Cross
      - black + cab
  - category: Islands
    phrases:
      - jam + maker = Jamaica
      - sea + silly = Sicily
      - sigh + press = Cyprus
      - ice + land = Iceland
      - barber + toss = Barbados
      - ten + reef = Tenerife
  - category: Big buildings
    phrases:
      - ten + pull = temple
      - air + port = airport
      - power + station
      - wear + house = warehouse
      - town + haul = town hall
      - pal + lace = palace
  - category: Something tall
    phrases:
      - steep + pull = steeple
      - flag + pole = flagpole
      - pie + lawn = pylon
      - mount + ten = mountain
      - lamp + post = lamppost
      - diving + board
  - category: Cops and robbers
    phrases:
      - prison + van
      - gill + tee = guilty
      - pick + pocket = pickpocket
      - shop + lifter = shoplifter
      - jail + brake = jailbreak
      - kid + nap = kidnap
  - category: School subjects
    phrases:
      - hiss + tree = history
      - fizz + sticks = physics
      - buy + allergy = biology
      - mew + sick = music
      - sigh + ants = science
      - drum + baa = drama
  - category: In a school bag
    phrases:
      - gym + shoes
      - prod + tractor = protractor
      - pack + lunch = packed lunch
      - fountain + pen
      - pencil + case
      - note + book = notebook
  - category: To do with money
    phrases:
      - shave + wings = savings
      - gold + coin
      - baa + gun = bargain
      - read + seat = receipt
      - disc + count = discount
      - bank + note = banknote
  - category: Putting out a fire
    phrases:
      - flashing + lights
      - hose + pipe = hosepipe
      - escape + ladder
      - rest + queue = rescue
      - smoke + detector
      - gas + mask
  - category: Crossing the sea
    phrases:
      - pirate + ship
      - hover + raft = hovercraft
      - car + fairy = car ferry
      - oil + tanker
      - speed + boat = speedboat
      - war + sheep = warship
  - category: In the army
    phrases:
      - search + ant = sergeant
      - camel + flash = camouflage
      - bear + racks = barracks
      - boot + camp
      - machine + gun
      - purr + raid = parade
  - category: People who come to the house
    phrases:
      - baby + sitter = babysitter
      - chimney + sweep
      - paper + boy = paperboy
      - guard + dinner = gardener
      - dog + walker
      - toot + oar = tutor
  - category: Packing for a holiday
    phrases:
      - beak + knee = bikini
      - diving + mask
      - travel + pillow
      - insect + spray
      - sun + glasses = sunglasses
      - beach + ball
