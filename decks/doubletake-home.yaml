title: Home and garden
kind: doubletake
rating: family
cards:
  - category: Furniture and fittings
    phrases:
      - foot + stool = footstool
      - coffee + table
      - sew + fur = sofa
      - book + case = bookcase
      - cabin + net = cabinet
      - wall + paper = wallpaper
  - category: Furniture and fittings
    phrases:
      - water + bed = waterbed
      - rocking + chair
      - grandfather + clock
      - lamp + shade = lampshade
      - ceiling + fan
      - sock + kit = socket
  - category: Time to go to sleep
    phrases:
      - cat + nap = catnap
      - ear + plugs = earplugs
      - lights + out
      - knight + mare = nightmare
      - bed + spread = bedspread
      - snooze + button
  - category: Time to go to sleep
    phrases:
      - knight + gown = nightgown
      - pillow + case = pillowcase
      - power + nap
      - dream + catcher = dreamcatcher
      - counting + sheep
      - alarm + clock
  - category: Parts of a house
    phrases:
      - back + yard = backyard
      - peep + hole = peephole
      - pant + tree = pantry
      - roof + top = rooftop
      - door + step = doorstep
      - window + pain = window pane
  - category: Parts of a house
    phrases:
      - drain + pipe = drainpipe
      - sky + light = skylight
      - stare + case = staircase
      - floor + bored = floorboard
      - drive + weigh = driveway
      - wine + seller = wine cellar
  - category: Parts of a house
    phrases:
      - kit + chin = kitchen
      - fire + place = fireplace
      - guest + room
      - hand + rail = handrail
      - haul + weigh = hallway
      - trap + door = trapdoor
  - category: Doing the housework
    phrases:
      - feather + duster
      - dust + pan = dustpan
      - spring + clean = spring-clean
      - ironing + bored = ironing board
      - rubber + gloves
      - waist + basket = wastebasket
  - category: Tools for fixing and building
    phrases:
      - pick + axe = pickaxe
      - chain + sore = chainsaw
      - paint + roller
      - blow + torch = blowtorch
      - monkey + wrench
      - step + ladder = stepladder
  - category: Tools for fixing and building
    phrases:
      - power + drill
      - work + bench = workbench
      - sledge + hammer = sledgehammer
      - thumb + tack = thumbtack
      - nail + gun
      - duck + tape = duct tape
  - category: Tools for fixing and building
    phrases:
      - glue + gun
      - sand + paper = sandpaper
      - screw + driver = screwdriver
      - crow + bar = crowbar
      - tape + measure
      - hack + sore = hacksaw
  - category: Gardening
    phrases:
      - pitch + fork = pitchfork
      - weed + killer = weedkiller
      - leaf + blower
      - watering + can
      - flour + pot = flowerpot
      - hanging + basket
  - category: Gardening
    phrases:
      - sew + seeds = sowing seeds
      - window + box
      - green + house = greenhouse
      - sun + flower = sunflower
      - rose + bush
      - bean + pole = beanpole
  - category: Looking after a baby
    phrases:
      - teething + ring
      - pot + tee = potty
      - play + pen = playpen
      - high + chair
      - die + purr = diaper
      - spoon + feed = spoon-feed
  - category: Something to wear
    phrases:
      - sneak + cars = sneakers
      - tap + shoes
      - bucket + hat
      - cowboy + boots
      - leg + warmers
      - shoulder + pads
  - category: Something to wear
    phrases:
      - flip + purrs = flippers
      - head + phones = headphones
      - top + hat
      - roller + blades = rollerblades
      - snow + shoes = snowshoes
      - bell + bottoms = bell-bottoms
  - category: Worn on the head
    phrases:
      - bear + ray = beret
      - shower + cap
      - sweat + band = sweatband
      - crash + helmet
      - bee + knee = beanie
      - hair + net = hairnet
  - category: Clothes
    phrases:
      - blaze + sir = blazer
      - wind + breaker = windbreaker
      - rein + coat = raincoat
      - bomber + jacket
      - bath + robe = bathrobe
      - track + suit = tracksuit
  - category: Clothes
    phrases:
      - ape + run = apron
      - jump + suit = jumpsuit
      - crop + top
      - life + jacket
      - pull + over = pullover
      - pencil + skirt
  - category: Clothes
    phrases:
      - grass + skirt
      - wet + suit = wetsuit
      - skinny + jeans
      - trench + coat
      - tee + shirt = T-shirt
      - high + heels
  - category: Clothes
    phrases:
      - tank + top
      - turtle + neck = turtleneck
      - waste + coat = waistcoat
      - dressing + gown
      - boxer + shorts
      - sweat + shirt = sweatshirt
  - category: Getting ready to go out
    phrases:
      - lip + stick = lipstick
      - mask + car = mascara
      - blow + dry = blow-dry
      - mouth + wash = mouthwash
      - powder + puff
      - hare + dryer = hairdryer
  - category: Getting ready to go out
    phrases:
      - ray + saw = razor
      - nail + polish
      - curling + iron
      - eye + shadow
      - bath + bomb
      - hare + spray = hairspray
  - category: At the hair salon
    phrases:
      - goat + tee = goatee
      - dread + locks = dreadlocks
      - pig + tails = pigtails
      - bar + brr = barber
      - comb + over = comb-over
      - split + ends
  - category: At the hair salon
    phrases:
      - corn + rose = cornrows
      - high + lights = highlights
      - cow + lick = cowlick
      - buzz + cut
      - mow + hawk = mohawk
      - side + burns = sideburns
  - category: On an office desk
    phrases:
      - clip + board = clipboard
      - mouse + pad
      - fold + door = folder
      - lap + top = laptop
      - sticky + note
      - fountain + pen
  - category: On an office desk
    phrases:
      - ring + binder
      - ball + point = ballpoint
      - paper + wait = paperweight
      - brief + case = briefcase
      - book + mark = bookmark
      - rubber + band
  - category: On an office desk
    phrases:
      - post + hit = Post-it
      - key + board = keyboard
      - hole + punch
      - high + lighter = highlighter
      - paper + clip
      - stay + pull = staple
  - category: Shining in the dark
    phrases:
      - shooting + star
      - street + lamp
      - moon + beam = moonbeam
      - lay + saw = laser
      - glow + worm = glow-worm
      - search + light = searchlight
  - category: Shining in the dark
    phrases:
      - lava + lamp
      - light + house = lighthouse
      - cats + sighs = cat's eyes
      - glow + stick
      - north + star = North Star
      - fire + fly = firefly
  - category: Phones and computers
    phrases:
      - fire + wall = firewall
      - pick + sell = pixel
      - short + cut = shortcut
      - double + click = double-click
      - hot + spot = hotspot
      - spell + check = spellcheck
  - category: Phones and computers
    phrases:
      - sell + fee = selfie
      - voice + mail = voicemail
      - desk + top = desktop
      - face + book = Facebook
      - touch + screen = touchscreen
      - smart + watch = smartwatch
  - category: Phones and computers
    phrases:
      - snap + chat = Snapchat
      - hard + drive
      - spread + sheet = spreadsheet
      - pop + up = pop-up
      - tick + talk = TikTok
      - bat + tree = battery
  - category: Phones and computers
    phrases:
      - face + time = FaceTime
      - drag + drop = drag and drop
      - curse + sir = cursor
      - screen + saver
      - net + flicks = Netflix
      - blue + tooth = Bluetooth
  - category: Phones and computers
    phrases:
      - search + engine
      - power + point = PowerPoint
      - brow + sir = browser
      - ewe + tube = YouTube
      - junk + mail
      - wife + eye = Wi-Fi
  - category: Aches, pains and cures
    phrases:
      - nose + bleed = nosebleed
      - snake + bite = snakebite
      - stiff + neck
      - split + lip
      - cold + saw = cold sore
      - brain + freeze
  - category: Aches, pains and cures
    phrases:
      - carpet + burn
      - frost + bite = frostbite
      - black + eye
      - stub + tow = stubbed toe
      - paper + cut
      - heat + stroke = heatstroke
  - category: Aches, pains and cures
    phrases:
      - tennis + elbow
      - whip + lash = whiplash
      - tummy + bug
      - heart + burn = heartburn
      - band + itch = bandage
      - bliss + stir = blister
  - category: Parts of the body
    phrases:
      - kid + knee = kidney
      - ear + drum = eardrum
      - rib + cage
      - tale + bone = tailbone
      - shoulder + blade
      - taste + buds
  - category: Parts of the body
    phrases:
      - whisk + cars = whiskers
      - six + pack = six-pack
      - four + arm = forearm
      - collar + bone = collarbone
      - wind + pipe = windpipe
      - thumb + nail = thumbnail
  - category: Parts of the body
    phrases:
      - waste + line = waistline
      - ham + string = hamstring
      - pew + pull = pupil
      - ton + sell = tonsil
      - voice + box
      - cheek + bone = cheekbone
  - category: Keeping burglars out
    phrases:
      - knight + watchman = night watchman
      - electric + fence
      - pad + lock = padlock
      - trip + wire = tripwire
      - guard + dog
      - panic + button
  - category: Something to sit on
    phrases:
      - bean + bag = beanbag
      - sad + doll = saddle
      - hay + bale
      - wheel + chair = wheelchair
      - park + bench
      - window + seat
  - category: To do with money
    phrases:
      - rip + off = rip-off
      - tip + jar
      - check + book = chequebook
      - cash + machine
      - gift + card
      - wall + lit = wallet
  - category: To do with money
    phrases:
      - heads + tails = heads or tails
      - bank + note = banknote
      - gold + mine
      - disc + count = discount
      - pay + day = payday
      - four + tune = fortune
  - category: To do with money
    phrases:
      - jack + pot = jackpot
      - price + tag
      - swear + jar
      - treasure + chest
      - pen + knees = pennies
      - pig + bank = piggy bank
  - category: In the family
    phrases:
      - step + sun = stepson
      - baby + sister
      - big + brother
      - pear + ants = parents
      - mum + me = mummy
      - bay + bee = baby
  - category: It opens and shuts
    phrases:
      - pen + knife = penknife
      - clothes + peg
      - war + robe = wardrobe
      - hand + cuffs = handcuffs
      - zip + purr = zipper
      - mouse + trap = mousetrap
  - category: It opens and shuts
    phrases:
      - hand + bag = handbag
      - cough + fin = coffin
      - draw + bridge = drawbridge
      - suit + case = suitcase
      - clam + shell = clamshell
      - sun + roof = sunroof
  - category: Using a computer
    phrases:
      - down + load = download
      - web + sight = website
      - screen + shot = screenshot
      - goo + gull = Google
      - pass + word = password
      - space + bar
  - category: Knitting and sewing
    phrases:
      - pin + cushion = pincushion
      - cross + stitch
      - button + hole = buttonhole
      - cot + ten = cotton
      - knee + doll = needle
      - patch + work = patchwork
  - category: At a wedding
    phrases:
      - book + hay = bouquet
      - honey + moon = honeymoon
      - bow + tie
      - church + bells
      - flour + girl = flower girl
      - ring + finger
  - category: Jewels and trinkets
    phrases:
      - neck + lace = necklace
      - ear + ring = earring
      - charm + bracelet
      - lock + hit = locket
      - pocket + watch
      - nose + stud
