title: Home and garden
kind: doubletake
rating: family
cards:
  - category: In the living room
    phrases:
      - car + pet = carpet
      - arm + chair = armchair
      - book + shelf = bookshelf
      - fire + place = fireplace
      - coo + shin = cushion
      - sew + far = sofa
  - category: Time to go to sleep
    phrases:
      - pill + low = pillow
      - alarm + clock
      - bunk + beds
      - dove + hay = duvet
      - mat + rest = mattress
      - eye + mask
  - category: Cooking equipment
    phrases:
      - sauce + pan = saucepan
      - rolling + pin
      - toe + stir = toaster
      - cat + tall = kettle
      - oven + glove
      - chopping + board
  - category: Set out for dinner
    phrases:
      - nap + king = napkin
      - table + cloth = tablecloth
      - can + doll = candle
      - salt + shaker
      - plays + mat = place mat
      - gob + lit = goblet
  - category: Parts of a house
    phrases:
      - win + dough = window
      - chin + knee = chimney
      - stair + case = staircase
      - drain + pipe = drainpipe
      - hat + tick = attic
      - seal + link = ceiling
  - category: At the front entrance
    phrases:
      - door + bell = doorbell
      - boot + scraper
      - welcome + mat
      - milk + bottles
      - spy + howl = spyhole
      - ladder + box = letterbox
  - category: Doing the laundry
    phrases:
      - spin + cycle
      - clothes + line = clothesline
      - eye + run = iron
      - ham + purr = hamper
      - tumble + dryer
      - coat + hanger
  - category: Doing the housework
    phrases:
      - feather + duster
      - dust + pan = dustpan
      - rubber + gloves
      - buck + kit = bucket
      - hoof + fur = Hoover
      - pole + leash = polish
  - category: Tools for fixing and building
    phrases:
      - screw + driver = screwdriver
      - tape + measure
      - sand + paper = sandpaper
      - cheese + sell = chisel
      - crow + bar = crowbar
      - ply + ears = pliers
  - category: In the garden shed
    phrases:
      - wheel + borrow = wheelbarrow
      - watering + can
      - flower + pot = flowerpot
      - pitch + fork = pitchfork
      - step + ladder = stepladder
      - shove + hole = shovel
  - category: Just outside the back door
    phrases:
      - bird + bath
      - ham + mock = hammock
      - green + house = greenhouse
      - fish + pond
      - come + post = compost
      - pat + yo-yo = patio
  - category: Looking after a baby
    phrases:
      - high + chair
      - crate + doll = cradle
      - bottle + warmer
      - rat + tail = rattle
      - nap + pea = nappy
      - pot + tee = potty
  - category: Worn on the feet
    phrases:
      - loaf + furs = loafers
      - flip + flops = flip-flops
      - high + heels
      - sand + dolls = sandals
      - train + nurse = trainers
      - tap + shoes
  - category: Worn on the head
    phrases:
      - top + hat
      - bee + knee = beanie
      - bear + ray = beret
      - baseball + cap
      - hell + mitt = helmet
      - hair + net = hairnet
  - category: Jewels and trinkets
    phrases:
      - neck + lace = necklace
      - ear + ring = earring
      - pen + dent = pendant
      - cuff + links = cufflinks
      - pocket + watch
      - brace + lit = bracelet
  - category: Getting ready to go out
    phrases:
      - lip + stick = lipstick
      - purr + fume = perfume
      - eye + shadow = eyeshadow
      - nail + vanish = nail varnish
      - hair + spray = hairspray
      - mouth + wash = mouthwash
  - category: Dressed for bad weather
    phrases:
      - rain + coat = raincoat
      - mitt + tens = mittens
      - ear + muffs = earmuffs
      - snow + boots
      - pawn + show = poncho
      - wind + cheetah = windcheater
  - category: On an office desk
    phrases:
      - paper + clip
      - stay + pull = staple
      - key + board = keyboard
      - sell + tape = Sellotape
      - high + lighter = highlighter
      - note + book = notebook
  - category: Shining in the dark
    phrases:
      - lamp + post = lamppost
      - search + lied = searchlight
      - glow + stick
      - cat's + eyes
      - moon + bean = moonbeam
      - fire + fly = firefly
  - category: Gadgets
    phrases:
      - head + phones = headphones
      - row + boat = robot
      - smart + watch = smartwatch
      - tab + lit = tablet
      - calm + roar = camera
      - walk + talk = walkie-talkie
  - category: In the first aid kit
    phrases:
      - band + edge = bandage
      - cough + drops
      - ice + pack
      - pain + killer = painkiller
      - tweet + saws = tweezers
      - plus + star = plaster
  - category: Feeling under the weather
    phrases:
      - head + ache = headache
      - chicken + pokes = chickenpox
      - sore + throat
      - fee + fur = fever
      - sun + burn = sunburn
      - my + grain = migraine
  - category: Parts of the body
    phrases:
      - elf + bow = elbow
      - belly + button
      - kid + knee = kidney
      - knock + kill = knuckle
      - rib + cage
      - funny + bone
  - category: At the hair salon
    phrases:
      - pony + tail = ponytail
      - dread + locks = dreadlocks
      - mow + hawk = mohawk
      - bee + hive = beehive
      - sit + saws = scissors
      - buzz + cut
  - category: Knitting and sewing
    phrases:
      - pin + cushion = pincushion
      - thumb + bull = thimble
      - crow + shake = crochet
      - cross + stitch
      - patch + work = patchwork
      - bob + bin = bobbin
  - category: Redecorating
    phrases:
      - wall + paper = wallpaper
      - paint + brush = paintbrush
      - lamp + shade = lampshade
      - picture + frame
      - curl + tins = curtains
      - stand + sill = stencil
  - category: Keeping burglars out
    phrases:
      - pat + lock = padlock
      - guard + dog
      - peep + hole = peephole
      - trip + wire = tripwire
      - dead + bowled = deadbolt
      - pass + word = password
  - category: Somewhere to live
    phrases:
      - cab + bin = cabin
      - tree + house
      - pal + lace = palace
      - wig + worm = wigwam
      - cot + edge = cottage
      - bun + glow = bungalow
  - category: Something to sit on
    phrases:
      - bean + bag = beanbag
      - rocking + chair
      - sad + doll = saddle
      - bar + stool
      - set + tee = settee
      - toy + lit = toilet
  - category: Keeping you awake
    phrases:
      - dripping + tap
      - barking + dog
      - crying + baby
      - car + alarm
      - knight + mare = nightmare
      - tick + talk = tick-tock
  - category: At a birthday party
    phrases:
      - magic + show
      - stream + mowers = streamers
      - goody + bag
      - bouncy + castle
      - musical + chairs
      - face + pain = face paint
  - category: Christmas time
    phrases:
      - rain + deer = reindeer
      - missile + toe = mistletoe
      - tour + key = turkey
      - sleigh + bells
      - stalk + king = stocking
      - tin + sell = tinsel
  - category: At a wedding
    phrases:
      - page + buoy = pageboy
      - book + hay = bouquet
      - honey + moon = honeymoon
      - cone + fetch = confetti
      - bow + tie
      - first + dance
  - category: Where money is kept
    phrases:
      - piggy + bank
      - wall + lit = wallet
      - hand + bag = handbag
      - hole + wall = hole in the wall
      - cash + draw = cash drawer
      - treasure + chest
  - category: In the bathroom
    phrases:
      - tooth + paced = toothpaste
      - flap + nail = flannel
      - plug + howl = plughole
      - shower + cap
      - ray + saw = razor
      - toilet + roll
  - category: In the wardrobe
    phrases:
      - card + gun = cardigan
      - jack + kit = jacket
      - tee + shirt = T-shirt
      - waste + coat = waistcoat
      - dressing + gown
      - dunk + grease = dungarees
  - category: In the underwear drawer
    phrases:
      - nick + curse = knickers
      - boxer + shorts
      - string + vest
      - knight + tee = nightie
      - pet + coat = petticoat
      - odd + socks
  - category: Keeping the house warm
    phrases:
      - radio + eater = radiator
      - boy + lure = boiler
      - log + fire
      - electric + blanket
      - double + gazing = double glazing
      - fan + heater
  - category: Down the back of the sofa
    phrases:
      - remote + control
      - pen + knees = pennies
      - hair + clip
      - buy + row = biro
      - rubber + band
      - sweet + rapper = sweet wrapper
  - category: In the family
    phrases:
      - grand + pour = grandpa
      - ant + tee = auntie
      - sit + stir = sister
      - step + mother = stepmother
      - nap + phew = nephew
      - half + brother = half-brother
  - category: Rooms in a house
    phrases:
      - kit + chin = kitchen
      - sell + lure = cellar
      - pant + tree = pantry
      - nurse + hurry = nursery
      - haul + weigh = hallway
      - lawn + dry = laundry
  - category: Hard work in the garden
    phrases:
      - pulling + weeds
      - sewing + seeds = sowing seeds
      - raking + leaves
      - hedge + trimming
      - planting + flours = planting flowers
      - mowing + lawn = mowing the lawn
  - category: Moving house
    phrases:
      - cardboard + box
      - removal + van
      - four + sail = for sale
      - neigh + bears = neighbours
      - front + door key
      - heavy + lifting
  - category: On a mobile phone
    phrases:
      - wring + tone = ringtone
      - voice + male = voicemail
      - touch + scream = touchscreen
      - bat + tree = battery
      - text + massage = text message
      - why + fly = Wi-Fi
  - category: Using a computer
    phrases:
      - mouse + mat
      - down + load = download
      - web + sight = website
      - curse + sir = cursor
      - enter + net = internet
      - goo + gull = Google
  - category: First thing in the morning
    phrases:
      - snooze + button
      - bus + cue = bus queue
      - bed + head
      - brake + fast = breakfast
      - cold + shower
      - rush + hour
  - category: Hanging on the wall
    phrases:
      - cuckoo + clock
      - post + stir = poster
      - cool + lender = calendar
      - light + switch
      - foe + tow = photo
      - dart + bored = dartboard
  - category: Trouble at home
    phrases:
      - power + cut
      - leaking + roof
      - blocked + drain
      - burst + pipe
      - birch + glare = burglar
      - wood + warm = woodworm
  - category: On a face
    phrases:
      - moose + dash = moustache
      - freak + gulls = freckles
      - dim + pull = dimple
      - nose + drill = nostril
      - side + burns = sideburns
      - ring + curls = wrinkles
  - category: In a handbag
    phrases:
      - hang + quay = hanky
      - tea + shoe = tissue
      - credit + card
      - hare + brush = hairbrush
      - lip + bomb = lip balm
      - bus + ticket
