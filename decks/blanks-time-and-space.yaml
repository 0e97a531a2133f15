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
  - text: Deep inside the pyramid, the mummy woke after 3,000 years in desperate need of a ___.
    side: pink
    answers: [toilet, drink, bath, bandage, snack, stretch, hug, toothbrush]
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
    answers: [bottom, leg, time machine, pants, arm, hat, ear, sandwich]
  - text: "Scientists are stunned: the first picture from the new Mars rover is a close-up of an alien's ___."
    side: yellow
    answers: [bottom, foot, eye, face, nose, tentacle, tongue, parking ticket]
  - text: A Roman gladiator faced the hungry lion, thought fast, and offered it a ___.
    side: pink
    answers: [steak, sandwich, ball of yarn, sausage, belly rub, pizza, salad, friend]
  - text: The pirate's parrot has been telling the whole crew that the captain sleeps with a ___.
    side: yellow
    answers: [teddy bear, night-light, blanket, doll, pacifier, mermaid, hairnet, rubber duck]
  - text: Rusty the robot has caught a virus. Whenever he sneezes, ___ fly across the room.
    side: pink
    answers: [bolts, sparks, springs, his eyes, batteries, wires, his arms, emails]
  - text: The meanest outlaw in the West kicked open the saloon doors and demanded a glass of ___.
    side: yellow
    answers: [milk, whiskey, water, lemonade, beer, orange juice, hot sauce, cactus juice]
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
  - text: The Martian took one look at Earth and fell madly in love with a ___.
    side: pink
    answers: [cow, toaster, lamppost, traffic light, vacuum cleaner, dog, tree, garden gnome]
  - text: Inside the wooden horse, forty soldiers held their breath. Then one of them ___.
    side: yellow
    answers: [sneezed, farted, burped, coughed, giggled, hiccuped, fainted, fell out]
  - text: Welcome to the year 3000, where the cars fly, the houses talk and children still won't eat their ___.
    side: pink
    answers: [vegetables, broccoli, sprouts, peas, crusts, spinach, dinner, food pills]
  - text: The flag was still on her kitchen table, so the first woman on Pluto proudly planted a ___.
    side: yellow
    answers: [tree, flower, sock, potato, towel, kiss, broom, pair of pants]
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
  - text: A gust of wind caught the emperor's toga, and all of Rome saw his ___.
    side: pink
    answers: [bottom, underpants, knees, belly, tattoo, socks, birthmark, teddy bear]
  - text: Life is expensive for an alien with eight arms. Zib spends most of her pocket money on ___.
    side: yellow
    answers: [gloves, deodorant, watches, nail polish, bracelets, sleeves, soap, hand puppets]
  - text: At last, a message from another galaxy! Professor Singh decoded it, and it says, "Please send ___."
    side: pink
    answers: [pizza, help, money, toilet paper, chocolate, water, cows, socks]
  - text: The Ice Age was a lot cosier once Mrs Og had turned the mammoth into a ___.
    side: yellow
    answers: [coat, blanket, rug, sofa, stew, hat, tent, pet]
  - text: Grandpa built a time machine out of an old ___, and so far it has only reached last Tuesday.
    side: pink
    answers: [car, washing machine, clock, fridge, bathtub, toilet, bicycle, armchair]
  - text: The cowboy leapt from the saloon roof, missed his horse and sat down hard on a ___.
    side: yellow
    answers: [cactus, cow, fence, rock, rattlesnake, pig, barrel, sheriff]
  - text: "___ will be the end of the robot uprising, as the machines are about to find out."
    side: pink
    answers: [Rain, A dead battery, The off switch, Stairs, Rust, Magnets, Bad Wi-Fi, A toddler]
  - text: Only the royal blacksmith can get Sir Hugh out of that armour, and he's bringing a ___.
    side: yellow
    answers: [can opener, hammer, saw, crowbar, blowtorch, screwdriver, magnet, tub of butter]
  - text: Turns out the moon isn't cheese at all. The astronaut licked it, and it tastes of ___.
    side: pink
    answers: [dust, chicken, chocolate, marshmallow, feet, vanilla, mint, potato]
  - text: "\"Land ho!\" cried the lookout, and the whole crew went ashore on the back of a ___."
    side: yellow
    answers: [whale, turtle, shark, sea monster, crocodile, dolphin, hippo, sunbather]
