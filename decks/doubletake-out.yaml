title: Out and about
kind: doubletake
rating: family
cards:
  - category: On the road
    phrases:
      - tack + sea = taxi
      - motor + bike = motorbike
      - fire + engine
      - school + bus
      - camp + purr = camper
      - tow + truck
  - category: Parts of a car
    phrases:
      - steering + wheel
      - seat + belt
      - head + light = headlight
      - bump + purr = bumper
      - air + bag = airbag
      - hand + brake = handbrake
  - category: Things that float
    phrases:
      - rubber + duck
      - message + bottle = message in a bottle
      - tug + boat = tugboat
      - ice + berg = iceberg
      - cruise + ship
      - life + jacket
  - category: Catching a plane
    phrases:
      - pass + port = passport
      - suit + case = suitcase
      - run + weigh = runway
      - pie + lot = pilot
      - metal + detector
      - control + tower
  - category: Catching a train
    phrases:
      - window + seat
      - steam + engine
      - waiting + room
      - time + table = timetable
      - car + ridge = carriage
      - luggage + rack
  - category: A day at the beach
    phrases:
      - sand + castle = sandcastle
      - deck + chair = deckchair
      - sun + glasses = sunglasses
      - surf + board = surfboard
      - life + guard = lifeguard
      - sea + shell = seashell
  - category: Going camping
    phrases:
      - sleeping + bag
      - tent + peg
      - back + pack = backpack
      - come + pass = compass
      - pen + knife = penknife
      - fire + wood = firewood
  - category: At the fair
    phrases:
      - roller + coaster
      - ghost + train
      - bumper + cars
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
      - blood + test
  - category: At the dentist
    phrases:
      - tooth + ache = toothache
      - gold + crown
      - false + teeth
      - face + mask
      - open + wide
      - laughing + gas
  - category: Jobs in uniform
    phrases:
      - fire + fighter = firefighter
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
      - butt + chair = butcher
  - category: In a city street
    phrases:
      - traffic + light
      - sky + scraper = skyscraper
      - bus + stop
      - man + hole = manhole
      - parking + meter
      - pig + gin = pigeon
  - category: On a building site
    phrases:
      - bull + dozer = bulldozer
      - hard + hat
      - cement + mixer
      - wrecking + ball
      - dump + truck
      - dig + grr = digger
  - category: Staying in a hotel
    phrases:
      - room + service
      - key + card
      - bell + boy = bellboy
      - double + bed
      - bath + robe = bathrobe
      - revolving + door
  - category: Countries
    phrases:
      - ice + land = Iceland
      - cue + bar = Cuba
      - purr + roo = Peru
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
      - leaning + tower = Leaning Tower
      - great + wall = Great Wall
      - big + pen = Big Ben
  - category: Places to buy things
    phrases:
      - super + market = supermarket
      - book + store = bookstore
      - bake + curry = bakery
      - pet + shop
      - farm + sea = pharmacy
      - garage + sale
  - category: Things that fly
    phrases:
      - air + ship = airship
      - hang + glider
      - jumbo + jet
      - pair + shoot = parachute
      - paper + plane
      - box + kite
  - category: Police work
    phrases:
      - hand + cuffs = handcuffs
      - sigh + run = siren
      - mug + shot = mugshot
      - lie + detector
      - eye + witness = eyewitness
      - rob + brr = robber
  - category: A visit to a castle
    phrases:
      - draw + bridge = drawbridge
      - dunk + chin = dungeon
      - cannon + ball = cannonball
      - suit + armour = suit of armour
      - spiral + staircase
      - tap + pastry = tapestry
  - category: Sending something by mail
    phrases:
      - post + card = postcard
      - love + letter
      - pass + sell = parcel
      - bubble + wrap
      - pen + pal
      - birthday + card
  - category: Riding a bike
    phrases:
      - handle + bar = handlebar
      - pet + doll = pedal
      - mud + guard = mudguard
      - flat + tyre
      - training + wheels
      - kick + stand = kickstand
  - category: On a long drive
    phrases:
      - traffic + jam
      - road + map
      - speed + bump
      - car + wash
      - hitch + hiker = hitchhiker
      - U + turn = U-turn
  - category: Aboard a ship
    phrases:
      - cap + tin = captain
      - crow's + nest
      - gang + plank = gangplank
      - life + boat = lifeboat
      - fog + horn = foghorn
      - port + hole = porthole
  - category: In the science lab
    phrases:
      - test + tube
      - mug + net = magnet
      - beak + car = beaker
      - eye + dropper
      - micro + scope = microscope
      - white + coat
  - category: On a trip abroad
    phrases:
      - sell + fee = selfie
      - tour + guide
      - sun + screen = sunscreen
      - jet + lag
      - hoe + tell = hotel
      - fridge + magnet
  - category: At the museum
    phrases:
      - mum + me = mummy
      - stack + chew = statue
      - gift + shop
      - oil + painting
      - glass + case
      - dinosaur + bones
  - category: Places to visit in town
    phrases:
      - lie + berry = library
      - bowling + alley
      - skate + park
      - swimming + pool
      - calf + hay = cafe
      - clock + tower
  - category: A stroll in the countryside
    phrases:
      - wind + mill = windmill
      - sign + post = signpost
      - walking + stick
      - cow + bell
      - hedge + row = hedgerow
      - farm + house = farmhouse
  - category: A trip to the Moon
    phrases:
      - space + suit = spacesuit
      - count + down = countdown
      - launch + pad
      - lift + off = lift-off
      - crate + tear = crater
      - giant + leap
  - category: Out on a date
    phrases:
      - candle + light = candlelight
      - holding + hands
      - red + rose
      - sweet + heart = sweetheart
      - slow + dance
      - goodnight + kiss
