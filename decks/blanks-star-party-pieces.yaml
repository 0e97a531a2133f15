title: Party pieces
kind: blanks
rating: family
cards:
  - text: '{star} unwrapped it, forced a smile and said, "Oh, lovely. Another ___."'
    side: pink
    answers: [pair of socks, candle, jumper, book, mug, bar of soap, vacuum cleaner, goat]
  - text: "{star} has a polite way of telling guests it's time to go: ___."
    side: yellow
    answers: [yawning, pyjamas, vacuuming, shouting, lights off, bagpipes, snoring, a trapdoor]
    retort: Do come again. Mind the drop.
  - text: We all jumped out and yelled "Surprise!" {star} was in the middle of ___.
    side: pink
    answers: [a nap, yoga, dinner, a shower, a wee, a dance, nose picking, a burglary]
  - text: "{star} was asked to say a few words at the wedding, and did an hour on ___."
    side: yellow
    answers: [football, the food, the weather, love, dinosaurs, politics, gardening, the parking]
    retort: The bride wept. She'd been towed.
  - text: "{star} didn't dress up for Halloween, and still won first prize as a ___."
    side: pink
    answers: [zombie, witch, scarecrow, vampire, ghost, werewolf, pumpkin, laundry basket]
  - text: "{star} has a signature dance move, known to doctors as the ___."
    side: yellow
    answers: [Wobble, Robot, Chicken, Worm, Twist, Back Breaker, Emergency, Wasp in the Shirt]
  - text: "{star} made a New Year's resolution to give up ___, and lasted until ten past midnight."
    side: pink
    answers: [chocolate, wine, swearing, video games, crisps, exercise, complaining, resolutions]
  - text: Every party ends the same way, with {star} in the kitchen, ___.
    side: yellow
    answers: [eating, washing up, dancing, gossiping, asleep, crying, juggling, singing]
  - text: "{star} blew out the candles so hard that the ___ landed next door."
    side: pink
    answers: [cake, table, tablecloth, candles, guests, teeth, roof, clown]
    retort: They've asked if they can keep him.
  - text: "{other} asked for something shiny and expensive. {star} has wrapped up a ___."
    side: yellow
    answers: [spoon, toaster, ring, coin, saucepan, roll of foil, fish, dentist's bill]
  - text: The invitation said "Bring a friend". {star} brought the ___.
    side: pink
    answers: [dog, teddy bear, hamster, laptop, neighbours, goldfish, whole family, fridge]
  - text: There's no angel on our tree this year. {star} has put a ___ up there instead.
    side: yellow
    answers: [selfie, star, dinosaur, Barbie, bottle, gnome, sprout, security camera]
  - text: "{star} made a wish and blew out the candles. A moment later, {other} turned into a ___."
    side: pink
    answers: [frog, puppy, pizza, millionaire, pony, butler, sports car, dishwasher]
  - text: '{star} has written a Valentine: "Roses are red, violets are blue, I love ___ more than you."'
    side: yellow
    answers: [chocolate, pizza, the dog, the telly, my bed, gin, my phone, most people]
  - text: In every family photo, there's {star} at the back, ___.
    side: pink
    answers: [blinking, eating, pulling faces, texting, asleep, waving, showing off, escaping]
  - text: "{star} caught the bride's bouquet, by climbing over the ___."
    side: yellow
    answers: [bridesmaid, bride, wedding cake, table, vicar, children, groom, hedge]
  - text: 'The DJ has put up a sign: "No, {star}, I will not play ___ again."'
    side: pink
    answers: [ABBA, Baby Shark, the Macarena, Let It Go, Elvis, Jingle Bells, bagpipes, hide-and-seek]
  - text: "{star} is babysitting tonight. By nine o'clock, the baby has learned to ___."
    side: yellow
    answers: [swear, dance, burp, play poker, order pizza, make tea, drive, babysit]
  - text: Nobody goes home until {star} has done the famous impression of a ___.
    side: pink
    answers: [chicken, monkey, teacher, gorilla, pop star, seal, walrus, printer jamming]
  - text: "{star} went carol singing, and one house paid fifty pounds for ___."
    side: yellow
    answers: [silence, earplugs, an encore, mercy, a head start, new windows, a refund, a lullaby]
  - text: The morning after the party, {star} woke up in the bath, cuddling a ___.
    side: pink
    answers: [rubber duck, bottle, kebab, teddy bear, traffic cone, balloon, toilet brush, plumber]
    retort: He's charging by the hour.
  - text: "{star} was in charge of the fireworks. We'll all miss the ___."
    side: yellow
    answers: [shed, fence, house, greenhouse, neighbours, tree, eyebrows, moon]
  - text: "{star} has done all the Christmas shopping in four minutes. Everyone's getting ___."
    side: pink
    answers: [socks, air freshener, gift cards, nothing, soap, batteries, toilet rolls, coat hangers]
  - text: The dress code said "black tie". {star} has come in a black tie and ___.
    side: yellow
    answers: [a bath towel, pyjamas, slippers, shorts, wellies, a onesie, a tutu, flippers]
  - text: "{star} would love to come to your party, but is busy that night ___."
    side: pink
    answers: [sleeping, watching TV, washing hair, gaming, knitting, reading, ironing, not coming]
  - text: '{other} makes a toast: "To {star}, who has taught us all so much about ___."'
    side: yellow
    answers: [patience, love, food, parking, napping, sarcasm, swearing, locking the fridge]
  - text: Santa came down the chimney and found {star} had left him nothing but ___.
    side: pink
    answers: [crumbs, a carrot, a note, sprouts, a mess, milk, a bill, the washing-up]
    retort: Well, since he's up.
  - text: "{star} wraps presents so badly that {other} could tell at once it was a ___."
    side: yellow
    answers: [bike, football, bottle, puppy, book, guitar, broom, giraffe]
    retort: It was the blinking that gave it away.
  - text: "{star} made the party bags. Each one holds one balloon and a ___."
    side: pink
    answers: [lollipop, cupcake, whistle, tea bag, sprout, raisin, sticker, bill]
  - text: At the royal banquet, {star} leaned over to the Queen and said, "Are you going to ___?"
    side: yellow
    answers: [eat that, finish that, pay, dance, wash up, wear that, pass the ketchup, pull my finger]
    retort: One is not.
  - text: "{star} organised the sleepover. Lights out at nine, and then six hours of ___."
    side: pink
    answers: [giggling, snoring, gossip, farts, pillow fighting, jokes, gaming, fire drills]
  - text: "{star} has been chosen to switch on the town's lights, and has switched off the ___."
    side: yellow
    answers: [power, Wi-Fi, traffic lights, heating, music, hospital, moon, mayor]
    retort: Best speech he's ever given.
  - text: "The bouncy castle has a new rule since {star} had a go: no ___."
    side: pink
    answers: [shoes, adults, somersaults, jumping, wrestling, high heels, hedgehogs, invading]
