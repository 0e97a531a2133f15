title: Double acts
kind: blanks
rating: family
cards:
  - text: '{star} and {other} are the two halves of a horse costume. From the back comes a cry of "___!"'
    side: yellow
    answers: [What a smell, Help, Slow down, My turn, Ouch, Sorry, Neigh, Who's that in here]
    retort: It's only licensed for two.
  - text: "{star} has borrowed {other}'s toothbrush, but only to clean the ___."
    side: pink
    answers: [toilet, bicycle, hamster cage, boots, drains, oven, jewellery, tortoise]
    retort: It's back in the mug. No harm done.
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
  - text: "{star} sold {other} at the market, and came home with a very nice ___."
    side: pink
    answers: [goat, teapot, handbag, bicycle, lamp, cabbage, pony, receipt]
    retort: You get twenty-eight days to change your mind.
  - text: The balloon is sinking! {star} takes a long look at {other}, then throws out the ___.
    side: yellow
    answers: [sandwiches, dog, pilot, luggage, map, anchor, piano, parachutes]
  - text: '{star} has {other} saved in the phone as "The ___".'
    side: pink
    answers: [Boss, Legend, Pest, Bank, Taxi, Chef, Dragon, Plumber]
  - text: "{star} read {other}'s diary, and was hurt to be described as \"a bit of a ___\"."
    side: yellow
    answers: [pain, chatterbox, show-off, clown, genius, drama queen, turnip, diary reader]
  - text: "{star} is teaching {other} to drive. Lesson one ended in the ___."
    side: pink
    answers: [pond, hedge, ditch, hospital, supermarket, police station, garage, Netherlands]
    retort: Lesson two is finding the ferry.
  - text: "{star} is stuck in the cat flap. {other} has rushed off to fetch the ___."
    side: yellow
    answers: [butter, camera, fire brigade, saw, neighbours, plunger, vet, popcorn]
  - text: "{star} and {other} share a secret handshake. It ends with a ___."
    side: pink
    answers: [hug, high five, burp, wiggle, slap, twirl, kiss, trip to hospital]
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
  - text: "{star} has put a line down the middle of the house. Sadly, {other} got the side with the ___."
    side: yellow
    answers: [toilet, fridge, telly, front door, bed, stairs, biscuit tin, roof]
  - text: "{star} has offered to cut {other}'s hair, and has laid out a towel, a bowl and a ___."
    side: pink
    answers: [chainsaw, razor, lawnmower, mirror, wig, bandage, hedge trimmer, written apology]
    retort: It saves time later.
  - text: '{star} whispered just one word, and {other} had to leave the library, giggling: "___."'
    side: yellow
    answers: [Bottom, Poo, Fart, Underpants, Sausage, Wobble, Boo, Plop]
  - text: '{star} has been left in charge of {other}, with a note: "Do not allow any ___."'
    side: pink
    answers: [sugar, parties, fun, TV, fireworks, visitors, scissors, yodelling]
  - text: "{star} says {other} is like a fine wine, and should be kept in the ___."
    side: yellow
    answers: [cellar, fridge, dark, cupboard, attic, shed, bottle, south of France]
  - text: '{star} and {other} have opened a hotel. The first review says, "Nice view, shame about the ___."'
    side: pink
    answers: [staff, smell, breakfast, bedbugs, arguing, rats, ghosts, missing wall]
  - text: "{star} has made a magic doll of {other}, and is gently ___ it."
    side: yellow
    answers: [tickling, poking, cuddling, squeezing, washing, feeding, shaving, ironing]
    retort: You'll feel lovely and flat in the morning.
  - text: "{star} is minding {other}'s garden, and has replaced the roses with ___."
    side: pink
    answers: [weeds, plastic ones, gnomes, potatoes, cement, nettles, cacti, photos of roses]
    retort: From the kitchen, you'd never know.
  - text: Only one can be king of the castle. {star} has the high ground, but {other} has the ___.
    side: yellow
    answers: [ladder, cannon, key, army, hosepipe, crown, catapult, only toilet]
  - text: "{star} and {other} have a code for \"Get me out of this party\". It's to start ___."
    side: pink
    answers: [coughing, yawning, winking, crying, screaming, barking, yodelling, a small fire]
  - text: '{star} knows {other} so well that one raised eyebrow means "___".'
    side: yellow
    answers: [Let's go, Help, Stop it, I'm hungry, Really, Run, It wasn't me, Hide the llama]
    retort: And two means it's too late.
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
  - text: "{star} sings {other} to sleep with a lullaby about ___."
    side: yellow
    answers: [sheep, monsters, stars, zombies, sharks, tractors, maths, pension plans]
  - text: "{star} has planned {other}'s dream day out. It's a guided tour of the ___."
    side: pink
    answers: [zoo, pub, sewage works, supermarket, palace, car wash, rubbish tip, broom cupboard]
  - text: "{star} is so competitive that {other} has just been beaten at ___."
    side: yellow
    answers: [napping, eating, breathing, yoga, brushing teeth, queuing, blinking, losing]
  - text: "{star} hugs so hard that {other} now looks like a ___."
    side: pink
    answers: [pancake, tomato, banana, sausage, balloon, pencil, bow tie, toothpaste tube]
    retort: Always squeeze from the bottom.
