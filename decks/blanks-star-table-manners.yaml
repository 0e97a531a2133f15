title: Table manners
kind: blanks
rating: family
cards:
  - text: "{other} could bribe {star} to do anything with ___."
    side: yellow
    answers: [chocolate, money, a foot rub, wine, a kiss, a day off, a kitten, half a biscuit]
  - text: "{star} is cooking tonight, so we've set the table with a knife, a fork and a ___."
    side: pink
    answers: [bucket, fire extinguisher, straw, takeaway menu, chainsaw, hammer, doctor, priest]
    retort: Just to say a few words over the chicken.
  - text: '{star} asked the waiter at the finest restaurant in Paris, "Do you do ___?"'
    side: yellow
    answers: [chips, burgers, pizza, ketchup, toast, baked beans, takeaways, colouring books]
    retort: Oui. But the crayons are extra.
  - text: "{star} has a secret family recipe. Step one: phone for ___."
    side: pink
    answers: [pizza, help, a curry, Mum, an ambulance, the fire brigade, a chef, a lawyer]
  - text: "{star} says it counts as a vegetable, but it's clearly ___."
    side: yellow
    answers: [chips, chocolate, wine, jam, ketchup, carrot cake, popcorn, a candle]
    retort: It did say pumpkin on the label.
  - text: "{star} baked us some muffins, and the builders are using them as ___."
    side: pink
    answers: [bricks, hammers, doorstops, wrecking balls, cement, roof tiles, wheels, hard hats]
  - text: The all-you-can-eat buffet saw {star} coming and quickly hid the ___.
    side: yellow
    answers: [cake, chips, plates, shrimp, roast chicken, sausages, sign, chef]
  - text: "{star} will eat anything at all, provided it's buried under ___."
    side: pink
    answers: [ketchup, cheese, salt, gravy, custard, mayonnaise, sprinkles, a different dinner]
  - text: Caught by the light of the fridge at midnight, {star} said, "I was only ___."
    side: yellow
    answers: [looking, hungry, sleepwalking, cleaning, getting water, cooling down, counting, tucking the ham in]
    retort: It can't sleep without a story.
  - text: "{star} has opened a restaurant. It has one dish on the menu, and that's ___."
    side: pink
    answers: [toast, pizza, pasta, baked beans, cereal, soup, leftovers, an apology]
  - text: '{star} opened a fortune cookie. It just said, "Stop ___."'
    side: yellow
    answers: [eating, talking, complaining, spending, shopping, showing off, cheating, breaking my house]
    retort: Well, how would you like it?
  - text: "{other} took one chip from the plate. Without a word, {star} reached for the ___."
    side: pink
    answers: [fork, mousetrap, ketchup, water pistol, frying pan, bill, whistle, calculator]
    retort: That'll be four pence, plus salt.
  - text: '{star} has written a cookbook: "A Hundred Things to Do with ___".'
    side: yellow
    answers: [Cheese, Potatoes, Sausage Rolls, Toast, Baked Beans, Leftovers, Custard, One Pea]
    retort: By number sixty, the pea's had enough.
  - text: "{star} would like it known that the dinner is not burnt. It is ___."
    side: pink
    answers: [crispy, well done, caramelised, smoky, tanned, French, art, in disguise]
  - text: Sprouts are served. {star} smiles politely, and slips them into the ___.
    side: yellow
    answers: [dog, bin, plant pot, napkin, handbag, fish tank, teapot, chocolate box]
  - text: The supermarket has put up a plaque to {star} in the ___ aisle.
    side: pink
    answers: [chocolate, wine, cheese, cereal, frozen, toy, bargain, toilet paper]
  - text: "{star} ate the world's hottest chilli, said \"Quite mild\", and climbed into the ___."
    side: yellow
    answers: [freezer, bath, pond, ambulance, fountain, fish tank, ice cream van, trifle]
  - text: "{star} packed the picnic: forty ___ and one grape."
    side: pink
    answers: [sausage rolls, sandwiches, cakes, beers, cookies, boiled eggs, wasps, spoons]
    retort: Form an orderly line for the grape.
  - text: Dinner is getting cold, because {star} is still ___ it.
    side: yellow
    answers: [photographing, cooking, salting, sniffing, cutting, looking for, blessing, chasing]
    retort: I did say it was underdone.
  - text: "{star} is a model guest, and brought a bottle. It was a bottle of ___."
    side: pink
    answers: [wine, ketchup, water, milk, gravy, shampoo, vinegar, air]
    retort: It was wine when it left the house.
  - text: The pizza place knows {star} so well that the driver has his own ___.
    side: yellow
    answers: [key, bedroom, chair, parking space, mug, toothbrush, dressing gown, Christmas stocking]
    retort: He's in all the family photos.
  - text: "{star} keeps the good chocolate where {other} will never look: behind the ___."
    side: pink
    answers: [vegetables, vacuum cleaner, books, washing machine, soap, deodorant, ironing board, exercise bike]
  - text: 'The label on the leftovers says: "{star} has counted these. Thieves will be ___."'
    side: yellow
    answers: [punished, eaten, tickled, arrested, poisoned, grounded, hunted down, disappointed]
    retort: I've tasted them. It's true.
  - text: "{star} tossed a pancake in February. It has just turned up on the ___."
    side: pink
    answers: [ceiling, roof, dog, moon, lampshade, neighbour, postman, news]
  - text: A wine expert sniffed {star}'s gravy, and detected notes of ___.
    side: yellow
    answers: [socks, smoke, turnip, mud, charcoal, wet dog, shoe polish, despair]
  - text: "{star} is running the barbecue, and so far has cooked two sausages and the ___."
    side: pink
    answers: [fence, shed, lawn, burgers, deckchair, apron, garden gnome, fire engine]
  - text: "{star} swears by the five-second rule, even for ___."
    side: yellow
    answers: [soup, ice cream, custard, jelly, spaghetti, porridge, chewing gum, last week's egg]
  - text: When the restaurant bill arrives, {star} is suddenly very busy ___.
    side: pink
    answers: [in the toilet, tying a shoelace, hiding, running, texting, knitting, fainting, being a lamp]
  - text: "{star} made a cup of tea so strong that it ___."
    side: yellow
    answers: [melted the spoon, walked off, broke the cup, lifted weights, stood up, fought back, grew a beard, did a push-up]
  - text: "{star} has run out of clean plates, and is serving {other} dinner on a ___."
    side: pink
    answers: [frisbee, book, napkin, shovel, laptop, toilet seat, skateboard, tortoise]
    retort: Eat up, it's leaving.
  - text: "{star} gave up sweets on Monday, and by Tuesday was seen licking the ___."
    side: yellow
    answers: [wrappers, sugar bowl, shop window, spoon, toothpaste, candles, cookbook, wallpaper]
  - text: "{star} tried chopsticks for the first time. A dumpling is now lodged in the ___."
    side: pink
    answers: [ceiling, waiter, fish tank, wall, light, handbag, next table, Great Wall]
  - text: The cereal box has {star} on the front, and a free ___ in every pack.
    side: yellow
    answers: [toy, hug, spoon, sticker, joke, tea bag, toenail, opinion]
    retort: Collect all nine hundred.
  - text: "{star} has a dishwasher-loading system, and teaches it with the help of a ___."
    side: pink
    answers: [diagram, whistle, megaphone, ruler, slide show, big stick, manual, glove puppet]
    retort: Mr Squeaky says bowls go on top.
  - text: "{star} eats spaghetti with such gusto that the next table has asked for ___."
    side: yellow
    answers: [umbrellas, shower caps, earplugs, napkins, goggles, the bill, a refund, an encore]
