title: Out and about
kind: doubletake
rating: family
cards:
  - category: On the road
    phrases:
      - tack + see = taxi
      - police + van
      - steam + roller = steamroller
      - school + bus
      - tow + truck
      - motor + bike = motorbike
  - category: Parts of a car
    phrases:
      - seat + belt
      - head + light = headlight
      - roof + rack
      - wing + mirror
      - hand + break = handbrake
      - wind + screen = windscreen
  - category: Things that float
    phrases:
      - tug + boat = tugboat
      - air + bed = airbed
      - rubber + ring
      - pool + noodle
      - message + bottle = message in a bottle
      - see + plane = seaplane
  - category: Catching a plane
    phrases:
      - pass + sport = passport
      - suit + case = suitcase
      - run + weigh = runway
      - window + seat
      - sick + bag
      - arm + rest = armrest
  - category: Catching a train
    phrases:
      - carry + itch = carriage
      - tick + hit = ticket
      - rail + weigh = railway
      - food + trolley
      - luggage + rack
      - steam + whistle
  - category: A day at the beach
    phrases:
      - deck + chair = deckchair
      - pear + sole = parasol
      - wind + brake = windbreak
      - sun + bathe = sunbathe
      - wet + suit = wetsuit
      - straw + hat
  - category: Going camping
    phrases:
      - sleeping + bag
      - back + pack = backpack
      - come + pass = compass
      - ground + sheet = groundsheet
      - match + box = matchbox
      - tent + peg
  - category: At the fair
    phrases:
      - fortune + teller
      - hook + duck = hook-a-duck
      - big + wheel
      - carry + cell = carousel
      - hall + mirrors = hall of mirrors
      - dodge + gems = dodgems
  - category: In the classroom
    phrases:
      - times + tables
      - spelling + test
      - white + bored = whiteboard
      - pencil + sharpener
      - wall + chart
      - school + bell
  - category: At the hospital
    phrases:
      - waiting + room
      - stretch + chair = stretcher
      - blood + test
      - broken + leg
      - wheel + chair = wheelchair
      - bed + pan = bedpan
  - category: At the dentist
    phrases:
      - laughing + gas
      - milk + tooth
      - open + wide
      - gold + crown
      - tooth + ache = toothache
      - route + canal = root canal
  - category: Jobs in uniform
    phrases:
      - sole + jaw = soldier
      - post + man = postman
      - bus + driver
      - beef + eater = Beefeater
      - traffic + cop
      - show + fur = chauffeur
  - category: People who work with their hands
    phrases:
      - tail + oar = tailor
      - piano + tuna = piano tuner
      - window + cleaner
      - brick + layer = bricklayer
      - shoe + maker = shoemaker
      - hair + dresser = hairdresser
  - category: In a city street
    phrases:
      - parking + meter
      - sky + scraper = skyscraper
      - sub + weigh = subway
      - zebra + crossing
      - pot + hole = pothole
      - stop + sign
  - category: On a building site
    phrases:
      - hard + hat
      - wrecking + ball
      - dump + truck
      - bull + dozer = bulldozer
      - steal + beam = steel beam
      - tool + belt
  - category: Staying in a hotel
    phrases:
      - lob + bee = lobby
      - room + service
      - hot + tub
      - wake + call = wake-up call
      - bed + breakfast = bed and breakfast
      - bell + boy = bellboy
  - category: Countries
    phrases:
      - fin + land = Finland
      - queue + bar = Cuba
      - jam + maker = Jamaica
      - gnaw + weigh = Norway
      - chill + lay = Chile
      - pole + land = Poland
  - category: Cities of the world
    phrases:
      - mum + buy = Mumbai
      - tie + pay = Taipei
      - neigh + pulls = Naples
      - singer + pour = Singapore
      - cape + town = Cape Town
      - moss + cow = Moscow
  - category: Famous landmarks
    phrases:
      - grate + wall = Great Wall
      - I + full = Eiffel Tower
      - white + house = White House
      - leaning + tower = Leaning Tower of Pisa
      - bucking + ham = Buckingham Palace
      - red + square = Red Square
  - category: Places to buy things
    phrases:
      - news + agent = newsagent
      - farm + see = pharmacy
      - toy + shop
      - floor + wrist = florist
      - fruit + stall
      - flee + market = flea market
  - category: Things that fly
    phrases:
      - magic + carpet
      - paper + plane
      - air + row = arrow
      - jumbo + jet
      - jet + pack
      - hang + glider
  - category: Police work
    phrases:
      - hand + cuffs = handcuffs
      - mug + shot = mugshot
      - finger + prince = fingerprints
      - speed + camera
      - sniffer + dog
      - road + block = roadblock
  - category: A visit to a castle
    phrases:
      - draw + bridge = drawbridge
      - cannon + ball = cannonball
      - arm + oar = armour
      - arrow + slit
      - throne + room
      - spiral + stairs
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
      - break + pad = brake pad
      - kick + stand = kickstand
      - water + bottle
  - category: On a long drive
    phrases:
      - traffic + jam
      - I + spy
      - speed + bump
      - road + map
      - motor + weigh = motorway
      - car + sick = carsick
  - category: Aboard a ship
    phrases:
      - cap + ten = captain
      - crow + nest = crow's nest
      - rope + ladder
      - gang + plank = gangplank
      - fog + horn = foghorn
      - cabin + boy
  - category: In the science room
    phrases:
      - test + tube
      - bun + son = Bunsen burner
      - bat + tree = battery
      - magnify + glass = magnifying glass
      - lab + coat
      - safety + goggles
  - category: On a trip abroad
    phrases:
      - hoe + tell = hotel
      - two + wrist = tourist
      - cruise + ship
      - tour + bus
      - money + belt
      - sun + tan = suntan
  - category: At the museum
    phrases:
      - wail + skeleton = whale skeleton
      - gift + shop
      - dinosaur + skull
      - steam + engine
      - glass + case
      - tour + guide
  - category: Places to visit in town
    phrases:
      - lie + bury = library
      - bowling + alley
      - pet + shop
      - clock + tower
      - swimming + pool
      - band + stand = bandstand
  - category: A stroll in the countryside
    phrases:
      - sign + post = signpost
      - cot + itch = cottage
      - hedge + row = hedgerow
      - walking + stick
      - four + wrist = forest
      - picnic + basket
  - category: A trip to the Moon
    phrases:
      - space + suit = spacesuit
      - count + down = countdown
      - rocket + fuel
      - giant + leap
      - crate + oar = crater
      - splash + down = splashdown
  - category: Falling in love
    phrases:
      - blind + date
      - sweet + heart = sweetheart
      - candle + light = candlelight
      - sole + mate = soulmate
      - first + kiss
      - holding + hands
  - category: At the bank
    phrases:
      - cash + card
      - check + book = chequebook
      - strong + room = strongroom
      - gold + bar
      - panic + button
      - coin + counter
  - category: Around the United Kingdom
    phrases:
      - bell + fast = Belfast
      - corn + wall = Cornwall
      - black + pool = Blackpool
      - swan + sea = Swansea
      - hay + stings = Hastings
      - chest + stir = Chester
  - category: Places in America
    phrases:
      - salt + lake = Salt Lake City
      - tennis + see = Tennessee
      - washing + ton = Washington
      - death + valley = Death Valley
      - palm + springs = Palm Springs
      - long + island = Long Island
  - category: Sights of London
    phrases:
      - hide + park = Hyde Park
      - water + loo = Waterloo
      - crown + jewels = Crown Jewels
      - tower + bridge = Tower Bridge
      - king + cross = King's Cross
      - black + cab
  - category: Down by the docks
    phrases:
      - key + side = quayside
      - lobster + pot
      - crab + net
      - tow + rope
      - ship + yard = shipyard
      - anchor + chain
  - category: Big buildings
    phrases:
      - wind + mill = windmill
      - air + port = airport
      - power + station
      - wear + house = warehouse
      - town + haul = town hall
      - shopping + maul = shopping mall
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
      - pick + pocket = pickpocket
      - shop + lifter = shoplifter
      - jail + brake = jailbreak
      - kid + nap = kidnap
      - bank + raid
  - category: School subjects
    phrases:
      - hiss + tree = history
      - draw + ring = drawing
      - sigh + ants = science
      - fizz + six = physics
      - hand + writing = handwriting
      - needle + work = needlework
  - category: In a school bag
    phrases:
      - gym + shoes
      - pack + lunch = packed lunch
      - pencil + case
      - note + book = notebook
      - home + work = homework
      - fold + door = folder
  - category: To do with money
    phrases:
      - four + tune = fortune
      - pay + day = payday
      - pocket + change
      - disc + count = discount
      - bank + note = banknote
      - coin + purse
  - category: Putting out a fire
    phrases:
      - rescue + net
      - escape + ladder
      - smoke + detector
      - hide + rant = hydrant
      - flashing + lights
      - sliding + pole
  - category: Crossing the sea
    phrases:
      - oil + tanker
      - sale + boat = sailboat
      - speed + boat = speedboat
      - pirate + ship
      - paddle + steamer
      - war + ship = warship
  - category: In the army
    phrases:
      - boot + camp
      - sell + loot = salute
      - purr + raid = parade
      - foot + soldier
      - drill + sergeant
      - bare + racks = barracks
  - category: People who come to the house
    phrases:
      - baby + sitter = babysitter
      - paper + boy = paperboy
      - chimney + sweep
      - carol + singer
      - dog + walker
      - toot + oar = tutor
  - category: Packing for a holiday
    phrases:
      - diving + mask
      - travel + pillow
      - beach + towel
      - sun + glasses = sunglasses
      - swimming + trunks
      - knight + tea = nightie
