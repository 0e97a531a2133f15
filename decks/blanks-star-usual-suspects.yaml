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
  - text: "{star} would be a perfect getaway driver, but keeps stopping for ___."
    side: yellow
    answers: [snacks, a wee, petrol, traffic lights, directions, selfies, ducks, passengers]
    retort: That's two to the hideout, and one to the shops.
  - text: "{star} and {other} planned the perfect robbery, but each thought the other was bringing the ___."
    side: pink
    answers: [car, masks, bag, map, snacks, ladder, dynamite, brains]
  - text: '"Your Honour, {star} cannot have done it. At the time, my client was ___, as usual."'
    side: yellow
    answers: [asleep, snacking, in the bath, watching TV, shopping, gaming, lost, robbing a bank]
  - text: The police dog sniffed {star} all over, and sat down by a pocket full of ___.
    side: pink
    answers: [sweets, cheese, biscuits, bacon, tissues, dog treats, gravel, squirrels]
  - text: '{star} has joined a biker gang. The back of the jacket says, "Born to ___".'
    side: yellow
    answers: [Ride, Shop, Nap, Dance, Knit, Moan, Bake, Indicate]
  - text: "{star} caught a burglar, sat him down, and gave him a two-hour talk on ___."
    side: pink
    answers: [manners, football, dinosaurs, politics, gardening, Minecraft, stealing, wiping his feet]
    retort: He's asked for prison instead.
  - text: "{star} tunnelled out of prison, then went back for the ___."
    side: yellow
    answers: [keys, slippers, teddy bear, cake, charger, toothbrush, pillow, quiz night]
  - text: "WANTED: {star}, for crimes against ___."
    side: pink
    answers: [fashion, music, cooking, dancing, tidiness, comedy, spelling, toast]
  - text: Police officer {star} has pulled {other} over. "Do you know how loudly you were ___?"
    side: yellow
    answers: [singing, snoring, chewing, farting, talking, swearing, breathing, dressed]
  - text: The police stopped {star} for speeding. "But officer, I'm late for ___!"
    side: pink
    answers: [dinner, school, work, football, bed, bingo, the pub, my driving test]
  - text: "{star} has set a trap for burglars: a dark hallway, covered in ___."
    side: yellow
    answers: [Lego, marbles, glue, banana skins, drawing pins, laundry, mousetraps, bagpipes]
  - text: To catch {star}, the police propped up a big box and baited it with ___.
    side: pink
    answers: [chocolate, pie, cheese, wine, Lego, a kitten, a crossword, a half-price sign]
  - text: Judge {star} bangs the gavel. "Ten years in prison, for ___!"
    side: yellow
    answers: [loud chewing, snoring, being late, stealing chips, farting, bad parking, spoilers, breathing near me]
  - text: "{star} and {other} are handcuffed together, and one of them is insisting on going ___."
    side: pink
    answers: [shopping, swimming, for a wee, jogging, dancing, to bed, home, skydiving]
  - text: At the line-up, the witness asked each suspect to ___, and knew {star} at once.
    side: yellow
    answers: [dance, sing, laugh, burp, smile, snore, run, fold a sheet]
  - text: Sheriff {star} kicked open the saloon doors and growled, "Give me a ___."
    side: pink
    answers: [whisky, cup of tea, milkshake, beer, hug, burger, straw, "hand, I'm stuck"]
  - text: The security camera shows {star} alone in the lift, ___.
    side: yellow
    answers: [dancing, farting, yodelling, nose picking, taking selfies, breakdancing, pressing buttons, moving in]
    retort: It's small, but it's going up in the world.
  - text: "{star} would never betray {other}. Not for gold, not for jewels. Maybe for ___."
    side: pink
    answers: [chocolate, a doughnut, cash, a puppy, a nap, a day off, fun, a parking space]
  - text: "{star} is refusing to leave prison. \"But it's so nice to get away from the ___!\""
    side: yellow
    answers: [children, housework, homework, family, noise, neighbours, emails, group chat]
  - text: Detective {star} gathers us in the library. "One of you has been using my ___."
    side: pink
    answers: [toothbrush, charger, shampoo, mug, razor, towel, credit card, good scissors]
  - text: '{star} has dialled the emergency number. "Come quickly! {other} is ___ again!"'
    side: yellow
    answers: [singing, cooking, snoring, cheating, telling jokes, driving, tidying, right]
    retort: Stay calm. It won't last.
  - text: "{star} wore a wire for the police. They now have nine hours of ___."
    side: pink
    answers: [snoring, chewing, gossip, singing, complaining, cartoons, rugby, tummy rumbles]
    retort: The lab thinks it's a code.
  - text: "\"Come out with your hands up!\" {star} shouts back, \"In a minute, I'm ___!\""
    side: yellow
    answers: [on the toilet, eating, on the phone, in the bath, gaming, doing my hair, asleep, escaping]
    retort: Take your time.
  - text: The getaway car is waiting, but {star} won't leave the bank without a ___.
    side: pink
    answers: [receipt, selfie, lollipop, wee, free pen, chat, quick tidy, thank-you]
  - text: "{star} is {other}'s lawyer, and opens with, \"Yes, my client is ___, but that's no crime.\""
    side: yellow
    answers: [silly, lazy, loud, messy, grumpy, always late, gorgeous, guilty]
    retort: I think you'll find it is.
  - text: The ransom note from {star} reads, "I have your teddy, {other}. Bring ___."
    side: pink
    answers: [money, sweets, pie, doughnuts, the remote, my charger, an apology, another teddy]
    retort: This one's lonely.
  - text: "Spy gadgets for {star}: it looks like an ordinary pen, but it squirts ___."
    side: yellow
    answers: [ketchup, coffee, perfume, gin, slime, gravy, hand gel, ink]
    retort: They'll never suspect a thing.
  - text: "{star} is a gang boss now. Cross the family, and you'll wake up next to a ___."
    side: pink
    answers: [wet sock, sprout, teddy bear, spider, stern note, Lego brick, cup of tea, list of chores]
  - text: "{star} has confessed to everything. The police had only got as far as offering a ___."
    side: yellow
    answers: [biscuit, cup of tea, chair, smile, sticker, sandwich, hug, parking space]
