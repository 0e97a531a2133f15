title: Double acts
kind: blanks
rating: family
cards:
  - text: "{star} and {other} are the two halves of a pantomime horse. From the back comes a cry of \"___!\""
    side: pink
    answers: [Phew, Help, Slow down, My turn, Ouch, Sorry, Neigh, Who's that in here]
    retort: It's only licensed for two.
  - text: "{star} has borrowed {other}'s toothbrush, but only to clean the ___."
    side: yellow
    answers: [toilet, bicycle, hamster cage, wellies, drains, oven, jewellery, tortoise]
    retort: It's back in the mug. No harm done.
  - text: "{star} has a tattoo of {other}, riding a ___."
    side: pink
    answers: [unicorn, motorbike, dragon, donkey, dolphin, tricycle, lawnmower, mobility scooter]
    retort: Flex, and it does a wheelie.
  - text: "{star} has challenged {other} to a duel. The weapons: ___ at dawn."
    side: yellow
    answers: [pillows, handbags, water pistols, custard pies, baguettes, insults, bagpipes, knitting needles]
    retort: First to finish a sleeve.
  - text: "{star} lent {other} a pen in the spring, and has now hired a ___ to get it back."
    side: pink
    answers: [detective, lawyer, ninja, burglar, sheepdog, sumo wrestler, bulldozer, mariachi band]
    retort: They don't stop until you hand it over.
  - text: "{star} sold {other} at the market, and came home with a very nice ___."
    side: yellow
    answers: [goat, teapot, handbag, bicycle, lamp, cabbage, pony, receipt]
    retort: You get twenty-eight days to change your mind.
  - text: "{star} is writing the life story of {other}. Chapter one: \"The Trouble with ___\"."
    side: pink
    answers: [Nappies, Manners, Sprouts, Teachers, Mondays, Brothers, Trousers, Geese]
  - text: The balloon is sinking! {star} takes a long look at {other}, then throws out the ___.
    side: yellow
    answers: [sandbags, picnic, pilot, luggage, map, anchor, piano, parachutes]
  - text: "{star} says sorry to {other} the only way that counts: with a huge bunch of ___."
    side: pink
    answers: [flowers, bananas, grapes, balloons, carrots, nettles, keys, excuses]
    retort: Pop them in some water.
  - text: "{star} has {other} saved in the phone as \"The ___\"."
    side: yellow
    answers: [Boss, Legend, Pest, Bank, Taxi, Chef, Dragon, Plumber]
  - text: "{star} read {other}'s diary, and was hurt to be described as \"a bit of a ___\"."
    side: pink
    answers: [nuisance, chatterbox, show-off, clown, genius, drama queen, turnip, diary reader]
  - text: "{star} is teaching {other} to drive. Lesson one ended in the ___."
    side: yellow
    answers: [pond, hedge, ditch, hospital, supermarket, police station, garage, Netherlands]
    retort: Lesson two is finding the ferry.
  - text: "{star} is stuck in the cat flap. {other} has rushed off to fetch the ___."
    side: pink
    answers: [butter, camera, fire brigade, saw, neighbours, plunger, vet, popcorn]
  - text: "{star} drew the short straw, and must tell {other} about the ___."
    side: yellow
    answers: [broken vase, dent, goldfish, smell, bill, haircut, explosion, other short straw]
  - text: "{star} and {other} share a secret handshake. It ends with a ___."
    side: pink
    answers: [hug, high five, burp, wiggle, slap, twirl, kiss, trip to hospital]
  - text: "{star} has been hired as {other}'s alarm clock, and arrives at six with a ___."
    side: yellow
    answers: [bucket of water, trumpet, megaphone, cup of tea, frying pan, cockerel, feather duster, leaf blower]
  - text: Stuck in a lift for six hours, {star} and {other} have started a ___.
    side: pink
    answers: [fight, band, business, jigsaw, fire, book club, choir, small country]
    retort: They're hoping to join the United Nations.
  - text: "{star} promised to catch {other} in the trust fall, but then spotted a ___."
    side: yellow
    answers: [coin, squirrel, butterfly, puppy, celebrity, wasp, mirror, funnier option]
  - text: "{star} is doing {other}'s make-up. The look is best described as \"startled ___\"."
    side: pink
    answers: [clown, panda, owl, ghost, pigeon, badger, princess, traffic cone]
    retort: You'll certainly stop cars.
  - text: "{star} has put a line down the middle of the house. Sadly, {other} got the side with the ___."
    side: yellow
    answers: [toilet, fridge, telly, front door, kettle, stairs, biscuit tin, roof]
  - text: "{star} is the ventriloquist, {other} is the dummy, and the dummy keeps ___."
    side: pink
    answers: [talking, laughing, blinking, arguing, burping, sneezing, walking off, getting fan mail]
  - text: "{star} tells the story of how {other} saved the day. In this version, there's a ___ in it."
    side: yellow
    answers: [dragon, shark, helicopter, car chase, tiger, ninja, volcano, grain of truth]
  - text: "{star} has offered to cut {other}'s hair, and has laid out a towel, a bowl and a ___."
    side: pink
    answers: [chainsaw, razor, lawnmower, mirror, wig, bandage, hedge trimmer, written apology]
    retort: It saves time later.
  - text: "{star} gave {other} a piggyback, and charged extra for the ___."
    side: yellow
    answers: [luggage, stairs, hill, noise, petrol, kicking, seat belt, in-flight meal]
  - text: "{star} whispered just one word, and {other} had to leave the library, giggling: \"___.\""
    side: pink
    answers: [Bottom, Poo, Fart, Knickers, Sausage, Wobble, Boo, Plop]
  - text: "{star} has been left in charge of {other}, with a note: \"Do not allow any ___.\""
    side: yellow
    answers: [sugar, parties, fun, matches, fireworks, visitors, scissors, yodelling]
  - text: "{star} says {other} is like a fine wine, and should be kept in the ___."
    side: pink
    answers: [cellar, fridge, dark, cupboard, attic, shed, bottle, south of France]
  - text: "{star} and {other} have opened a hotel. The first review says, \"Nice view, shame about the ___.\""
    side: yellow
    answers: [staff, smell, breakfast, bedbugs, arguing, rats, ghosts, missing wall]
  - text: "{star} has made a magic doll of {other}, and is gently ___ it."
    side: pink
    answers: [tickling, poking, cuddling, squeezing, washing, feeding, shaving, ironing]
    retort: You'll feel lovely and flat in the morning.
  - text: "{star} finishes all of {other}'s sentences, usually with the word \"___\"."
    side: yellow
    answers: ["no", rubbish, please, whatever, sausages, wrong, amen, allegedly]
  - text: "{star} is minding {other}'s garden, and has replaced the roses with ___."
    side: pink
    answers: [weeds, plastic fruit, gnomes, cabbages, cement, nettles, cacti, photos of roses]
    retort: From the kitchen, you'd never know.
  - text: Only one can be king of the castle. {star} has the high ground, but {other} has the ___.
    side: yellow
    answers: [ladder, cannon, key, army, hosepipe, crown, catapult, only toilet]
  - text: "{star} laughed so hard at {other}'s new hat that the ___ came round."
    side: pink
    answers: [police, neighbours, doctor, fire brigade, vicar, vet, zookeeper, hat]
    retort: It had only been stunned.
  - text: "{star} and {other} have a code for \"Get me out of this party\". It's to start ___."
    side: yellow
    answers: [coughing, yawning, winking, crying, screaming, barking, yodelling, a small fire]
  - text: "{star} has named a star after {other}, because both are full of ___."
    side: pink
    answers: [gas, light, hot air, sparkle, energy, mystery, rocks, aliens]
  - text: "{star} knows {other} so well that one raised eyebrow means \"___\"."
    side: yellow
    answers: [Let's go, Help, Stop it, I'm hungry, Really, Run, It wasn't me, Hide the llama]
    retort: And two means it's too late.
  - text: "{star} has hung a photo of {other} in pride of place, over the ___."
    side: pink
    answers: [fireplace, mousetrap, dartboard, bin, stain, safe, litter tray, hole in the wall]
  - text: "{star} would walk a thousand miles for {other}, but draws the line at ___."
    side: yellow
    answers: [sharing, running, washing-up, hugs, ironing, karaoke, foot rubs, walking back]
  - text: "{star} has built a life-size model of {other} out of ___."
    side: pink
    answers: [Lego, mashed potato, cement, marshmallows, toilet rolls, matches, cardboard, earwax]
    retort: Years of work, and both ears.
  - text: "{star} sings {other} to sleep with a lullaby about ___."
    side: yellow
    answers: [sheep, monsters, stars, zombies, sharks, tractors, maths, pension plans]
  - text: "{star} has planned {other}'s dream day out. It's a guided tour of the ___."
    side: pink
    answers: [zoo, sweet shop, sewage works, supermarket, palace, car wash, rubbish tip, airing cupboard]
  - text: "{star} is so polite that {other} got a thank-you card for the ___."
    side: yellow
    answers: [cold, insult, bill, nits, black eye, parking ticket, burp, thank-you card]
  - text: "{star} is so competitive that {other} has just been beaten at ___."
    side: pink
    answers: [breathing, napping, yoga, brushing teeth, tiddlywinks, queuing, blinking, losing]
  - text: "{star} talks so fast that {other} has started carrying a ___."
    side: yellow
    answers: [notebook, dictionary, stop sign, remote control, translator, whistle, stopwatch, speed camera]
    retort: That's three points on your licence.
  - text: "{star} hugs so hard that {other} now looks like a ___."
    side: pink
    answers: [pancake, tomato, banana, sausage, balloon, pencil, concertina, toothpaste tube]
    retort: Always squeeze from the bottom.
  - text: "{star} hid so well that {other} gave up and got a ___ instead."
    side: yellow
    answers: [puppy, hamster, takeaway, budgie, taxi, lodger, goldfish, degree]
    retort: With honours. You can come out now.
