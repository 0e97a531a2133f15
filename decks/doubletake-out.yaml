title: Out and about
kind: doubletake
rating: family
cards:
  - category: On the road
    phrases:
      - tack + see = taxi
      - mow + pet = moped
      - police + van
      - steam + roller = steamroller
      - school + bus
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
      - rail + weigh = railway
  - category: A day at the beach
    phrases:
      - deck + chair = deckchair
      - pear + sole = parasol
      - wind + brake = windbreak
      - sun + bathe = sunbathe
      - wet + suit = wetsuit
      - lie + low = lilo
  - category: Going camping
    phrases:
      - sleeping + bag
      - ham + mock = hammock
      - back + pack = backpack
      - come + pass = compass
      - ground + sheet = groundsheet
      - match + box = matchbox
  - category: At the fair
    phrases:
      - fortune + teller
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
      - text + book = textbook
      - read + jester = register
      - phew + pill = pupil
  - category: At the hospital
    phrases:
      - X + ray = X-ray
      - waiting + room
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
      - cave + tee = cavity
  - category: Jobs in uniform
    phrases:
      - sole + jaw = soldier
      - post + man = postman
      - bus + driver
      - beef + eater = Beefeater
      - stew + dress = stewardess
      - show + fur = chauffeur
  - category: People who work with their hands
    phrases:
      - tail + oar = tailor
      - plum + purr = plumber
      - piano + tuna = piano tuner
      - window + cleaner
      - brick + layer = bricklayer
      - car + painter = carpenter
  - category: In a city street
    phrases:
      - parking + meter
      - sky + scraper = skyscraper
      - giraffe + feet = graffiti
      - zebra + crossing
      - pot + hole = pothole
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
      - lob + bee = lobby
      - bath + rope = bathrobe
      - luggage + trolley
      - hot + tub
      - wake + call = wake-up call
      - bed + breakfast = bed and breakfast
  - category: Countries
    phrases:
      - fin + land = Finland
      - queue + bar = Cuba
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
      - gran + cannon = Grand Canyon
      - big + pen = Big Ben
      - wipe + house = White House
      - grate + wall = Great Wall
      - eye + fall = Eiffel Tower
  - category: Places to buy things
    phrases:
      - news + agent = newsagent
      - farm + see = pharmacy
      - boot + tick = boutique
      - floor + wrist = florist
      - garden + centre
      - soup + market = supermarket
  - category: Things that fly
    phrases:
      - parrot + shoot = parachute
      - jumbo + jet
      - magic + carpet
      - paper + plane
      - air + row = arrow
      - space + ship = spaceship
  - category: Police work
    phrases:
      - hand + coughs = handcuffs
      - sigh + run = siren
      - mug + shot = mugshot
      - finger + prince = fingerprints
      - speed + camera
      - trunk + chin = truncheon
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
      - pack + itch = package
      - pass + sell = parcel
      - bubble + wrap
      - love + letter
      - add + dress = address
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
      - lay + buy = lay-by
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
      - bat + tree = battery
  - category: On a trip abroad
    phrases:
      - jet + leg = jet lag
      - hoe + tell = hotel
      - two + wrist = tourist
      - cruise + ship
      - ewe + rose = euros
      - water + park
  - category: At the museum
    phrases:
      - pour + tray = portrait
      - stack + chew = statue
      - gift + shop
      - skull + chair = sculpture
      - wax + work = waxwork
      - steam + engine
  - category: Places to visit in town
    phrases:
      - lie + bury = library
      - bowling + alley
      - pet + shop
      - calf + hay = cafe
      - clock + tower
      - skate + park
  - category: A stroll in the countryside
    phrases:
      - sign + post = signpost
      - cot + itch = cottage
      - hedge + row = hedgerow
      - walking + stick
      - mud + dough = meadow
      - four + wrist = forest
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
      - bear + lean = Berlin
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
      - core + phew = Corfu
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
      - lap + tin = Latin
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
      - four + tune = fortune
      - bar + gun = bargain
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
      - hide + rant = hydrant
  - category: Crossing the sea
    phrases:
      - oil + tanker
      - hover + raft = hovercraft
      - car + fairy = car ferry
      - pirate + ship
      - speed + boat = speedboat
      - war + sheep = warship
  - category: In the army
    phrases:
      - search + ant = sergeant
      - camel + flash = camouflage
      - bear + racks = barracks
      - boot + camp
      - sell + loot = salute
      - purr + raid = parade
  - category: People who come to the house
    phrases:
      - baby + sitter = babysitter
      - deck + crater = decorator
      - paper + boy = paperboy
      - guard + dinner = gardener
      - chimney + sweep
      - toot + oar = tutor
  - category: Packing for a holiday
    phrases:
      - beak + knee = bikini
      - diving + mask
      - travel + pillow
      - insect + spray
      - sun + glasses = sunglasses
      - swimming + trunks
