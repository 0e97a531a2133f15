title: The usual suspects
kind: blanks
rating: family
cards:
  - text: The burglar must have been {star}. Nothing is missing, but someone has ___.
    side: pink
    answers: [tidied up, made tea, had a nap, eaten the cake, had a bath, watched TV, built a den, fed the fish]
  - text: Police are looking for {star}, who is described as armed and extremely ___.
    side: yellow
    answers: [hungry, sleepy, grumpy, chatty, cuddly, slow, lost, polite]
    retort: Do not approach. You'll be there all day.
  - text: "{star} walked into the bank in a mask, lost all nerve, and asked for a ___."
    side: pink
    answers: [pen, loan, lollipop, glass of water, hug, taxi, selfie, job]
  - text: "{star} is allowed one phone call from the police station, and uses it to ___."
    side: yellow
    answers: [order pizza, call Mum, gossip, check the score, complain, sing, book a haircut, call the police]
    retort: They said they'd be right over.
  - text: The lie detector burst into flames when {star} said, "I never ___."
    side: pink
    answers: [snore, fart, lie, cheat, swear, pick my nose, gossip, touched the cake]
  - text: "{star} didn't crack under questioning until they threatened to take away the ___."
    side: yellow
    answers: [phone, biscuit tin, TV, kettle, teddy bear, duvet, Wi-Fi password, comfy cushion]
  - text: "The judge has sentenced {star} to the cruellest punishment of all: a week of ___."
    side: pink
    answers: [salad, chores, early mornings, silence, homework, jogging, camping, recorder practice]
  - text: 'The burglars left {star}''s house empty-handed, with a note: "Get a better ___."'
    side: yellow
    answers: [TV, lock, sofa, laptop, alarm, cleaner, wardrobe, hobby]
  - text: "{other} baked a cake for {star} in prison. Hidden inside was a ___."
    side: pink
    answers: [file, key, phone charger, saw, bottle of wine, ladder, bill, smaller cake]
    retort: No escape, but a lovely afternoon.
  - text: "{star} would be a perfect getaway driver, but keeps stopping for ___."
    side: yellow
    answers: [snacks, a wee, petrol, traffic lights, directions, selfies, ducks, passengers]
    retort: That's two to the hideout, and one to the shops.
  - text: Secret agent {star} needs a password that's impossible to forget, and picks "___".
    side: pink
    answers: [Password, Sausage, Secret, Mummy, Gin, Minecraft, Bottom, I forget]
  - text: "{star} and {other} planned the perfect robbery, but each thought the other was bringing the ___."
    side: yellow
    answers: [car, masks, bag, map, snacks, ladder, dynamite, brains]
  - text: '"Your Honour, {star} cannot have done it. At the time, my client was ___, as usual."'
    side: pink
    answers: [asleep, snacking, in the bath, watching TV, shopping, gaming, lost, robbing a bank]
  - text: The police dog sniffed {star} all over, and sat down by a pocket full of ___.
    side: yellow
    answers: [sweets, cheese, biscuits, bacon, tissues, dog treats, gravel, squirrels]
  - text: '{star} has joined a biker gang. The back of the jacket says, "Born to ___".'
    side: pink
    answers: [Ride, Shop, Nap, Dance, Knit, Moan, Bake, Indicate]
  - text: "{star} caught a burglar, sat him down, and gave him a two-hour talk on ___."
    side: yellow
    answers: [manners, football, dinosaurs, politics, gardening, Minecraft, stealing, wiping his feet]
    retort: He's asked for prison instead.
  - text: "{star} tunnelled out of prison, then went back for the ___."
    side: pink
    answers: [keys, slippers, teddy bear, cake, charger, toothbrush, pillow, quiz night]
  - text: "WANTED: {star}, for crimes against ___."
    side: yellow
    answers: [fashion, music, cooking, dancing, tidiness, comedy, spelling, toast]
  - text: Police officer {star} has pulled {other} over. "Do you know how loudly you were ___?"
    side: pink
    answers: [singing, snoring, chewing, farting, talking, swearing, breathing, dressed]
  - text: The police stopped {star} for speeding. "But officer, I'm late for ___!"
    side: yellow
    answers: [dinner, school, work, football, bed, bingo, the pub, my driving test]
  - text: "{star} has set a trap for burglars: a dark hallway, covered in ___."
    side: pink
    answers: [Lego, marbles, glue, banana skins, drawing pins, laundry, mousetraps, bagpipes]
  - text: To catch {star}, the police propped up a big box and baited it with ___.
    side: yellow
    answers: [chocolate, pizza, cheese, wine, Lego, a kitten, a crossword, a half-price sign]
  - text: "{star} has a new identity and a false beard, but can still be recognised by the ___."
    side: pink
    answers: [laugh, smell, voice, walk, sneeze, cardigan, crumbs, name badge]
  - text: Judge {star} bangs the gavel. "Ten years in prison, for ___!"
    side: yellow
    answers: [loud chewing, snoring, being late, stealing chips, farting, bad parking, spoilers, breathing near me]
  - text: It was {star}, in the kitchen, with the ___!
    side: pink
    answers: [frying pan, biscuit tin, candlestick, rolling pin, corkscrew, air fryer, microwave, karaoke machine]
  - text: "{star} would make a terrible spy, and would spill every secret after one ___."
    side: yellow
    answers: [drink, tickle, biscuit, question, cuddle, minute, compliment, hello]
  - text: "{star} and {other} are handcuffed together, and one of them is insisting on going ___."
    side: pink
    answers: [shopping, swimming, for a wee, jogging, dancing, to bed, home, skydiving]
  - text: "{star} tried to bribe the prison guard, with a wink and a homemade ___."
    side: yellow
    answers: [cake, card, scarf, curry, bracelet, beer, banknote, key]
  - text: At the line-up, the witness asked each suspect to ___, and knew {star} at once.
    side: pink
    answers: [dance, sing, laugh, burp, smile, snore, run, fold a sheet]
  - text: Sheriff {star} kicked open the saloon doors and growled, "Give me a ___."
    side: yellow
    answers: [whisky, cup of tea, milkshake, beer, hug, burger, straw, "hand, I'm stuck"]
  - text: The security camera shows {star} alone in the lift, ___.
    side: pink
    answers: [dancing, farting, yodelling, nose picking, taking selfies, breakdancing, pressing buttons, moving in]
    retort: It's small, but it's going up in the world.
  - text: "{star} would never betray {other}. Not for gold, not for jewels. Maybe for ___."
    side: yellow
    answers: [chocolate, a doughnut, cash, a puppy, a nap, a day off, fun, a parking space]
  - text: '{star} is refusing to leave prison. "But it''s so nice to get away from the ___!"'
    side: pink
    answers: [children, housework, homework, family, noise, neighbours, emails, group chat]
  - text: Detective {star} gathers us in the library. "One of you has been using my ___."
    side: yellow
    answers: [toothbrush, charger, shampoo, mug, razor, towel, credit card, good scissors]
  - text: "{star} is the gang's lookout, and the secret warning is a very bad impression of ___."
    side: pink
    answers: [an owl, a cow, a chicken, a siren, a baby, Elvis, the King, a dolphin]
