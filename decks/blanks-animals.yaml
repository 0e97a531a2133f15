title: Animals
kind: blanks
rating: family
cards:
  - text: Our parrot spent a week with Grandpa, and now it won't stop ___.
    side: pink
    answers: [swearing, snoring, complaining, burping, farting, smoking a pipe, playing bowls, losing its glasses]
  - text: "The cat has left another present on my pillow. This time she's outdone herself: it's a whole ___."
    side: yellow
    answers: [mouse, roast chicken, fish, rat, bird, wedding cake, cow, postman]
  - text: The giraffe is so tall that when he bent down for a drink, we found a ___ on his head.
    side: pink
    answers: [bird, cloud, plane, kite, snowman, satellite, mountaineer, ski lift]
  - text: The vet held up the X-ray. "Good news, Mrs Hill. We've found your ___ inside the dog."
    side: yellow
    answers: [keys, sock, wedding ring, mobile, knickers, false teeth, budgie, husband]
  - text: "\"Must you?\" sighed Mrs Centipede, when all six of her children asked to take up ___."
    side: pink
    answers: [football, tap dancing, ice skating, ballet, skiing, karate, scuba diving, the can-can]
  - text: The elephant sneezed, and out of his trunk shot a ___.
    side: yellow
    answers: [peanut, mouse, bogey, bun, zookeeper, sock, trumpet, ping-pong ball]
  - text: The skunk has a big date tonight, and has been soaking in ___ since Tuesday.
    side: pink
    answers: [perfume, tomato juice, bubble bath, bleach, the sewer, lemonade, gravy, cabbage water]
  - text: The lonely porcupine finally found love. Sadly, it was with a ___.
    side: yellow
    answers: [cactus, balloon, hairbrush, hedgehog, punk rocker, pineapple, pincushion, waterbed]
  - text: Mrs Kangaroo cleaned out her pouch and found two crayons, a bus ticket and somebody else's ___.
    side: pink
    answers: [baby, phone, knickers, lunch, homework, boomerang, koala, little brother]
  - text: Farmer Jo's cows are so spoilt that they won't give a drop of milk until they've had a ___.
    side: yellow
    answers: [massage, bubble bath, cup of tea, cuddle, lie-in, bedtime story, pay rise, hoof polish]
  - text: Our guard dog took one look at the burglar and brought him the ___.
    side: pink
    answers: [jewels, keys, ball, TV, slippers, biscuit tin, code for the safe, wine list]
  - text: Sick of the cold, Percy the penguin has spent his savings on a ___.
    side: yellow
    answers: [heater, woolly jumper, holiday, hot tub, sunbed, bobble hat, camel, volcano]
  - text: The dentist peered into the crocodile's mouth. "So that's what happened to my ___."
    side: pink
    answers: [assistant, arm, watch, drill, lunch, last patient, bicycle, waiting room]
  - text: The snail was tired of being late for everything, so he fitted his shell with ___.
    side: yellow
    answers: [wheels, a rocket, an alarm clock, an engine, wings, a siren, a sail, go-faster stripes]
  - text: The zoo's gorilla got out last night. He was found at the bus stop, wearing the keeper's ___.
    side: pink
    answers: [hat, trousers, glasses, underpants, wellies, name badge, aftershave, nightie]
  - text: The sheep came back from the shearer and hid behind the barn until someone lent her a ___.
    side: yellow
    answers: [jumper, towel, wig, blanket, bin bag, tea cosy, bikini, false beard]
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
    answers: [fish, ball of wool, bell, cheese, toy mouse, canary, vegan cookbook, one-way ticket]
  - text: Poor Sid the snake has bad eyesight. He's been flirting with a ___ all afternoon.
    side: pink
    answers: [hosepipe, scarf, worm, rope, belt, sausage, vacuum cleaner, trombone]
  - text: The chameleon sat on a ___ for a bet, and has had to go and lie down in a dark room.
    side: yellow
    answers: [rainbow, kilt, disco ball, chessboard, TV, Hawaiian shirt, traffic light, trifle]
  - text: Lady Posh's poodle is so grand that he has his own ___.
    side: pink
    answers: [butler, bedroom, chef, limousine, throne, hairdresser, helicopter, poodle]
  - text: The goat at the petting zoo ignored the carrot and ate Mum's ___ instead.
    side: yellow
    answers: [hat, handbag, hair, skirt, ticket, ice cream, library book, knicker elastic]
  - text: Our rooster has lost his voice, so he now wakes the farm with his new ___.
    side: pink
    answers: [alarm clock, trumpet, megaphone, drum kit, bagpipes, cannon, motorbike, tap shoes]
  - text: "\"You're a disgrace to this sty,\" sobbed the mother pig. \"I found this ___ under your bed!\""
    side: yellow
    answers: [soap, bacon sandwich, vacuum cleaner, toothbrush, sausage, deodorant, diet book, wolf costume]
  - text: "\"Two of everything went in,\" said Noah, glaring at the lions. \"So why has only one ___ come out?\""
    side: pink
    answers: [zebra, unicorn, chicken, sheep, antelope, dodo, pork pie, of my sons]
  - text: High above the park, the pigeon took careful aim at Mum's new ___.
    side: yellow
    answers: [hat, car, hairdo, dress, handbag, sunglasses, boss, boyfriend]
  - text: Our hamster got loose in the toy box, and now his left cheek is the exact shape of a ___.
    side: pink
    answers: [Lego brick, ball, car, dinosaur, toy soldier, Barbie, Rubik's cube, rocking horse]
  - text: "\"I'm a vegetarian now,\" the shark told the little fish, with a ___ still stuck in his teeth."
    side: yellow
    answers: [fish, leg, surfboard, diver, flipper, bikini, pedalo, lifeguard]
  - text: The lion asked the barber for just a trim, and came out looking like a ___.
    side: pink
    answers: [poodle, lioness, pineapple, sheep, plucked chicken, lollipop, toilet brush, rock star]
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
    answers: [hat, wellies, underpants, slippers, wig, reading lamp, cycling shorts, hearing aid]
  - text: A hippo has moved in upstairs. We didn't mind until she took up ___.
    side: yellow
    answers: [tap dancing, the drums, trampolining, ballet, aerobics, opera, pogo sticking, sumo wrestling]
  - text: The spider spun her web across our front door, and she's very proud. So far she has caught two flies and a ___.
    side: pink
    answers: [postman, bee, burglar, grandad, bird, cold, pizza, carol singer]
  - text: The pet shop swore it was a kitten, but it has just eaten the ___ and roared.
    side: yellow
    answers: [dog, sofa, postman, neighbour, goldfish, fridge, vet, receipt]
  - text: Bertie is the only bat who's afraid of the dark. He never leaves the cave without his ___.
    side: pink
    answers: [torch, teddy bear, mummy, night light, dummy, lucky pants, pet firefly, Batman costume]
  - text: The ducks on our pond are so posh that they throw the bread back and ask for ___.
    side: yellow
    answers: [cake, caviar, toast, butter, champagne, a menu, sushi, cash]
