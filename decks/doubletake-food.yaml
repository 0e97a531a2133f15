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
      - rose + hip
      - coffee + bean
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
      - corn + flakes = cornflakes
      - bake + can = bacon
      - pan + cake = pancake
      - egg + cup
      - orange + juice
      - toast + rack
  - category: At the bakery
    phrases:
      - dough + nut = doughnut
      - cream + horn
      - paste + tree = pastry
      - crumb + pit = crumpet
      - bread + stick = breadstick
      - ice + bun = iced bun
  - category: Desserts
    phrases:
      - cheese + cake = cheesecake
      - chocolate + moose = chocolate mousse
      - apple + pie
      - banana + split
      - crumb + bull = crumble
      - brown + knee = brownie
  - category: Sugary treats
    phrases:
      - pair + drop = pear drop
      - jaw + breaker = jawbreaker
      - jelly + bean
      - bubble + gum
      - hum + bug = humbug
      - candy + floss = candyfloss
  - category: Something to drink
    phrases:
      - cough + fee = coffee
      - milk + shake = milkshake
      - lemon + maid = lemonade
      - fruit + punch
      - root + beer
      - apple + juice
  - category: Fast food
    phrases:
      - onion + rings
      - happy + meal = Happy Meal
      - take + weigh = takeaway
      - chicken + bucket
      - cheese + burger = cheeseburger
      - chip + shop
  - category: In a packed lunch
    phrases:
      - ray + sun = raisin
      - chicken + wrap
      - cheese + string
      - baby + bell = Babybel
      - kick + cat = KitKat
      - cart + ten = carton
  - category: In a salad
    phrases:
      - bean + sprouts
      - beat + root = beetroot
      - dress + sing = dressing
      - spring + onion
      - rocket + leaves
      - cherry + tomato
  - category: Food with an animal in its name
    phrases:
      - tiger + bread
      - buffalo + wings
      - sugar + mouse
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
      - chocolate + spread
      - melt + cheese = melted cheese
      - pat + hay = pâté
  - category: At an Italian restaurant
    phrases:
      - pass + star = pasta
      - dough + balls
      - bread + basket
      - garlic + bread
      - pizza + oven
      - pepper + mill
  - category: At a Chinese restaurant
    phrases:
      - chop + sticks = chopsticks
      - fortune + cookie
      - one + ton = wonton
      - spring + roll
      - toe + phew = tofu
      - prawn + cracker
  - category: At a barbecue
    phrases:
      - drum + stick = drumstick
      - rib + rack = rack of ribs
      - pork + chop
      - chef + apron = chef's apron
      - burger + bun
      - meet + skewer = meat skewer
  - category: A big roast dinner
    phrases:
      - gravy + boat
      - pigs + blankets = pigs in blankets
      - wish + bone = wishbone
      - pees + carrots = peas and carrots
      - mash + potato = mashed potato
      - lamb + leg = leg of lamb
  - category: Seafood on the menu
    phrases:
      - tiger + prawn
      - sword + fish = swordfish
      - muscle + shell = mussel shell
      - crab + sticks
      - two + gnaw = tuna
      - kip + purr = kipper
  - category: At the butcher's
    phrases:
      - lamb + chop
      - chicken + wings
      - sell + army = salami
      - pork + pie
      - meat + hook
      - pig + trotters = pig's trotters
  - category: Snacks to share
    phrases:
      - cheese + straws
      - rice + cakes
      - pee + nuts = peanuts
      - chip + dip = chips and dip
      - sunflower + seeds
      - banana + chips
  - category: In the fridge or the freezer
    phrases:
      - ice + cube
      - oven + chips
      - frozen + peas
      - milk + jug
      - meet + loaf = meatloaf
      - butter + tub
  - category: Afternoon refreshments
    phrases:
      - tea + pot = teapot
      - short + bread = shortbread
      - carrot + cake
      - sugar + bowl
      - jam + tart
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
      - kitchen + roll
      - tee + towel = tea towel
      - rubber + gloves
  - category: In a soup or a stew
    phrases:
      - sweet + corn = sweetcorn
      - chick + peas = chickpeas
      - butter + beans
      - ox + tail = oxtail
      - runner + bean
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
      - dessert + trolley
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
      - orange + squash
      - whisk + key = whisky
      - nut + butter
      - baby + food
      - pickle + onion = pickled onion
      - sunflower + oil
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
      - lime + jelly
      - cooking + apple
      - mint + leaf
  - category: Packing a picnic
    phrases:
      - wet + wipes
      - jam + sandwich
      - fruit + salad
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
      - sponge + fingers
      - chocolate + log
      - cheese + twist
      - butterfly + cake
      - pair + tart = pear tart
      - cream + puff
  - category: In the kitchen cupboard
    phrases:
      - cling + film
      - saw + sir = saucer
      - sugar + cubes
      - soup + bowl
      - lemon + squeezer
      - measuring + jug
  - category: Festive food
    phrases:
      - mints + spy = mince pie
      - chocolate + coins
      - roast + goose
      - candy + cane
      - fruit + cake = fruitcake
      - turkey + leg
  - category: Something crunchy
    phrases:
      - crew + ton = crouton
      - bread + crumbs = breadcrumbs
      - carrot + sticks
      - potato + chips
      - rice + cracker
      - pork + scratchings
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
      - sugar + lump
      - sticky + bun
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
      - oyster + bed
  - category: In the sweet shop
    phrases:
      - milk + weigh = Milky Way
      - lemon + drop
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
      - cocktail + umbrella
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
      - jacket + potato
      - egg + soldiers = egg and soldiers
      - cheese + toast = cheese on toast
      - cottage + pie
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
      - cookie + dough
      - corn + net = cornet
      - sugar + cone
      - chocolate + flake
      - rocket + lolly
  - category: People who help to feed us
    phrases:
      - dinner + lady
      - milk + man = milkman
      - pizza + chef
      - fruit + picker
      - bee + keeper = beekeeper
      - weight + dress = waitress
  - category: Sayings from the kitchen
    phrases:
      - storm + teacup = storm in a teacup
      - peace + cake = piece of cake
      - spill + beans = spill the beans
      - sour + grapes
      - couch + potato
      - top + banana
