title: Home and garden
kind: doubletake
rating: family
cards:
  - category: In the living room
    phrases:
      - book + case = bookcase
      - floor + lamp
      - push + shin = cushion
      - sew + fur = sofa
      - coffee + table
      - foot + stool = footstool
  - category: Time to go to sleep
    phrases:
      - counting + sheep
      - mat + rest = mattress
      - knight + dress = nightdress
      - pillow + case = pillowcase
      - dream + catcher = dreamcatcher
      - alarm + clock
  - category: Cooking equipment
    phrases:
      - toe + stir = toaster
      - cookie + cutter
      - shopping + board = chopping board
      - flying + pan = frying pan
      - collar + under = colander
      - hair + fryer = air fryer
  - category: Set out for dinner
    phrases:
      - nap + king = napkin
      - table + cloth = tablecloth
      - butter + dish
      - fruit + bowl
      - whine + glass = wine glass
      - pepper + pot
  - category: Parts of a house
    phrases:
      - stare + case = staircase
      - drain + pipe = drainpipe
      - hat + tick = attic
      - seal + wing = ceiling
      - floor + bored = floorboard
      - sky + light = skylight
  - category: At the front entrance
    phrases:
      - shoe + rack
      - milk + bottles
      - peep + pole = peephole
      - letter + box = letterbox
      - coat + hook
      - welcome + mat
  - category: Doing the laundry
    phrases:
      - tumble + dryer
      - clothes + horse
      - steam + lion = steam iron
      - soap + powder
      - coat + anger = coat hanger
      - spin + cycle
  - category: Doing the housework
    phrases:
      - dust + pan = dustpan
      - robber + gloves = rubber gloves
      - hoof + fur = Hoover
      - mop + bucket = mop and bucket
      - spring + clean = spring-clean
      - feather + duster
  - category: Tools for fixing and building
    phrases:
      - sledge + hammer = sledgehammer
      - glue + gun
      - sand + paper = sandpaper
      - screw + driver = screwdriver
      - crow + bar = crowbar
      - fly + ears = pliers
  - category: In the garden shed
    phrases:
      - flower + pot = flowerpot
      - pitch + fork = pitchfork
      - shove + hole = shovel
      - chain + saw = chainsaw
      - weed + killer = weedkiller
      - leaf + blower
  - category: Just outside the back door
    phrases:
      - dust + bin = dustbin
      - garden + gate
      - comb + post = compost
      - pat + yo-yo = patio
      - bird + table
      - washing + line
  - category: Looking after a baby
    phrases:
      - crate + doll = cradle
      - nap + pea = nappy
      - pot + tee = potty
      - push + chair = pushchair
      - play + pen = playpen
      - changing + mat
  - category: Worn on the feet
    phrases:
      - train + nurse = trainers
      - high + eels = high heels
      - tap + shoes
      - flip + purrs = flippers
      - cowboy + boots
      - roller + blades = rollerblades
  - category: Worn on the head
    phrases:
      - top + hat
      - turn + bun = turban
      - bear + ray = beret
      - heel + mitt = helmet
      - flat + cap
      - sweat + band = sweatband
  - category: Jewels and trinkets
    phrases:
      - neck + lace = necklace
      - ear + ring = earring
      - pen + dent = pendant
      - lock + hit = locket
      - bang + goal = bangle
      - pocket + watch
  - category: Getting ready to go out
    phrases:
      - lip + stick = lipstick
      - purr + fume = perfume
      - face + cream
      - nail + vanish = nail varnish
      - hair + spray = hairspray
      - mouth + wash = mouthwash
  - category: Dressed for bad weather
    phrases:
      - mitt + tents = mittens
      - water + roof = waterproof
      - park + car = parka
      - bubble + hat = bobble hat
      - punch + hoe = poncho
      - snow + suit = snowsuit
  - category: On an office desk
    phrases:
      - paper + clip
      - stay + pull = staple
      - key + board = keyboard
      - hole + punch
      - high + lighter = highlighter
      - sticky + tape
  - category: Shining in the dark
    phrases:
      - cats + sighs = cat's eyes
      - glow + stick
      - lava + lamp
      - light + house = lighthouse
      - fire + fly = firefly
      - lamb + turn = lantern
  - category: Gadgets
    phrases:
      - head + phones = headphones
      - row + boat = robot
      - eye + pad = iPad
      - smart + watch = smartwatch
      - walk + talk = walkie-talkie
      - lap + top = laptop
  - category: In the first aid kit
    phrases:
      - band + itch = bandage
      - cough + sweets
      - ice + pack
      - pain + killer = painkiller
      - tweet + saws = tweezers
      - blast + stir = plaster
  - category: Feeling under the weather
    phrases:
      - fee + fur = fever
      - sea + sick = seasick
      - me + seals = measles
      - ear + rake = earache
      - blocked + nose
      - tummy + bug
  - category: Parts of the body
    phrases:
      - kid + knee = kidney
      - knock + gull = knuckle
      - rib + cage
      - funny + bone
      - shoulder + blade
      - ear + drum = eardrum
  - category: At the hair salon
    phrases:
      - pony + tail = ponytail
      - mow + hawk = mohawk
      - corn + rose = cornrows
      - buzz + cut
      - blow + dry = blow-dry
      - high + lights = highlights
  - category: Knitting and sewing
    phrases:
      - pin + cushion = pincushion
      - thumb + bull = thimble
      - pat + turn = pattern
      - cross + stitch
      - button + hole = buttonhole
      - cot + ten = cotton
  - category: Redecorating
    phrases:
      - wall + paper = wallpaper
      - lamp + shade = lampshade
      - dust + sheet
      - curl + tins = curtains
      - paint + roller
      - skirt + board = skirting board
  - category: Keeping burglars out
    phrases:
      - guard + dog
      - scent + sore = sensor
      - spy + camera
      - electric + fence
      - barber + wire = barbed wire
      - pad + lock = padlock
  - category: Somewhere to live
    phrases:
      - cab + bin = cabin
      - house + boat = houseboat
      - egg + loo = igloo
      - farm + mouse = farmhouse
      - bun + glow = bungalow
      - tower + block
  - category: Something to sit on
    phrases:
      - bean + bag = beanbag
      - sad + doll = saddle
      - church + pew
      - park + bench
      - space + hopper
      - piano + stool
  - category: Keeping you awake
    phrases:
      - knight + mare = nightmare
      - dripping + tap
      - sleep + walking = sleepwalking
      - bed + bugs = bedbugs
      - house + party
      - tooth + rake = toothache
  - category: At a birthday party
    phrases:
      - pin + otter = piñata
      - music + chairs = musical chairs
      - stream + oars = streamers
      - balloon + animals
      - rapping + paper = wrapping paper
      - treasure + hunt
  - category: Christmas time
    phrases:
      - missile + toe = mistletoe
      - tin + sell = tinsel
      - bore + bell = bauble
      - sand + claws = Santa Claus
      - add + vent = Advent
      - north + pole = North Pole
  - category: At a wedding
    phrases:
      - page + boy = pageboy
      - book + hay = bouquet
      - honey + moon = honeymoon
      - vest + man = best man
      - bow + tie
      - church + bells
  - category: Where money is kept
    phrases:
      - pig + bank = piggy bank
      - wall + lit = wallet
      - hand + bag = handbag
      - cash + machine
      - treasure + chest
      - swear + jar
  - category: In the bathroom
    phrases:
      - bubble + bath
      - ray + saw = razor
      - toilet + roll
      - soap + dish
      - rubber + duck
      - towel + rail
  - category: Clothes
    phrases:
      - card + gun = cardigan
      - waist + coat = waistcoat
      - dung + grease = dungarees
      - leg + wings = leggings
      - tank + top
      - turtle + neck = turtleneck
  - category: They come in pairs
    phrases:
      - boxer + shorts
      - cast + nets = castanets
      - ice + skates
      - trout + saws = trousers
      - walking + boots
      - cough + links = cufflinks
  - category: Keeping warm indoors
    phrases:
      - radio + eater = radiator
      - electric + blanket
      - fire + wood = firewood
      - bed + socks
      - one + see = onesie
      - sheep + skin = sheepskin
  - category: Down the back of the sofa
    phrases:
      - key + ring
      - pen + knees = pennies
      - hair + clip
      - biscuit + crumbs
      - rubber + band
      - sweet + rapper = sweet wrapper
  - category: In the family
    phrases:
      - step + sun = stepson
      - sit + stir = sister
      - nap + phew = nephew
      - trip + lids = triplets
      - hush + band = husband
      - pear + ants = parents
  - category: Rooms in a house
    phrases:
      - kick + chin = kitchen
      - pant + tree = pantry
      - nurse + hurry = nursery
      - lava + tree = lavatory
      - guard + rage = garage
      - haul + weigh = hallway
  - category: It opens and shuts
    phrases:
      - cup + board = cupboard
      - mouse + trap = mousetrap
      - brief + case = briefcase
      - war + robe = wardrobe
      - clothes + peg
      - pen + knife = penknife
  - category: In our street
    phrases:
      - neigh + bears = neighbours
      - post + box = postbox
      - drive + weigh = driveway
      - wheel + bin = wheelie bin
      - corner + shop
      - bike + rack
  - category: On a mobile phone
    phrases:
      - touch + screen = touchscreen
      - charge + jaw = charger
      - wife + eye = Wi-Fi
      - sell + fee = selfie
      - voice + mail = voicemail
      - face + time = FaceTime
  - category: Using a computer
    phrases:
      - mouse + mat
      - web + sight = website
      - screen + shot = screenshot
      - enter + net = internet
      - goo + gull = Google
      - pass + word = password
  - category: First thing in the morning
    phrases:
      - snooze + button
      - rise + shine = rise and shine
      - brake + fast = breakfast
      - rush + shower = rush hour
      - school + run
      - bus + queue
  - category: Hanging on the wall
    phrases:
      - post + stir = poster
      - pick + chair = picture
      - oil + painting
      - dart + bored = dartboard
      - cuckoo + clock
      - book + shelf = bookshelf
  - category: Trouble at home
    phrases:
      - power + cut
      - wood + worm = woodworm
      - bird + glare = burglar
      - broken + window
      - burst + pipe
      - gas + leek = gas leak
  - category: On a face
    phrases:
      - moose + dash = moustache
      - nose + drill = nostril
      - pin + pull = pimple
      - side + burns = sideburns
      - ring + curls = wrinkles
      - goat + tee = goatee
  - category: In a handbag
    phrases:
      - reading + glasses
      - tea + shoe = tissue
      - mask + scar = mascara
      - bank + card
      - lip + bomb = lip balm
      - bus + pass
