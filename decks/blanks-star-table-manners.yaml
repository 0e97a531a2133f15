title: Table manners
kind: blanks
rating: family
cards:
  - text: '{star} is cooking tonight. From the kitchen comes a small voice: "Is it meant to be ___?"'
    side: yellow
    answers: [black, green, on fire, moving, frozen, hairy, blue, ticking]
  - text: '{star} asked the waiter at the finest restaurant in Paris, "Do you do ___?"'
    side: pink
    answers: [chips, burgers, pie, ketchup, toast, baked beans, takeaways, colouring books]
    retort: Oui. But the crayons are extra.
  - text: "{star} has a secret ingredient. It's in the soup, it's in the trifle, it's ___."
    side: yellow
    answers: [ketchup, garlic, sugar, gin, chilli, love, gravy, cat hair]
  - text: "{star} says it counts as a vegetable, but it's clearly ___."
    side: pink
    answers: [chips, chocolate, wine, jam, ketchup, carrot cake, popcorn, a candle]
    retort: It did say pumpkin on the label.
  - text: "{star} has made {other} breakfast in bed: a single rose and a bowl of cold ___."
    side: yellow
    answers: [porridge, baked beans, gravy, soup, curry, spaghetti, custard, dog food]
  - text: '{star} has called the restaurant manager over. "There is a ___ TOUCHING my chips."'
    side: pink
    answers: [pea, tomato, fly, hair, salad, mushroom, slug, waiter]
  - text: "{star} will eat anything at all, provided it's buried under ___."
    side: yellow
    answers: [ketchup, cheese, salt, gravy, custard, mayonnaise, sprinkles, a different dinner]
  - text: Caught at the fridge at midnight, {star} whispers, "The ___ was lonely."
    side: pink
    answers: [cake, cheese, wine, ham, trifle, milk, pickle, lettuce]
  - text: "{star} has opened a restaurant. It has one dish on the menu, and that's ___."
    side: yellow
    answers: [toast, pizza, pasta, baked beans, cereal, soup, leftovers, an apology]
  - text: '{star} opened a fortune cookie. It just said, "We know about the ___."'
    side: pink
    answers: [sweets, money, fart, homework, car, parcels, tattoo, goldfish]
  - text: '{star} has written a cookbook: "A Hundred Things to Do with ___".'
    side: yellow
    answers: [Cheese, Potatoes, Sausage Rolls, Toast, Baked Beans, Leftovers, Custard, One Pea]
    retort: By number sixty, the pea's had enough.
  - text: Sprouts are served. {star} smiles politely, and slips them into the ___.
    side: pink
    answers: [dog, bin, plant pot, napkin, handbag, fish tank, teapot, chocolate box]
  - text: The supermarket has put up a plaque to {star} in the ___ aisle.
    side: yellow
    answers: [chocolate, wine, cheese, cereal, frozen, toy, bargain, toilet paper]
  - text: "{star} ate the world's hottest chilli, said \"Quite mild\", and climbed into the ___."
    side: pink
    answers: [freezer, bath, pond, ambulance, fountain, fish tank, ice cream van, trifle]
  - text: '{star} says grace: "For what we are about to receive, please let it not be ___."'
    side: yellow
    answers: [sprouts, salad, fish, burnt, liver, leftovers, spicy, still moving]
  - text: "{star} keeps the good chocolate where {other} will never look: behind the ___."
    side: pink
    answers: [vegetables, vacuum cleaner, books, washing machine, soap, deodorant, ironing board, exercise bike]
  - text: '{star} has a cookery show. "And now, as always, we reach for the ___."'
    side: yellow
    answers: [wine, microwave, ketchup, takeaway menu, fire extinguisher, butter, bin, bandages]
  - text: A wine expert sniffed {star}'s gravy, and detected notes of ___.
    side: pink
    answers: [socks, smoke, turnip, mud, charcoal, wet dog, shoe polish, despair]
  - text: "{star} is running the barbecue, and so far has cooked two sausages and the ___."
    side: yellow
    answers: [fence, shed, lawn, burgers, deckchair, apron, garden gnome, fire engine]
  - text: "{star} swears by the five-second rule, even for ___."
    side: pink
    answers: [soup, ice cream, custard, jelly, spaghetti, porridge, chewing gum, last week's egg]
  - text: The restaurant bill has arrived, and {star} is offering to pay in ___.
    side: yellow
    answers: [hugs, pennies, Monopoly money, stickers, washing-up, buttons, songs, advice]
  - text: "{other} has made {star}'s drink the wrong way, and must now sleep in the ___."
    side: pink
    answers: [shed, garden, car, bath, garage, kennel, attic, next village]
  - text: "{star} has run out of clean plates, and is serving {other} dinner on a ___."
    side: yellow
    answers: [frisbee, book, napkin, shovel, laptop, toilet seat, skateboard, tortoise]
    retort: Eat up, it's leaving.
  - text: '{star} has bad news, and asks us all to sit down. "We have run out of ___."'
    side: pink
    answers: [milk, toilet paper, wine, biscuits, tea, Wi-Fi, ketchup, chairs]
  - text: "{star} is running the school canteen. Today it's ___ with custard."
    side: yellow
    answers: [chips, peas, sausages, fish fingers, sprouts, curry, spaghetti, more custard]
  - text: "{star} is sneaking into the cinema, with a whole ___ under one coat."
    side: pink
    answers: [pizza, cake, roast chicken, picnic, bottle of wine, family, watermelon, barbecue]
  - text: The waiter asked {star} to say when. That was an hour ago, and we're knee-deep in ___.
    side: yellow
    answers: [cheese, gravy, wine, pepper, custard, ketchup, sprinkles, waiters]
    retort: They keep sending in more.
  - text: "{star} has studied the menu for forty minutes, and will have the ___, as always."
    side: pink
    answers: [burger, pizza, chicken, steak, curry, nuggets, salad, menu]
    retort: Excellent choice. It's laminated.
  - text: "{star} said \"Nothing for me, thanks\", and has now eaten most of {other}'s ___."
    side: yellow
    answers: [chips, pudding, pie, popcorn, steak, ice cream, birthday cake, napkin]
  - text: The smoke alarm has gone off, which means that {star}'s famous ___ is ready.
    side: pink
    answers: [toast, roast, stew, curry, lasagne, soup, birthday cake, salad]
  - text: "{star} cooked one egg. {other} is now on the third hour of cleaning the ___."
    side: yellow
    answers: [pan, ceiling, oven, floor, microwave, goat, curtains, street]
    retort: It was a very good egg.
  - text: "{star} is too full for one more pea, but has bravely found room for ___."
    side: pink
    answers: [ice cream, cheese, chips, pudding, pancakes, toffees, a biscuit, a second dinner]
    retort: It's a different compartment.
  - text: "{star} has called off dinner with the King, on finding out there would be ___."
    side: yellow
    answers: [sprouts, mushrooms, no chips, speeches, a dress code, no Wi-Fi, stairs, other people]
