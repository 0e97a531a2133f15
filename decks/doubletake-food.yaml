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
      - green + bean
      - sweet + potato
  - category: In the fruit bowl
    phrases:
      - man + go = mango
      - pine + apple = pineapple
      - straw + bury = strawberry
      - water + melon = watermelon
      - key + wee = kiwi
      - blue + berry = blueberry
  - category: Food with a shell
    phrases:
      - pea + can = pecan
      - wall + nut = walnut
      - cash + shoe = cashew
      - lob + stir = lobster
      - boiled + egg
      - cocoa + nut = coconut
  - category: Breakfast
    phrases:
      - corn + flakes = cornflakes
      - pour + ridge = porridge
      - bake + can = bacon
      - scrambled + eggs
      - pan + cake = pancake
      - orange + juice
  - category: At the bakery
    phrases:
      - dough + nut = doughnut
      - sour + dough = sourdough
      - apple + turn over = apple turnover
      - paste + tree = pastry
      - bread + roll
      - cup + cake = cupcake
  - category: Desserts
    phrases:
      - apple + pie
      - cheese + cake = cheesecake
      - banana + split
      - fruit + salad
      - brown + knee = brownie
      - rice + pudding
  - category: Sugary treats
    phrases:
      - toe + fee = toffee
      - lick + rice = liquorice
      - jelly + bean
      - chewing + gum
      - gummy + bear
      - jaw + breaker = jawbreaker
  - category: Something to drink
    phrases:
      - cough + fee = coffee
      - milk + shake = milkshake
      - smooth + tea = smoothie
      - lemon + aid = lemonade
      - hot + chocolate
      - fizzy + water
  - category: Fast food
    phrases:
      - ham + burger = hamburger
      - hot + dog
      - chicken + nuggets
      - onion + rings
      - curly + fries
      - tack + hoe = taco
  - category: In a packed lunch
    phrases:
      - sand + witch = sandwich
      - cook + key = cookie
      - ray + sun = raisin
      - juice + box
      - string + cheese
      - cereal + bar
  - category: In a salad
    phrases:
      - iceberg + lettuce
      - red + dish = radish
      - beat + root = beetroot
      - cherry + tomato
      - spring + onion
      - bell + pepper
  - category: Herbs and seasonings
    phrases:
      - pepper + corn = peppercorn
      - rose + marry = rosemary
      - car + lick = garlic
      - spear + mint = spearmint
      - sea + salt
      - chilly + powder = chilli powder
  - category: Sauces and dips
    phrases:
      - catch + up = ketchup
      - grey + V = gravy
      - salad + dressing
      - pest + toe = pesto
      - hum + mouse = hummus
      - sour + cream
  - category: On a slice of toast
    phrases:
      - peanut + butter
      - hum + knee = honey
      - fried + egg
      - cream + cheese
      - mashed + banana
      - baked + beans
  - category: At an Italian restaurant
    phrases:
      - pass + star = pasta
      - meat + ball = meatball
      - peas + saw = pizza
      - bread + stick = breadstick
      - olive + oil
      - pepper + grinder
  - category: At a Chinese restaurant
    phrases:
      - chop + sticks = chopsticks
      - crispy + duck
      - fortune + cookie
      - spring + roll
      - stir + fry = stir-fry
      - fried + rice
  - category: At a barbecue
    phrases:
      - chair + coal = charcoal
      - drum + stick = drumstick
      - sticky + ribs
      - paper + plate
      - sauce + edge = sausage
      - corn + cob = corn on the cob
  - category: A big roast dinner
    phrases:
      - gravy + boat
      - mashed + potato
      - pass + nip = parsnip
      - carving + knife
      - wish + bone = wishbone
      - apple + sauce
  - category: Seafood on the menu
    phrases:
      - crab + stick
      - smoked + salmon
      - sword + fish = swordfish
      - hat + dock = haddock
      - fish + cake = fishcake
      - two + gnaw = tuna
  - category: At the butcher's
    phrases:
      - pork + chop
      - chick + hen = chicken
      - tea + bone = T-bone
      - leg + lamb = leg of lamb
      - sell + army = salami
      - ground + beef
  - category: Snacks to share
    phrases:
      - pop + corn = popcorn
      - crack + car = cracker
      - potato + chips
      - cheese + puffs
      - trail + mix
      - pea + nuts = peanuts
  - category: Served freezing cold
    phrases:
      - eye + scream = ice cream
      - snow + cone
      - iced + tea
      - ice + cube
      - frozen + peas
      - pop + cycle = popsicle
  - category: Afternoon refreshments
    phrases:
      - tea + pot = teapot
      - saw + sir = saucer
      - sugar + lump
      - short + bread = shortbread
      - milk + jug
      - crumb + pit = crumpet
  - category: Baking day
    phrases:
      - mixing + bowl
      - egg + white
      - bat + tear = batter
      - wooden + spoon
      - ape + run = apron
      - cookie + cutter
  - category: Clearing up after dinner
    phrases:
      - dish + washer = dishwasher
      - paper + towel
      - kitchen + sink
      - dirty + plates
      - drying + rack
      - soapy + water
  - category: In a bowl of soup
    phrases:
      - mush + room = mushroom
      - pump + king = pumpkin
      - ox + tail = oxtail
      - split + pea
      - sweet + corn = sweetcorn
      - butter + nut = butternut
  - category: At the supermarket
    phrases:
      - shopping + list
      - bar + code = barcode
      - price + tag
      - check + out = checkout
      - cash + ear = cashier
      - frozen + food
  - category: Eating out
    phrases:
      - wait + tear = waiter
      - men + you = menu
      - doggy + bag
      - tooth + pick = toothpick
      - head + chef
      - wine + list
  - category: Kitchen gadgets
    phrases:
      - cork + screw = corkscrew
      - nut + cracker = nutcracker
      - egg + timer
      - cheese + grater
      - blend + door = blender
      - potato + peeler
  - category: Comes in a bottle or a jar
    phrases:
      - pick + kill = pickle
      - apple + juice
      - root + beer
      - baby + food
      - cooking + oil
      - hot + sauce
  - category: Food that is yellow
    phrases:
      - butt + tear = butter
      - lemon + slice
      - egg + noodles
      - melted + cheese
      - cuss + tart = custard
      - banana + skin
  - category: Food that is green
    phrases:
      - bean + sprout
      - goose + berry = gooseberry
      - arty + choke = artichoke
      - sea + weed = seaweed
      - mint + leaf
      - pea + pod
  - category: Packing a picnic
    phrases:
      - bug + spray
      - paper + cups
      - potato + salad
      - plastic + fork
      - folding + chair
      - water + bottle
  - category: Dinner-time mishaps
    phrases:
      - burnt + toast
      - spilt + milk
      - brain + freeze
      - food + fight
      - tummy + rumble
      - smoke + alarm
