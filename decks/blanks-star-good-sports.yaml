title: Good sports
kind: blanks
rating: family
cards:
  - text: "At last, an Olympic event that {star} could win: the long-distance ___."
    side: yellow
    answers: [nap, chat, sulk, waddle, shop, burp, moan, goodbye]
    retort: Forty minutes, and still in the hallway.
  - text: "{star} ran the marathon in record time, chased all the way by a ___."
    side: pink
    answers: [dog, wasp, lion, teacher, dentist, goose, clown, salesman]
  - text: The referee has shown {star} a red card, for ___ in the penalty area.
    side: yellow
    answers: [sleeping, dancing, swearing, farting, picnicking, diving, texting, gardening]
    retort: The begonias were offside.
  - text: "{star} is a gracious loser, and has only thrown the ___ out of the window."
    side: pink
    answers: [chessboard, dice, TV, games console, cards, table, piano, winner]
  - text: In the red corner, {star}, known to wrestling fans as The Mighty ___!
    side: yellow
    answers: [Mouse, Hamster, Snorer, Grump, Chatterbox, Tickler, Teapot, Cardigan]
  - text: "{star} has joined a gym, and is already an expert on the ___."
    side: pink
    answers: [cafe, sauna, vending machine, car park, mirrors, hot tub, towels, way out]
  - text: "The yoga teacher has named a new pose after {star}: the Collapsing ___."
    side: yellow
    answers: [Dog, Deckchair, Tree, Flamingo, Potato, Cow, Tent, Soufflé]
  - text: Half-time, six-nil down. Coach {star} tells the team, "What we need is more ___."
    side: pink
    answers: [goals, players, cake, luck, cheating, beer, hugs, glitter]
  - text: Hide-and-seek never lasts long with {star}, who is always given away by the ___.
    side: yellow
    answers: [giggling, feet, farts, hiccups, burping, crunching, smell, running commentary]
  - text: The coach has studied {star} carefully, and says, "You can be the ___."
    side: pink
    answers: [goalkeeper, mascot, ball, referee, cheerleader, corner flag, water carrier, crowd]
  - text: "{star} has knitted {other} a lovely warm ___, and expects to see it worn in public."
    side: yellow
    answers: [jumper, bikini, hat, scarf, pair of pants, onesie, beard, wedding dress]
  - text: On the top diving board, {star} takes a deep breath and asks for ___.
    side: pink
    answers: [help, Mummy, a ladder, armbands, a parachute, a lifeguard, a push, more water]
  - text: "{star} has a black belt in ___."
    side: yellow
    answers: [karate, shopping, napping, arguing, snacking, nagging, sarcasm, origami]
    retort: Cross that one and you'll be a swan.
  - text: "The personal trainer has found the one thing that makes {star} sprint: ___."
    side: pink
    answers: [dinner, a spider, a sale, rain, the doorbell, a wasp, the last bus, the word free]
  - text: "{star} has a secret way of putting {other} off at tennis: ___ during every serve."
    side: yellow
    answers: [grunting, singing, farting, dancing, sneezing, winking, yodelling, vacuuming]
  - text: '{star} is one move from losing at chess, and suddenly shouts, "Look! A ___!"'
    side: pink
    answers: [squirrel, ghost, UFO, bird, fire, celebrity, flying pig, distraction]
  - text: '{star} is painting {other}''s portrait, and says, "Hold still, and lift the ___ higher."'
    side: yellow
    answers: [chin, leg, flower, sword, grapes, baby, towel, piano]
  - text: "{star} is out of the Tour de France, after stopping for ___ eleven times."
    side: pink
    answers: [croissants, wine, a wee, baguettes, selfies, picnics, directions, snails]
    retort: One of them overtook.
  - text: "{star} has been disqualified from sports day. The blood test showed pure ___."
    side: yellow
    answers: [sugar, coffee, tea, gin, ketchup, cola, gravy, mischief]
  - text: "{star} climbed into the boxing ring, and floored the champion with one ___."
    side: pink
    answers: [punch, look, fart, kiss, joke, breath, handbag, home truth]
  - text: The Scouts have made a new badge just for {star}, for advanced ___.
    side: yellow
    answers: [sleeping, snacking, talking, complaining, gaming, burping, getting lost, dawdling]
  - text: "{star} jumped out of the plane, and halfway down remembered the ___."
    side: pink
    answers: [parachute, oven, goldfish, keys, homework, camera, bins, fear of heights]
  - text: '{star} has written a fitness book: "Get Fit While ___".'
    side: yellow
    answers: [Sleeping, Chewing, Watching TV, Shopping, Sitting Down, Gaming, Chatting, Others Jog]
  - text: "{star} never cheats at Monopoly. It's pure chance that the money was in the ___."
    side: pink
    answers: [sock, sleeve, pocket, underpants, sofa, teapot, shoe, Cayman Islands]
  - text: In the new video game, {star} is the final boss, and attacks by throwing ___.
    side: yellow
    answers: [slippers, tantrums, custard pies, laundry, cushions, tea bags, insults, disappointed looks]
    retort: There's no armour for that.
  - text: "{star} swam the Channel, smeared from head to toe in ___."
    side: pink
    answers: [butter, honey, gravy, sun cream, mayonnaise, custard, glitter, garlic]
    retort: The French were delighted.
  - text: Karaoke night. {star} reached for the microphone, and {other} reached for the ___.
    side: yellow
    answers: [earplugs, door, wine, camera, plug, tomatoes, car keys, tambourine]
  - text: '{star} has bought a racehorse, and named it after a great love. "Come on, ___!"'
    side: pink
    answers: [Cheesecake, Mummy, Pizza, Bedtime, Sausage, Gin, Wi-Fi, Me]
  - text: "{star} blames the defeat on the wind, the referee and the wrong kind of ___."
    side: yellow
    answers: [shoes, ball, grass, breakfast, crowd, weather, underpants, gravity]
    retort: It was very heavy out there today.
  - text: Stamps are too dull for {star}, who has the country's largest collection of ___.
    side: pink
    answers: [shoes, mugs, fridge magnets, teddy bears, Lego, carrier bags, toenails, excuses]
  - text: Magician {star} has sawn {other} in half, and is quietly asking if anyone has any ___.
    side: yellow
    answers: [glue, sticky tape, bandages, ideas, staples, instructions, spare legs, insurance]
  - text: '{star} has won the cup! "I''d like to thank the one who''s always there for me: my ___."'
    side: pink
    answers: [mum, dog, bed, phone, teddy bear, fridge, kettle, reflection]
  - text: The tug of war was going nicely, until {star} let go to ___.
    side: yellow
    answers: [scratch, answer the phone, eat, wave, sneeze, take a selfie, go to the loo, applaud]
  - text: "{star} scores! And celebrates in front of sixty thousand fans by ___."
    side: pink
    answers: [dancing, screaming, crying, cartwheeling, taking a selfie, fainting, phoning Mum, apologising]
  - text: "{star} and {other} are skating for gold. The judges have taken off a point for the ___."
    side: yellow
    answers: [falling, screaming, costumes, arguing, swearing, biting, selfies, hole in the ice]
  - text: '"{star} is yards from the finish line, and... oh no! {star} has stopped to ___!"'
    side: pink
    answers: [chat, take a selfie, tie a shoelace, eat, stroke a dog, go to the loo, dance, pick up litter]
