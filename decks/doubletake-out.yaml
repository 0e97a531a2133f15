title: Out and about
kind: doubletake
rating: family
cards:
  - category: On the road
    phrases:
      - double + decker = double-decker
      - dead + end
      - buy + sickle = bicycle
      - rush + hour
      - brake + down = breakdown
      - lamp + post = lamppost
  - category: On the road
    phrases:
      - traffic + jam
      - hairpin + bend
      - speed + bump
      - motor + weigh = motorway
      - side + walk = sidewalk
      - bottle + neck = bottleneck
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
      - hard + shoulder
      - pick + up = pick-up truck
      - tale + back = tailback
      - motor + bike = motorbike
      - fork + lift = forklift truck
  - category: Parts of a car or a bike
    phrases:
      - hand + break = handbrake
      - wing + mirror
      - tale + pipe = tailpipe
      - wind + screen = windscreen
      - roof + rack
      - seat + belt
  - category: Parts of a car or a bike
    phrases:
      - spark + plug
      - dash + bored = dashboard
      - dip + stick = dipstick
      - air + bag = airbag
      - fan + belt
      - pet + doll = pedal
  - category: Parts of a car or a bike
    phrases:
      - kick + stand = kickstand
      - mud + guard = mudguard
      - bump + purr = bumper
      - glove + box
      - handle + bar = handlebar
      - number + plate
  - category: Boats and ships
    phrases:
      - cap + ten = captain
      - crow + nest = crow's nest
      - gang + plank = gangplank
      - skip + purr = skipper
      - sea + legs
      - captain + log = captain's log
  - category: Going on a journey
    phrases:
      - run + weigh = runway
      - bed + breakfast = bed and breakfast
      - moat + tell = motel
      - hot + tub
      - bell + boy = bellboy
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
      - air + bed = airbed
      - ground + sheet = groundsheet
      - car + van = caravan
  - category: At the fair
    phrases:
      - hall + mirrors = hall of mirrors
      - dodge + gems = dodgems
      - big + wheel
      - carry + cell = carousel
      - hook + duck = hook-a-duck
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
      - full + stop
      - beak + car = beaker
      - bar + chart
      - chalk + board = chalkboard
  - category: In the classroom
    phrases:
      - pop + quiz
      - pie + chart
      - toot + oar = tutor
      - show + tell = show and tell
      - wreck + tangle = rectangle
      - spelling + test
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
      - bed + pan = bedpan
      - laughing + gas
      - heart + beat = heartbeat
      - blood + bank
      - face + lift = facelift
  - category: A job that someone does
    phrases:
      - milk + man = milkman
      - book + keeper = bookkeeper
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
      - tree + surgeon
  - category: A job that someone does
    phrases:
      - sole + jaw = soldier
      - beef + eater = Beefeater
      - show + fur = chauffeur
      - head + hunter = headhunter
      - house + keeper = housekeeper
      - chimney + sweep
  - category: A job that someone does
    phrases:
      - body + guard = bodyguard
      - sheep + herd = shepherd
      - ghost + writer
      - engine + ear = engineer
      - lion + tamer
      - bounce + sir = bouncer
  - category: On a building site
    phrases:
      - hard + hat
      - sea + mint = cement
      - blue + print = blueprint
      - cherry + picker
      - sand + bag = sandbag
      - tea + break
  - category: Countries
    phrases:
      - pan + mama = Panama
      - can + adder = Canada
      - pole + land = Poland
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
      - war + saw = Warsaw
      - chef + field = Sheffield
      - knot + ham = Nottingham
      - king + cross = King's Cross
      - table + mountain = Table Mountain
  - category: Cities of the world
    phrases:
      - sit + knee = Sydney
      - pump + pay = Pompeii
      - washing + ton = Washington
      - salt + lake = Salt Lake City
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
  - category: Around the United Kingdom
    phrases:
      - hide + park = Hyde Park
      - water + loo = Waterloo
      - tower + bridge = Tower Bridge
      - bucking + ham = Buckingham Palace
      - chill + sea = Chelsea
      - shepherd + bush = Shepherd's Bush
  - category: Around the United Kingdom
    phrases:
      - bell + fast = Belfast
      - corn + wall = Cornwall
      - black + pool = Blackpool
      - swan + sea = Swansea
      - hay + stings = Hastings
      - chest + stir = Chester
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
      - band + stand = bandstand
      - flee + market = flea market
      - knight + club = nightclub
  - category: Places to visit in town
    phrases:
      - clock + tower
      - shopping + maul = shopping mall
      - power + station
      - wear + house = warehouse
      - grave + yard = graveyard
      - bottle + bank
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
      - spit + fire = Spitfire
      - jumbo + jet
      - chop + purr = chopper
      - boom + meringue = boomerang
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
      - jail + bird = jailbird
      - wire + tap = wiretap
      - safe + cracker = safecracker
      - hold + up = hold-up
      - van + doll = vandal
  - category: Cops and robbers
    phrases:
      - smug + gull = smuggle
      - prison + van
      - pick + pocket = pickpocket
      - jail + brake = jailbreak
      - kid + nap = kidnap
      - smoking + gun
  - category: Cops and robbers
    phrases:
      - smash + grab = smash and grab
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
      - old + flame
  - category: Falling in love
    phrases:
      - sweet + heart = sweetheart
      - butterfly + kiss
      - sweep + feet = swept off your feet
      - cup + pull = couple
      - chat + line = chat-up line
      - blind + date
  - category: In the army
    phrases:
      - white + flag
      - bay + net = bayonet
      - smoke + screen = smokescreen
      - dog + tag
      - bunk + car = bunker
      - bomb + shell = bombshell
  - category: In the army
    phrases:
      - sell + loot = salute
      - bear + racks = barracks
      - boot + camp
      - war + paint
      - fox + hole = foxhole
      - dog + fight = dogfight
  - category: Sending something by mail
    phrases:
      - post + card = postcard
      - pack + itch = package
      - pass + sell = parcel
      - bubble + wrap
      - love + letter
      - add + dress = address
