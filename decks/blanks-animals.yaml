title: Animals
kind: blanks
rating: family
cards:
  - text: Our parrot spent a week with Grandpa, and now it won't stop ___.
    side: pink
    answers: [swearing, snoring, burping, complaining, farting, coughing, talking, losing its glasses]
  - text: "The cat has left another present on my pillow. This time she's outdone herself: it's a whole ___."
    side: yellow
    answers: [mouse, bird, rat, fish, rabbit, roast chicken, cow, postman]
  - text: The giraffe is so tall that when he bent down for a drink, we found a ___ on his head.
    side: pink
    answers: [bird's nest, cloud, kite, plane, snowman, satellite, mountaineer, ski lift]
  - text: The vet held up the X-ray. "Good news, Mrs Hill. We've found your ___ inside the dog."
    side: yellow
    answers: [keys, mobile, wedding ring, knickers, remote control, false teeth, budgie, lawn sprinkler]
  - text: "\"Must you?\" sighed Mrs Centipede, when all six of her children asked to take up ___."
    side: pink
    answers: [football, tap dancing, ice skating, ballet, skiing, karate, scuba diving, the can-can]
  - text: The elephant felt a sneeze coming, and there was nothing to blow his trunk on but a ___.
    side: yellow
    answers: [bedsheet, tent, leaf, towel, curtain, zookeeper, flag, sheep]
  - text: The skunk has a big date tonight, and has been soaking in ___ since Tuesday.
    side: pink
    answers: [perfume, tomato juice, bubble bath, bleach, the sewer, lemonade, gravy, cabbage water]
  - text: The lonely porcupine finally found love. Sadly, it was with a ___.
    side: yellow
    answers: [cactus, balloon, hedgehog, hairbrush, punk rocker, pineapple, toilet brush, waterbed]
  - text: Mrs Kangaroo cleaned out her pouch and found two crayons, a bus ticket and somebody else's ___.
    side: pink
    answers: [baby, phone, knickers, lunch, homework, boomerang, koala, little brother]
  - text: Farmer Jo's cows are so spoilt that they won't give a drop of milk until they've had a ___.
    side: yellow
    answers: [massage, bubble bath, cup of tea, cuddle, lie-in, bedtime story, pay rise, hoof polish]
  - text: Our guard dog took one look at the burglar and brought him the ___.
    side: pink
    answers: [ball, slippers, car keys, newspaper, jewels, lead, TV remote, biscuit tin]
  - text: Sick of the cold, Percy the penguin has spent his savings on a ___.
    side: yellow
    answers: [heater, woolly jumper, plane ticket, hot tub, sunbed, pair of socks, hot water bottle, volcano]
  - text: The dentist peered into the crocodile's mouth. "So that's what happened to my ___."
    side: pink
    answers: [assistant, arm, watch, last patient, lunch, drill, bicycle, receptionist]
  - text: The snail was tired of being late for everything, so he fitted his shell with ___.
    side: yellow
    answers: [wheels, rockets, an engine, wings, a siren, a satnav, a hamster wheel, an alarm clock]
  - text: The zoo's gorilla got out last night. He was found at the bus stop, wearing the keeper's ___.
    side: pink
    answers: [hat, uniform, underpants, glasses, wellies, name badge, aftershave, nightie]
  - text: The sheep came back from the shearer and hid behind the barn until someone lent her a ___.
    side: yellow
    answers: [jumper, towel, coat, dressing gown, wig, bin bag, sheepdog, bikini]
  - text: I threw a stick for Rover. Two days later he came back dragging a ___.
    side: pink
    answers: [tree, dinosaur bone, fence, lamppost, postman, cow, canoe, totem pole]
  - text: Henrietta the hen gave a tremendous squawk, looked down, and saw she had laid a ___.
    side: yellow
    answers: [golden egg, football, brick, Rubik's cube, watermelon, dinosaur, potato, full breakfast]
  - text: The octopus got dressed in the dark, and came to work in seven gloves and a ___.
    side: pink
    answers: [sock, shoe, hat, bra, tea cosy, glove puppet, banana skin, jellyfish]
  - text: Our goldfish is planning an escape. So far he's got hold of a map and a tiny ___.
    side: yellow
    answers: [ladder, hammer, rope, spade, suitcase, getaway car, submarine, false moustache]
  - text: "\"Why do you stand on one leg?\" we asked the flamingo. \"You would too,\" she said, \"if you'd just trodden on a ___.\""
    side: pink
    answers: [Lego brick, drawing pin, crab, hedgehog, cowpat, plug, slug, crocodile]
  - text: The mice want to make peace with the cat, so they have clubbed together and bought her a ___.
    side: yellow
    answers: [fish, ball of wool, cheese, bell, toy mouse, canary, muzzle, one-way ticket]
  - text: Poor Sid the snake has bad eyesight. He's been flirting with a ___ all afternoon.
    side: pink
    answers: [garden hose, draught excluder, belt, scarf, vacuum cleaner, sausage, worm, trombone]
  - text: The chameleon sat on a ___ for a bet, and has had to go and lie down in a dark room.
    side: yellow
    answers: [rainbow, kilt, disco ball, chessboard, TV, Hawaiian shirt, traffic light, trifle]
  - text: Lady Posh's poodle is so grand that he has his own ___.
    side: pink
    answers: [butler, bedroom, chef, limousine, throne, hairdresser, helicopter, poodle]
  - text: The goat at the petting zoo ignored the carrot and ate Mum's ___ instead.
    side: yellow
    answers: [skirt, handbag, ponytail, sun hat, car keys, ticket, ice cream, library book]
  - text: Our rooster has lost his voice, so he now wakes the farm with his new ___.
    side: pink
    answers: [alarm clock, trumpet, megaphone, drum kit, bagpipes, cannon, motorbike, tap shoes]
  - text: "\"You're a disgrace to this sty,\" sobbed the mother pig. \"I found this ___ under your bed!\""
    side: yellow
    answers: [soap, bacon sandwich, sausage, toothbrush, vacuum cleaner, deodorant, diet book, wolf costume]
  - text: Noah counted the animals off the ark and glared at the lions. There was only one ___ left.
    side: pink
    answers: [zebra, sheep, unicorn, antelope, sandwich, vet, dodo, of his sons]
  - text: High above the park, the pigeon took careful aim at Mum's new ___.
    side: yellow
    answers: [hairdo, car, hat, dress, handbag, sunglasses, boss, boyfriend]
  - text: Our hamster stuffed his cheeks overnight, and one of them is now the exact shape of a ___.
    side: pink
    answers: [carrot, banana, Lego brick, golf ball, toy soldier, bicycle, spoon, remote control]
  - text: "\"I'm a vegetarian now,\" the shark told the little fish, with a ___ still stuck in his teeth."
    side: yellow
    answers: [fish, leg, surfboard, diver, flipper, bikini, pedalo, lifeguard]
  - text: The lion asked the barber for just a trim, and came out looking like a ___.
    side: pink
    answers: [poodle, lioness, plucked chicken, sheep, lollipop, pineapple, toilet brush, rock star]
  - text: The tortoise came out of his shell at last, and it turns out he wears ___ under there.
    side: yellow
    answers: [underpants, pyjamas, nothing, a bikini, a tutu, a tuxedo, a string vest, roller skates]
  - text: One of the bees got lost on the way to the roses, and this year's honey tastes of ___.
    side: pink
    answers: [garlic, manure, petrol, cabbage, feet, curry, cola, cheese and onion]
  - text: Next time we give the cat a bath, Mum says she's wearing ___.
    side: yellow
    answers: [armour, oven gloves, a helmet, a wetsuit, goggles, earplugs, bubble wrap, a disguise]
  - text: The squirrel can't remember where he hid his acorns. Grandpa will find out when he puts on his ___.
    side: pink
    answers: [wellies, hat, slippers, underpants, trousers, wig, cycling shorts, hearing aid]
  - text: A hippo has moved in upstairs. We didn't mind until she took up ___.
    side: yellow
    answers: [tap dancing, ballet, the drums, trampolining, aerobics, singing, bowling, sumo wrestling]
  - text: The spider spent all night on her web, hoping for a fly, and caught a ___.
    side: pink
    answers: [bee, bird, cold, football, fairy, helicopter, burglar, window cleaner]
  - text: The pet shop swore it was a kitten, but it has just eaten the ___ and roared.
    side: yellow
    answers: [dog, sofa, postman, neighbour, goldfish, fridge, vet, receipt]
  - text: Bertie is the only bat who's afraid of the dark. He never leaves the cave without his ___.
    side: pink
    answers: [torch, teddy bear, mummy, night light, dummy, lucky pants, pet firefly, Batman costume]
  - text: The ducks on our pond are so posh that they throw the bread back and ask for ___.
    side: yellow
    answers: [cake, caviar, toast, butter, champagne, a menu, sushi, cash]
