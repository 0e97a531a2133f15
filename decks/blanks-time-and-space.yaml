title: Time and space
kind: blanks
rating: family
cards:
  - text: Captain Hook's cousin couldn't afford a hook, and has to frighten his enemies with a ___.
    side: pink
    answers: [spoon, fork, coat hanger, banana, whisk, plunger, sock puppet, carrot]
  - text: Ten minutes into the spacewalk, the astronaut realised there was a ___ inside her helmet.
    side: yellow
    answers: [fly, spider, bee, mouse, hole, smell, goldfish, sandwich]
  - text: The aliens said, "Take us to your leader," so little Ellie took them to her ___.
    side: pink
    answers: [mother, teacher, dad, granny, cat, dog, big sister, teddy bear]
  - text: Ug the caveman invented the wheel on Monday. By Tuesday, his wife was using it as a ___.
    side: yellow
    answers: [table, plate, seat, frisbee, hat, door, pizza, necklace]
  - text: Take off the robot's head, says the manual, and you'll see that he is powered by a small ___.
    side: pink
    answers: [battery, hamster, mouse, man, potato, brain, motor, alien]
  - text: Twenty years of following the map, and the pirates' treasure chest turned out to be full of ___.
    side: yellow
    answers: [sand, chocolate coins, socks, rocks, crabs, bones, underwear, more maps]
  - text: The explorers heaved open the tomb and found the mummy sitting up in there, playing ___.
    side: pink
    answers: [cards, video games, hide-and-seek, chess, the guitar, Monopoly, with his cat, dead]
  - text: The knight's visor clanged shut, the joust began, and that was when his ___ started to itch.
    side: yellow
    answers: [nose, bottom, back, foot, head, armpit, ear, horse]
  - text: "\"Mission Control, we have a problem. Somebody forgot to pack the ___.\""
    side: pink
    answers: [toilet paper, food, fuel, oxygen, spacesuits, map, flag, astronauts]
  - text: The other Vikings are trying not to laugh, but Olaf's homemade helmet has two ___ sticking out of it.
    side: yellow
    answers: [bananas, carrots, ice cream cones, sausages, forks, fish, sticks, spoons]
  - text: The time traveller got home from the age of the dinosaurs with a large bite missing from his ___.
    side: pink
    answers: [bottom, leg, time machine, trousers, arm, hat, ear, sandwich]
  - text: "Scientists are stunned: the first picture from the new Mars rover is a close-up of an alien's ___."
    side: yellow
    answers: [bottom, foot, eye, face, nose, tentacle, tongue, parking ticket]
  - text: A Roman gladiator faced the hungry lion, thought fast, and offered it a ___.
    side: pink
    answers: [steak, sandwich, ball of yarn, sausage, belly rub, pizza, salad, friend]
  - text: The pirate's parrot has been telling the whole crew that the captain can't sleep without his ___.
    side: yellow
    answers: [teddy bear, blanket, night light, mother, bedtime story, warm milk, hairnet, rubber duck]
  - text: Rusty the robot has caught a virus. Whenever he sneezes, ___ fly across the room.
    side: pink
    answers: [bolts, sparks, springs, his eyes, batteries, wires, his arms, emails]
  - text: The meanest outlaw in the West kicked open the saloon doors and demanded a glass of ___.
    side: yellow
    answers: [milk, whisky, water, lemonade, beer, orange juice, hot sauce, cactus juice]
  - text: Gus has been unpopular on the space station ever since he let his ___ float around the cabin.
    side: pink
    answers: [socks, underpants, toenails, poop, lunch, false teeth, sneeze, tarantula]
  - text: With such tiny arms, the T. rex has to ask a friend to help with his ___.
    side: yellow
    answers: [shoelaces, teeth, itchy back, hat, dinner, homework, buttons, push-ups]
  - text: The pharaoh stared at his new pyramid. "Very nice," he said, "but I ordered a ___."
    side: pink
    answers: [cube, pizza, sphinx, palace, ball, statue, swimming pool, sandcastle]
  - text: "\"No more cannonballs, Captain!\" \"Then load the cook's ___ and fire!\""
    side: yellow
    answers: [meatballs, potatoes, pots and pans, cabbages, coconuts, dumplings, cakes, wooden leg]
  - text: The Martian watched people following dogs about with little bags, and reported home that Earthlings collect ___.
    side: pink
    answers: [poo, dogs, bags, treasure, sticks, smells, chocolate, fleas]
  - text: The wooden horse was plan B. The Greeks had already tried hiding forty soldiers in a giant ___.
    side: yellow
    answers: [cake, cow, vase, chicken, duck, rabbit, olive, sandal]
  - text: Welcome to the year 3000, where the cars fly, the houses talk and children still won't eat their ___.
    side: pink
    answers: [vegetables, broccoli, sprouts, peas, crusts, spinach, dinner, food pills]
  - text: The first motel on the moon has lovely views, but guests complain that the ___ keeps floating away.
    side: yellow
    answers: [bed, food, toilet, soap, pillow, swimming pool, car, waiter]
  - text: Termites have come aboard, and Pirate Pete is very worried about his ___.
    side: pink
    answers: [wooden leg, ship, plank, treasure chest, mast, parrot, teeth, rocking horse]
  - text: The jester had one last chance to make the king laugh, so he hit himself with a ___.
    side: yellow
    answers: [pie, fish, frying pan, rubber chicken, hammer, stick, sausage, crown]
  - text: Experts now believe the famous cave painting is really a Stone Age ___.
    side: pink
    answers: [shopping list, selfie, menu, comic, map, joke, love letter, parking sign]
  - text: Why did the flying saucer bring Uncle Frank back after five minutes? He wouldn't stop ___.
    side: yellow
    answers: [talking, singing, farting, snoring, complaining, eating, pressing buttons, telling jokes]
  - text: For their first date, the robot brought his sweetheart a lovely bunch of ___.
    side: pink
    answers: [wires, bolts, batteries, flowers, light bulbs, magnets, springs, bananas]
  - text: Three, two, one... The rocket stayed where it was, but the ___ shot into orbit.
    side: yellow
    answers: [astronaut, toilet, seat, launch pad, control tower, engine, dog, president]
  - text: The castle moat has no crocodiles this year. To save money, the baron has filled it with ___.
    side: pink
    answers: [ducks, goldfish, frogs, piranhas, mud, custard, peasants, soap bubbles]
  - text: Made to walk the plank, the cabin girl asked if she could go and get her ___ first.
    side: yellow
    answers: [swimsuit, water wings, towel, goggles, life jacket, boat, parrot, rubber duck]
  - text: Julius Caesar came, saw and conquered. Then he went home, where Mrs Caesar made him do the ___.
    side: pink
    answers: [dishes, laundry, cooking, ironing, shopping, gardening, salad, cha-cha]
  - text: Life is expensive for an alien with eight arms. Zib spends most of her pocket money on ___.
    side: yellow
    answers: [gloves, deodorant, watches, nail polish, bracelets, sleeves, soap, hand puppets]
  - text: Professor Singh thought she had discovered a huge new planet, until someone wiped the ___ off her telescope.
    side: pink
    answers: [dust, fly, jam, bird poo, meatball, fingerprint, chewing gum, pea]
  - text: The Ice Age was a lot cosier once Mrs Og had turned the mammoth into a ___.
    side: yellow
    answers: [coat, blanket, rug, sofa, stew, hat, tent, pet]
  - text: Grandpa built a time machine out of an old ___, and so far it has only reached last Tuesday.
    side: pink
    answers: [car, washing machine, clock, fridge, bathtub, toilet, bicycle, armchair]
  - text: "\"This town ain't big enough for the both of us,\" growled the sheriff, and went for his gun. But his little girl had swapped it for a ___."
    side: yellow
    answers: [water pistol, banana, doll, hair dryer, carrot, lollipop, hairbrush, magic wand]
  - text: The robots had conquered the world by lunchtime. By bedtime they had all been defeated by ___.
    side: pink
    answers: [rain, dead batteries, the off switch, stairs, rust, magnets, bad Wi-Fi, a toddler]
  - text: Only the royal blacksmith can get Sir Hugh out of that armour, and he's bringing a ___.
    side: yellow
    answers: [can opener, hammer, saw, crowbar, blowtorch, screwdriver, magnet, tub of butter]
  - text: Turns out the moon isn't cheese at all. The astronaut licked it, and it tastes of ___.
    side: pink
    answers: [dust, chicken, chocolate, marshmallow, feet, vanilla, mint, potato]
  - text: "\"Land ho!\" cried the lookout, and the whole crew went ashore on the back of a ___."
    side: yellow
    answers: [whale, turtle, shark, sea monster, crocodile, dolphin, hippo, sunbather]
