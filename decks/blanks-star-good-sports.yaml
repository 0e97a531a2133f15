title: Good sports
kind: blanks
rating: family
cards:
  - text: "At last, an Olympic event that {star} could win: the long-distance ___."
    side: pink
    answers: [nap, chat, sulk, waddle, shop, burp, moan, goodbye]
    retort: Forty minutes, and still in the hallway.
  - text: "{star} ran the marathon in record time, by following a ___."
    side: yellow
    answers: [bus, taxi, shortcut, milk float, puppy, fire engine, bargain, rumour]
  - text: The referee has shown {star} a red card, for ___ in the penalty area.
    side: pink
    answers: [sleeping, dancing, swearing, farting, picnicking, diving, texting, gardening]
    retort: The begonias were offside.
  - text: "{star} is a gracious loser, and has only thrown the ___ out of the window."
    side: yellow
    answers: [chessboard, dice, TV, games console, cards, table, piano, winner]
  - text: In the red corner, {star}, known to wrestling fans as The Mighty ___!
    side: pink
    answers: [Mouse, Dumpling, Snorer, Potato, Chatterbox, Tickler, Teapot, Cardigan]
    retort: Nobody gets it unbuttoned.
  - text: "{star} has joined a gym, and is already an expert on the ___."
    side: yellow
    answers: [cafe, sauna, vending machine, car park, mirrors, hot tub, showers, way out]
  - text: "The yoga teacher has named a new pose after {star}: the Collapsing ___."
    side: pink
    answers: [Dog, Deckchair, Tree, Flamingo, Potato, Cow, Tent, Soufflé]
  - text: "{star} never cheats at cards, and can't explain the ___ up that sleeve."
    side: yellow
    answers: [aces, mirror, calculator, camera, rabbit, queens, magnet, tiny accomplice]
  - text: Half-time, and the other players get oranges. {star} gets ___.
    side: pink
    answers: [pizza, fish and chips, beer, a nap, champagne, a kiss, a roast dinner, a taxi]
  - text: "{star} won hide-and-seek by spending three days in the ___."
    side: yellow
    answers: [fridge, wardrobe, attic, bed, pub, shed, laundry basket, Bahamas]
    retort: Nobody said it had to be indoors.
  - text: "{star} has caught a fish so big that it came with its own ___."
    side: pink
    answers: [chips, boat, postcode, fisherman, bathroom, weather, submarine, lawyer]
  - text: "The coach studied {star} carefully, and has found the perfect position: ___."
    side: yellow
    answers: [goalkeeper, bench, mascot, lying down, cheerleader, corner flag, ball, at home]
  - text: "{star} has knitted {other} a jumper. It has three ___."
    side: pink
    answers: [sleeves, holes, necks, colours, pockets, pom-poms, legs, bedrooms]
    retort: Well, you'll grow into it.
  - text: "{star} scored the winning goal, and celebrated by ___."
    side: yellow
    answers: [dancing, taking a nap, screaming, eating cake, breakdancing, crying, phoning Mum, apologising]
  - text: On the top diving board, {star} takes a deep breath and asks for ___.
    side: pink
    answers: [help, Mummy, a ladder, armbands, a parachute, a lifeguard, a push, more water]
  - text: "{star} has a black belt in ___."
    side: yellow
    answers: [karate, shopping, napping, arguing, snacking, nagging, sarcasm, origami]
    retort: Cross that one and you'll be a swan.
  - text: "The personal trainer has found the one thing that makes {star} sprint: ___."
    side: pink
    answers: [food, a spider, a sale, rain, the doorbell, a wasp, the last bus, the word free]
  - text: "{star} roared into the pit stop and asked for four tyres and a ___."
    side: yellow
    answers: [coffee, burger, wee, map, cup of tea, hug, car wash, driving lesson]
  - text: The crowd has a chant for {star}. It's just the word "___", over and over.
    side: pink
    answers: [legend, run, boo, why, "off", rhubarb, wake up, shoelace]
  - text: Chess champion {star} stunned the grandmaster by ___ the queen.
    side: yellow
    answers: [eating, stealing, kissing, hiding, throwing, losing, licking, marrying]
  - text: "{star} took up painting, and {other} sat for a portrait. It looks like a ___."
    side: pink
    answers: [potato, monkey, pig, horse, ghost, turnip, scarecrow, map of Belgium]
    retort: But they've really caught the eyes.
  - text: "{star} could lift a car with one hand, if there were ___ underneath."
    side: yellow
    answers: [a doughnut, a coin, a kitten, a puppy, a remote control, a baby, a bargain, one last chip]
  - text: "{star} is out of the Tour de France, after stopping for ___ eleven times."
    side: pink
    answers: [croissants, wine, a wee, baguettes, selfies, picnics, directions, snails]
    retort: One of them overtook.
  - text: "{star} has a lucky ___, and hasn't washed it since the last win."
    side: yellow
    answers: [sock, shirt, hat, mug, teddy bear, scarf, armpit, frying pan]
  - text: The golf ball is still on the tee, but {star} has sent the ___ two hundred yards.
    side: pink
    answers: [club, grass, shoe, caddie, hat, flask, picnic, squirrel]
    retort: And it's on the green!
  - text: "{star} climbed into the boxing ring, and floored the champion with one ___."
    side: yellow
    answers: [punch, look, fart, kiss, joke, breath, handbag, home truth]
  - text: The Scouts have made a new badge just for {star}, for advanced ___.
    side: pink
    answers: [sleeping, snacking, chatting, complaining, gaming, burping, getting lost, dawdling]
  - text: "{star} jumped out of the plane, pulled the cord, and out came ___."
    side: yellow
    answers: [a parachute, laundry, sandwiches, a tea towel, confetti, a tent, an umbrella, the instructions]
    retort: "Step one: before jumping..."
  - text: "{star} has written a fitness book: \"Get Fit While ___\"."
    side: pink
    answers: [Sleeping, Chewing, Watching TV, Shopping, Sitting Down, Gaming, Chatting, Others Jog]
  - text: Ten minutes into Monopoly, {star} owns three hotels and {other}'s ___.
    side: yellow
    answers: [money, house, shoes, car, dinner, bedroom, trousers, soul]
  - text: In the new video game, {star} is the final boss, and attacks by throwing ___.
    side: pink
    answers: [slippers, tantrums, custard pies, laundry, cushions, tea bags, insults, disappointed looks]
    retort: There's no armour for that.
  - text: "{star} swam the Channel, smeared from head to toe in ___."
    side: yellow
    answers: [butter, goose fat, gravy, sun cream, mayonnaise, custard, glitter, garlic]
    retort: The French were delighted.
  - text: Karaoke night. {star} hit the high note, and so far it has broken six ___.
    side: pink
    answers: [windows, glasses, mirrors, microphones, hearts, records, laws, bats]
  - text: The horse came first. {star} came in ten minutes later, on a ___.
    side: yellow
    answers: [stretcher, donkey, bike, bus, cow, tractor, unicycle, different horse]
  - text: "{star} blames the defeat on the wind, the referee and the wrong kind of ___."
    side: pink
    answers: [shoes, ball, grass, breakfast, crowd, weather, underpants, gravity]
    retort: It was very heavy out there today.
  - text: Stamps are too dull for {star}, who has the country's largest collection of ___.
    side: yellow
    answers: [shoes, mugs, fridge magnets, teddy bears, Lego, carrier bags, toenails, excuses]
  - text: For the grand finale, magician {star} will make {other}'s ___ disappear.
    side: pink
    answers: [money, dinner, pudding, wallet, trousers, hair, eyebrows, patience]
  - text: "{star} has entered the flower show, and won first prize for the biggest ___."
    side: yellow
    answers: [weed, pumpkin, mess, sneeze, slug, marrow, hat, bribe]
  - text: The tug of war was going nicely, until {star} let go to ___.
    side: pink
    answers: [scratch, answer the phone, eat, wave, sneeze, take a selfie, go to the loo, applaud]
  - text: "{star} has a warm-up routine: two stretches and a ___."
    side: yellow
    answers: [nap, yawn, burp, cup of tea, fart, cuddle, hot bath, note from Mum]
  - text: The bowling alley has asked {star} to stop bowling with the ___.
    side: pink
    answers: [bumpers up, children, shoes, watermelon, lights off, staff, meatballs, cannon]
  - text: "{star} and {other} are figure skating for gold, with a daring move called the Flying ___."
    side: yellow
    answers: [Pig, Squirrel, Bottom, Pancake, Penguin, Kipper, Wardrobe, Ambulance]
  - text: "\"And {star} is in the lead! Nothing can go wrong now! Oh no. Is that a ___?\""
    side: pink
    answers: [banana skin, chip shop, pub, puppy, sofa, shoelace, seagull, closing-down sale]
