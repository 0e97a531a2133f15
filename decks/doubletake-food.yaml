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
      - collie + flower = cauliflower
  - category: In the fruit bowl
    phrases:
      - man + go = mango
      - pine + apple = pineapple
      - straw + bury = strawberry
      - water + melon = watermelon
      - key + wee = kiwi
      - ape + cot = apricot
  - category: Food with a shell
    phrases:
      - pea + can = pecan
      - wall + nut = walnut
      - cash + shoe = cashew
      - lob + stir = lobster
      - boiled + egg
      - king + prawn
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
      - bay + gull = bagel
      - bag + get = baguette
      - paste + tree = pastry
      - bread + roll
      - cup + cake = cupcake
  - category: Desserts
    phrases:
      - apple + pie
      - cheese + cake = cheesecake
      - banana + split
      - sun + day = sundae
      - brown + knee = brownie
      - rice + pudding
  - category: Sugary treats
    phrases:
      - toe + fee = toffee
      - lick + rice = liquorice
      - jelly + bean
      - chewing + gum
      - gummy + bear
      - candy + floss = candyfloss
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
      - sell + tree = celery
  - category: Herbs and spices
    phrases:
      - pep + purr = pepper
      - rose + marry = rosemary
      - car + lick = garlic
      - spear + mint = spearmint
      - bay + leaf
      - curry + powder
  - category: Sauces and dips
    phrases:
      - catch + up = ketchup
      - grey + V = gravy
      - salad + dressing
      - pest + toe = pesto
      - hum + mouse = hummus
      - sour + cream
  - category: Spread on toast
    phrases:
      - peanut + butter
      - hum + knee = honey
      - blackberry + jam
      - cream + cheese
      - lime + marmalade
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
      - dump + ring = dumpling
  - category: At a barbecue
    phrases:
      - chair + coal = charcoal
      - drum + stick = drumstick
      - sticky + ribs
      - paper + plate
      - sauce + edge = sausage
      - cold + claw = coleslaw
  - category: A big roast dinner
    phrases:
      - tour + key = turkey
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
      - scale + hop = scallop
      - oil + stir = oyster
  - category: At the butcher's
    phrases:
      - pork + chop
      - chick + hen = chicken
      - duck + breast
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
      - knot + chews = nachos
  - category: Served freezing cold
    phrases:
      - eye + scream = ice cream
      - snow + cone
      - sore + bay = sorbet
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
  - category: Kinds of cake
    phrases:
      - lemon + drizzle
      - ginger + bread = gingerbread
      - chalk + lit = chocolate
      - black + forest
      - red + velvet
      - mouth + fin = muffin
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
      - bask + kit = basket
      - check + out = checkout
      - cash + ear = cashier
      - shelf + stacker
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
      - sham + pain = champagne
      - root + beer
      - baby + food
      - maple + syrup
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
      - brick + collie = broccoli
      - sea + weed = seaweed
      - mint + leaf
      - pea + pod
  - category: Packing a picnic
    phrases:
      - blank + kit = blanket
      - cool + box
      - sausage + roll
      - plastic + fork
      - pork + pie
      - water + bottle
  - category: Dinner-time mishaps
    phrases:
      - burnt + toast
      - spilt + milk
      - brain + freeze
      - food + fight
      - tummy + rumble
      - smoke + alarm
