title: Table manners
kind: blanks
rating: family
cards:
  - text: "{other} could bribe {star} to do anything with ___."
    side: pink
    answers: [chocolate, money, a foot rub, champagne, a kiss, a day off, a kitten, half a biscuit]
  - text: "{star} is cooking tonight, so we've set the table with a knife, a fork and a ___."
    side: yellow
    answers: [bucket, fire extinguisher, spoon, takeaway menu, chainsaw, hammer, doctor, priest]
    retort: Just to say a few words over the chicken.
  - text: "The ice cream shop has named a flavour after {star}: chocolate chip and ___."
    side: pink
    answers: [mint, coffee, cheese, gravy, garlic, nuts, chilli, sarcasm]
    retort: Oh, that sounds delicious. Really.
  - text: "{star} asked the waiter at the finest restaurant in Paris, \"Do you do ___?\""
    side: yellow
    answers: [chips, burgers, fish fingers, ketchup, sausage rolls, baked beans, takeaways, colouring books]
    retort: Oui. But the crayons are extra.
  - text: "{star} has a secret family recipe. Step one: phone for ___."
    side: pink
    answers: [pizza, help, a curry, Mum, an ambulance, the fire brigade, a chef, a lawyer]
  - text: "{star} says it counts as one of your five a day, but it's clearly ___."
    side: yellow
    answers: [chocolate, wine, carrot cake, crisps, ketchup, popcorn, jam, a candle]
    retort: It did say strawberry on the label.
  - text: There's one slice of cake left. {star} points out of the window and cries, "Look! A ___!"
    side: pink
    answers: [bird, spaceship, squirrel, unicorn, flying pig, celebrity, bigger cake, window]
  - text: "{star} baked us some scones, and the builders are using them as ___."
    side: yellow
    answers: [bricks, hammers, doorstops, wrecking balls, cement, roof tiles, wheels, hard hats]
  - text: The all-you-can-eat buffet saw {star} coming and quickly hid the ___.
    side: pink
    answers: [desserts, chips, plates, prawns, roast chicken, sausages, sign, chef]
  - text: "{star} will eat anything at all, provided it's buried under ___."
    side: yellow
    answers: [ketchup, cheese, salt, gravy, custard, mayonnaise, sprinkles, a different dinner]
  - text: Caught by the light of the fridge at midnight, {star} said, "I was only ___."
    side: pink
    answers: [looking, hungry, sleepwalking, cleaning, getting water, cooling down, counting, tucking the ham in]
    retort: It can't sleep without a story.
  - text: "{star} has opened a restaurant. It has one dish on the menu, and that's ___."
    side: yellow
    answers: [toast, pizza, pasta, baked beans, cereal, curry, leftovers, an apology]
  - text: "{star} opened a fortune cookie. It just said, \"Stop ___.\""
    side: pink
    answers: [eating, talking, complaining, spending, shopping, showing off, cheating, breaking my house]
    retort: Well, how would you like it?
  - text: "{other} took one chip from the plate. Without a word, {star} reached for the ___."
    side: yellow
    answers: [fork, mousetrap, ketchup, water pistol, frying pan, bill, whistle, calculator]
    retort: That'll be four pence, plus salt.
  - text: "{star} has written a cookbook: \"A Hundred Things to Do with ___\"."
    side: pink
    answers: [Cheese, Potatoes, Sausage Rolls, Toast, Baked Beans, Leftovers, Custard, One Pea]
    retort: By number sixty, the pea's had enough.
  - text: "{star} would like it known that the dinner is not burnt. It is ___."
    side: yellow
    answers: [crispy, well done, caramelised, barbecued, suntanned, French, art, in disguise]
  - text: At the wedding of {star} and the chocolate cake, the only one to object was the ___.
    side: pink
    answers: [dentist, doctor, cheesecake, baker, salad, vicar, broccoli, jealous trifle]
    retort: They had something special, once.
  - text: Sprouts are served. {star} smiles politely, and slips them into the ___.
    side: yellow
    answers: [dog, bin, plant pot, napkin, handbag, fish tank, gravy, chocolate box]
  - text: The supermarket has put up a plaque to {star} in the ___ aisle.
    side: pink
    answers: [sweet, wine, cheese, cereal, frozen, toy, bargain, toilet paper]
  - text: "{star} ate the world's hottest chilli, said \"Quite mild\", and climbed into the ___."
    side: yellow
    answers: [freezer, bath, pond, ambulance, paddling pool, fish tank, ice cream van, trifle]
  - text: "{star} packed the picnic: forty ___ and one grape."
    side: pink
    answers: [sausage rolls, sandwiches, pork pies, beers, bags of crisps, boiled eggs, wasps, spoons]
    retort: Form an orderly line for the grape.
  - text: Dinner is getting cold, because {star} is still ___ it.
    side: yellow
    answers: [photographing, cooking, salting, sniffing, cutting, looking for, blessing, chasing]
    retort: I did say it was underdone.
  - text: "{star} is a model guest, and brought a bottle. It was a bottle of ___."
    side: pink
    answers: [wine, ketchup, water, milk, cola, shampoo, vinegar, air]
    retort: It was wine when it left the house.
  - text: The pizza place knows {star} so well that the driver has his own ___.
    side: yellow
    answers: [key, bedroom, chair, parking space, mug, toothbrush, dressing gown, Christmas stocking]
    retort: He's in all the family photos.
  - text: "{star} keeps the good chocolate where {other} will never look: behind the ___."
    side: pink
    answers: [vegetables, vacuum cleaner, books, washing machine, soap, deodorant, ironing board, exercise bike]
  - text: "The label on the leftovers says: \"{star} has counted these. Thieves will be ___.\""
    side: yellow
    answers: [punished, eaten, tickled, arrested, poisoned, grounded, hunted down, disappointed]
    retort: I've tasted them. It's true.
  - text: "{star} tossed a pancake in February. It has just turned up on the ___."
    side: pink
    answers: [ceiling, roof, ceiling fan, moon, lampshade, neighbour, postman, news]
    retort: "And now the weather: scattered lemon."
  - text: A wine expert sniffed the gravy {star} made, and detected notes of ___.
    side: yellow
    answers: [socks, smoke, turnip, mud, charcoal, wet dog, shoe polish, despair]
  - text: "{star} has invented a meal between breakfast and lunch. It's mainly ___."
    side: pink
    answers: [cake, biscuits, toast, buns, leftovers, mince pies, toffee, lunch]
  - text: "{star} is running the barbecue, and so far has cooked two sausages and the ___."
    side: yellow
    answers: [fence, shed, lawn, burgers, deckchair, apron, garden gnome, fire engine]
  - text: "{star} swears by the five-second rule, even for ___."
    side: pink
    answers: [soup, ice cream, custard, trifle, spaghetti, porridge, chewing gum, last week's egg]
  - text: The waiter asked, "Still or sparkling?" {star} said, "___."
    side: yellow
    answers: [Tap, Wine, Cola, Beer, Whichever's free, Milkshake, Gravy, I always sparkle]
  - text: When the restaurant bill arrives, {star} is suddenly very busy ___.
    side: pink
    answers: [in the toilet, tying a shoelace, hiding, running, texting, knitting, fainting, being a lamp]
  - text: "{star} made a cup of tea so strong that it ___."
    side: yellow
    answers: [melted the spoon, walked off, broke the cup, lifted weights, stood up, fought back, grew a beard, asked for a cup]
  - text: Breakfast in bed! {star} has lovingly brought {other} a tray of ___.
    side: pink
    answers: [burnt toast, cereal, pancakes, bacon, crumbs, leftovers, cat food, dirty dishes]
  - text: "{star} gave up sweets on Monday, and by Tuesday was seen licking the ___."
    side: yellow
    answers: [wrappers, sugar bowl, shop window, spoon, toothpaste, candles, cookbook, lollipop lady]
  - text: "Cut the birthday cake {star} made, and out comes a surprise: ___!"
    side: pink
    answers: [sweets, custard, smoke, frogspawn, baked beans, a mouse, the receipt, the oven gloves]
  - text: "{star} follows a strict rule: never trust a person who doesn't like ___."
    side: yellow
    answers: [pudding, dogs, cheese, kittens, Christmas, gravy, the seaside, me]
  - text: "{star} tried chopsticks for the first time. A dumpling is now lodged in the ___."
    side: pink
    answers: [ceiling, waiter, fish tank, wall, light, handbag, next table, Great Wall]
  - text: The cereal box has {star} on the front, and a free ___ in every pack.
    side: yellow
    answers: [toy, hug, spoon, sticker, joke, tea bag, toenail, opinion]
    retort: Collect all nine hundred.
  - text: "{other} ordered a salad. {star} looked at it sadly and asked, \"Where's the ___?\""
    side: pink
    answers: [meat, roast dinner, chips, bacon, dressing, burger, rabbit, joy]
  - text: "{star} has a dishwasher-loading system, and teaches it with the help of a ___."
    side: yellow
    answers: [diagram, whistle, megaphone, ruler, slide show, big stick, manual, glove puppet]
    retort: Mr Squeaky says bowls go on top.
  - text: The shopping list said "apples". {star} somehow read it as "___".
    side: pink
    answers: [doughnuts, wine, video games, marshmallows, apple pie, cider, fireworks, speedboat]
    retort: Well, the handwriting was shocking.
  - text: "{star} eats spaghetti with such gusto that the next table has asked for ___."
    side: yellow
    answers: [umbrellas, shower caps, earplugs, napkins, goggles, the bill, a refund, an encore]
  - text: "{star} calls it a balanced diet: a ___ in each hand."
    side: pink
    answers: [cake, burger, biscuit, beer, lollipop, waffle, pork pie, whole turkey]
