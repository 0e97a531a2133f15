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
      - beat + root = beetroot
      - cab + badge = cabbage
      - chick + peas = chickpeas
      - egg + plant = eggplant
      - spring + onion
      - butter + bean
  - category: Something to eat
    phrases:
      - cheese + string
      - brr + grr = burger
      - monk + fish = monkfish
      - cottage + pie
      - jacket + potato
      - straw + bury = strawberry
  - category: Something to eat
    phrases:
      - runner + beans
      - pass + star = pasta
      - marble + cake
      - short + bread = shortbread
      - chicken + fingers
      - honey + bun
  - category: Something to eat
    phrases:
      - pigs + blankets = pigs in blankets
      - tee + cake = teacake
      - pea + can = pecan
      - star + fruit
      - cream + puff
      - water + melon = watermelon
  - category: Something to eat
    phrases:
      - blue + bury = blueberry
      - sponge + cake
      - corn + dog
      - kidney + bean
      - cheese + straws
      - pee + nuts = peanuts
  - category: Something to eat
    phrases:
      - egg + roll
      - tiger + bread
      - wall + nut = walnut
      - bear + claw
      - fairy + cake
      - club + sandwich
  - category: Grows on a tree or a bush
    phrases:
      - prickly + pair = prickly pear
      - chest + nut = chestnut
      - black + bury = blackberry
      - dragon + fruit
      - conk + car = conker
      - rose + hip = rosehip
  - category: Grows on a tree or a bush
    phrases:
      - goose + bury = gooseberry
      - cash + shoe = cashew
      - crab + apple
      - passion + fruit
      - ache + corn = acorn
      - pine + cone
  - category: Breakfast
    phrases:
      - pour + ridge = porridge
      - bake + can = bacon
      - honey + comb = honeycomb
      - sauce + itch = sausage
      - egg + soldiers = egg and soldiers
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
      - butterfly + cake
      - sticky + toffee = sticky toffee pudding
      - mud + pie
      - try + full = trifle
      - rocky + road = rockyroad
      - corn + net = cornet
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
      - sugar + mouse
      - smart + tease = Smarties
      - wine + gums
      - pepper + mint = peppermint
  - category: In the sweet shop
    phrases:
      - pick + mix = pick and mix
      - milk + weigh = Milky Way
      - gum + drop = gumdrop
      - candy + cane
      - jelly + bean
      - strawberry + laces
  - category: In the sweet shop
    phrases:
      - pair + drop = pear drop
      - candy + floss = candyfloss
      - lick + rich = liquorice
      - jaw + breaker = jawbreaker
      - hum + bug = humbug
      - cola + bottles
  - category: Something to drink
    phrases:
      - cough + fee = coffee
      - sham + pain = champagne
      - lemon + maid = lemonade
      - orange + squash
      - fruit + punch
      - butter + milk = buttermilk
  - category: Something to drink
    phrases:
      - red + bull = Red Bull
      - whisk + key = whisky
      - root + beer
      - doctor + pepper = Dr Pepper
      - bubble + tea
      - knight + cap = nightcap
  - category: On a restaurant menu
    phrases:
      - sweet + sour = sweet and sour
      - lamb + chop
      - tea + bone = T-bone steak
      - sell + army = salami
      - drum + stick = drumstick
      - dough + balls
  - category: On a restaurant menu
    phrases:
      - crab + sticks
      - pick + gulls = pickles
      - buffalo + wings
      - stir + fry = stir-fry
      - sword + fish = swordfish
      - dress + sing = dressing
  - category: Traditional British dinners
    phrases:
      - shepherd + spy = shepherd's pie
      - toad + hole = toad in the hole
      - bang + mash = bangers and mash
      - bubble + squeak = bubble and squeak
      - hot + pot = hotpot
      - meet + loaf = meatloaf
  - category: On the dinner table
    phrases:
      - saw + sir = saucer
      - tooth + pick = toothpick
      - punch + bowl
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
      - pressure + cooker
      - tee + towel = tea towel
      - nut + cracker = nutcracker
  - category: In a busy kitchen
    phrases:
      - rolling + pin
      - fish + slice
      - toe + stir = toaster
      - hot + plate = hotplate
      - ice + cube
      - waffle + iron
  - category: At the supermarket
    phrases:
      - shopping + list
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
      - cherry + top = the cherry on top
      - cheep + chips = cheap as chips
      - pinch + salt = a pinch of salt
      - bad + apple = a bad apple
      - big + cheese = the big cheese
      - food + thought = food for thought
  - category: Sayings that make you hungry
    phrases:
      - tough + nut = a tough nut to crack
      - walk + eggshells = walking on eggshells
      - sweet + tooth
      - hot + potato
      - gravy + train
      - cup + tee = not my cup of tea
  - category: Sayings that make you hungry
    phrases:
      - whine + dine = wine and dine
      - full + beans = full of beans
      - top + banana
      - save + bacon = save your bacon
      - cool + cucumber = cool as a cucumber
      - cream + crop = the cream of the crop
  - category: Sayings that make you hungry
    phrases:
      - egg + face = egg on your face
      - apple + eye = the apple of my eye
      - pie + sky = pie in the sky
      - pees + pod = two peas in a pod
      - chip + shoulder = a chip on your shoulder
      - cry + milk = crying over spilt milk
  - category: Eating out
    phrases:
      - men + ewe = menu
      - table + two = table for two
      - barber + queue = barbecue
      - ham + purr = hamper
      - take + weigh = takeaway
      - doggy + bag
  - category: At a Chinese restaurant
    phrases:
      - chop + sticks = chopsticks
      - fortune + cookie
      - one + ton = wonton
      - spring + roll
      - toe + phew = tofu
      - duck + pancakes
