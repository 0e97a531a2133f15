title: Food and drink
kind: super-match
rating: family
cards:
  - text: "Apple ___"
    side: gold
    answers: [pie, juice, crumble]
  - text: "___ cake"
    side: plain
    answers: [birthday, chocolate, carrot]
  - text: "Chocolate ___"
    side: plain
    answers: [cake, bar, biscuit]
  - text: "Tin of ___"
    side: gold
    answers: [beans, soup, tuna]
  - text: "Lemon ___"
    side: gold
    answers: [juice, drizzle, curd]
  - text: "___ soup"
    side: plain
    answers: [tomato, chicken, mushroom]
  - text: "Hot ___"
    side: plain
    answers: [chocolate, dog, water]
  - text: "___ sandwich"
    side: gold
    answers: [cheese, ham, bacon]
  - text: "Chicken ___"
    side: gold
    answers: [nuggets, pox, wings]
  - text: "___ pie"
    side: plain
    answers: [apple, shepherd's, mince]
  - text: "Tea ___"
    side: plain
    answers: [bag, pot, cup]
  - text: "___ sauce"
    side: gold
    answers: [tomato, brown, barbecue]
  - text: "Banana ___"
    side: gold
    answers: [split, skin, bread]
  - text: "___ egg"
    side: plain
    answers: [boiled, fried, Easter]
  - text: "Fruit ___"
    side: plain
    answers: [salad, bowl, juice]
  - text: "___ potatoes"
    side: gold
    answers: [mashed, roast, baked]
  - text: "Cheese ___"
    side: gold
    answers: [cake, sandwich, burger]
  - text: "French ___"
    side: plain
    answers: [fries, toast, bread]
  - text: "Coffee ___"
    side: plain
    answers: [cup, table, beans]
  - text: "___ salad"
    side: gold
    answers: [fruit, Caesar, potato]
  - text: "Egg ___"
    side: gold
    answers: [cup, yolk, shell]
  - text: "___ bread"
    side: plain
    answers: [white, garlic, brown]
  - text: "Jar of ___"
    side: plain
    answers: [jam, honey, pickles]
  - text: "___ drink"
    side: gold
    answers: [fizzy, hot, soft]
  - text: "Bag of ___"
    side: gold
    answers: [crisps, sweets, chips]
  - text: "___ cheese"
    side: plain
    answers: [cheddar, blue, grated]
  - text: "Strawberry ___"
    side: plain
    answers: [jam, milkshake, ice cream]
  - text: "___ chocolate"
    side: gold
    answers: [hot, milk, dark]
  - text: "Packet of ___"
    side: gold
    answers: [crisps, biscuits, sweets]
  - text: "___ spoon"
    side: plain
    answers: [tea, wooden, table]
  - text: "Roast ___"
    side: plain
    answers: [dinner, potatoes, chicken]
  - text: "Cheese and ___"
    side: gold
    answers: [onion, crackers, pickle]
  - text: "Cream ___"
    side: gold
    answers: [cheese, cake, cracker]
  - text: "___ biscuit"
    side: plain
    answers: [chocolate, digestive, dog]
  - text: "Bar of ___"
    side: plain
    answers: [chocolate, soap, gold]
  - text: "___ food"
    side: gold
    answers: [fast, junk, dog]
  - text: "Slice of ___"
    side: gold
    answers: [cake, pizza, bread]
  - text: "___ bottle"
    side: plain
    answers: [water, milk, wine]
  - text: "Glass of ___"
    side: plain
    answers: [water, milk, wine]
  - text: "Can of ___"
    side: gold
    answers: [Coke, beans, worms]
  - text: "Bowl of ___"
    side: gold
    answers: [soup, cereal, fruit]
  - text: "Pot of ___"
    side: plain
    answers: [tea, gold, honey]
  - text: "Fish ___"
    side: plain
    answers: [fingers, and chips, tank]
  - text: "Bacon ___"
    side: gold
    answers: [sandwich, and eggs, roll]
  - text: "Fried ___"
    side: gold
    answers: [egg, chicken, rice]
  - text: "___ roll"
    side: plain
    answers: [sausage, toilet, Swiss]
  - text: "Frozen ___"
    side: plain
    answers: [peas, food, pizza]
  - text: "___ berry"
    side: gold
    answers: [straw, rasp, blue]
  - text: "___ pudding"
    side: gold
    answers: [Christmas, Yorkshire, rice]
  - text: "___ nut"
    side: plain
    answers: [pea, coco, dough]
  - text: "Ginger ___"
    side: plain
    answers: [bread, beer, hair]
  - text: "___ ice cream"
    side: gold
    answers: [vanilla, chocolate, strawberry]
  - text: "Cup ___"
    side: gold
    answers: [cake, of tea, board]
  - text: "Jelly ___"
    side: plain
    answers: [fish, babies, beans]
  - text: "Sugar ___"
    side: plain
    answers: [cube, cane, free]
  - text: "___ burger"
    side: gold
    answers: [ham, cheese, chicken]
  - text: "Honey ___"
    side: gold
    answers: [bee, moon, comb]
  - text: "___ rice"
    side: plain
    answers: [fried, brown, white]
  - text: "Corn ___"
    side: plain
    answers: [flakes, on the cob, field]
  - text: "Sweet ___"
    side: gold
    answers: [corn, heart, dreams]
  - text: "Lunch ___"
    side: gold
    answers: [box, time, break]
  - text: "Pork ___"
    side: plain
    answers: [chop, pie, sausage]
  - text: "Dinner ___"
    side: plain
    answers: [time, table, party]
  - text: "___ jam"
    side: gold
    answers: [strawberry, traffic, raspberry]
  - text: "Breakfast ___"
    side: gold
    answers: [cereal, time, in bed]
  - text: "Rice ___"
    side: plain
    answers: [pudding, Krispies, cake]
  - text: "Ham and ___"
    side: plain
    answers: [cheese, eggs, pineapple]
  - text: "___ pot"
    side: gold
    answers: [tea, flower, coffee]
  - text: "Sour ___"
    side: gold
    answers: [cream, grapes, dough]
  - text: "___ powder"
    side: plain
    answers: [baking, talcum, washing]
  - text: "Fresh ___"
    side: plain
    answers: [air, fruit, start]
  - text: "___ plate"
    side: gold
    answers: [dinner, paper, number]
  - text: "Baking ___"
    side: gold
    answers: [powder, tray, soda]
  - text: "___ crisps"
    side: plain
    answers: [salt and vinegar, cheese and onion, ready salted]
  - text: "___ dinner"
    side: plain
    answers: [roast, Christmas, school]
  - text: "___ pizza"
    side: gold
    answers: [pepperoni, cheese, margherita]
