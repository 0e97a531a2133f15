title: Home and garden
kind: doubletake
rating: family
cards:
  - category: In the living room
    phrases:
      - book + case = bookcase
      - floor + lamp
      - sew + fur = sofa
      - coffee + table
      - foot + stool = footstool
      - rocking + chair
  - category: Time to go to sleep
    phrases:
      - counting + sheep
      - hot + bottle = hot-water bottle
      - knight + dress = nightdress
      - pillow + case = pillowcase
      - dream + catcher = dreamcatcher
      - alarm + clock
  - category: Cooking equipment
    phrases:
      - toe + stir = toaster
      - cookie + cutter
      - egg + slicer
      - pizza + cutter
      - baking + tray
      - collar + under = colander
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
      - roof + tile
      - floor + bored = floorboard
      - sky + light = skylight
      - chimney + stack
  - category: At the front entrance
    phrases:
      - shoe + rack
      - letter + box = letterbox
      - welcome + mat
      - peep + hole = peephole
      - coat + hook
      - stare + gate = stair gate
  - category: Doing the laundry
    phrases:
      - tumble + dryer
      - clothes + horse
      - soap + powder
      - spin + cycle
      - ironing + bored = ironing board
      - coat + hanger
  - category: Doing the housework
    phrases:
      - dust + pan = dustpan
      - mop + bucket = mop and bucket
      - spring + clean = spring-clean
      - feather + duster
      - steal + wool = steel wool
      - dirty + dishes
  - category: Tools for fixing and building
    phrases:
      - glue + gun
      - sand + paper = sandpaper
      - screw + driver = screwdriver
      - crow + bar = crowbar
      - tape + measure
      - hack + sore = hacksaw
  - category: In the garden shed
    phrases:
      - pitch + fork = pitchfork
      - chain + saw = chainsaw
      - weed + killer = weedkiller
      - leaf + blower
      - flour + pot = flowerpot
      - watering + can
  - category: Just outside the back door
    phrases:
      - dust + bin = dustbin
      - garden + gate
      - hoes + pipe = hosepipe
      - bird + table
      - washing + line
      - wheel + bin = wheelie bin
  - category: Looking after a baby
    phrases:
      - nap + pea = nappy
      - pot + tee = potty
      - push + chair = pushchair
      - play + pen = playpen
      - high + chair
      - teething + ring
  - category: Worn on the feet
    phrases:
      - tap + shoes
      - flip + purrs = flippers
      - cowboy + boots
      - high + heels
      - ice + skates
      - walking + boots
  - category: Worn on the head
    phrases:
      - top + hat
      - bear + ray = beret
      - flat + cap
      - sweat + band = sweatband
      - crash + helmet
      - bee + knee = beanie
  - category: Jewels and trinkets
    phrases:
      - neck + lace = necklace
      - ear + ring = earring
      - pen + dent = pendant
      - lock + hit = locket
      - pocket + watch
      - nose + stud
  - category: Getting ready to go out
    phrases:
      - lip + stick = lipstick
      - purr + fume = perfume
      - face + cream
      - hair + spray = hairspray
      - mouth + wash = mouthwash
      - nail + polish
  - category: Dressed for bad weather
    phrases:
      - park + car = parka
      - snow + suit = snowsuit
      - ear + muffs = earmuffs
      - wind + breaker = windbreaker
      - mitt + ten = mitten
      - fur + coat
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
      - glow + worm = glow-worm
  - category: Gadgets
    phrases:
      - head + phones = headphones
      - game + pad = gamepad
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
      - nose + spray
      - arm + sling
  - category: Feeling under the weather
    phrases:
      - cold + saw = cold sore
      - sea + sick = seasick
      - ear + rake = earache
      - blocked + nose
      - tummy + bug
      - sneezing + fit
  - category: Parts of the body
    phrases:
      - kid + knee = kidney
      - rib + cage
      - funny + bone
      - shoulder + blade
      - ear + drum = eardrum
      - knee + cap = kneecap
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
      - cross + stitch
      - button + hole = buttonhole
      - cot + ten = cotton
      - knee + doll = needle
      - safety + pin
  - category: Redecorating
    phrases:
      - wall + paper = wallpaper
      - lamp + shade = lampshade
      - dust + sheet
      - paint + roller
      - step + ladder = stepladder
      - skirting + bored = skirting board
  - category: Keeping burglars out
    phrases:
      - guard + dog
      - scent + sore = sensor
      - spy + camera
      - electric + fence
      - pad + lock = padlock
      - alarm + bell
  - category: Somewhere to live
    phrases:
      - cab + bin = cabin
      - house + boat = houseboat
      - tower + block
      - tee + pee = tepee
      - mud + hut
      - motor + home = motorhome
  - category: Something to sit on
    phrases:
      - bean + bag = beanbag
      - sad + doll = saddle
      - hay + bale
      - park + bench
      - toilet + seat
      - piano + stool
  - category: Keeping you awake
    phrases:
      - knight + mare = nightmare
      - dripping + tap
      - sleep + walking = sleepwalking
      - bed + bugs = bedbugs
      - loud + snoring
      - thunder + clap = thunderclap
  - category: At a birthday party
    phrases:
      - music + chairs = musical chairs
      - balloon + animals
      - treasure + hunt
      - magic + show
      - rapping + paper = wrapping paper
      - blow + candles = blowing out candles
  - category: Christmas time
    phrases:
      - missile + toe = mistletoe
      - tin + sell = tinsel
      - bore + bell = bauble
      - wrapping + presents
      - elf + hat
      - toy + sack
  - category: At a wedding
    phrases:
      - book + hay = bouquet
      - honey + moon = honeymoon
      - bow + tie
      - church + bells
      - flour + girl = flower girl
      - ring + finger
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
      - tank + top
      - turtle + neck = turtleneck
      - waste + coat = waistcoat
      - dressing + gown
      - boxer + shorts
      - sweat + shirt = sweatshirt
  - category: They come in pairs
    phrases:
      - cuff + lynx = cufflinks
      - ear + phones = earphones
      - boxing + gloves
      - oven + mitts
      - knee + pads
      - ski + poles
  - category: Keeping warm indoors
    phrases:
      - electric + blanket
      - fire + wood = firewood
      - bed + socks
      - knight + cap = nightcap
      - wool + hat = woolly hat
      - fan + heater
  - category: Down the back of the sofa
    phrases:
      - key + ring
      - pen + knees = pennies
      - hair + clip
      - rubber + band
      - sweet + rapper = sweet wrapper
      - pen + lid
  - category: In the family
    phrases:
      - step + sun = stepson
      - baby + sister
      - god + father = godfather
      - grate + aunt = great-aunt
      - big + brother
      - pear + ants = parents
  - category: Rooms in a house
    phrases:
      - pant + tree = pantry
      - lava + tree = lavatory
      - haul + weigh = hallway
      - kit + chin = kitchen
      - wine + cellar
      - sore + gnaw = sauna
  - category: It opens and shuts
    phrases:
      - cup + board = cupboard
      - mouse + trap = mousetrap
      - war + robe = wardrobe
      - clothes + peg
      - pen + knife = penknife
      - zip + purr = zipper
  - category: In our street
    phrases:
      - post + box = postbox
      - drive + weigh = driveway
      - side + walk = sidewalk
      - bike + rack
      - neigh + bore = neighbour
      - bus + stop
  - category: On a mobile phone
    phrases:
      - touch + screen = touchscreen
      - wife + eye = Wi-Fi
      - sell + fee = selfie
      - ring + tone = ringtone
      - voice + mail = voicemail
      - text + message
  - category: Using a computer
    phrases:
      - mouse + mat
      - web + sight = website
      - screen + shot = screenshot
      - goo + gull = Google
      - pass + word = password
      - space + bar
  - category: First thing in the morning
    phrases:
      - snooze + button
      - rise + shine = rise and shine
      - brake + fast = breakfast
      - school + run
      - cold + shower
      - brush + teeth = brushing your teeth
  - category: Hanging on the wall
    phrases:
      - post + stir = poster
      - oil + painting
      - dart + bored = dartboard
      - cuckoo + clock
      - book + shelf = bookshelf
      - coat + rack
  - category: Trouble at home
    phrases:
      - leak + roof = leaky roof
      - wood + worm = woodworm
      - broken + window
      - burst + pipe
      - gas + leek = gas leak
      - blocked + sink
  - category: On a face
    phrases:
      - cheek + bone = cheekbone
      - dim + pull = dimple
      - side + burns = sideburns
      - laugh + lines
      - goat + tee = goatee
      - false + teeth
  - category: In a handbag
    phrases:
      - reading + glasses
      - hang + key = hanky
      - bank + card
      - bus + pass
      - hair + brush = hairbrush
      - nail + file
