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
      - sweet + potato
  - category: In the fruit bowl
    phrases:
      - man + go = mango
      - pine + apple = pineapple
      - straw + belly = strawberry
      - lie + cheese = lychees
      - key + wee = kiwi
      - rasp + bury = raspberry
  - category: Food with a shell
    phrases:
      - pea + can = pecan
      - wall + nut = walnut
      - cash + shoe = cashew
      - lob + stir = lobster
      - coke + nut = coconut
      - scowl + hop = scallop
  - category: Breakfast
    phrases:
      - corn + flakes = cornflakes
      - pour + ridge = porridge
      - bake + can = bacon
      - poached + egg
      - hash + browns
      - cross + ant = croissant
  - category: At the bakery
    phrases:
      - dough + nut = doughnut
      - bay + gull = bagel
      - ginger + bread = gingerbread
      - paste + tree = pastry
      - bread + roll
      - cup + cake = cupcake
  - category: Desserts
    phrases:
      - apple + pie
      - cheese + cake = cheesecake
      - banana + split
      - fruit + salad
      - try + full = trifle
      - sun + day = sundae
  - category: Sugary treats
    phrases:
      - toe + fee = toffee
      - lick + rice = liquorice
      - jelly + bean
      - bubble + gum
      - hum + bug = humbug
      - jaw + breaker = jawbreaker
  - category: Something to drink
    phrases:
      - cough + fee = coffee
      - milk + shake = milkshake
      - coke + hoe = cocoa
      - lemon + aid = lemonade
      - hot + chocolate
      - sham + pain = champagne
  - category: Fast food
    phrases:
      - fall + awful = falafel
      - hot + dog
      - gnat + shows = nachos
      - onion + rings
      - curly + fries
      - tack + hoe = taco
  - category: In a packed lunch
    phrases:
      - tuna + wrap
      - crisp + packet
      - ray + sun = raisin
      - yo-yo + goat = yoghurt
      - scotch + egg = Scotch egg
      - cheese + string
  - category: In a salad
    phrases:
      - rock + kit = rocket
      - red + dish = radish
      - beat + root = beetroot
      - cherry + tomato
      - spring + onion
      - crew + tongs = croutons
  - category: Herbs and seasonings
    phrases:
      - pepper + corn = peppercorn
      - rose + marry = rosemary
      - car + lick = garlic
      - spear + mint = spearmint
      - pass + sleigh = parsley
      - chilly + powder = chilli powder
  - category: Sauces and dips
    phrases:
      - catch + up = ketchup
      - grave + wee = gravy
      - mayor + neighs = mayonnaise
      - pest + toe = pesto
      - hum + mouse = hummus
      - sour + cream
  - category: On a slice of toast
    phrases:
      - chocolate + spread
      - hum + knee = honey
      - fried + egg
      - cream + cheese
      - mama + laid = marmalade
      - baked + beans
  - category: At an Italian restaurant
    phrases:
      - pass + star = pasta
      - meat + ball = meatball
      - tear + miss you = tiramisu
      - bread + stick = breadstick
      - palm + sand = Parmesan
      - wrist + auto = risotto
  - category: At a Chinese restaurant
    phrases:
      - chop + sticks = chopsticks
      - toe + phew = tofu
      - fortune + cookie
      - spring + roll
      - stir + fry = stir-fry
      - new + dolls = noodles
  - category: At a barbecue
    phrases:
      - chair + coal = charcoal
      - drum + stick = drumstick
      - burger + bun
      - paper + plate
      - sauce + edge = sausage
      - key + bob = kebab
  - category: A big roast dinner
    phrases:
      - gravy + boat
      - rock + collie = broccoli
      - pass + nip = parsnip
      - carving + knife
      - wish + bone = wishbone
      - crack + cling = crackling
  - category: Seafood on the menu
    phrases:
      - oi + stir = oyster
      - scam + pea = scampi
      - sword + fish = swordfish
      - hat + dock = haddock
      - muscle + shells = mussel shells
      - two + gnaw = tuna
  - category: At the butcher's
    phrases:
      - pork + chop
      - lamb + shank
      - tea + bone = T-bone
      - spare + ribs
      - sell + army = salami
      - sir + lion = sirloin
  - category: Snacks to share
    phrases:
      - pop + corn = popcorn
      - owl + leaves = olives
      - potato + chips
      - cheese + straws
      - whisk + hits = biscuits
      - pea + nuts = peanuts
  - category: Served freezing cold
    phrases:
      - eye + scream = ice cream
      - frozen + yoghurt
      - saw + bay = sorbet
      - ice + cube
      - slush + puppy = Slush Puppie
      - pop + cycle = popsicle
  - category: Afternoon refreshments
    phrases:
      - tea + pot = teapot
      - saw + sir = saucer
      - sugar + lump
      - short + bread = shortbread
      - flap + jack = flapjack
      - crumb + pit = crumpet
  - category: Baking day
    phrases:
      - mixing + bowl
      - egg + white
      - eye + sing = icing
      - wooden + spoon
      - ape + run = apron
      - cookie + cutter
  - category: Clearing up after dinner
    phrases:
      - dish + washer = dishwasher
      - tee + trowel = tea towel
      - kitchen + sink
      - rub + dish = rubbish
      - drying + rack
      - elbow + grease
  - category: In a bowl of soup
    phrases:
      - mush + room = mushroom
      - pump + king = pumpkin
      - ox + tail = oxtail
      - French + onion
      - sweet + corn = sweetcorn
      - lend + till = lentil
  - category: At the supermarket
    phrases:
      - bask + kit = basket
      - bar + code = barcode
      - price + tag
      - check + out = checkout
      - cash + ear = cashier
      - coo + pawn = coupon
  - category: Eating out
    phrases:
      - weight + dress = waitress
      - men + you = menu
      - doggy + bag
      - tooth + pick = toothpick
      - head + chef
      - buff + hay = buffet
  - category: Kitchen gadgets
    phrases:
      - cork + screw = corkscrew
      - nut + cracker = nutcracker
      - egg + timer
      - garlic + press
      - spat + ruler = spatula
      - lay + dull = ladle
  - category: Comes in a bottle or a jar
    phrases:
      - pick + kill = pickle
      - chat + knee = chutney
      - root + beer
      - baby + food
      - tree + kill = treacle
      - hot + sauce
  - category: Food that is yellow
    phrases:
      - egg + yoke = egg yolk
      - lemon + slice
      - corn + cob = corn on the cob
      - melted + cheese
      - cuss + tart = custard
      - baa + nana = banana
  - category: Food that is green
    phrases:
      - bean + sprout
      - goose + berry = gooseberry
      - arty + choke = artichoke
      - sea + weed = seaweed
      - core + jet = courgette
      - pea + pod
  - category: Packing a picnic
    phrases:
      - wet + wipes
      - blank + kit = blanket
      - pass + tee = pasty
      - plastic + fork
      - thumb + moss = Thermos
      - pork + pie
  - category: Dinner-time mishaps
    phrases:
      - burnt + toast
      - kick + cups = hiccups
      - brain + freeze
      - food + fight
      - tan + drum = tantrum
      - smoke + alarm
  - category: On the cake stand
    phrases:
      - muff + fin = muffin
      - gate + tow = gateau
      - bat + iceberg = Battenberg
      - lemon + drizzle
      - black + forest = Black Forest
      - jam + tart
  - category: Cheeses
    phrases:
      - moth + umbrella = mozzarella
      - camel + bear = Camembert
      - eat + dam = Edam
      - hello + me = halloumi
      - shed + tar = cheddar
      - stilt + tin = Stilton
  - category: Kinds of pasta
    phrases:
      - spy + yeti = spaghetti
      - mask + pony = macaroni
      - pen + neigh = penne
      - rave + holy = ravioli
      - angel + hair
      - lasso + yawn = lasagne
  - category: On top of a pizza
    phrases:
      - pepper + pony = pepperoni
      - ant + shove = anchovy
      - cape + purrs = capers
      - red + onion
      - goat + cheese = goat's cheese
      - hello + piano = jalapeño
  - category: At an Indian restaurant
    phrases:
      - pop + drum = poppadom
      - pillow + rice = pilau rice
      - nan + bread = naan bread
      - sum + moose = samosa
      - wind + loo = vindaloo
      - mango + lasso = mango lassi
  - category: In a coffee shop
    phrases:
      - cap + chin = cappuccino
      - express + sew = espresso
      - bar + wrist = barista
      - flat + white
      - whipped + cream
      - tip + jar
  - category: In the spice rack
    phrases:
      - nut + mug = nutmeg
      - gin + jaw = ginger
      - cinema + nun = cinnamon
      - van + gorilla = vanilla
      - queue + moon = cumin
      - bay + leaf
  - category: At the greengrocer's
    phrases:
      - ape + cot = apricot
      - sit + sumo = satsuma
      - queue + comb = cucumber
      - cell + hairy = celery
      - grape + fruit = grapefruit
      - runner + beans
  - category: In the sweet shop
    phrases:
      - milky + weigh = Milky Way
      - bounce + tee = Bounty
      - after + ate = After Eight
      - gob + stopper = gobstopper
      - pear + drops
      - shh + bet = sherbet
  - category: In the biscuit tin
    phrases:
      - ginger + snap
      - wave + fur = wafer
      - oar + yo-yo = Oreo
      - custard + scream = custard cream
      - chocolate + finger
      - jam + dodger = Jammie Dodger
  - category: School dinners
    phrases:
      - fish + fingers
      - shepherd + spy = shepherd's pie
      - jacket + potato
      - toad + hole = toad in the hole
      - apple + grumble = apple crumble
      - mushy + peace = mushy peas
  - category: Ways to cook an egg
    phrases:
      - scram + bald = scrambled
      - arm + lit = omelette
      - hard + boiled = hard-boiled
      - sunny + side up = sunny side up
      - shoe + fly = soufflé
      - French + toast
  - category: What a chef does
    phrases:
      - barber + queue = barbecue
      - swim + mower = simmer
      - marry + neigh = marinate
      - deep + fry = deep-fry
      - spring + curl = sprinkle
      - wash + up
  - category: At the ice cream van
    phrases:
      - core + net = cornet
      - lolly + stick
      - double + scoop
      - mint + chip
      - rocky + rowed = rocky road
      - strawberry + sauce
  - category: Not at dinner, please!
    phrases:
      - bell + chin = belching
      - talking + mouth full = talking with your mouth full
      - licking + plate = licking the plate
      - elbows + table = elbows on the table
      - slurping + soup
      - slow + ouch = slouch
  - category: Sayings with food in them
    phrases:
      - cool + cucumber = cool as a cucumber
      - hot + potato
      - sour + grapes
      - bread + winner = breadwinner
      - peas + pot = two peas in a pod
      - fool + beans = full of beans
