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
  - text: "___ juice"
    side: gold
    answers: [orange, apple, pineapple]
  - text: "Ice ___"
    side: gold
    answers: [cream, cube, skating]
  - text: "___ soup"
    side: plain
    answers: [tomato, chicken, mushroom]
  - text: "Hot ___"
    side: plain
    answers: [dog, chocolate, water bottle]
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
    answers: [Easter, fried, boiled]
  - text: "Fruit ___"
    side: plain
    answers: [salad, bowl, juice]
  - text: "___ potatoes"
    side: gold
    answers: [mashed, roast, jacket]
  - text: "Cheese ___"
    side: gold
    answers: [cake, sandwich, burger]
  - text: "___ cream"
    side: plain
    answers: [ice, whipped, double]
  - text: "Coffee ___"
    side: plain
    answers: [cup, table, beans]
  - text: "___ salad"
    side: gold
    answers: [fruit, Caesar, potato]
  - text: "Egg ___"
    side: gold
    answers: [cup, yolk, shell]
  - text: "___ beans"
    side: plain
    answers: [baked, green, runner]
  - text: "Milk ___"
    side: plain
    answers: [shake, bottle, chocolate]
  - text: "Ginger ___"
    side: gold
    answers: [bread, biscuit, beer]
  - text: "Sausage ___"
    side: gold
    answers: [roll, dog, and mash]
  - text: "___ cheese"
    side: plain
    answers: [cheddar, blue, cream]
  - text: "Strawberry ___"
    side: plain
    answers: [jam, milkshake, ice cream]
  - text: "___ chocolate"
    side: gold
    answers: [hot, milk, dark]
  - text: "Butter ___"
    side: gold
    answers: [fly, cup, fingers]
  - text: "___ spoon"
    side: plain
    answers: [tea, wooden, table]
  - text: "Roast ___"
    side: plain
    answers: [dinner, chicken, potatoes]
  - text: "___ and cheese"
    side: gold
    answers: [macaroni, ham, crackers]
  - text: "Bread and ___"
    side: gold
    answers: [butter, jam, cheese]
  - text: "___ biscuit"
    side: plain
    answers: [chocolate, digestive, dog]
  - text: "Cup of ___"
    side: plain
    answers: [tea, coffee, hot chocolate]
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
  - text: "___ oil"
    side: gold
    answers: [olive, sunflower, vegetable]
  - text: "Bowl of ___"
    side: gold
    answers: [soup, cereal, fruit]
  - text: "___ pan"
    side: plain
    answers: [frying, sauce, Peter]
  - text: "Fish ___"
    side: plain
    answers: [and chips, fingers, tank]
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
    answers: [peas, food, yoghurt]
  - text: "___ berry"
    side: gold
    answers: [straw, rasp, blue]
  - text: "___ pudding"
    side: gold
    answers: [Christmas, Yorkshire, rice]
  - text: "___ nut"
    side: plain
    answers: [pea, coco, hazel]
  - text: "Tomato ___"
    side: plain
    answers: [ketchup, sauce, soup]
  - text: "___ ice cream"
    side: gold
    answers: [vanilla, chocolate, strawberry]
  - text: "Custard ___"
    side: gold
    answers: [cream, pie, tart]
  - text: "Jelly ___"
    side: plain
    answers: [fish, babies, beans]
  - text: "Sugar ___"
    side: plain
    answers: [cube, lump, free]
  - text: "___ burger"
    side: gold
    answers: [cheese, ham, beef]
  - text: "Honey ___"
    side: gold
    answers: [bee, moon, comb]
  - text: "___ rice"
    side: plain
    answers: [egg fried, brown, boiled]
  - text: "Corn ___"
    side: plain
    answers: [flakes, on the cob, field]
  - text: "Sweet ___"
    side: gold
    answers: [corn, shop, heart]
  - text: "Lunch ___"
    side: gold
    answers: [box, time, break]
  - text: "Pork ___"
    side: plain
    answers: [chop, pie, sausage]
  - text: "Dinner ___"
    side: plain
    answers: [time, lady, plate]
  - text: "___ jam"
    side: gold
    answers: [strawberry, traffic, raspberry]
  - text: "Breakfast ___"
    side: gold
    answers: [cereal, time, in bed]
  - text: "Spaghetti ___"
    side: plain
    answers: [bolognese, hoops, and meatballs]
  - text: "Orange ___"
    side: plain
    answers: [juice, peel, squash]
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
  - text: "Packet of ___"
    side: plain
    answers: [crisps, biscuits, sweets]
  - text: "___ pizza"
    side: gold
    answers: [pepperoni, margherita, cheese]
