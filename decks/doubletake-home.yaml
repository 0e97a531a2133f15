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
      - coffee + table
      - sew + far = sofa
  - category: Time to go to sleep
    phrases:
      - pill + low = pillow
      - alarm + clock
      - bunk + beds
      - teddy + bear
      - mat + rest = mattress
      - eye + mask
  - category: Cooking equipment
    phrases:
      - sauce + pan = saucepan
      - rolling + pin
      - toe + stir = toaster
      - can + opener
      - oven + glove
      - chopping + board
  - category: Set out for dinner
    phrases:
      - nap + king = napkin
      - table + cloth = tablecloth
      - can + doll = candle
      - salt + shaker
      - soup + spoon
      - wine + glass
  - category: Parts of a house
    phrases:
      - win + dough = window
      - chin + knee = chimney
      - stair + case = staircase
      - drain + pipe = drainpipe
      - hat + tick = attic
      - floor + board = floorboard
  - category: At the front entrance
    phrases:
      - door + bell = doorbell
      - key + hole = keyhole
      - welcome + mat
      - muddy + boots
      - mail + box = mailbox
      - umbrella + stand
  - category: Doing the laundry
    phrases:
      - washing + machine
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
      - vacuum + cleaner
      - scrubbing + brush
      - pole + leash = polish
  - category: Tools for fixing and building
    phrases:
      - screw + driver = screwdriver
      - tape + measure
      - sand + paper = sandpaper
      - hack + saw = hacksaw
      - crow + bar = crowbar
      - monkey + wrench
  - category: In the garden shed
    phrases:
      - lawn + mower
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
      - picnic + table
  - category: Looking after a baby
    phrases:
      - high + chair
      - crate + doll = cradle
      - car + seat
      - rat + tail = rattle
      - milk + bottle
      - changing + mat
  - category: Worn on the feet
    phrases:
      - slip + purrs = slippers
      - flip + flops = flip-flops
      - high + heels
      - sand + dolls = sandals
      - cowboy + boots
      - tap + shoes
  - category: Worn on the head
    phrases:
      - top + hat
      - bee + knee = beanie
      - bear + ray = beret
      - baseball + cap
      - crash + helmet
      - hair + net = hairnet
  - category: Jewels and trinkets
    phrases:
      - neck + lace = necklace
      - ear + ring = earring
      - tie + pin
      - cuff + links = cufflinks
      - pocket + watch
      - friendship + bracelet
  - category: Getting ready to go out
    phrases:
      - lip + stick = lipstick
      - purr + fume = perfume
      - eye + shadow = eyeshadow
      - nail + file
      - hair + spray = hairspray
      - mouth + wash = mouthwash
  - category: Dressed for bad weather
    phrases:
      - rain + coat = raincoat
      - mitt + tens = mittens
      - ear + muffs = earmuffs
      - snow + boots
      - woolly + hat
      - park + car = parka
  - category: On an office desk
    phrases:
      - paper + clip
      - stay + pull = staple
      - key + board = keyboard
      - lap + top = laptop
      - rubber + stamp
      - note + book = notebook
  - category: Shining in the dark
    phrases:
      - lamp + post = lamppost
      - flash + light = flashlight
      - glow + stick
      - cat's + eyes
      - disco + ball
      - fire + fly = firefly
  - category: Gadgets
    phrases:
      - head + phones = headphones
      - row + boat = robot
      - smart + watch = smartwatch
      - game + controller
      - loud + speaker = loudspeaker
      - walk + talk = walkie-talkie
  - category: In the first aid kit
    phrases:
      - band + edge = bandage
      - cough + drops
      - ice + pack
      - pain + killer = painkiller
      - cotton + ball
      - eye + patch
  - category: Feeling under the weather
    phrases:
      - head + ache = headache
      - chicken + pokes = chickenpox
      - hay + fever
      - runny + nose
      - sun + burn = sunburn
      - my + grain = migraine
  - category: Parts of the body
    phrases:
      - eye + brow = eyebrow
      - belly + button
      - kid + knee = kidney
      - finger + nail = fingernail
      - rib + cage
      - funny + bone
  - category: At the hair salon
    phrases:
      - pony + tail = ponytail
      - blow + dry = blow-dry
      - mow + hawk = mohawk
      - bee + hive = beehive
      - curling + iron
      - buzz + cut
  - category: Knitting and sewing
    phrases:
      - pin + cushion = pincushion
      - thumb + bull = thimble
      - butt + ton = button
      - cross + stitch
      - patch + work = patchwork
      - zip + purr = zipper
  - category: Redecorating
    phrases:
      - wall + paper = wallpaper
      - paint + brush = paintbrush
      - lamp + shade = lampshade
      - picture + frame
      - floor + tiles
      - masking + tape
  - category: Keeping burglars out
    phrases:
      - pad + lock = padlock
      - guard + dog
      - peep + hole = peephole
      - trip + wire = tripwire
      - finger + print = fingerprint
      - pass + word = password
  - category: Somewhere to live
    phrases:
      - cab + bin = cabin
      - tree + house
      - pal + lace = palace
      - motor + home
      - cot + edge = cottage
      - bun + glow = bungalow
  - category: Something to sit on
    phrases:
      - bean + bag = beanbag
      - rocking + chair
      - sad + doll = saddle
      - bar + stool
      - park + bench
      - toy + lit = toilet
  - category: Keeping you awake
    phrases:
      - dripping + tap
      - barking + dog
      - crying + baby
      - car + alarm
      - knight + mare = nightmare
      - snore + ring = snoring
  - category: At a birthday party
    phrases:
      - magic + show
      - wrapping + paper
      - paper + hat
      - bouncy + castle
      - musical + chairs
      - face + paint
  - category: Christmas time
    phrases:
      - rain + deer = reindeer
      - missile + toe = mistletoe
      - candy + cane
      - sleigh + bells
      - stalk + king = stocking
      - tin + sell = tinsel
  - category: At a wedding
    phrases:
      - bride + groom = bridegroom
      - book + hay = bouquet
      - honey + moon = honeymoon
      - flower + girl
      - bow + tie
      - first + dance
  - category: Where money is kept
    phrases:
      - piggy + bank
      - wall + lit = wallet
      - hand + bag = handbag
      - cash + machine
      - cookie + jar
      - treasure + chest
