title: Food and drink
kind: doubletake
rating: family
cards:
  - category: Vegetables
    phrases:
      - car + rot = carrot
      - turn + nip = turnip
      - cab + badge = cabbage
      - spin + itch = spinach
      - collie + flower = cauliflower
      - pass + snip = parsnip
  - category: Grows on a tree or a bush
    phrases:
      - goose + bury = gooseberry
      - crab + apple
      - pine + cone
      - ache + corn = acorn
      - conk + car = conker
      - black + bury = blackberry
  - category: Food with a shell
    phrases:
      - pea + can = pecan
      - wall + nut = walnut
      - cash + shoe = cashew
      - lob + stir = lobster
      - boil + egg = boiled egg
      - monkey + nut
  - category: Breakfast
    phrases:
      - pour + ridge = porridge
      - bake + can = bacon
      - pan + cake = pancake
      - egg + cup
      - pop + tart = Pop-Tart
      - toast + rack
  - category: At the bakery
    phrases:
      - dough + nut = doughnut
      - bay + gull = bagel
      - paste + tree = pastry
      - crumb + pit = crumpet
      - bread + stick = breadstick
      - ice + bun = iced bun
  - category: Desserts
    phrases:
      - cheese + cake = cheesecake
      - lemon + tart
      - apple + pie
      - banana + split
      - crumb + bull = crumble
      - brown + knee = brownie
  - category: Sugary treats
    phrases:
      - pair + drop = pear drop
      - jaw + breaker = jawbreaker
      - gum + drop = gumdrop
      - bubble + gum
      - hum + bug = humbug
      - candy + floss = candyfloss
  - category: Something to drink
    phrases:
      - cough + fee = coffee
      - milk + shake = milkshake
      - lemon + maid = lemonade
      - fruit + punch
      - sham + pain = champagne
      - apple + juice
  - category: Fast food
    phrases:
      - onion + rings
      - curly + fries
      - take + weigh = takeaway
      - chicken + bucket
      - fry + chicken = fried chicken
      - chip + shop
  - category: In a packed lunch
    phrases:
      - ray + sun = raisin
      - chicken + wrap
      - cheese + roll
      - baby + carrots
      - kick + cat = KitKat
      - apple + slices
  - category: In a salad
    phrases:
      - bean + sprouts
      - beat + root = beetroot
      - dress + sing = dressing
      - spring + onion
      - bell + pepper
      - grate + carrot = grated carrot
  - category: Food with an animal in its name
    phrases:
      - tiger + bread
      - buffalo + wings
      - crab + sticks
      - duck + egg
      - gummy + bare = gummy bear
      - goat + cheese = goat's cheese
  - category: Sayings that make you hungry
    phrases:
      - egg + face = egg on your face
      - apple + eye = the apple of my eye
      - pie + sky = pie in the sky
      - pees + pod = two peas in a pod
      - chip + shoulder = a chip on your shoulder
      - cry + milk = crying over spilt milk
  - category: On a slice of toast
    phrases:
      - mash + banana = mashed banana
      - bake + beans = baked beans
      - scramble + eggs = scrambled eggs
      - cheese + spread
      - melt + butter = melted butter
      - pat + hay = pâté
  - category: At an Italian restaurant
    phrases:
      - pass + star = pasta
      - dough + balls
      - chef + hat = chef's hat
      - wine + bottle
      - pizza + oven
      - pepper + mill
  - category: At a Chinese restaurant
    phrases:
      - chop + sticks = chopsticks
      - fortune + cookie
      - one + ton = wonton
      - spring + roll
      - toe + phew = tofu
      - duck + pancakes
  - category: At a barbecue
    phrases:
      - drum + stick = drumstick
      - rib + rack = rack of ribs
      - chicken + leg
      - chef + apron = chef's apron
      - hot + coals
      - meet + skewer = meat skewer
  - category: A big roast dinner
    phrases:
      - gravy + boat
      - pigs + blankets = pigs in blankets
      - wish + bone = wishbone
      - pees + carrots = peas and carrots
      - carve + knife = carving knife
      - lamb + leg = leg of lamb
  - category: Seafood on the menu
    phrases:
      - lobster + tail
      - sword + fish = swordfish
      - muscle + shell = mussel shell
      - crab + claws
      - two + gnaw = tuna
      - kip + purr = kipper
  - category: At the butcher's
    phrases:
      - lamb + chop
      - chicken + wings
      - sell + army = salami
      - mints + meet = minced meat
      - rump + stake = rump steak
      - pig + trotters = pig's trotters
  - category: Snacks to share
    phrases:
      - cheese + straws
      - cheese + balls
      - pee + nuts = peanuts
      - chip + dip = chips and dip
      - pumpkin + seeds
      - pick + gulls = pickles
  - category: In the fridge or the freezer
    phrases:
      - ice + cube
      - cold + meet = cold meat
      - frozen + peas
      - milk + jug
      - meet + loaf = meatloaf
      - chill + wine = chilled wine
  - category: Afternoon refreshments
    phrases:
      - tea + pot = teapot
      - short + bread = shortbread
      - cup + saucer = cup and saucer
      - cake + stand
      - finger + sandwich
      - tee + bag = tea bag
  - category: Baking day
    phrases:
      - wooden + spoon
      - eye + sing = icing
      - oven + glove
      - ape + run = apron
      - rolling + pin
      - mixing + bowl
  - category: Clearing up after dinner
    phrases:
      - dish + washer = dishwasher
      - plate + rack
      - pedal + bin
      - scrub + brush = scrubbing brush
      - tee + towel = tea towel
      - rubber + gloves
  - category: In a soup or a stew
    phrases:
      - sweet + corn = sweetcorn
      - chick + peas = chickpeas
      - mush + room = mushroom
      - ox + tail = oxtail
      - chop + onion = chopped onion
      - leak + potato = leek and potato
  - category: At the supermarket
    phrases:
      - shopping + list
      - cash + ear = cashier
      - price + tag
      - bar + code = barcode
      - shelf + stacker
      - check + out = checkout
  - category: Eating out
    phrases:
      - wine + list
      - doggy + bag
      - tooth + pick = toothpick
      - table + two = table for two
      - men + ewe = menu
      - tip + jar
  - category: Kitchen gadgets
    phrases:
      - cork + screw = corkscrew
      - nut + cracker = nutcracker
      - egg + timer
      - lay + doll = ladle
      - cheese + grater
      - bottle + opener
  - category: Comes in a bottle or a jar
    phrases:
      - catch + up = ketchup
      - whisk + key = whisky
      - nut + butter
      - hot + sauce
      - pickle + onion = pickled onion
      - lemon + juice
  - category: Kitchen scraps
    phrases:
      - apple + core
      - egg + shell = eggshell
      - tee + leaves = tea leaves
      - chicken + bones
      - orange + peel
      - bread + crust
  - category: Food that is green
    phrases:
      - see + weed = seaweed
      - pea + soup
      - string + beans
      - lime + juice
      - cooking + apple
      - cabbage + leaf
  - category: Packing a picnic
    phrases:
      - wet + wipes
      - paper + plates
      - check + blanket = checked blanket
      - folding + table
      - bug + spray
      - sauce + itch = sausage
  - category: Dinner-time mishaps
    phrases:
      - brain + freeze
      - heart + burn = heartburn
      - butter + fingers = butterfingers
      - burnt + toast
      - spill + milk = spilt milk
      - stomach + cake = stomach ache
  - category: Baked for a party
    phrases:
      - pie + crust
      - custard + pie
      - cheese + twist
      - butterfly + cake
      - pair + tart = pear tart
      - rock + buns
  - category: In the kitchen cupboard
    phrases:
      - can + opener
      - saw + sir = saucer
      - frying + pan
      - soup + bowl
      - lemon + squeezer
      - measuring + jug
  - category: Festive food
    phrases:
      - mints + spy = mince pie
      - sugar + mouse
      - roast + goose
      - candy + cane
      - roast + nuts = roasted nuts
      - turkey + leg
  - category: Something crunchy
    phrases:
      - crew + ton = crouton
      - bread + crumbs = breadcrumbs
      - carrot + sticks
      - corn + chips
      - cheese + cracker
      - dry + leaves
  - category: Growing your own
    phrases:
      - garden + fork
      - bean + pole = beanpole
      - slug + trap
      - fruit + cage
      - worm + bin
      - sew + seeds = sowing seeds
  - category: In a coffee shop
    phrases:
      - bean + grinder
      - tea + strainer
      - lemon + slice
      - whip + cream = whipped cream
      - flat + white
      - tee + spoon = teaspoon
  - category: Cooking outdoors
    phrases:
      - barber + queue = barbecue
      - camp + fire = campfire
      - gas + stove
      - hog + roast
      - toasting + fork
      - log + pile
  - category: Where food comes from
    phrases:
      - fishing + boat
      - corn + field = cornfield
      - cow + shed = cowshed
      - chicken + farm
      - flower + mill = flour mill
      - hen + house = henhouse
  - category: In the sweet shop
    phrases:
      - milk + weigh = Milky Way
      - jelly + snake
      - wine + gums
      - smart + tease = Smarties
      - tick + tack = Tic Tac
      - lolly + pop = lollipop
  - category: Serving drinks
    phrases:
      - whine + rack = wine rack
      - hip + flask
      - punch + bowl
      - beer + barrel
      - drinking + straw
      - ice + bucket
  - category: Traditional British dinners
    phrases:
      - shepherd + spy = shepherd's pie
      - toad + hole = toad in the hole
      - bang + mash = bangers and mash
      - bubble + squeak = bubble and squeak
      - hot + pot = hotpot
      - fish + chips = fish and chips
  - category: Something hot for supper
    phrases:
      - pie + mash = pie and mash
      - egg + soldiers = egg and soldiers
      - cheese + toast = cheese on toast
      - fry + up = fry-up
      - stir + fry = stir-fry
      - stake + chips = steak and chips
  - category: In a busy kitchen
    phrases:
      - serving + hatch
      - soup + pot
      - chopping + board
      - meet + cleaver = meat cleaver
      - pressure + cooker
      - bread + knife
  - category: At the ice cream van
    phrases:
      - double + scoop
      - son + day = sundae
      - corn + net = cornet
      - waffle + cone
      - long + queue
      - rocket + lolly
  - category: People who help to feed us
    phrases:
      - lunch + lady
      - milk + man = milkman
      - pizza + chef
      - fruit + picker
      - bee + keeper = beekeeper
      - weight + dress = waitress
  - category: Sayings from the kitchen
    phrases:
      - bread + winner = breadwinner
      - peace + cake = piece of cake
      - spill + beans = spill the beans
      - sour + grapes
      - couch + potato
      - half + baked = half-baked
