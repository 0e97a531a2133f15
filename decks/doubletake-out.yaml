title: Out and about
kind: doubletake
rating: family
cards:
  - category: On the road
    phrases:
      - car + wash
      - dead + end
      - buy + sickle = bicycle
      - rush + hour
      - brake + down = breakdown
      - lamp + post = lamppost
  - category: On the road
    phrases:
      - traffic + jam
      - stop + sign
      - speed + bump
      - motor + weigh = motorway
      - side + walk = sidewalk
      - parking + meter
  - category: On the road
    phrases:
      - steam + roller = steamroller
      - bill + bored = billboard
      - car + pool = carpool
      - tack + see = taxi
      - ewe + turn = U-turn
      - pot + hole = pothole
  - category: On the road
    phrases:
      - high + weigh = highway
      - dump + truck
      - pick + up = pick-up truck
      - flat + tyre
      - motor + bike = motorbike
      - fork + lift = forklift truck
  - category: Parts of a car or a bike
    phrases:
      - hand + break = handbrake
      - cup + holder
      - tale + pipe = tailpipe
      - wind + screen = windscreen
      - roof + rack
      - seat + belt
  - category: Parts of a car or a bike
    phrases:
      - spark + plug
      - dash + bored = dashboard
      - fuel + tank
      - air + bag = airbag
      - steering + wheel
      - pet + doll = pedal
  - category: Parts of a car or a bike
    phrases:
      - kick + stand = kickstand
      - mud + guard = mudguard
      - bump + purr = bumper
      - glove + box
      - handle + bar = handlebar
      - training + wheels
  - category: Boats and ships
    phrases:
      - cap + ten = captain
      - crow + nest = crow's nest
      - gang + plank = gangplank
      - skip + purr = skipper
      - sea + legs
      - rope + ladder
  - category: Going on a journey
    phrases:
      - run + weigh = runway
      - bed + breakfast = bed and breakfast
      - moat + tell = motel
      - hot + tub
      - room + service
      - wake + call = wake-up call
  - category: Going on a journey
    phrases:
      - hoe + tell = hotel
      - two + wrist = tourist
      - camp + sight = campsite
      - leg + room = legroom
      - touch + down = touchdown
      - sick + bag
  - category: Going on a journey
    phrases:
      - air + port = airport
      - bullet + train
      - carry + itch = carriage
      - rail + weigh = railway
      - pass + sport = passport
      - tick + hit = ticket
  - category: Going camping
    phrases:
      - sleeping + bag
      - back + pack = backpack
      - match + box = matchbox
      - come + pass = compass
      - ghost + story
      - pocket + knife
  - category: At the fair
    phrases:
      - hall + mirrors = hall of mirrors
      - bumper + cars
      - pony + ride
      - carry + cell = carousel
      - claw + machine
      - water + slide
  - category: At the fair
    phrases:
      - crazy + golf
      - sir + kiss = circus
      - roller + coaster
      - tea + cups = teacups
      - pin + bawl = pinball
      - whack + mole = whack-a-mole
  - category: In the classroom
    phrases:
      - square + root
      - pear + graph = paragraph
      - question + mark
      - beak + car = beaker
      - bar + chart
      - chalk + board = chalkboard
  - category: In the classroom
    phrases:
      - pop + quiz
      - pie + chart
      - field + trip
      - show + tell = show and tell
      - wreck + tangle = rectangle
      - report + card
  - category: In the classroom
    phrases:
      - hiss + tree = history
      - hand + writing = handwriting
      - brake + time = break time
      - fizz + six = physics
      - sigh + ants = science
      - text + book = textbook
  - category: In the classroom
    phrases:
      - times + tables
      - teacher + pet = teacher's pet
      - test + tube
      - white + bored = whiteboard
      - try + angle = triangle
      - spelling + bee
  - category: At the doctor's or the dentist's
    phrases:
      - stretch + chair = stretcher
      - waiting + room
      - laughing + gas
      - heart + beat = heartbeat
      - blood + test
      - open + wide
  - category: A job that someone does
    phrases:
      - milk + man = milkman
      - park + ranger
      - weight + dress = waitress
      - disc + jockey
      - grow + sir = grocer
      - lunch + lady
  - category: A job that someone does
    phrases:
      - tail + oar = tailor
      - brick + layer = bricklayer
      - piano + tuna = piano tuner
      - floor + wrist = florist
      - paper + boy = paperboy
      - dog + walker
  - category: A job that someone does
    phrases:
      - sole + jaw = soldier
      - goal + keeper = goalkeeper
      - show + fur = chauffeur
      - news + reader = newsreader
      - shoe + maker = shoemaker
      - chimney + sweep
  - category: A job that someone does
    phrases:
      - body + guard = bodyguard
      - sheep + herd = shepherd
      - coal + miner
      - engine + ear = engineer
      - lion + tamer
      - bounce + sir = bouncer
  - category: On a building site
    phrases:
      - hard + hat
      - sea + mint = cement
      - blue + print = blueprint
      - dig + grr = digger
      - sand + bag = sandbag
      - steal + beam = steel beam
  - category: Countries
    phrases:
      - pan + mama = Panama
      - ice + land = Iceland
      - mall + tar = Malta
      - bell + gym = Belgium
      - queue + wait = Kuwait
      - sweet + den = Sweden
  - category: Countries
    phrases:
      - queue + bar = Cuba
      - gnaw + weigh = Norway
      - ewe + crane = Ukraine
      - jam + maker = Jamaica
      - sigh + press = Cyprus
      - fin + land = Finland
  - category: Somewhere on the map
    phrases:
      - tie + land = Thailand
      - red + square = Red Square
      - I + ran = Iran
      - liver + pool = Liverpool
      - new + castle = Newcastle
      - death + valley = Death Valley
  - category: Cities of the world
    phrases:
      - sit + knee = Sydney
      - pump + pay = Pompeii
      - washing + ton = Washington
      - bell + fast = Belfast
      - palm + springs = Palm Springs
      - chick + cargo = Chicago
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
      - times + square = Times Square
      - golden + gate = Golden Gate Bridge
      - tower + bridge = Tower Bridge
      - bucking + ham = Buckingham Palace
      - white + house = the White House
      - rush + more = Mount Rushmore
  - category: Hanging on the wall
    phrases:
      - oil + painting
      - dart + bored = dartboard
      - cuckoo + clock
      - coat + rack
      - smoke + alarm
      - flat + screen
  - category: Famous places
    phrases:
      - grate + wall = Great Wall
      - I + full = Eiffel Tower
      - south + pole = South Pole
      - miss + sip = Mississippi
      - dead + sea = the Dead Sea
      - long + island = Long Island
  - category: Famous places
    phrases:
      - holly + wood = Hollywood
      - tennis + see = Tennessee
      - mini + soda = Minnesota
      - wall + street = Wall Street
      - yellow + stone = Yellowstone
      - man + hat = Manhattan
  - category: Places to visit in town
    phrases:
      - lie + bury = library
      - post + office
      - farm + see = pharmacy
      - bus + stop
      - flee + market = flea market
      - skate + park
  - category: Places to visit in town
    phrases:
      - clock + tower
      - shopping + maul = shopping mall
      - power + station
      - wear + house = warehouse
      - grave + yard = graveyard
      - pet + shop
  - category: Things that fly
    phrases:
      - air + row = arrow
      - jet + pack
      - tooth + fairy
      - magic + carpet
      - pear + shoot = parachute
      - hang + glider
  - category: Things that fly
    phrases:
      - hot + balloon = hot-air balloon
      - paper + plane
      - chop + purr = chopper
      - space + shuttle
      - air + ship = airship
      - cannon + ball = cannonball
  - category: Cops and robbers
    phrases:
      - red + hand = red-handed
      - ball + chain = ball and chain
      - steak + out = stakeout
      - sigh + run = siren
      - under + cover = undercover
      - eye + witness = eyewitness
  - category: Cops and robbers
    phrases:
      - band + hit = bandit
      - gang + stir = gangster
      - lie + detector
      - safe + cracker = safecracker
      - hold + up = hold-up
      - van + doll = vandal
  - category: Cops and robbers
    phrases:
      - smug + gull = smuggle
      - crime + wave
      - pick + pocket = pickpocket
      - jail + brake = jailbreak
      - kid + nap = kidnap
      - double + agent
  - category: Cops and robbers
    phrases:
      - get + away = getaway
      - road + block = roadblock
      - hide + out = hideout
      - finger + prince = fingerprints
      - mug + shot = mugshot
      - disc + eyes = disguise
  - category: Knights and castles
    phrases:
      - arm + oar = armour
      - chain + mail
      - cross + bow = crossbow
      - round + table = Round Table
      - battle + axe = battleaxe
      - sword + stone = the Sword in the Stone
  - category: Falling in love
    phrases:
      - match + maker = matchmaker
      - heart + brake = heartbreak
      - pop + question = pop the question
      - tie + knot = tying the knot
      - weak + knees = weak at the knees
      - first + kiss
  - category: Falling in love
    phrases:
      - sweet + heart = sweetheart
      - butterfly + kiss
      - sweep + feet = swept off your feet
      - cup + pull = couple
      - slow + dance
      - blind + date
  - category: In the army
    phrases:
      - white + flag
      - battle + field = battlefield
      - smoke + screen = smokescreen
      - dog + tag
      - bunk + car = bunker
      - purr + raid = parade
  - category: In the army
    phrases:
      - sell + loot = salute
      - bear + racks = barracks
      - boot + camp
      - quick + march
      - war + ship = warship
      - air + raid
  - category: Sending something by mail
    phrases:
      - post + card = postcard
      - pack + itch = package
      - pass + sell = parcel
      - bubble + wrap
      - love + letter
      - add + dress = address
