title: Once upon a time
kind: blanks
rating: family
cards:
  - text: The glass slipper fitted perfectly, but the prince had second thoughts when he noticed Cinderella's ___.
    side: pink
    answers: [smelly feet, toenails, hairy legs, beard, breath, warts, teeth, husband]
  - text: "\"Rapunzel, let down your hair!\" But she had just had it cut, so she threw him a ___."
    side: yellow
    answers: [rope, ladder, wig, key, sheet, kiss, trampoline, brick]
  - text: The fourth little pig never gets a mention, because he built his house of ___ and ate it.
    side: pink
    answers: [chocolate, cheese, gingerbread, cake, candy, bacon, bread, potatoes]
  - text: Dracula's dentist has told him to give up blood and try ___.
    side: yellow
    answers: [tomato juice, ketchup, milk, water, wine, tea, soup, cherry soda]
  - text: The frog turned into a handsome prince, but at royal banquets he still can't help ___.
    side: pink
    answers: [eating flies, croaking, hopping, burping, licking people, swimming, turning green, dripping]
  - text: Her broomstick is in for repairs, so tonight the witch is riding a ___.
    side: yellow
    answers: [vacuum cleaner, mop, bicycle, bus, rake, cat, scooter, toilet brush]
  - text: One sneeze from the baby dragon, and that was the end of the king's ___.
    side: pink
    answers: [beard, castle, hair, eyebrows, crown, throne, curtains, underpants]
  - text: After a hundred years in bed, Sleeping Beauty opened her eyes and asked for ___.
    side: yellow
    answers: [five more minutes, coffee, breakfast, the toilet, water, a toothbrush, a kiss, her phone]
  - text: "\"Mirror, mirror, on the wall,\" began the queen. \"Before you ask,\" said the mirror, \"do something about your ___.\""
    side: pink
    answers: [hair, nose, face, breath, teeth, moustache, wrinkles, warts]
  - text: Snow White has just met the eighth dwarf, and now she knows why they call him ___ and make him sleep outside.
    side: yellow
    answers: [Stinky, Snorey, Farty, Noisy, Burpy, Dirty, Itchy, Bitey]
  - text: Red Riding Hood was fooled by the eyes and the ears, but she was sure Grandma never used to have a ___.
    side: pink
    answers: [tail, beard, snout, moustache, hairy chest, wet nose, flea collar, tattoo]
  - text: Jack reached the top of the beanstalk and was knocked flat by the smell of the giant's ___.
    side: yellow
    answers: [feet, socks, breath, armpits, underpants, cooking, toilet, goose]
  - text: Every full moon, the werewolf's wife puts out a fresh ___ for him and goes to bed.
    side: pink
    answers: [steak, bone, razor, bowl of water, chicken, hairbrush, chew toy, postman]
  - text: Running short of parts, Dr Frankenstein gave his monster a ___ for a nose.
    side: yellow
    answers: [carrot, potato, sausage, banana, button, tomato, toe, light bulb]
  - text: All the king's horses were no help at all, and Humpty Dumpty ended up as ___.
    side: pink
    answers: [scrambled egg, an omelette, breakfast, a fried egg, a sandwich, a cake, a puddle, a jigsaw]
  - text: The genie had sand in his ears. Aladdin asked for piles of money and got piles of ___.
    side: yellow
    answers: [honey, monkeys, bunnies, mummies, mud, mustard, muffins, laundry]
  - text: Goldilocks is back, and this time Papa Bear has caught her using his ___.
    side: pink
    answers: [toothbrush, toilet, bath, phone, razor, credit card, car, hairbrush]
  - text: Before he can go to sleep, the little monster makes his dad check under the bed for ___.
    side: yellow
    answers: [children, grown-ups, spiders, kittens, teddy bears, ghosts, socks, soap]
  - text: Our castle ghost is too shy to rattle chains. He just floats up behind people and whispers, "___."
    side: pink
    answers: [Boo, Hello, Sorry, Excuse me, Help, Good night, Nice hat, I love you]
  - text: Sir Percy's new squire used to be a baker. Facing the dragon, the knight reached for his sword and drew a ___.
    side: yellow
    answers: [baguette, rolling pin, breadstick, whisk, wooden spoon, croissant, doughnut, birthday candle]
  - text: Money is tight for the tooth fairy, who has started leaving ___ under pillows.
    side: pink
    answers: [buttons, IOUs, candy, pennies, stones, peas, teeth, toothbrushes]
  - text: Goats give the troll indigestion, so these days you can cross his bridge for the price of a ___.
    side: yellow
    answers: [sandwich, burger, pizza, sheep, salad, hug, joke, bar of soap]
  - text: On her first day with legs, the Little Mermaid rushed out to buy ___.
    side: pink
    answers: [shoes, socks, jeans, underwear, roller skates, a skirt, a razor, a bicycle]
  - text: Pinocchio said he loved Geppetto's cooking, and his nose went straight through the ___.
    side: yellow
    answers: [window, wall, door, roof, table, pizza, TV, cat]
  - text: Eye of newt, toe of frog... The witch tasted her potion and decided it needed more ___.
    side: pink
    answers: [salt, spiders, sugar, pepper, bats, slime, ketchup, children]
  - text: Hansel and Gretel had eaten the door and half the roof, but neither of them wanted the chocolate ___.
    side: yellow
    answers: [toilet, floor, chimney, doormat, witch, oven, bed, spiders]
  - text: The shop was out of pumpkins, so the fairy godmother sent Cinderella to the ball in a giant ___.
    side: pink
    answers: [potato, watermelon, banana, tomato, cabbage, onion, carrot, shoe]
  - text: King Midas, who turned all he touched to gold, really wishes he hadn't scratched his ___.
    side: yellow
    answers: [bottom, nose, head, back, armpit, ear, dog, belly]
  - text: The emperor paraded by in his invisible clothes, and a kind old lady hurried out with a ___.
    side: pink
    answers: [towel, blanket, coat, pair of shorts, leaf, camera, hat, newspaper]
  - text: Medusa's hairdresser charges double, because he keeps getting ___.
    side: yellow
    answers: [bitten, turned to stone, hissed at, poisoned, strangled, tangled, scared, licked]
  - text: The unicorn is a noble, magical beast, and he wishes people would stop hanging ___ on his horn.
    side: pink
    answers: [coats, hats, doughnuts, laundry, bags, keys, toilet paper, decorations]
  - text: The skeleton danced all night at the monsters' ball and went home without his ___.
    side: yellow
    answers: [head, leg, arm, funny bone, ribs, teeth, coat, girlfriend]
  - text: "\"It wasn't the pea that kept me awake,\" yawned the princess. \"It was the ___.\""
    side: pink
    answers: [snoring, ladder, bedbugs, ghost, prince, smell, mice, pineapple]
  - text: Bigfoot has finally come out of the forest, and all he wants is a decent ___.
    side: yellow
    answers: [pair of shoes, haircut, bath, meal, photo, foot rub, bed, hug]
  - text: The gingerbread man outran the whole village, only to slip and fall into a cup of ___.
    side: pink
    answers: [tea, milk, coffee, hot chocolate, water, soup, custard, lemonade]
  - text: Out of breath, the Big Bad Wolf came back to the brick house with a ___.
    side: yellow
    answers: [bulldozer, hammer, fan, leaf blower, wrecking ball, bomb, key, hair dryer]
  - text: The Pied Piper played one wrong note, and all the town's ___ followed him down the road.
    side: pink
    answers: [cats, dogs, children, grannies, pigs, chickens, cows, teachers]
  - text: A hundred knights had failed, but young Arthur slid the sword out of the stone with a little dab of ___.
    side: yellow
    answers: [butter, oil, soap, shampoo, magic, spit, mayonnaise, earwax]
  - text: The old wizard hasn't combed his beard for three hundred years, and a family of ___ has moved in.
    side: pink
    answers: [mice, birds, owls, spiders, fleas, bats, elves, dragons]
  - text: Beauty loves the Beast dearly, but she is tired of finding his fur in the ___.
    side: yellow
    answers: [shower, bed, soup, sink, sofa, butter, hairbrush, teapot]
  - text: "\"Brains!\" groaned all the zombies, except the vegetarian one, who groaned, \"___!\""
    side: pink
    answers: [Grains, Beans, Broccoli, Carrots, Cauliflower, Salad, Tofu, Sprouts]
  - text: The giant's baby dropped her ___ out of the clouds and flattened the town hall.
    side: yellow
    answers: [rattle, bottle, teddy bear, spoon, shoe, cookie, bib, potty]
