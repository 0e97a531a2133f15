title: Good sports
kind: blanks
rating: family
cards:
  - text: "At last, an Olympic event that {star} could win: the long-distance ___."
    side: yellow
    answers: [nap, chat, sulk, waddle, shop, burp, moan, goodbye]
    retort: Forty minutes, and still in the hallway.
  - text: "{star} ran the marathon in record time, by following a ___."
    side: pink
    answers: [burger van, bus, taxi, shortcut, puppy, fire engine, bargain, rumour]
  - text: The referee has shown {star} a red card, for ___ in the penalty area.
    side: yellow
    answers: [sleeping, dancing, swearing, farting, picnicking, diving, texting, gardening]
    retort: The begonias were offside.
  - text: "{star} is a gracious loser, and has only thrown the ___ out of the window."
    side: pink
    answers: [chessboard, dice, TV, games console, cards, table, piano, winner]
  - text: In the red corner, {star}, known to wrestling fans as The Mighty ___!
    side: yellow
    answers: [Mouse, Dumpling, Snorer, Potato, Chatterbox, Tickler, Teapot, Cardigan]
  - text: "{star} has joined a gym, and is already an expert on the ___."
    side: pink
    answers: [cafe, sauna, vending machine, car park, mirrors, hot tub, towels, way out]
  - text: "The yoga teacher has named a new pose after {star}: the Collapsing ___."
    side: yellow
    answers: [Dog, Deckchair, Tree, Flamingo, Potato, Cow, Tent, Soufflé]
  - text: Half-time, and the other players get oranges. {star} gets ___.
    side: pink
    answers: [pizza, cake, beer, a nap, champagne, a kiss, a roast dinner, a taxi]
  - text: "{star} won hide-and-seek by spending three days in the ___."
    side: yellow
    answers: [fridge, wardrobe, attic, bed, pub, shed, laundry basket, Bahamas]
    retort: Nobody said it had to be indoors.
  - text: "The coach studied {star} carefully, and has found the perfect position: ___."
    side: pink
    answers: [goalkeeper, bench, mascot, lying down, cheerleader, corner flag, ball, at home]
  - text: "{star} has knitted {other} a jumper. It has three ___."
    side: yellow
    answers: [sleeves, holes, necks, zips, pockets, pom-poms, legs, bedrooms]
    retort: Well, you'll grow into it.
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
  - text: Chess champion {star} stunned the grandmaster by ___ the queen.
    side: pink
    answers: [eating, stealing, kissing, hiding, throwing, losing, licking, marrying]
  - text: "{star} took up painting, and {other} sat for a portrait. It looks like a ___."
    side: yellow
    answers: [potato, monkey, pig, horse, ghost, turnip, scarecrow, map of Belgium]
    retort: But they've really caught the eyes.
  - text: "{star} is out of the Tour de France, after stopping for ___ eleven times."
    side: pink
    answers: [croissants, wine, a wee, baguettes, selfies, picnics, directions, snails]
    retort: One of them overtook.
  - text: "{star} has won nine games in a row, and refuses to wash the lucky ___."
    side: yellow
    answers: [sock, shirt, hat, mug, teddy bear, scarf, armpit, frying pan]
  - text: "{star} climbed into the boxing ring, and floored the champion with one ___."
    side: pink
    answers: [punch, look, fart, kiss, joke, breath, handbag, home truth]
  - text: The Scouts have made a new badge just for {star}, for advanced ___.
    side: yellow
    answers: [sleeping, snacking, talking, complaining, gaming, burping, getting lost, dawdling]
  - text: "{star} jumped out of the plane, pulled the cord, and out came ___."
    side: pink
    answers: [a parachute, laundry, sandwiches, a tea towel, confetti, a tent, an umbrella, the instructions]
    retort: "Step one: before jumping..."
  - text: '{star} has written a fitness book: "Get Fit While ___".'
    side: yellow
    answers: [Sleeping, Chewing, Watching TV, Shopping, Sitting Down, Gaming, Chatting, Others Jog]
  - text: Ten minutes into Monopoly, {star} owns three hotels and {other}'s ___.
    side: pink
    answers: [wallet, house, shoes, car, dinner, bedroom, trousers, soul]
  - text: In the new video game, {star} is the final boss, and attacks by throwing ___.
    side: yellow
    answers: [slippers, tantrums, custard pies, laundry, cushions, tea bags, insults, disappointed looks]
    retort: There's no armour for that.
  - text: "{star} swam the Channel, smeared from head to toe in ___."
    side: pink
    answers: [butter, honey, gravy, sun cream, mayonnaise, custard, glitter, garlic]
    retort: The French were delighted.
  - text: Karaoke night. {star} hit the high note, and so far it has broken six ___.
    side: yellow
    answers: [windows, glasses, mirrors, microphones, hearts, plates, laws, world records]
  - text: The horse came first. {star} came in ten minutes later, on a ___.
    side: pink
    answers: [stretcher, donkey, bike, bus, cow, tractor, unicycle, different horse]
  - text: "{star} blames the defeat on the wind, the referee and the wrong kind of ___."
    side: yellow
    answers: [shoes, ball, grass, breakfast, crowd, weather, underpants, gravity]
    retort: It was very heavy out there today.
  - text: Stamps are too dull for {star}, who has the country's largest collection of ___.
    side: pink
    answers: [shoes, mugs, fridge magnets, teddy bears, Lego, carrier bags, toenails, excuses]
  - text: For the grand finale, magician {star} will make {other}'s ___ disappear.
    side: yellow
    answers: [money, dinner, pudding, wallet, trousers, hair, eyebrows, patience]
  - text: "{star} has entered the flower show, and won first prize for the biggest ___."
    side: pink
    answers: [weed, pumpkin, mess, sneeze, slug, cabbage, hat, bribe]
  - text: The tug of war was going nicely, until {star} let go to ___.
    side: yellow
    answers: [scratch, answer the phone, eat, wave, sneeze, take a selfie, go to the loo, applaud]
  - text: "{star} has a warm-up routine: two stretches and a ___."
    side: pink
    answers: [nap, yawn, burp, cup of tea, fart, cuddle, hot bath, note from Mum]
  - text: "{star} and {other} are figure skating for gold, with a daring move called the Flying ___."
    side: yellow
    answers: [Pig, Squirrel, Bottom, Pancake, Penguin, Sandwich, Wardrobe, Ambulance]
  - text: '"And {star} is in the lead! Nothing can go wrong now! Oh no. Is that a ___?"'
    side: pink
    answers: [banana skin, chip shop, pub, puppy, sofa, shoelace, seagull, closing-down sale]
