title: Time and space
kind: blanks
rating: family
cards:
  - text: Captain Hook's cousin couldn't afford a hook, and has to frighten his enemies with a ___.
    side: pink
    answers: [spoon, coat hanger, banana, plunger, whisk, sock puppet, feather duster, back scratcher]
  - text: Ten minutes into the spacewalk, the astronaut realised there was a ___ inside her helmet.
    side: yellow
    answers: [wasp, hole, spider, smell, goldfish, moth, pickled onion, tiny alien]
  - text: "\"Never mind your leader,\" said the aliens. \"We have come nine billion miles for your ___.\""
    side: pink
    answers: [chocolate, pizza, brains, cows, tea, toilet paper, Wi-Fi password, autograph]
  - text: Ug the caveman invented the wheel on Monday. By Tuesday, his wife was using it as a ___.
    side: yellow
    answers: [table, plate, toilet seat, frisbee, dartboard, door, pizza, necklace]
  - text: Take off the robot's head, says the manual, and you'll see that he is powered by a small ___.
    side: pink
    answers: [hamster, battery, man, potato, candle, rubber band, pickled egg, pensioner]
  - text: "\"That's not a treasure map, Captain. We've spent twenty years following a ___.\""
    side: yellow
    answers: [menu, shopping list, tea towel, child's drawing, recipe, coffee stain, knitting pattern, bus timetable]
  - text: The explorers heaved open the tomb. After three thousand years, the mummy sat up and complained about the ___.
    side: pink
    answers: [noise, draught, light, smell, bandages, neighbours, Wi-Fi, room service]
  - text: Sir Basil lowered his visor and charged. He couldn't see a thing, but he has soundly defeated a ___.
    side: yellow
    answers: [tree, cow, wall, tent, scarecrow, washing line, bishop, pork pie]
  - text: "\"Mission Control, we have a problem. We seem to have landed on somebody's ___.\""
    side: pink
    answers: [house, car, head, foot, lawn, picnic, washing line, grandma]
  - text: The other Vikings are trying not to laugh, but Olaf's homemade helmet has two ___ sticking out of it.
    side: yellow
    answers: [bananas, forks, carrots, toilet rolls, ice cream cones, feathers, kippers, bunny ears]
  - text: The time traveller got home from the age of the dinosaurs with a large bite missing from his ___.
    side: pink
    answers: [bottom, leg, time machine, trousers, sandwich, umbrella, passport, assistant]
  - text: "Scientists are stunned: the first picture from the new Mars rover is a close-up of an alien's ___."
    side: yellow
    answers: [bottom, eye, foot, packed lunch, tentacle, toothbrush, washing, parking ticket]
  - text: A Roman gladiator faced the hungry lion, thought fast, and offered it a ___.
    side: pink
    answers: [steak, ball of wool, saucer of milk, belly rub, salad, toffee, friend, spectator]
  - text: The pirate's parrot has been telling the whole crew that the captain can't sleep without his ___.
    side: yellow
    answers: [teddy bear, dummy, night light, mummy, bedtime story, cocoa, hairnet, rubber duck]
  - text: Rusty the robot wants to pass for a human, so he spends an hour a day practising ___.
    side: pink
    answers: [smiling, dancing, burping, eating, sneezing, complaining, sleeping, losing his keys]
  - text: Cowboy Jake is so tough that he stirs his coffee with a ___.
    side: yellow
    answers: [cactus, rattlesnake, knife, gun, finger, scorpion, stick of dynamite, sheriff]
  - text: Gus has been unpopular on the space station ever since he let his ___ float around the cabin.
    side: pink
    answers: [socks, underpants, toenails, poo, soup, false teeth, sneeze, tarantula]
  - text: With such tiny arms, the T. rex has to ask a friend to help with his ___.
    side: yellow
    answers: [shoelaces, itchy back, toilet paper, flossing, dinner, selfies, deodorant, nose picking]
  - text: The pharaoh stared at his new pyramid. "Very nice," he said, "but I ordered a ___."
    side: pink
    answers: [cube, pizza, sphinx, palace, bungalow, conservatory, swimming pool, sandcastle]
  - text: "\"No more cannonballs, Captain!\" \"Then load the cook's ___ and fire!\""
    side: yellow
    answers: [meatballs, potatoes, saucepans, rock cakes, underpants, wooden leg, parrot, mother]
  - text: After a week of watching our house, the Martian reported that Earthlings worship the ___.
    side: pink
    answers: [TV, fridge, sofa, phone, kettle, dishwasher, biscuit tin, delivery driver]
  - text: The wooden horse was plan B. The Greeks had already tried hiding forty soldiers in a giant ___.
    side: yellow
    answers: [cake, cow, vase, rubber duck, kebab, olive, sandal, piñata]
  - text: In the year 3000, children will stare at a ___ in a museum and ask what it was for.
    side: pink
    answers: [book, phone, pencil, key, light switch, teacher, tie, sprout]
  - text: The first hotel on the moon has lovely views, but guests complain that the ___ keeps floating away.
    side: yellow
    answers: [bed, breakfast, toilet, soap, swimming pool, gravy, piano, waiter]
  - text: Pirate Pete tells everyone that a shark took his leg. It was really a ___.
    side: pink
    answers: [goldfish, crab, lawnmower, toddler, parrot, woodworm, revolving door, hamster]
  - text: The jester had one last chance to make the king laugh, so he hit himself with a ___.
    side: yellow
    answers: [custard pie, wet fish, frying pan, rubber chicken, lute, turnip, bishop, suit of armour]
  - text: Experts now believe the famous cave painting is really a Stone Age ___.
    side: pink
    answers: [shopping list, selfie, menu, comic, map, joke, love letter, parking sign]
  - text: Why did the flying saucer bring Mum back after five minutes? She wouldn't stop ___.
    side: yellow
    answers: [talking, singing, tidying, snoring, complaining, taking photos, pressing buttons, giving directions]
  - text: The robot was nervous on his first date. He had brought flowers, but then his ___ dropped into the soup.
    side: pink
    answers: [head, battery, eye, wig, bow tie, aerial, spanner, instruction book]
  - text: Three, two, one... The rocket stayed where it was, but the ___ shot into orbit.
    side: yellow
    answers: [astronaut, toilet, launch pad, control tower, tea lady, president, car park, packed lunch]
  - text: Baron Grimm's castle is so badly guarded that last week it was captured by a ___.
    side: pink
    answers: [toddler, sheep, granny, mouse, duck, school trip, postman, light breeze]
  - text: Made to walk the plank, the cabin girl asked if she could go and get her ___ first.
    side: yellow
    answers: [armbands, towel, boat, mum, swimsuit, teddy bear, shark spray, lawyer]
  - text: Julius Caesar came, saw, conquered, and then had to go all the way back for his ___.
    side: pink
    answers: [keys, sandals, army, wife, toga, salad, horse, teddy bear]
  - text: The alien is so new to Earth that he spent all morning trying to make friends with a ___.
    side: yellow
    answers: [lamppost, postbox, cow, wheelie bin, toaster, petrol pump, garden gnome, traffic cone]
  - text: Professor Singh thought she had discovered a huge new planet, until someone wiped the ___ off her telescope.
    side: pink
    answers: [dust, fly, jam, bird poo, meatball, bogey, baked bean, pepperoni]
  - text: Mrs Og wasn't keen on a pet mammoth, until she found that his trunk made a very good ___.
    side: yellow
    answers: [shower, vacuum cleaner, scarf, slide, hair dryer, trumpet, washing line, back scratcher]
  - text: Mum built a time machine out of an old ___, and so far it has only reached last Tuesday.
    side: pink
    answers: [washing machine, clock, fridge, wardrobe, microwave, wheelie bin, pram, exercise bike]
  - text: The sheriff went for his gun, but his little girl had swapped it for a ___.
    side: yellow
    answers: [water pistol, banana, doll, hair dryer, lollipop, bubble wand, recorder, fish finger]
  - text: The robots had conquered the world by lunchtime. By bedtime they had all been defeated by ___.
    side: pink
    answers: [water, flat batteries, the off switch, stairs, magnets, bad Wi-Fi, an update, a toddler]
  - text: Sir Hugh's armour is so hard to get out of that he keeps a ___ in there, just in case.
    side: yellow
    answers: [potty, sandwich, tin opener, toilet roll, book, pillow, back scratcher, locksmith]
  - text: Turns out the moon isn't cheese at all. The astronaut licked it, and it tastes of ___.
    side: pink
    answers: [dust, chicken, marshmallow, feet, toothpaste, mashed potato, salt and vinegar, other astronauts]
  - text: "\"Land ho!\" cried the lookout, who had his telescope pointed at the captain's ___."
    side: yellow
    answers: [belly, bald head, knees, hat, parrot, dinner, wart, pudding]
