title: Double acts
kind: blanks
rating: family
cards:
  - text: '{star} and {other} are the two halves of a horse costume. From the back comes a cry of "___!"'
    side: pink
    answers: [What a smell, Help, Slow down, My turn, Ouch, Sorry, Neigh, Who's that in here]
    retort: It's only licensed for two.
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
  - text: '{star} has {other} saved in the phone as "The ___".'
    side: yellow
    answers: [Boss, Legend, Pest, Bank, Taxi, Chef, Dragon, Plumber]
  - text: "{star} is teaching {other} to drive. Lesson one ended in the ___."
    side: pink
    answers: [pond, hedge, ditch, hospital, supermarket, police station, garage, Netherlands]
    retort: Lesson two is finding the ferry.
  - text: "{star} is stuck in the cat flap. {other} has rushed off to fetch the ___."
    side: yellow
    answers: [butter, camera, fire brigade, saw, neighbours, plunger, vet, popcorn]
  - text: "{star} has been hired as {other}'s alarm clock, and arrives at six with a ___."
    side: pink
    answers: [bucket of water, trumpet, megaphone, cup of tea, frying pan, rooster, feather duster, leaf blower]
  - text: Stuck in a lift for six hours, {star} and {other} have started a ___.
    side: yellow
    answers: [fight, band, business, jigsaw, fire, book club, choir, small country]
    retort: They're hoping to join the United Nations.
  - text: "{star} promised to catch {other} in the trust fall, but then spotted a ___."
    side: pink
    answers: [coin, squirrel, butterfly, puppy, celebrity, wasp, mirror, funnier option]
  - text: "{star} is doing {other}'s make-up. The look is best described as \"startled ___\"."
    side: yellow
    answers: [clown, panda, owl, ghost, pigeon, badger, princess, traffic cone]
    retort: You'll certainly stop cars.
  - text: "{star} and {other} have put a line down the middle of the house, straight through the ___."
    side: pink
    answers: [bed, sofa, TV, fridge, bath, kitchen, stairs, goldfish]
    retort: They get the front end on alternate weekends.
  - text: "{star} has offered to cut {other}'s hair, and has laid out a towel, a bowl and a ___."
    side: yellow
    answers: [chainsaw, razor, lawnmower, mirror, wig, bandage, hedge trimmer, written apology]
    retort: It saves time later.
  - text: "{star} and {other} are on a desert island. By day two, {star} has made a rule: no ___."
    side: pink
    answers: [singing, talking, snoring, whistling, biting, sulking, coconuts, I spy]
  - text: '{star} and {other} have opened a hotel. The first review says, "Nice view, shame about the ___."'
    side: yellow
    answers: [staff, smell, breakfast, bedbugs, arguing, rats, ghosts, missing wall]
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
  - text: "{star} has hung a photo of {other} in pride of place, over the ___."
    side: yellow
    answers: [fireplace, toilet, dartboard, bin, stain, safe, litter tray, hole in the wall]
  - text: "{star} would walk a thousand miles for {other}, but draws the line at ___."
    side: pink
    answers: [sharing food, running, washing-up, hugs, ironing, karaoke, foot rubs, walking back]
  - text: "{star} has built a life-size model of {other} out of ___."
    side: yellow
    answers: [Lego, mashed potato, cement, marshmallows, toilet rolls, matches, cardboard, earwax]
    retort: Years of work, and both ears.
  - text: "{other} can't sleep, so {star} talks about ___. It works in nine seconds."
    side: pink
    answers: [work, football, politics, the weather, Minecraft, gardening, school, pension plans]
  - text: "{star} is {other}'s new butler, and has already refused to touch the ___."
    side: yellow
    answers: [toilet, underpants, dishes, nappies, bins, ironing, remote, toenails]
  - text: '{star} has a remote control that works on {other}, and has worn out the button marked "___".'
    side: pink
    answers: [Mute, Make tea, Hurry up, "Off", Tidy up, Dance, Pay, Eject]
    retort: Do open the skylight first.
  - text: "\"{other}, we need to talk,\" says {star}, closing the door. \"It's about your ___.\""
    side: yellow
    answers: [snoring, socks, cooking, singing, driving, dance moves, screen time, llama]
    retort: It's been using the good towels.
  - text: "{star} and {other} have signed a peace treaty. They get the ___ on alternate days."
    side: pink
    answers: [remote, sofa, bathroom, front seat, goat, charger, last word, toothbrush]
    retort: Peace, but at what cost?
  - text: "{star} is staying at {other}'s, and has secretly brought a better ___."
    side: yellow
    answers: [pillow, towel, dinner, kettle, coffee machine, toilet roll, mattress, host]
    retort: He's waiting in the car.
  - text: "{star} has hypnotised {other}, and with all that power has asked for a ___."
    side: pink
    answers: [cup of tea, sandwich, foot rub, lift, tenner, hug, chicken dance, compliment]
  - text: "{star} has won a holiday for two, and is telling {other} gently. \"I'm taking the ___.\""
    side: yellow
    answers: [dog, hamster, teddy bear, neighbour, money, telly, kettle, extra legroom]
  - text: "{star} has charged {other} for a weekend visit. The biggest item on the bill is ___."
    side: pink
    answers: [food, heating, hot water, toilet paper, Wi-Fi, breakages, advice, listening]
  - text: "{star} has taught {other} everything there is to know about ___. It took four seconds."
    side: yellow
    answers: [cooking, fashion, football, maths, computers, patience, tidying, modesty]
  - text: "{star} can do a perfect forgery of {other}'s signature, and has just ordered a ___."
    side: pink
    answers: [sports car, pizza, puppy, holiday, hot tub, games console, pony, better pen]
  - text: "{star} and {other} are sharing an umbrella. They're both soaked, but the ___ is dry."
    side: yellow
    answers: [dog, phone, picnic, shopping, baby, pie, hairdo, umbrella]
    retort: Well, it was expensive.
  - text: "{other} is telling that story again. Behind the sofa, {star} is quietly ___."
    side: pink
    answers: [sleeping, texting, crying, eating, miming along, escaping, praying, digging a tunnel]
    retort: We should reach the garden by the funny bit.
  - text: "{other} has fainted! {star} pushes through the crowd: \"Let me through, I'm a ___!\""
    side: yellow
    answers: [doctor, bit nosy, genius, vet, superhero, photographer, plumber, pickpocket]
    retort: Well, somebody should loosen that watch.
  - text: '{star} has said sorry to {other}. Well, nearly. The exact words were, "Want some ___?"'
    side: pink
    answers: [tea, chips, sweets, toast, wine, money, help, tips]
  - text: "{star} has written a list of {other}'s best qualities. It just says, \"Owns a ___.\""
    side: yellow
    answers: [car, dog, kettle, charger, credit card, games console, ladder, mirror]
