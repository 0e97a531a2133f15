title: Party pieces
kind: blanks
rating: family
cards:
  - text: Santa has read the letter from {star}, and says no sleigh can carry that much ___.
    side: yellow
    answers: [jewellery, Lego, perfume, champagne, glitter, make-up, coal, cheek]
  - text: "{star} unwrapped it, forced a smile and said, \"Oh, lovely. Another ___.\""
    side: pink
    answers: [pair of socks, candle, jumper, book, mug, bar of soap, vacuum cleaner, goat]
  - text: "{star} has a polite way of telling guests it's time to go: ___."
    side: yellow
    answers: [yawning, pyjamas, vacuuming, shouting, lights off, bagpipes, flossing, a trapdoor]
    retort: Do come again. Mind the drop.
  - text: We all jumped out and yelled "Surprise!" {star} was in the middle of ___.
    side: pink
    answers: [a nap, a bath, dinner, flossing, a wee, a dance, nose picking, a burglary]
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
    answers: [sugar, wine, swearing, video games, cola, exercise, complaining, resolutions]
  - text: Every party ends the same way, with {star} in the kitchen, ___.
    side: yellow
    answers: [eating, washing up, dancing, gossiping, asleep, crying, juggling, in the fridge]
  - text: "{star} blew out the candles so hard that the ___ landed next door."
    side: pink
    answers: [cake, tablecloth, table, candles, guests, teeth, roof, clown]
    retort: They've asked if they can keep him.
  - text: "{other} asked for something shiny and expensive. {star} has wrapped up a ___."
    side: yellow
    answers: [spoon, toaster, ring, coin, saucepan, roll of foil, fish, dentist's bill]
  - text: The invitation said "Bring a friend". {star} brought the ___.
    side: pink
    answers: [dog, teddy bear, hamster, laptop, neighbours, goldfish, whole family, air fryer]
  - text: There's no angel on our tree this year. {star} has put a ___ up there instead.
    side: yellow
    answers: [selfie, star, teddy bear, Barbie, dinosaur bone, bottle, sprout, security camera]
  - text: "The nativity play has a special part for {star}: third ___ from the left."
    side: pink
    answers: [sheep, donkey, angel, shepherd, king, tree, camel, lobster]
  - text: "{star} has written a Valentine: \"Roses are red, violets are blue, I love ___ more than you.\""
    side: yellow
    answers: [pudding, bacon, Lego, the telly, my bed, gin, my phone, most people]
  - text: In every family photo, there's {star} at the back, ___.
    side: pink
    answers: [blinking, chewing, pulling faces, texting, yawning, waving, showing off, escaping]
  - text: "{star} is planning a small, quiet birthday, with just a few friends and ___."
    side: yellow
    answers: [cake, fireworks, champagne, a brass band, a bouncy castle, clowns, the King, a coronation]
  - text: "{star} caught the bride's bouquet, by climbing over the ___."
    side: pink
    answers: [bridesmaid, bride, wedding cake, table, vicar, children, groom, hedge]
  - text: "{star} hit the piñata, and was thrilled when out poured ___."
    side: yellow
    answers: [sweets, coins, champagne, sprouts, tea bags, spaghetti, custard, spare batteries]
  - text: "The DJ has put up a sign: \"No, {star}, I will not play ___ again.\""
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
    answers: [silence, earplugs, an encore, mercy, a head start, new windows, Silent Night, it to be next door]
  - text: The Easter Bunny has complained. {star} was waiting behind a bush with a ___.
    side: pink
    answers: [net, basket, carrot, trap, shopping trolley, fork, saucepan, list of demands]
  - text: The morning after the party, {star} woke up in the bath, cuddling a ___.
    side: yellow
    answers: [rubber duck, bottle, kebab, teddy bear, traffic cone, balloon, toilet brush, plumber]
    retort: He's charging by the hour.
  - text: "{star} has brought the same thing to every party for years: a ___."
    side: pink
    answers: [bottle of wine, pork pie, bag of crisps, salad, karaoke machine, guitar, trifle, reason to leave]
  - text: "{star} was in charge of the fireworks. We'll all miss the ___."
    side: yellow
    answers: [shed, fence, house, greenhouse, neighbours, tree, eyebrows, moon]
  - text: "{star} has done all the Christmas shopping in four minutes. Everyone's getting ___."
    side: pink
    answers: [socks, air freshener, vouchers, nothing, soap, batteries, toilet rolls, screenwash]
  - text: "{star} is doing charades. Twenty minutes of flapping, and the answer was \"___\"."
    side: yellow
    answers: [Batman, Chicken Run, Jaws, Titanic, Dumbo, Frozen, Mary Poppins, "Help, a wasp"]
  - text: The dress code said "black tie". {star} has come in a black tie and ___.
    side: pink
    answers: [a bath towel, pyjamas, slippers, shorts, wellies, a onesie, a tutu, flippers]
  - text: "{star} would love to come to your party, but is busy that night ___."
    side: yellow
    answers: [sleeping, watching TV, washing hair, gaming, knitting, reading, ironing, not coming]
  - text: "{other} makes a toast: \"To {star}, who has taught us all so much about ___.\""
    side: pink
    answers: [patience, love, pudding, parking, napping, sarcasm, swearing, locking the fridge]
  - text: "{star} won musical chairs by bringing a ___."
    side: yellow
    answers: [chair, sofa, cushion, tripwire, remote control, guard dog, deckchair, chainsaw]
  - text: Santa came down the chimney and found {star} had left him nothing but ___.
    side: pink
    answers: [crumbs, a carrot, a note, sprouts, a mess, dirty laundry, a bill, the washing-up]
    retort: Well, since he's up.
  - text: "{star} wraps presents so badly that {other} could tell at once it was a ___."
    side: yellow
    answers: [bike, football, bottle, puppy, book, guitar, broom, giraffe]
    retort: It was the blinking that gave it away.
  - text: The party bags {star} made each hold one balloon and a ___.
    side: pink
    answers: [sweet, fairy cake, whistle, tea bag, sprout, raisin, sticker, bill]
  - text: At the royal banquet, {star} leaned over to the Queen and said, "Are you going to ___?"
    side: yellow
    answers: [eat that, finish that, pay, dance, wash up, wear that, pass the ketchup, pull my finger]
    retort: One is not.
  - text: When the bride and groom came to cut the cake, they found {star} inside, ___.
    side: pink
    answers: [eating, asleep, hiding, sulking, texting, waving, reading, asking for milk]
  - text: "{star} organised the sleepover. Lights out at nine, and then six hours of ___."
    side: yellow
    answers: [giggling, snoring, gossip, farts, pillow fighting, jokes, gaming, fire drills]
  - text: "{star} has been chosen to switch on the town's lights, and has switched off the ___."
    side: pink
    answers: [village, Wi-Fi, traffic lights, heating, music, hospital, moon, mayor]
    retort: Best speech he's ever given.
  - text: "The bouncy castle has a new rule since {star} had a go: no ___."
    side: yellow
    answers: [shoes, adults, somersaults, jumping, wrestling, high heels, hedgehogs, invading]
  - text: "{star} has sent a thank-you card: \"Thanks for the gift. I've swapped it for ___.\""
    side: pink
    answers: [money, a voucher, a bicycle, a hammock, a goat, a trumpet, a kitten, a better friend]
