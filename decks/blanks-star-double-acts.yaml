title: Double acts
kind: blanks
rating: family
cards:
  - text: '{star} and {other} are the two halves of a horse costume. From the back comes a cry of "___!"'
    side: yellow
    answers: [What a smell, Help, Slow down, My turn, Ouch, Sorry, Neigh, Who's that in here]
    retort: It's only licensed for two.
  - text: "{star} has borrowed {other}'s best shirt, and brought it back smelling of ___."
    side: pink
    answers: [sweat, curry, perfume, smoke, wet dog, beer, fish, llama]
  - text: "{star} has a tattoo of {other}, riding a ___."
    side: yellow
    answers: [unicorn, motorbike, dragon, donkey, dolphin, tricycle, lawnmower, mobility scooter]
    retort: Flex, and it does a wheelie.
  - text: "{star} has challenged {other} to a duel. The weapons: ___ at dawn."
    side: pink
    answers: [pillows, handbags, water pistols, custard pies, baguettes, insults, bagpipes, knitting needles]
    retort: First to finish a sleeve.
  - text: "{star} lent {other} a pen in the spring, and has now hired a ___ to get it back."
    side: yellow
    answers: [detective, lawyer, ninja, burglar, sheepdog, sumo wrestler, bulldozer, mariachi band]
    retort: They don't stop until you hand it over.
  - text: '{star} has put {other} up for sale: "Good condition. Comes with free ___."'
    side: pink
    answers: [hugs, advice, jokes, delivery, slippers, snacks, batteries, earplugs]
  - text: The balloon is sinking! {star} would sooner throw out {other} than the ___.
    side: yellow
    answers: [snacks, luggage, champagne, camera, teddy bear, kettle, golf clubs, piano]
  - text: '{star} has {other} saved in the phone as "The ___".'
    side: pink
    answers: [Boss, Legend, Pest, Bank, Taxi, Chef, Dragon, Plumber]
  - text: '{star} read {other}''s diary, and found the same thing on every page: "Must hide the ___."'
    side: yellow
    answers: [biscuits, diary, remote, money, gin, car keys, karaoke machine, evidence]
  - text: "{star} is teaching {other} to drive. Lesson one ended in the ___."
    side: pink
    answers: [pond, hedge, ditch, hospital, supermarket, police station, garage, Netherlands]
    retort: Lesson two is finding the ferry.
  - text: "{star} is stuck in the cat flap. {other} has rushed off to fetch the ___."
    side: yellow
    answers: [butter, camera, fire brigade, saw, neighbours, plunger, vet, popcorn]
  - text: "{star} and {other} are doing a double act. One tells the jokes, and the other dodges the ___."
    side: pink
    answers: [tomatoes, custard pies, eggs, punches, chairs, police, bill, washing-up]
  - text: "{star} has been hired as {other}'s alarm clock, and arrives at six with a ___."
    side: yellow
    answers: [bucket of water, trumpet, megaphone, cup of tea, frying pan, rooster, feather duster, leaf blower]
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
  - text: "{star} and {other} have put a line down the middle of the house, straight through the ___."
    side: yellow
    answers: [bed, sofa, TV, fridge, bath, kitchen, stairs, goldfish]
    retort: They get the front end on alternate weekends.
  - text: "{star} has offered to cut {other}'s hair, and has laid out a towel, a bowl and a ___."
    side: pink
    answers: [chainsaw, razor, lawnmower, mirror, wig, bandage, hedge trimmer, written apology]
    retort: It saves time later.
  - text: '{star} has written {other} a sorry note: "In my defence, I thought it was a ___."'
    side: yellow
    answers: [toilet, bin, toy, joke, towel, biscuit, spider, trampoline]
  - text: '{star} has been left in charge of {other}, with a note: "Do not allow any ___."'
    side: pink
    answers: [sugar, parties, fun, TV, fireworks, visitors, scissors, yodelling]
  - text: "{star} and {other} are on a desert island. By day two, {star} has made a rule: no ___."
    side: yellow
    answers: [singing, talking, snoring, whistling, biting, sulking, coconuts, I spy]
  - text: '{star} and {other} have opened a hotel. The first review says, "Nice view, shame about the ___."'
    side: pink
    answers: [staff, smell, breakfast, bedbugs, arguing, rats, ghosts, missing wall]
  - text: "{star} and {other} have a secret club. To get in, you must be really bad at ___."
    side: yellow
    answers: [dancing, singing, maths, cooking, football, parking, getting up, keeping secrets]
  - text: "{star} is minding {other}'s garden, and has replaced the roses with ___."
    side: pink
    answers: [weeds, plastic ones, gnomes, potatoes, cement, nettles, cacti, photos of roses]
    retort: From the kitchen, you'd never know.
  - text: "{star} has beaten {other} at cards, and is marking the win with a small, tasteful ___."
    side: yellow
    answers: [dance, party, parade, statue, tattoo, trophy, cake, firework display]
  - text: "{star} and {other} have a code for \"Get me out of this party\". It's to start ___."
    side: pink
    answers: [coughing, yawning, winking, crying, screaming, barking, yodelling, a small fire]
  - text: "{star} is giving {other} a piggyback, and charges extra for ___."
    side: yellow
    answers: [hills, luggage, running, talking, wriggling, stairs, snacks, air conditioning]
  - text: "{star} has hung a photo of {other} in pride of place, over the ___."
    side: pink
    answers: [fireplace, toilet, dartboard, bin, stain, safe, litter tray, hole in the wall]
  - text: "{star} would walk a thousand miles for {other}, but draws the line at ___."
    side: yellow
    answers: [sharing food, running, washing-up, hugs, ironing, karaoke, foot rubs, walking back]
  - text: "{star} has built a life-size model of {other} out of ___."
    side: pink
    answers: [Lego, mashed potato, cement, marshmallows, toilet rolls, matches, cardboard, earwax]
    retort: Years of work, and both ears.
  - text: "{other} can't sleep, so {star} talks about ___. It works in nine seconds."
    side: yellow
    answers: [work, football, politics, the weather, Minecraft, gardening, school, pension plans]
  - text: "{star} has planned {other}'s dream day out. It's a guided tour of the ___."
    side: pink
    answers: [zoo, pub, sewage works, supermarket, palace, car wash, rubbish tip, broom cupboard]
  - text: "{star} has finally found a sport to beat {other} at: speed ___."
    side: yellow
    answers: [eating, talking, shopping, texting, knitting, reading, ironing, sulking]
  - text: "{star} is {other}'s new butler, and has already refused to touch the ___."
    side: pink
    answers: [toilet, underpants, dishes, nappies, bins, ironing, remote, toenails]
