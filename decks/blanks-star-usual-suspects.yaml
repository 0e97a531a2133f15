title: The usual suspects
kind: blanks
rating: family
cards:
  - text: The detective knew at once that {star} had been here. There was a trail of ___.
    side: pink
    answers: [crumbs, wrappers, laundry, glitter, mud, teacups, perfume, lights left on]
    retort: You could see the crime from space.
  - text: Police are looking for {star}, who is described as armed and extremely ___.
    side: yellow
    answers: [hungry, sleepy, grumpy, chatty, cuddly, slow, lost, polite]
    retort: Do not approach. You'll be there all day.
  - text: "{star} robbed a bank, ignored the money, and made off with the ___."
    side: pink
    answers: [pens, lollipops, coffee machine, chairs, manager, pot plant, calculator, little chain]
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
  - text: "The kidnappers have sent a second note: \"Take {star} back. We can't stand the ___.\""
    side: yellow
    answers: [talking, singing, arguing, smell, complaining, snoring, cooking, helpful tips]
    retort: Apparently the knots were all wrong.
  - text: "{other} baked a cake for {star} in prison. Hidden inside was a ___."
    side: pink
    answers: [file, key, phone charger, saw, bottle of wine, ladder, bill, smaller cake]
    retort: No escape, but a lovely afternoon.
  - text: "{star} would be a perfect getaway driver, but keeps stopping for ___."
    side: yellow
    answers: [snacks, a wee, petrol, traffic lights, directions, selfies, ducks, passengers]
    retort: That's two to the hideout, and one to the shops.
  - text: Secret agent {star} carries an ordinary-looking pen that is really a ___.
    side: pink
    answers: [laser, camera, lollipop, gun, straw, corkscrew, flamethrower, pencil]
  - text: "{star} and {other} planned the perfect robbery, but each thought the other was bringing the ___."
    side: yellow
    answers: [car, masks, bag, map, snacks, ladder, dynamite, brains]
  - text: '"Your Honour, {star} cannot have done it. At the time, my client was ___, as usual."'
    side: pink
    answers: [asleep, snacking, in the bath, watching TV, shopping, gaming, lost, robbing a bank]
  - text: The police dog sniffed {star} all over, and sat down by a pocket full of ___.
    side: yellow
    answers: [sweets, cheese, biscuits, bacon, tissues, dog treats, gravel, squirrels]
  - text: "{star} runs the neighbourhood's most feared gang, the ___ Mob."
    side: pink
    answers: [Cookie, Knitting, Pyjama, Bingo, Playground, Custard, Gardening, Early Bedtime]
    retort: They strike at six, and are home by seven.
  - text: A burglar broke in while {star} was home, and ended up doing the ___.
    side: yellow
    answers: [dishes, ironing, cooking, homework, vacuuming, jigsaw, tango, school run]
    retort: He's back on Thursday for the windows.
  - text: "{star} tunnelled out of prison, then went back for the ___."
    side: pink
    answers: [keys, phone, teddy bear, cake, charger, toothbrush, pillow, quiz night]
  - text: "WANTED: {star}, for crimes against ___."
    side: yellow
    answers: [fashion, music, cooking, dancing, tidiness, comedy, spelling, toast]
  - text: "{star} is playing good cop. {other} is playing ___ cop."
    side: pink
    answers: [sleepy, bad, hungry, grumpy, silly, confused, traffic, disco]
    retort: You have the right to remain funky.
  - text: '"Do you know why I stopped you?" {star} sighed. "Is it the ___ on the roof?"'
    side: yellow
    answers: [coffee, handbag, shopping, sofa, child, bouncy castle, cow, other policeman]
  - text: The police sketch of {star} has led to the arrest of a ___.
    side: pink
    answers: [potato, monkey, film star, scarecrow, teddy bear, garden gnome, poodle, coconut]
    retort: It's refusing to crack.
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
  - text: "{star} has been a spy all along, and reports everything we do to the ___."
    side: yellow
    answers: [neighbours, police, government, postman, aliens, group chat, teacher, hairdresser]
  - text: "{star} and {other} have been handcuffed together. The first big problem is ___."
    side: pink
    answers: [the toilet, bedtime, getting dressed, driving, dinner, the smell, the chatter, clapping]
  - text: "{star} tried to bribe the police officer with half a ___."
    side: yellow
    answers: [biscuit, banana, sandwich, mint, doughnut, lollipop, bus ticket, compliment]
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
  - text: After a week with {star} inside, the prison has much nicer ___.
    side: pink
    answers: [food, curtains, cushions, guards, wallpaper, manners, parties, tunnels]
    retort: Carpeted, with a little lamp.
  - text: "{star} has confessed to everything, including the business with the ___."
    side: yellow
    answers: [biscuits, goldfish, vase, wedding cake, remote, trampoline, garden gnome, custard and a tuba]
    retort: We only asked for a name and address.
  - text: The art thieves had to abandon the job when their lookout, {star}, wandered off to ___.
    side: pink
    answers: [the toilet, get snacks, the pub, bed, stroke a cat, the gift shop, chat, help the police]
