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
      - ape + cot = apricot
      - pea + cheese = peaches
      - goose + bury = gooseberry
      - cocoa + beans
      - owl + leaves = olives
      - crab + apple
  - category: Food with a shell
    phrases:
      - pea + can = pecan
      - wall + nut = walnut
      - cash + shoe = cashew
      - lob + stir = lobster
      - cocoa + knot = coconut
      - skull + hop = scallop
  - category: Breakfast
    phrases:
      - corn + flakes = cornflakes
      - pour + fridge = porridge
      - bake + can = bacon
      - moose + sleigh = muesli
      - pan + cake = pancake
      - cross + ant = croissant
  - category: At the bakery
    phrases:
      - dough + nut = doughnut
      - bake + gull = bagel
      - bag + jet = baguette
      - paste + tree = pastry
      - crumb + pit = crumpet
      - bread + stick = breadstick
  - category: Desserts
    phrases:
      - cheese + cake = cheesecake
      - mare + ring = meringue
      - apple + grumble = apple crumble
      - dry + fall = trifle
      - chocolate + moose = chocolate mousse
      - egg + glare = eclair
  - category: Sugary treats
    phrases:
      - toe + fee = toffee
      - lick + rice = liquorice
      - jelly + bean
      - bubble + gum
      - hum + bug = humbug
      - candy + floss = candyfloss
  - category: Something to drink
    phrases:
      - cough + fee = coffee
      - milk + shake = milkshake
      - smooth + tea = smoothie
      - lemon + maid = lemonade
      - fruit + punch
      - root + beer
  - category: Fast food
    phrases:
      - onion + rings
      - happy + meal = Happy Meal
      - tack + hoe = taco
      - take + weigh = takeaway
      - French + fries
      - chicken + bucket
  - category: In a packed lunch
    phrases:
      - ray + sun = raisin
      - yolk + hurt = yoghurt
      - chicken + wrap
      - cheese + string
      - baby + bell = Babybel
      - kick + cat = KitKat
  - category: In a salad
    phrases:
      - letter + hiss = lettuce
      - rat + dish = radish
      - beat + root = beetroot
      - dress + sing = dressing
      - spring + onion
      - cell + hairy = celery
  - category: Herbs and spices
    phrases:
      - pepper + corn = peppercorn
      - rose + marry = rosemary
      - car + lick = garlic
      - pass + sleigh = parsley
      - chilly + powder = chilli powder
      - nut + mug = nutmeg
  - category: Sauces and dips
    phrases:
      - catch + cup = ketchup
      - grave + wee = gravy
      - mayor + neighs = mayonnaise
      - paste + toe = pesto
      - hum + mouse = hummus
      - sour + scream = sour cream
  - category: On a slice of toast
    phrases:
      - hum + knee = honey
      - scream + cheese = cream cheese
      - mama + maid = marmalade
      - strawberry + jam
      - scramble + legs = scrambled eggs
      - nut + tailor = Nutella
  - category: At an Italian restaurant
    phrases:
      - pass + star = pasta
      - spy + yeti = spaghetti
      - bowling + knees = bolognese
      - dough + balls
      - jelly + toe = gelato
      - garlic + bread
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
      - chalk + goal = charcoal
      - drum + stick = drumstick
      - potato + salad
      - spear + ribs = spare ribs
      - saw + stitch = sausage
      - pork + chop
  - category: A big roast dinner
    phrases:
      - gravy + boat
      - rock + collie = broccoli
      - pigs + blankets = pigs in blankets
      - wish + bone = wishbone
      - crack + cling = crackling
      - turn + key = turkey
  - category: Seafood on the menu
    phrases:
      - tiger + prawn
      - sword + fish = swordfish
      - hat + dock = haddock
      - crab + sticks
      - two + gnaw = tuna
      - kip + purr = kipper
  - category: At the butcher's
    phrases:
      - lamb + chop
      - chicken + wings
      - sell + army = salami
      - hand + burglar = hamburger
      - pork + pie
      - pepper + pony = pepperoni
  - category: Snacks to share
    phrases:
      - snatch + toes = nachos
      - cheese + straws
      - rice + cakes
      - pea + nuts = peanuts
      - bread + sticks = breadsticks
      - prince + gulls = Pringles
  - category: In the fridge or the freezer
    phrases:
      - ice + cube
      - oven + chips
      - chalk + eyes = choc ice
      - cold + claw = coleslaw
      - frozen + peas
      - milk + jug
  - category: Afternoon refreshments
    phrases:
      - tea + pot = teapot
      - bees + kit = biscuit
      - short + bread = shortbread
      - carrot + cake
      - cucumber + sandwich
      - jam + tart
  - category: Baking day
    phrases:
      - wooden + spoon
      - eye + sing = icing
      - oven + glove
      - ape + run = apron
      - spring + curls = sprinkles
      - rolling + pin
  - category: Clearing up after dinner
    phrases:
      - dish + washer = dishwasher
      - tea + owl = tea towel
      - rub + wish = rubbish
      - plate + rack
      - pedal + bin
      - kitchen + roll
  - category: In a soup or a stew
    phrases:
      - mash + room = mushroom
      - lend + tills = lentils
      - sweet + corn = sweetcorn
      - chick + peas = chickpeas
      - butter + beans
      - dump + sling = dumpling
  - category: At the supermarket
    phrases:
      - troll + knee = trolley
      - shopping + list
      - cash + ear = cashier
      - price + tag
      - pay + mint = payment
      - queue + pond = coupon
  - category: Eating out
    phrases:
      - weight + dress = waitress
      - men + chew = menu
      - doggy + bag
      - tooth + pick = toothpick
      - table + manners
      - pizza + hut = Pizza Hut
  - category: Kitchen gadgets
    phrases:
      - cork + screw = corkscrew
      - nut + cracker = nutcracker
      - egg + timer
      - lay + doll = ladle
      - cheese + crater = cheese grater
      - microphone + wave = microwave
  - category: Comes in a bottle or a jar
    phrases:
      - orange + squash
      - chat + knee = chutney
      - peanut + butter
      - baby + food
      - tree + curl = treacle
      - apple + saws = apple sauce
  - category: Food that is yellow
    phrases:
      - egg + joke = egg yolk
      - honey + comb = honeycomb
      - mouse + dart = mustard
      - lemon + tart
      - shed + door = cheddar
      - sponge + cake
  - category: Food that is green
    phrases:
      - runner + bean
      - sea + weed = seaweed
      - cork + jet = courgette
      - queue + camper = cucumber
      - pea + soup
      - mint + sauce
  - category: Packing a picnic
    phrases:
      - wet + wipes
      - apple + juice
      - boil + leg = boiled egg
      - fruit + salad
      - plank + kit = blanket
      - folding + table
  - category: Dinner-time mishaps
    phrases:
      - brain + freeze
      - food + fight
      - tan + drum = tantrum
      - heart + burn = heartburn
      - butter + fingers = butterfingers
      - burnt + toast
  - category: Baked for a party
    phrases:
      - gate + tow = gateau
      - lemon + drizzle
      - butterfly + cake
      - flap + jack = flapjack
      - ninja + bread = gingerbread
      - frown + knees = brownies
  - category: In the kitchen cupboard
    phrases:
      - cling + film
      - bacon + powder = baking powder
      - coffee + beans
      - saws + pan = saucepan
      - sugar + cubes
      - sock + cube = stock cube
  - category: Festive food
    phrases:
      - mints + spy = mince pie
      - chocolate + coins
      - crane + bury = cranberry
      - candy + cane
      - fruit + cake = fruitcake
      - sit + sumo = satsuma
  - category: Something crunchy
    phrases:
      - wave + fur = wafer
      - rice + cracker
      - bread + crumbs = breadcrumbs
      - gran + roller = granola
      - monkey + nuts
      - carrot + sticks
  - category: At an Indian restaurant
    phrases:
      - papa + drum = poppadom
      - pillow + rice = pilau rice
      - nun + bread = naan bread
      - chicken + tickle = chicken tikka
      - sumo + saw = samosa
      - onion + barge = onion bhaji
  - category: In a coffee shop
    phrases:
      - sugar + lump
      - mug + fin = muffin
      - sticky + bun
      - whip + scream = whipped cream
      - lemon + slice
      - tip + jar
  - category: Flavours
    phrases:
      - van + gorilla = vanilla
      - cinema + nun = cinnamon
      - chin + jar = ginger
      - pepper + mint = peppermint
      - cheese + onion = cheese and onion
      - sweet + chilly = sweet chilli
  - category: Where food comes from
    phrases:
      - oar + chart = orchard
      - fishing + boat
      - bake + hurry = bakery
      - wind + mill = windmill
      - corn + field = cornfield
      - cow + shed = cowshed
  - category: In the sweet shop
    phrases:
      - milk + weigh = Milky Way
      - lemon + drop
      - hairy + bow = Haribo
      - wine + gums
      - smart + tease = Smarties
      - tick + tack = Tic Tac
  - category: In the biscuit tin
    phrases:
      - chocolate + finger
      - custard + scream = custard cream
      - ninja + snap = gingersnap
      - rich + tea
      - fig + roll
      - party + ring
  - category: Traditional British dinners
    phrases:
      - shepherd + spy = shepherd's pie
      - toad + hole = toad in the hole
      - bang + mash = bangers and mash
      - fish + ships = fish and chips
      - bubble + squeak = bubble and squeak
      - hot + pot = hotpot
  - category: Something hot for supper
    phrases:
      - jacket + potato
      - egg + soldiers = egg and soldiers
      - castle + roll = casserole
      - chicken + curry
      - cheese + toast = cheese on toast
      - pie + yell = paella
  - category: What a chef does to food
    phrases:
      - barber + queue = barbecue
      - tea + frost = defrost
      - pick + curl = pickle
      - sea + sun = season
      - crumb + bull = crumble
      - liquid + eyes = liquidise
  - category: At the ice cream van
    phrases:
      - double + scoop
      - chocolate + sauce
      - cookie + dough
      - snow + comb = snow cone
      - raspberry + ripple
      - corn + net = cornet
  - category: People who help to feed us
    phrases:
      - boot + chair = butcher
      - dinner + lady
      - milk + man = milkman
      - pizza + chef
      - fruit + picker
      - grow + saw = grocer
  - category: Sayings from the kitchen
    phrases:
      - storm + teacup = storm in a teacup
      - peace + cake = piece of cake
      - spill + beans = spill the beans
      - big + cheese = the big cheese
      - sour + grapes
      - couch + potato
