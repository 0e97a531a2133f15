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
      - pea + chess = peaches
      - goose + bury = gooseberry
      - grape + fruit = grapefruit
      - owl + leaves = olives
      - crab + apple
  - category: Food with a shell
    phrases:
      - pea + can = pecan
      - wall + nut = walnut
      - cash + shoe = cashew
      - lob + stir = lobster
      - cocoa + knot = coconut
      - scowl + hop = scallop
  - category: Breakfast
    phrases:
      - corn + flakes = cornflakes
      - pour + fridge = porridge
      - bake + can = bacon
      - mew + sleigh = muesli
      - pan + cake = pancake
      - cross + ant = croissant
  - category: At the bakery
    phrases:
      - dough + nut = doughnut
      - bake + gull = bagel
      - bag + net = baguette
      - paste + tree = pastry
      - crumb + pit = crumpet
      - bread + stick = breadstick
  - category: Desserts
    phrases:
      - cheese + cake = cheesecake
      - banana + split
      - apple + grumble = apple crumble
      - dry + fall = trifle
      - chocolate + moose = chocolate mousse
      - egg + glare = eclair
  - category: Sugary treats
    phrases:
      - toe + fee = toffee
      - lick + rice = liquorice
      - jelly + bean
      - pear + drop
      - hum + bug = humbug
      - bubble + gum
  - category: Something to drink
    phrases:
      - cough + fee = coffee
      - milk + shake = milkshake
      - smooth + tea = smoothie
      - lemon + spade = lemonade
      - fruit + punch
      - hot + chocolate
  - category: Fast food
    phrases:
      - onion + rings
      - happy + meal = Happy Meal
      - tack + hoe = taco
      - drive + threw = drive-through
      - pea + saw = pizza
      - chicken + wings
  - category: In a packed lunch
    phrases:
      - ray + sun = raisin
      - yo-yo + goat = yoghurt
      - chicken + wrap
      - cheese + string
      - baby + bell = Babybel
      - kick + cat = KitKat
  - category: In a salad
    phrases:
      - leg + toss = lettuce
      - rat + dish = radish
      - beat + root = beetroot
      - dress + sing = dressing
      - spring + onion
      - cell + hairy = celery
  - category: Herbs and spices
    phrases:
      - curry + panda = coriander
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
      - sad + jeans = sardines
      - bake + bins = baked beans
      - mama + lay = marmalade
      - chocolate + spread
  - category: At an Italian restaurant
    phrases:
      - pass + star = pasta
      - spy + yeti = spaghetti
      - rave + holy = ravioli
      - dough + balls
      - lasso + yawn = lasagne
      - garlic + bread
  - category: At a Chinese restaurant
    phrases:
      - chop + sticks = chopsticks
      - fortune + cookie
      - tow + phew = tofu
      - spring + roll
      - sweet + sour = sweet and sour
      - moo + dolls = noodles
  - category: At a barbecue
    phrases:
      - chalk + goal = charcoal
      - drum + stick = drumstick
      - fire + lighter = firelighter
      - spear + ribs = spare ribs
      - saw + stitch = sausage
      - cab + bob = kebab
  - category: A big roast dinner
    phrases:
      - grave + boat = gravy boat
      - rock + collie = broccoli
      - pigs + blankets = pigs in blankets
      - wish + bone = wishbone
      - crack + cling = crackling
      - turn + ski = turkey
  - category: Seafood on the menu
    phrases:
      - oink + stir = oyster
      - sword + fish = swordfish
      - lemon + sole
      - crab + sticks
      - two + gnaw = tuna
      - kip + purr = kipper
  - category: At the butcher's
    phrases:
      - lamb + chop
      - tea + bone = T-bone
      - sell + army = salami
      - hand + burglar = hamburger
      - pork + pie
      - pepper + pony = pepperoni
  - category: Snacks to share
    phrases:
      - what + sits = Wotsits
      - cheese + straws
      - pork + scratchings
      - pea + nuts = peanuts
      - monster + munch = Monster Munch
      - spring + gulls = Pringles
  - category: In the fridge or the freezer
    phrases:
      - left + over = leftovers
      - frozen + peas
      - chalk + eyes = choc ice
      - cold + claw = coleslaw
      - shoe + sea = sushi
      - cottage + cheese
  - category: Afternoon refreshments
    phrases:
      - tea + pot = teapot
      - cucumber + sandwich
      - short + bread = shortbread
      - carrot + cake
      - mop + fin = muffin
      - lemon + slice
  - category: Baking day
    phrases:
      - rolling + pin
      - eye + sing = icing
      - oven + glove
      - ape + run = apron
      - spring + curls = sprinkles
      - corn + flower = cornflour
  - category: Clearing up after dinner
    phrases:
      - dish + washer = dishwasher
      - tea + owl = tea towel
      - rub + wish = rubbish
      - elbow + grease
      - pedal + bin
      - kitchen + roll
  - category: In a soup or a stew
    phrases:
      - mash + broom = mushroom
      - ox + tail = oxtail
      - sweet + corn = sweetcorn
      - chick + peas = chickpeas
      - pot + tattoo = potato
      - dump + sling = dumpling
  - category: At the supermarket
    phrases:
      - troll + leaf = trolley
      - baa + coat = barcode
      - cash + ear = cashier
      - price + tag
      - shopping + list
      - meat + counter
  - category: Eating out
    phrases:
      - weight + dress = waitress
      - men + chew = menu
      - doggy + bag
      - tooth + pick = toothpick
      - salad + bar
      - puff + hay = buffet
  - category: Kitchen gadgets
    phrases:
      - cork + screw = corkscrew
      - nut + cracker = nutcracker
      - egg + timer
      - spit + ruler = spatula
      - garlic + press
      - microphone + wave = microwave
  - category: Comes in a bottle or a jar
    phrases:
      - maypole + stirrup = maple syrup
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
      - cheese + puffs
      - lemon + curl = lemon curd
      - corn + cob = corn on the cob
  - category: Food that is green
    phrases:
      - runner + bean
      - sea + weed = seaweed
      - cork + jet = courgette
      - art + choke = artichoke
      - pea + soup
      - spear + mint = spearmint
  - category: Packing a picnic
    phrases:
      - wet + wipes
      - apple + juice
      - boil + leg = boiled egg
      - fruit + salad
      - folding + table
      - hand + purr = hamper
  - category: Dinner-time mishaps
    phrases:
      - brain + freeze
      - food + fight
      - tan + drum = tantrum
      - heart + burn = heartburn
      - butter + fingers = butterfingers
      - broken + plate
  - category: Baked for a party
    phrases:
      - gate + tow = gateau
      - lemon + drizzle
      - cheese + twist
      - fairy + cake
      - ninja + bread = gingerbread
      - jam + dart = jam tart
  - category: In the kitchen cupboard
    phrases:
      - cling + film
      - baking + powder
      - wood + spoon = wooden spoon
      - saws + pan = saucepan
      - tin + opener
      - sock + cube = stock cube
  - category: Festive food
    phrases:
      - mince + spy = mince pie
      - chocolate + log
      - crane + bury = cranberry
      - stuff + wing = stuffing
      - fruit + cake = fruitcake
      - sit + sumo = satsuma
  - category: Something crunchy
    phrases:
      - wave + fur = wafer
      - rice + cracker
      - bread + crumbs = breadcrumbs
      - coffee + apple = toffee apple
      - monkey + nuts
      - dry + toast
  - category: At an Indian restaurant
    phrases:
      - papa + drum = poppadom
      - pillow + rice = pilau rice
      - nun + bread = naan bread
      - chicken + tickle = chicken tikka
      - lamb + hurry = lamb curry
      - onion + barge = onion bhaji
  - category: In a coffee shop
    phrases:
      - sugar + lump
      - baa + wrist = barista
      - sticky + bun
      - whip + scream = whipped cream
      - tray + bake = traybake
      - tip + jar
  - category: Flavours
    phrases:
      - van + gorilla = vanilla
      - cinema + nun = cinnamon
      - chin + jar = ginger
      - carry + camel = caramel
      - cheese + onion = cheese and onion
      - sweet + chilly = sweet chilli
  - category: Where food comes from
    phrases:
      - oar + chart = orchard
      - fishing + boat
      - chicken + run
      - wind + mill = windmill
      - corn + field = cornfield
      - cow + shed = cowshed
  - category: In the sweet shop
    phrases:
      - milk + weigh = Milky Way
      - bounce + tee = Bounty
      - hairy + bow = Haribo
      - wine + gums
      - smart + tease = Smarties
      - gob + stopper = gobstopper
  - category: In the biscuit tin
    phrases:
      - chocolate + finger
      - custard + scream = custard cream
      - ninja + nut = ginger nut
      - pig + roll = fig roll
      - giraffe + cake = Jaffa Cake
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
      - chilly + corn = chilli con carne
      - chicken + pie
      - ram + hen = ramen
  - category: What a chef does to food
    phrases:
      - barber + queue = barbecue
      - toss + salad = toss a salad
      - pick + curl = pickle
      - sea + sun = season
      - marry + eight = marinate
      - deep + fry = deep-fry
  - category: At the ice cream van
    phrases:
      - double + scoop
      - rock + road = rocky road
      - cookie + dough
      - chocolate + flake
      - twist + stir = Twister
      - toot + fruit = tutti-frutti
  - category: People who help to feed us
    phrases:
      - boot + chair = butcher
      - dinner + lady
      - milk + man = milkman
      - sheep + farmer
      - fruit + picker
      - pizza + chef
  - category: Sayings from the kitchen
    phrases:
      - apple + eye = apple of my eye
      - peace + cake = piece of cake
      - spill + beans = spill the beans
      - peas + pod = two peas in a pod
      - sour + grapes
      - storm + teacup = storm in a teacup
