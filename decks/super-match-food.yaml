title: Food and drink
kind: super-match
rating: family
cards:
  - text: "Apple ___"
    side: gold
    answers: [pie, juice, tree]
  - text: "___ cake"
    side: plain
    answers: [birthday, chocolate, carrot]
  - text: "Chocolate ___"
    side: plain
    answers: [cake, bar, chip]
  - text: "___ juice"
    side: gold
    answers: [orange, apple, pineapple]
  - text: "Ice ___"
    side: gold
    answers: [cream, cube, skating]
  - text: "___ soup"
    side: plain
    answers: [tomato, chicken, vegetable]
  - text: "Hot ___"
    side: plain
    answers: [dog, chocolate, water]
  - text: "___ sandwich"
    side: gold
    answers: [cheese, ham, chicken]
  - text: "Chicken ___"
    side: gold
    answers: [nuggets, wings, soup]
  - text: "___ pie"
    side: plain
    answers: [apple, pumpkin, cherry]
  - text: "Tea ___"
    side: plain
    answers: [bag, pot, cup]
  - text: "___ sauce"
    side: gold
    answers: [tomato, soy, barbecue]
  - text: "Banana ___"
    side: gold
    answers: [split, bread, peel]
  - text: "___ egg"
    side: plain
    answers: [Easter, fried, boiled]
  - text: "Fruit ___"
    side: plain
    answers: [salad, bowl, juice]
  - text: "___ potatoes"
    side: gold
    answers: [mashed, roast, baked]
  - text: "Cheese ___"
    side: gold
    answers: [cake, burger, sandwich]
  - text: "___ cream"
    side: plain
    answers: [ice, whipped, sour]
  - text: "Coffee ___"
    side: plain
    answers: [cup, table, shop]
  - text: "___ salad"
    side: gold
    answers: [fruit, potato, Caesar]
  - text: "Egg ___"
    side: gold
    answers: [yolk, shell, white]
  - text: "___ beans"
    side: plain
    answers: [baked, green, jelly]
  - text: "Milk ___"
    side: plain
    answers: [shake, bottle, chocolate]
  - text: "___ bread"
    side: gold
    answers: [white, garlic, banana]
  - text: "Sweet ___"
    side: gold
    answers: [heart, tooth, dreams]
  - text: "___ cheese"
    side: plain
    answers: [cheddar, cream, blue]
  - text: "Strawberry ___"
    side: plain
    answers: [jam, milkshake, ice cream]
  - text: "___ chocolate"
    side: gold
    answers: [hot, milk, dark]
  - text: "Butter ___"
    side: gold
    answers: [fly, cup, knife]
  - text: "___ spoon"
    side: plain
    answers: [tea, wooden, table]
  - text: "Peanut ___"
    side: plain
    answers: [butter, allergy, shell]
  - text: "___ and cheese"
    side: gold
    answers: [macaroni, ham, wine]
  - text: "Bread and ___"
    side: gold
    answers: [butter, jam, cheese]
  - text: "___ cookie"
    side: plain
    answers: [chocolate chip, fortune, oatmeal]
  - text: "Cup of ___"
    side: plain
    answers: [tea, coffee, water]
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
    answers: [olive, vegetable, baby]
  - text: "Bowl of ___"
    side: gold
    answers: [cereal, soup, fruit]
  - text: "___ pan"
    side: plain
    answers: [frying, sauce, dust]
  - text: "Roast ___"
    side: plain
    answers: [chicken, beef, potatoes]
  - text: "___ knife"
    side: gold
    answers: [butter, bread, pocket]
  - text: "Fried ___"
    side: gold
    answers: [egg, chicken, rice]
  - text: "___ roll"
    side: plain
    answers: [bread, spring, drum]
  - text: "Frozen ___"
    side: plain
    answers: [peas, food, pizza]
  - text: "___ berry"
    side: gold
    answers: [straw, blue, black]
  - text: "Lemon ___"
    side: gold
    answers: [juice, meringue, tree]
  - text: "___ nut"
    side: plain
    answers: [pea, hazel, cashew]
  - text: "Tomato ___"
    side: plain
    answers: [ketchup, soup, juice]
  - text: "___ ice cream"
    side: gold
    answers: [vanilla, chocolate, strawberry]
  - text: "Pizza ___"
    side: gold
    answers: [slice, delivery, oven]
  - text: "___ tea"
    side: plain
    answers: [green, iced, afternoon]
  - text: "Sugar ___"
    side: plain
    answers: [cube, cane, rush]
  - text: "___ burger"
    side: gold
    answers: [cheese, ham, veggie]
  - text: "Honey ___"
    side: gold
    answers: [bee, moon, comb]
  - text: "___ rice"
    side: plain
    answers: [fried, white, brown]
  - text: "Corn ___"
    side: plain
    answers: [flakes, on the cob, field]
  - text: "___ pepper"
    side: gold
    answers: [black, red, chilli]
  - text: "Lunch ___"
    side: gold
    answers: [box, time, break]
  - text: "___ pudding"
    side: plain
    answers: [chocolate, rice, bread]
  - text: "Dinner ___"
    side: plain
    answers: [time, table, party]
  - text: "___ jam"
    side: gold
    answers: [strawberry, traffic, raspberry]
  - text: "Breakfast ___"
    side: gold
    answers: [cereal, in bed, time]
  - text: "___ bowl"
    side: plain
    answers: [fruit, cereal, fish]
  - text: "Orange ___"
    side: plain
    answers: [juice, peel, tree]
  - text: "___ pot"
    side: gold
    answers: [tea, flower, coffee]
  - text: "Sour ___"
    side: gold
    answers: [cream, grapes, milk]
  - text: "___ powder"
    side: plain
    answers: [baking, baby, curry]
  - text: "Fresh ___"
    side: plain
    answers: [air, fruit, start]
  - text: "___ plate"
    side: gold
    answers: [dinner, paper, hot]
  - text: "Baking ___"
    side: gold
    answers: [powder, tray, soda]
  - text: "___ bar"
    side: plain
    answers: [chocolate, snack, salad]
  - text: "Food ___"
    side: plain
    answers: [fight, poisoning, chain]
  - text: "___ pizza"
    side: gold
    answers: [pepperoni, cheese, Hawaiian]
