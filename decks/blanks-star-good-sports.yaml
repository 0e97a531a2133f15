title: Good sports
kind: blanks
rating: family
cards:
  - text: "At last, an Olympic event that {star} could win: the long-distance ___."
    side: pink
    answers: [nap, chat, sulk, sneeze, shop, burp, moan, goodbye]
    retort: Forty minutes, and still in the hallway.
  - text: "{star} ran the marathon in record time, chased all the way by a ___."
    side: yellow
    answers: [dog, wasp, lion, teacher, dentist, goose, clown, salesman]
  - text: The referee has shown {star} a red card, for ___ in the penalty area.
    side: pink
    answers: [sleeping, dancing, swearing, farting, picnicking, diving, texting, gardening]
    retort: The begonias were offside.
  - text: "{star} is a gracious loser, and has only thrown the ___ out of the window."
    side: yellow
    answers: [chessboard, dice, TV, games console, cards, table, piano, winner]
  - text: "{star} has joined a gym, and is already an expert on the ___."
    side: pink
    answers: [cafe, sauna, vending machine, car park, mirrors, hot tub, towels, way out]
  - text: "The yoga teacher has named a new pose after {star}: the Collapsing ___."
    side: yellow
    answers: [Dog, Deckchair, Tree, Flamingo, Potato, Cow, Tent, Soufflé]
  - text: Hide-and-seek never lasts long with {star}, who is always given away by the ___.
    side: pink
    answers: [giggling, feet, farts, hiccups, burping, crunching, smell, running commentary]
  - text: The coach has studied {star} carefully, and says, "You can be the ___."
    side: yellow
    answers: [goalkeeper, mascot, ball, referee, cheerleader, corner flag, water carrier, crowd]
  - text: "{star} has knitted {other} a lovely warm ___, and expects to see it worn in public."
    side: pink
    answers: [jumper, bikini, hat, scarf, pair of pants, onesie, beard, wedding dress]
  - text: On the top diving board, {star} takes a deep breath and asks for ___.
    side: yellow
    answers: [help, Mummy, a ladder, armbands, a parachute, a lifeguard, a push, more water]
  - text: "{star} has a black belt in ___."
    side: pink
    answers: [karate, shopping, napping, arguing, snacking, nagging, sarcasm, origami]
    retort: Cross that one and you'll be a swan.
  - text: "The personal trainer has found the one thing that makes {star} sprint: ___."
    side: yellow
    answers: [dinner, a spider, a sale, rain, the doorbell, a wasp, the last bus, the word free]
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
  - text: '{star} has written a fitness book: "Get Fit While ___".'
    side: pink
    answers: [Sleeping, Chewing, Watching TV, Shopping, Sitting Down, Gaming, Chatting, Others Jog]
  - text: In the new video game, {star} is the final boss, and attacks by throwing ___.
    side: yellow
    answers: [slippers, tantrums, custard pies, laundry, cushions, tea bags, insults, disappointed looks]
    retort: There's no armour for that.
  - text: "{star} swam the Channel, smeared from head to toe in ___."
    side: pink
    answers: [butter, honey, gravy, sun cream, mayonnaise, custard, glitter, garlic]
    retort: The French were delighted.
  - text: '{star} has bought a racehorse, and named it after a great love. "Come on, ___!"'
    side: yellow
    answers: [Cheesecake, Mummy, Pie, Bedtime, Sausage, Gin, Telly, Me]
  - text: "{star} blames the defeat on the wind, the referee and the wrong kind of ___."
    side: pink
    answers: [shoes, ball, grass, breakfast, crowd, weather, underpants, gravity]
    retort: It was very heavy out there today.
  - text: Stamps are too dull for {star}, who has the country's largest collection of ___.
    side: yellow
    answers: [shoes, mugs, fridge magnets, teddy bears, Lego, carrier bags, toenails, excuses]
  - text: Magician {star} has sawn {other} in half, and is quietly asking if anyone has any ___.
    side: pink
    answers: [glue, sticky tape, bandages, ideas, staples, instructions, spare legs, insurance]
  - text: "{star} has won the cup! \"I'd like to thank the one who's always there for me: my ___.\""
    side: yellow
    answers: [mum, dog, bed, tablet, teddy bear, fridge, kettle, reflection]
  - text: '"{star} is yards from the finish line, and... oh no! {star} has stopped to ___!"'
    side: pink
    answers: [chat, take a selfie, tie a shoelace, eat, stroke a dog, go to the loo, dance, pick up litter]
  - text: "{star} is in goal, and has made it homely with a rug, a lamp and a ___."
    side: yellow
    answers: [sofa, kettle, telly, hamster, pot plant, barbecue, hot tub, front door]
    retort: Nobody's scored since.
  - text: "{star} and {other} lost the three-legged race, when one of them turned off toward the ___."
    side: pink
    answers: [toilet, pub, ice cream van, car park, shops, bouncy castle, sofa, airport]
  - text: "{star} has lifted the World Cup, and is already using it for ___."
    side: yellow
    answers: [tea, cereal, flowers, gravy, popcorn, ice cream, selfies, soaking socks]
  - text: "{star} came in for a nine-second pit stop. Four new tyres and a ___."
    side: pink
    answers: [wee, cup of tea, burger, nap, chat, selfie, cuddle, haircut]
    retort: Just a little off the sides. At speed.
  - text: "{star} has a rule for board games that isn't in the box: the loser has to ___."
    side: yellow
    answers: [wash up, make tea, dance, pay, sing, bow, leave, be someone else]
