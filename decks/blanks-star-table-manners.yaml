title: Table manners
kind: blanks
rating: family
cards:
  - text: "{other} could bribe {star} to do anything with ___."
    side: yellow
    answers: [chocolate, money, a foot rub, wine, a kiss, a day off, a kitten, half a biscuit]
  - text: '{star} is cooking tonight. From the kitchen comes a small voice: "Is it meant to be ___?"'
    side: pink
    answers: [black, green, on fire, moving, frozen, hairy, blue, ticking]
  - text: '{star} asked the waiter at the finest restaurant in Paris, "Do you do ___?"'
    side: yellow
    answers: [chips, burgers, pizza, ketchup, toast, baked beans, takeaways, colouring books]
    retort: Oui. But the crayons are extra.
  - text: "{star} has a secret ingredient. It's in the soup, it's in the trifle, it's ___."
    side: pink
    answers: [ketchup, garlic, sugar, gin, chilli, love, gravy, cat hair]
  - text: "{star} says it counts as a vegetable, but it's clearly ___."
    side: yellow
    answers: [chips, chocolate, wine, jam, ketchup, carrot cake, popcorn, a candle]
    retort: It did say pumpkin on the label.
  - text: "{star} has made {other} breakfast in bed: a single rose and a bowl of cold ___."
    side: pink
    answers: [porridge, baked beans, gravy, soup, curry, spaghetti, custard, dog food]
  - text: '{star} has called the restaurant manager over. "There is a ___ TOUCHING my chips."'
    side: yellow
    answers: [pea, tomato, fly, hair, salad, mushroom, slug, waiter]
  - text: "{star} will eat anything at all, provided it's buried under ___."
    side: pink
    answers: [ketchup, cheese, salt, gravy, custard, mayonnaise, sprinkles, a different dinner]
  - text: Caught at the fridge at midnight, {star} whispers, "The ___ was lonely."
    side: yellow
    answers: [cake, cheese, wine, ham, trifle, milk, ice cream, lettuce]
  - text: "{star} has opened a restaurant. It has one dish on the menu, and that's ___."
    side: pink
    answers: [toast, pizza, pasta, baked beans, cereal, soup, leftovers, an apology]
  - text: '{star} opened a fortune cookie. It just said, "We know about the ___."'
    side: yellow
    answers: [sweets, money, fart, homework, car, parcels, tattoo, goldfish]
  - text: "{other} took one chip from the plate. Without a word, {star} reached for the ___."
    side: pink
    answers: [fork, mousetrap, ketchup, water pistol, frying pan, bill, whistle, calculator]
    retort: That'll be four pence, plus salt.
  - text: '{star} has written a cookbook: "A Hundred Things to Do with ___".'
    side: yellow
    answers: [Cheese, Potatoes, Sausage Rolls, Toast, Baked Beans, Leftovers, Custard, One Pea]
    retort: By number sixty, the pea's had enough.
  - text: "{star} is judging the baking contest, and can be swayed by a little ___."
    side: pink
    answers: [money, sugar, champagne, flattery, kiss, icing, puppy, blackmail]
  - text: Sprouts are served. {star} smiles politely, and slips them into the ___.
    side: yellow
    answers: [dog, bin, plant pot, napkin, handbag, fish tank, teapot, chocolate box]
  - text: The supermarket has put up a plaque to {star} in the ___ aisle.
    side: pink
    answers: [chocolate, wine, cheese, cereal, frozen, toy, bargain, toilet paper]
  - text: "{star} ate the world's hottest chilli, said \"Quite mild\", and climbed into the ___."
    side: yellow
    answers: [freezer, bath, pond, ambulance, fountain, fish tank, ice cream van, trifle]
  - text: "{star} packed the picnic. There's no food, but we do have plenty of ___."
    side: pink
    answers: [wine, napkins, plates, ketchup, games, sun cream, cushions, wasps]
  - text: '{star} says grace: "For what we are about to receive, please let it not be ___."'
    side: yellow
    answers: [sprouts, salad, fish, burnt, liver, leftovers, spicy, still moving]
  - text: "{star} has been offered a million pounds to give up ___, and needs time to think."
    side: pink
    answers: [sweets, tea, wine, football, screen time, shopping, talking, having opinions]
  - text: The pizza place has named one after {star}. It's cheesy, with far too much ___.
    side: yellow
    answers: [garlic, pineapple, ham, chilli, sauce, ketchup, glitter, attitude]
  - text: "{star} keeps the good chocolate where {other} will never look: behind the ___."
    side: pink
    answers: [vegetables, vacuum cleaner, books, washing machine, soap, deodorant, ironing board, exercise bike]
  - text: 'The label on the leftovers says: "{star} has counted these. Thieves will be ___."'
    side: yellow
    answers: [punished, eaten, tickled, arrested, poisoned, grounded, hunted down, disappointed]
    retort: I've tasted them. It's true.
  - text: '{star} has a cookery show. "And now, as always, we reach for the ___."'
    side: pink
    answers: [wine, microwave, ketchup, takeaway menu, fire extinguisher, butter, bin, bandages]
  - text: A wine expert sniffed {star}'s gravy, and detected notes of ___.
    side: yellow
    answers: [socks, smoke, turnip, mud, charcoal, wet dog, shoe polish, despair]
  - text: "{star} is running the barbecue, and so far has cooked two sausages and the ___."
    side: pink
    answers: [fence, shed, lawn, burgers, deckchair, apron, garden gnome, fire engine]
  - text: "{star} swears by the five-second rule, even for ___."
    side: yellow
    answers: [soup, ice cream, custard, jelly, spaghetti, porridge, chewing gum, last week's egg]
  - text: The restaurant bill has arrived, and {star} is offering to pay in ___.
    side: pink
    answers: [hugs, pennies, Monopoly money, sweets, washing-up, buttons, songs, advice]
  - text: "{other} has made {star}'s drink the wrong way, and must now sleep in the ___."
    side: yellow
    answers: [shed, garden, car, bath, garage, kennel, attic, next village]
  - text: "{star} has run out of clean plates, and is serving {other} dinner on a ___."
    side: pink
    answers: [frisbee, book, napkin, shovel, laptop, toilet seat, skateboard, tortoise]
    retort: Eat up, it's leaving.
  - text: '{star} has bad news, and asks us all to sit down. "We have run out of ___."'
    side: yellow
    answers: [milk, toilet paper, wine, biscuits, tea, Wi-Fi, ketchup, chairs]
  - text: "{star} is running the school canteen. Today it's ___ with custard."
    side: pink
    answers: [chips, peas, sausages, fish fingers, sprouts, curry, spaghetti, more custard]
  - text: "{star} is sneaking into the cinema, with a whole ___ under one coat."
    side: yellow
    answers: [pizza, cake, roast chicken, picnic, bottle of wine, family, watermelon, barbecue]
  - text: "{star} has a dishwasher-loading system, and teaches it with the help of a ___."
    side: pink
    answers: [diagram, whistle, megaphone, ruler, slide show, big stick, manual, glove puppet]
    retort: Mr Squeaky says bowls go on top.
  - text: "{star} is a restaurant critic now, and takes off a star for any sign of ___."
    side: yellow
    answers: [vegetables, hair, rats, children, mushrooms, garlic, music, a bill]
