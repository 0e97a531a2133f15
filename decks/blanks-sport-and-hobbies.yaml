title: Sport and hobbies
kind: blanks
rating: family
cards:
  - text: After today's game, ten thousand fans chipped in to buy the referee a ___.
    side: pink
    answers: [pair of glasses, rule book, whistle, watch, brain, telescope, clown suit, one-way ticket]
  - text: Colin's belly flop emptied the entire pool and left the ___ stuck up a tree.
    side: yellow
    answers: [lifeguard, judges, rubber duck, coach, diving board, other swimmers, ladder, cat]
  - text: After nine hours by the lake, Grandpa proudly posed for a photo with the ___ he had caught.
    side: pink
    answers: [boot, fish, cold, tyre, frog, duck, shark, mermaid]
  - text: The weightlifter bent down, took a deep breath and heaved. The whole stadium heard his ___ go.
    side: yellow
    answers: [shorts, back, knees, bottom, belt, arms, shirt, stomach]
  - text: Where did Aunt Jo's golf ball land? Ask the man over there with a bag of ice on his ___.
    side: pink
    answers: [head, eye, nose, bottom, knee, foot, mouth, ear]
  - text: Nina broke the world sprint record, mainly because a ___ was right behind her.
    side: yellow
    answers: [lion, dog, bear, cheetah, bee, tiger, bull, teacher]
  - text: Our goalkeeper has not moved all season, but he has made twelve saves with his ___.
    side: pink
    answers: [face, belly, bottom, feet, nose, hands, ears, beard]
  - text: "\"Relax and breathe,\" said the yoga teacher, while two firefighters tried to untangle Bob's ___."
    side: yellow
    answers: [legs, arms, beard, hair, toes, neck, leotard, shoelaces]
  - text: The fearsome boxer refuses to step into the ring without a kiss from his ___.
    side: pink
    answers: [mother, wife, teddy bear, granny, coach, dog, opponent, goldfish]
  - text: Her racket snapped on match point, but Tess won the tennis final using a ___.
    side: yellow
    answers: [frying pan, shoe, guitar, spoon, baseball bat, broom, banana, fly swatter]
  - text: Uncle Ray forgot to let go of the bowling ball and knocked down all ten pins with his ___.
    side: pink
    answers: [head, belly, bottom, feet, face, nose, arm, teeth]
  - text: Only after jumping from the plane did Pete discover that he had packed a ___ in his parachute bag.
    side: yellow
    answers: [sandwich, tent, blanket, towel, pillow, brick, tissue, sleeping bag]
  - text: Juggling ___ was a bad idea, Max admitted, as the nurse fetched more bandages.
    side: pink
    answers: [knives, chainsaws, fire, cacti, swords, bowling balls, hedgehogs, cats]
  - text: The karate master can split ten bricks with one hand, yet he screams at the sight of a ___.
    side: yellow
    answers: [spider, mouse, bee, needle, butterfly, clown, kitten, worm]
  - text: After six months, Dot has finished her jigsaw of a tiger. Oddly, the picture on the box is a ___.
    side: pink
    answers: [zebra, lion, kitten, bee, dog, sunset, giraffe, bowl of carrots]
  - text: Our team would look a lot scarier if the mascot wasn't a ___.
    side: yellow
    answers: [bunny, kitten, chicken, duck, hamster, banana, snail, teddy bear]
  - text: Down the mountain came one ski, then the other ski, then Martin on his ___.
    side: pink
    answers: [bottom, face, back, belly, knees, sled, stretcher, instructor]
  - text: The marathon winner was disqualified when photos showed her on a ___ at mile ten.
    side: yellow
    answers: [bike, bus, scooter, skateboard, horse, train, sofa, pogo stick]
  - text: At half-time, losing 14 to nothing, the coach gathered the team around him and began to ___.
    side: pink
    answers: [cry, shout, pray, sing, laugh, dance, pack, snore]
  - text: Losing badly at chess, Grandma pointed out of the window and slipped my queen into her ___.
    side: yellow
    answers: [pocket, handbag, mouth, tea, sleeve, hair, knitting, slipper]
  - text: "\"It's supposed to be a vase,\" sighed Ken at pottery class. \"But I suppose we could use it as a ___.\""
    side: pink
    answers: [bowl, plate, doorstop, mug, hat, paperweight, toilet, frisbee]
  - text: The figure skater spun faster and faster until her ___ landed in the judges' laps.
    side: yellow
    answers: [wig, skirt, skates, partner, lunch, teeth, tiara, eyelashes]
  - text: First prize at the garden show went to Mabel, who needed a crane to bring in her ___.
    side: pink
    answers: [pumpkin, carrot, cabbage, potato, tomato, sunflower, cucumber, husband]
  - text: The relay race took a short cut through our picnic, and the last runner crossed the line holding a ___.
    side: yellow
    answers: [sandwich, sausage, banana, baguette, drumstick, cucumber, fork, toddler]
  - text: Fifty years of collecting, and Mr Pym now owns the world's largest ball of ___.
    side: pink
    answers: [string, wool, rubber bands, hair, chewing gum, earwax, foil, belly button fluff]
  - text: Robin is new to archery. So far she has hit a tree, a tent and the instructor's ___.
    side: yellow
    answers: [bottom, hat, foot, leg, car, head, arm, sandwich]
  - text: The surfer thought he was doing brilliantly, then looked down and saw he was standing on a ___.
    side: pink
    answers: [shark, whale, dolphin, turtle, crocodile, swimmer, rock, jellyfish]
  - text: Ballroom dancing with Big Stan is lovely, as long as you don't need your ___ afterwards.
    side: yellow
    answers: [toes, legs, shoes, back, arms, ribs, dress, dignity]
  - text: With no brakes and a steep hill ahead, the cyclist aimed for the nearest ___.
    side: pink
    answers: [bush, tree, haystack, pond, wall, hospital, lamppost, cow]
  - text: Edna knits during scary films, which is why my new sweater has three ___.
    side: yellow
    answers: [sleeves, neck holes, pockets, hoods, eyes, legs, tails, fangs]
  - text: At the top of Everest, the exhausted climber was annoyed to find a ___ had got there first.
    side: pink
    answers: [goat, yeti, granny, child, penguin, snowman, dog, pizza van]
  - text: Lily got her new trampoline on Saturday. On Sunday we had to fetch her down from the ___.
    side: yellow
    answers: [roof, tree, moon, chimney, clouds, lamppost, church steeple, space station]
  - text: "\"What a slam dunk!\" roared the commentator. \"What a pity that was the ___ and not the ball!\""
    side: pink
    answers: [referee, coach, mascot, trophy, coach's lunch, cheerleader, camera, water bottle]
  - text: Ladies and gentlemen, in the red corner, the wrestler whose deadly secret weapon is his ___!
    side: yellow
    answers: [breath, belly, armpit, bottom, smell, little finger, sock, mother]
  - text: A year at the gym has paid off. Neville can now lift a ___ with hardly any help.
    side: pink
    answers: [feather, pencil, spoon, cup, finger, doughnut, pillow, kitten]
  - text: If lying on the sofa were an Olympic sport, my ___ would take the gold.
    side: yellow
    answers: [dad, brother, cat, dog, sister, grandpa, husband, mother]
  - text: The racing driver lost his lead on the final lap when he pulled over for a ___.
    side: pink
    answers: [pee, burger, nap, coffee, selfie, duck, hitchhiker, car wash]
  - text: Four days in a bush with binoculars, and the only thing the birdwatcher spotted was a ___.
    side: yellow
    answers: [pigeon, squirrel, worm, cat, plane, chicken, feather, birdwatcher]
  - text: The horse stopped dead at the fence, but Lady Penelope carried on and landed in the ___.
    side: pink
    answers: [mud, water, manure, hedge, crowd, hay, hospital, judge's lap]
  - text: Who needs a rope? This year's tug-of-war teams will be pulling on Mr Higgins's ___.
    side: yellow
    answers: [beard, tie, arms, scarf, legs, belt, ears, garden hose]
  - text: "\"Is this hole important?\" asked the new rower, plugging it with her ___."
    side: pink
    answers: [finger, toe, sock, chewing gum, bottom, hat, oar, sandwich]
  - text: Our team has had the championship cup for just one night, and it already smells of ___.
    side: yellow
    answers: [beer, champagne, sweat, socks, pizza, cheese, soup, wet dog]
