title: Out and about
kind: doubletake
rating: family
cards:
  - category: On the road
    phrases:
      - tack + sea = taxi
      - motor + bike = motorbike
      - fire + engine
      - carry + van = caravan
      - mow + pet = moped
      - tow + truck
  - category: Parts of a car
    phrases:
      - hen + gin = engine
      - seat + belt
      - head + light = headlight
      - bun + net = bonnet
      - air + bag = airbag
      - hand + brake = handbrake
  - category: Things that float
    phrases:
      - rubber + duck
      - message + bottle = message in a bottle
      - tug + boat = tugboat
      - ice + burger = iceberg
      - pad + low = pedalo
      - life + jacket
  - category: Catching a plane
    phrases:
      - pass + port = passport
      - suit + case = suitcase
      - run + weigh = runway
      - pie + lot = pilot
      - bag + edge = baggage
      - control + tower
  - category: Catching a train
    phrases:
      - window + seat
      - plait + form = platform
      - waiting + room
      - time + table = timetable
      - carry + itch = carriage
      - tick + kit = ticket
  - category: A day at the beach
    phrases:
      - sand + castle = sandcastle
      - deck + chair = deckchair
      - pair + soul = parasol
      - surf + board = surfboard
      - life + guard = lifeguard
      - pad + dull = paddle
  - category: Going camping
    phrases:
      - sleeping + bag
      - tent + peg
      - back + pack = backpack
      - come + pass = compass
      - pen + knife = penknife
      - ground + cheat = groundsheet
  - category: At the fair
    phrases:
      - candy + floss = candyfloss
      - ghost + train
      - dodge + gems = dodgems
      - ferries + wheel = Ferris wheel
      - hall + mirrors = hall of mirrors
      - fortune + teller
  - category: In the classroom
    phrases:
      - tea + chair = teacher
      - white + board = whiteboard
      - pen + sill = pencil
      - home + work = homework
      - ear + racer = eraser
      - spelling + test
  - category: At the hospital
    phrases:
      - dock + door = doctor
      - X + ray = X-ray
      - wheel + chair = wheelchair
      - knee + doll = needle
      - heart + beat = heartbeat
      - sir + gin = surgeon
  - category: At the dentist
    phrases:
      - tooth + ache = toothache
      - feel + ring = filling
      - false + teeth
      - mole + lure = molar
      - open + wide
      - laughing + gas
  - category: Jobs in uniform
    phrases:
      - bus + driver
      - sail + oar = sailor
      - sole + jaw = soldier
      - post + man = postman
      - traffic + cop
      - zoo + keeper = zookeeper
  - category: People who work with their hands
    phrases:
      - plum + brr = plumber
      - baa + brr = barber
      - tail + oar = tailor
      - brick + layer = bricklayer
      - window + cleaner
      - car + painter = carpenter
  - category: In a city street
    phrases:
      - traffic + light
      - sky + scraper = skyscraper
      - bus + stop
      - zebra + crossing
      - sub + weigh = subway
      - pig + gin = pigeon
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
      - room + service
      - key + card
      - wreck + section = reception
      - double + bed
      - bath + robe = bathrobe
      - mini + baa = minibar
  - category: Countries
    phrases:
      - fin + land = Finland
      - cue + bar = Cuba
      - pear + ooh = Peru
      - sweet + den = Sweden
      - gnaw + weigh = Norway
      - chill + lay = Chile
  - category: Cities of the world
    phrases:
      - liver + pool = Liverpool
      - moss + cow = Moscow
      - pair + hiss = Paris
      - cape + town = Cape Town
      - sit + knee = Sydney
      - sing + pour = Singapore
  - category: Famous landmarks
    phrases:
      - stone + hinge = Stonehenge
      - white + house = White House
      - golden + gate = Golden Gate
      - eyeful + tower = Eiffel Tower
      - great + wall = Great Wall
      - big + pen = Big Ben
  - category: Places to buy things
    phrases:
      - super + market = supermarket
      - shoe + store
      - bake + curry = bakery
      - pet + shop
      - farm + sea = pharmacy
      - boot + tick = boutique
  - category: Things that fly
    phrases:
      - air + ship = airship
      - buy + plane = biplane
      - jumbo + jet
      - pair + shoot = parachute
      - boom + meringue = boomerang
      - box + kite
  - category: Police work
    phrases:
      - hand + cuffs = handcuffs
      - sigh + run = siren
      - mug + shot = mugshot
      - lie + detector
      - sniffer + dog
      - trunk + chin = truncheon
  - category: A visit to a castle
    phrases:
      - draw + bridge = drawbridge
      - dunk + chin = dungeon
      - cannon + ball = cannonball
      - suit + armour = suit of armour
      - tour + rat = turret
      - tap + pastry = tapestry
  - category: Sending something by mail
    phrases:
      - post + card = postcard
      - love + letter
      - pass + sell = parcel
      - bubble + wrap
      - pen + pal
      - pack + edge = package
  - category: Riding a bike
    phrases:
      - handle + bar = handlebar
      - pet + doll = pedal
      - mud + guard = mudguard
      - flat + tyre
      - punk + chair = puncture
      - kick + stand = kickstand
  - category: On a long drive
    phrases:
      - traffic + jam
      - lay + bye = lay-by
      - speed + bump
      - car + wash
      - tongue + nail = tunnel
      - U + turn = U-turn
  - category: Aboard a ship
    phrases:
      - cap + tin = captain
      - crow's + nest
      - gang + plank = gangplank
      - ant + core = anchor
      - fog + horn = foghorn
      - port + hole = porthole
  - category: In the science lab
    phrases:
      - test + tube
      - mug + net = magnet
      - buns + burner = Bunsen burner
      - safety + gloves
      - pip + pet = pipette
      - white + coat
  - category: On a trip abroad
    phrases:
      - sell + fee = selfie
      - phrase + book = phrasebook
      - sun + screen = sunscreen
      - jet + lag
      - hoe + tell = hotel
      - tour + wrist = tourist
  - category: At the museum
    phrases:
      - pour + tray = portrait
      - stack + chew = statue
      - gift + shop
      - mum + me = mummy
      - glass + case
      - dinosaur + bones
  - category: Places to visit in town
    phrases:
      - lie + berry = library
      - bowling + alley
      - skate + park
      - mark + kit = market
      - calf + hay = cafe
      - clock + tower
  - category: A stroll in the countryside
    phrases:
      - wind + mill = windmill
      - sign + post = signpost
      - mad + dough = meadow
      - cow + bell
      - hedge + row = hedgerow
      - pick + nick = picnic
  - category: A trip to the Moon
    phrases:
      - space + suit = spacesuit
      - count + down = countdown
      - launch + pad
      - lift + off = lift-off
      - oar + bit = orbit
      - cap + soul = capsule
  - category: Out on a date
    phrases:
      - cud + dull = cuddle
      - holding + hands
      - red + rose
      - sweet + heart = sweetheart
      - slow + dance
      - row + mints = romance
  - category: Capital cities
    phrases:
      - lawn + dune = London
      - mad + read = Madrid
      - double + bin = Dublin
      - toe + queue = Tokyo
      - hell + sink = Helsinki
      - brush + shells = Brussels
  - category: Around Britain
    phrases:
      - black + pool = Blackpool
      - ox + fort = Oxford
      - glass + go = Glasgow
      - card + dive = Cardiff
      - swan + see = Swansea
      - corn + wall = Cornwall
  - category: American states
    phrases:
      - tacks + hiss = Texas
      - floor + reader = Florida
      - tennis + see = Tennessee
      - washing + tin = Washington
      - oh + hi = Ohio
      - miss + hippy = Mississippi
  - category: Sights of London
    phrases:
      - tower + bridge = Tower Bridge
      - hide + park = Hyde Park
      - water + loo = Waterloo
      - beef + eater = Beefeater
      - double + decker = double-decker
      - pick + deli = Piccadilly
  - category: Islands
    phrases:
      - jam + maker = Jamaica
      - sea + silly = Sicily
      - green + land = Greenland
      - sigh + press = Cyprus
      - core + phew = Corfu
      - malt + tar = Malta
  - category: Languages
    phrases:
      - span + dish = Spanish
      - eat + alien = Italian
      - rush + shin = Russian
      - chin + knees = Chinese
      - wail + shh = Welsh
      - swede + ditch = Swedish
  - category: In a church
    phrases:
      - steep + pull = steeple
      - oar + gun = organ
      - pull + pit = pulpit
      - stained + glass
      - bell + wringer = bell-ringer
      - buy + bull = Bible
  - category: In a courtroom
    phrases:
      - wit + nest = witness
      - law + yeah = lawyer
      - gill + tee = guilty
      - sent + tents = sentence
      - cross + examine = cross-examine
      - judge + wig = judge's wig
  - category: School subjects
    phrases:
      - hiss + tree = history
      - fizz + sticks = physics
      - jog + graph = geography
      - mew + sick = music
      - sigh + ants = science
      - drum + arm = drama
  - category: In a pencil case
    phrases:
      - cow + skater = calculator
      - felt + tip
      - sharp + spanner = sharpener
      - sticky + tape
      - ink + cartridge
      - prod + tractor = protractor
  - category: At the bank
    phrases:
      - safe + cracker = safecracker
      - check + book = chequebook
      - pin + number = PIN number
      - gold + baa = gold bar
      - save + wings = savings
      - get + away = getaway
  - category: Putting out a fire
    phrases:
      - hose + pipe = hosepipe
      - lad + dough = ladder
      - hide + rant = hydrant
      - rest + queue = rescue
      - sprint + claw = sprinkler
      - sliding + pole
  - category: Kinds of boat
    phrases:
      - ice + breaker = icebreaker
      - gone + dollar = gondola
      - troll + lure = trawler
      - pirate + ship
      - hover + craft = hovercraft
      - cat + meringue = catamaran
  - category: In the army
    phrases:
      - sir + gent = sergeant
      - quick + march
      - camel + flash = camouflage
      - bare + racks = barracks
      - boot + camp
      - curl + nail = colonel
  - category: People who come to the house
    phrases:
      - milk + man = milkman
      - baby + sitter = babysitter
      - carol + singers
      - chimney + sweep
      - paper + buoy = paperboy
      - guard + dinner = gardener
  - category: Packing for a holiday
    phrases:
      - swim + suit = swimsuit
      - lie + low = lilo
      - pie + llamas = pyjamas
      - travel + pillow
      - beak + teeny = bikini
      - insect + spray
