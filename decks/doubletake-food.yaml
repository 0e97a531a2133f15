title: Food and drink
kind: doubletake
rating: family
cards:
  - category: Vegetables
    phrases:
      - car + rot = carrot
      - spin + itch = spinach
      - turn + nip = turnip
      - collie + flower = cauliflower
      - pass + snip = parsnip
      - string + beans
  - category: Vegetables
    phrases:
      - cab + badge = cabbage
      - chick + peas = chickpeas
      - egg + plant = eggplant
      - mush + room = mushroom
      - butter + nut = butternut squash
      - bell + pepper
  - category: Fast food
    phrases:
      - brr + grr = burger
      - onion + rings
      - corn + dog
      - happy + meal = Happy Meal
      - curly + fries
      - sew + door = soda
  - category: Something to eat
    phrases:
      - bake + beans = baked beans
      - pass + star = pasta
      - marble + cake
      - ray + sun = raisin
      - chicken + fingers
      - rice + pudding
  - category: Something to eat
    phrases:
      - pigs + blankets = pigs in blankets
      - carrot + cake
      - pea + can = pecan
      - flat + bread = flatbread
      - cream + puff
      - water + melon = watermelon
  - category: Something to eat
    phrases:
      - short + bread = shortbread
      - sponge + cake
      - crack + car = cracker
      - straw + bury = strawberry
      - finger + food
      - pee + nuts = peanuts
  - category: Something to eat
    phrases:
      - egg + roll
      - pop + tart = Pop-Tart
      - wall + nut = walnut
      - pepper + corn = peppercorn
      - spare + ribs
      - club + sandwich
  - category: Sugary treats
    phrases:
      - gummy + worms
      - chocolate + coins
      - cotton + candy
      - snow + cone
      - pop + sickle = Popsicle
      - lemon + drop
  - category: Grows on a tree or a bush
    phrases:
      - chest + nut = chestnut
      - cash + shoe = cashew
      - crab + apple
      - dragon + fruit
      - ache + corn = acorn
      - pine + cone
  - category: Breakfast
    phrases:
      - pour + ridge = porridge
      - bake + can = bacon
      - honey + comb = honeycomb
      - sauce + itch = sausage
      - corn + flakes = cornflakes
      - grape + fruit = grapefruit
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
      - apple + turnover
      - upside-down + cake
      - mud + pie
      - try + full = trifle
      - rocky + road
      - chocolate + log
  - category: Desserts
    phrases:
      - banana + split
      - brown + knee = brownie
      - crumb + bull = crumble
      - chocolate + moose = chocolate mousse
      - son + day = sundae
      - cheese + cake = cheesecake
  - category: In the sweet shop
    phrases:
      - tick + tack = Tic Tac
      - star + burst = Starburst
      - chocolate + bunny
      - smart + tease = Smarties
      - candy + necklace
      - pepper + mint = peppermint
  - category: In the sweet shop
    phrases:
      - chocolate + kiss
      - milk + weigh = Milky Way
      - gum + drop = gumdrop
      - candy + cane
      - jelly + bean
      - life + savers = Life Savers
  - category: In the sweet shop
    phrases:
      - cough + drop
      - candy + apple
      - lick + rich = liquorice
      - jaw + breaker = jawbreaker
      - gum + bear = gummy bear
      - cola + bottles
  - category: Something to drink
    phrases:
      - cough + fee = coffee
      - sigh + door = cider
      - lemon + maid = lemonade
      - ice + tea = iced tea
      - fruit + punch
      - coconut + milk
  - category: Something to drink
    phrases:
      - red + bull = Red Bull
      - whisk + key = whisky
      - root + beer
      - doctor + pepper = Dr Pepper
      - bubble + tea
      - mountain + dew = Mountain Dew
  - category: On a restaurant menu
    phrases:
      - sweet + sour = sweet and sour
      - lamb + chop
      - tea + bone = T-bone steak
      - sell + army = salami
      - drum + stick = drumstick
      - potato + wedges
  - category: On a restaurant menu
    phrases:
      - potato + skins
      - pick + gulls = pickles
      - buffalo + wings
      - stir + fry = stir-fry
      - sword + fish = swordfish
      - dress + sing = dressing
  - category: Something hot for supper
    phrases:
      - shepherd + spy = shepherd's pie
      - cheese + burger = cheeseburger
      - pull + pork = pulled pork
      - mash + potato = mashed potato
      - new + dolls = noodles
      - meet + loaf = meatloaf
  - category: On the dinner table
    phrases:
      - saw + sir = saucer
      - tooth + pick = toothpick
      - salt + shaker
      - whine + glass = wine glass
      - wish + bone = wishbone
      - nap + king = napkin
  - category: On the dinner table
    phrases:
      - catch + up = ketchup
      - gravy + boat
      - stake + knife = steak knife
      - pepper + mill
      - egg + cup
      - tee + spoon = teaspoon
  - category: In a busy kitchen
    phrases:
      - cork + screw = corkscrew
      - egg + timer
      - lay + doll = ladle
      - cookie + cutter
      - oven + glove
      - nut + cracker = nutcracker
  - category: In a busy kitchen
    phrases:
      - rolling + pin
      - micro + wave = microwave
      - toe + stir = toaster
      - fridge + magnet
      - ice + cube
      - waffle + iron
  - category: At the supermarket
    phrases:
      - check + out = checkout
      - cash + ear = cashier
      - bar + code = barcode
      - shop + lifter = shoplifter
      - pocket + change
      - queue + pawn = coupon
  - category: Sayings that make you hungry
    phrases:
      - bread + winner = breadwinner
      - spill + beans = spill the beans
      - half + baked = half-baked
      - couch + potato
      - peace + cake = piece of cake
      - sour + grapes
  - category: Sayings that make you hungry
    phrases:
      - food + thought = food for thought
      - cherry + top = the cherry on top
      - pinch + salt = a pinch of salt
      - bad + apple = a bad apple
      - big + cheese = the big cheese
      - pees + pod = two peas in a pod
  - category: Sayings that make you hungry
    phrases:
      - tough + nut = a tough nut to crack
      - walk + eggshells = walking on eggshells
      - sweet + tooth
      - hot + potato
      - go + bananas
      - cup + tee = not my cup of tea
  - category: Sayings that make you hungry
    phrases:
      - whine + dine = wine and dine
      - full + beans = full of beans
      - eat + words = eat your words
      - bring + bacon = bring home the bacon
      - pack + sardines = packed like sardines
      - red + tomato = red as a tomato
  - category: Sayings that make you hungry
    phrases:
      - egg + face = egg on your face
      - apple + I = the apple of my eye
      - pie + sky = pie in the sky
      - flat + pancake = flat as a pancake
      - nut + shell = in a nutshell
      - cry + milk = crying over spilt milk
  - category: Eating out
    phrases:
      - men + ewe = menu
      - table + two = table for two
      - barber + queue = barbecue
      - drive + through = drive-through
      - food + truck
      - doggy + bag
  - category: At a Chinese restaurant
    phrases:
      - chop + sticks = chopsticks
      - fortune + cookie
      - one + ton = wonton
      - spring + roll
      - toe + phew = tofu
      - sticky + rice
