title: Animals
kind: blanks
rating: family
cards:
  - text: Our parrot spent a week with Grandpa, and now it won't stop ___.
    side: pink
    answers: [swearing, snoring, burping, complaining, farting, coughing, talking, losing its glasses]
  - text: "The cat has left another present on my pillow. This time she's outdone herself: it's a whole ___."
    side: yellow
    answers: [rat, bird, fish, rabbit, chicken, squirrel, cow, pizza]
  - text: The giraffe keeps bumping his head on ___, and has started wearing a helmet.
    side: pink
    answers: [branches, ceilings, bridges, doorways, planes, streetlights, clouds, the moon]
  - text: The vet held up the X-ray. "Good news, Mrs Hill. We've found your ___ inside the dog."
    side: yellow
    answers: [keys, phone, ring, sock, remote control, false teeth, cat, husband]
  - text: Mother centipede dreads leaving the house. It takes all morning to find the children's ___.
    side: pink
    answers: [shoes, socks, legs, gloves, coats, trousers, roller skates, toys]
  - text: The elephant felt a sneeze coming, and there was nothing to blow his trunk on but a ___.
    side: yellow
    answers: [bedsheet, tent, leaf, towel, curtain, zookeeper, flag, sheep]
  - text: Nervous before his big date, the skunk splashed on a whole bottle of ___.
    side: pink
    answers: [perfume, deodorant, air freshener, shampoo, vinegar, mouthwash, ketchup, cabbage water]
  - text: The lonely porcupine finally found love. Sadly, it was with a ___.
    side: yellow
    answers: [balloon, cactus, hairbrush, pincushion, pine cone, pineapple, toilet brush, waterbed]
  - text: Mrs Kangaroo cleaned out her pouch and found three toys, a sandwich and somebody else's ___.
    side: pink
    answers: [baby, phone, keys, sock, wallet, boomerang, koala, husband]
  - text: Farmer Jo's cows have been on the trampoline again. This morning all they gave was ___.
    side: yellow
    answers: [milkshake, butter, whipped cream, cheese, yogurt, froth, ice cream, dirty looks]
  - text: Our guard dog took one look at the burglar and brought him the ___.
    side: pink
    answers: [ball, slippers, keys, newspaper, money, leash, TV remote, jewels]
  - text: Sick of the cold, Percy the penguin has spent his savings on a ___.
    side: yellow
    answers: [heater, coat, plane ticket, scarf, hot tub, blanket, hot water bottle, sauna]
  - text: "\"Open wide,\" said the dentist to the crocodile. These days he manages without his ___."
    side: pink
    answers: [arm, hand, head, fingers, drill, leg, assistant, nose]
  - text: The snail was tired of being late for everything, so he fitted his shell with ___.
    side: yellow
    answers: [wheels, rockets, an engine, wings, roller skates, a sail, a propeller, an alarm clock]
  - text: At the zoo, the gorilla stared at Uncle Frank for ages, then kindly offered him a ___.
    side: pink
    answers: [banana, kiss, hug, comb, peanut, razor, flea, spare room]
  - text: The sheep came back from the shearer and hid behind the barn until someone lent her a ___.
    side: yellow
    answers: [sweater, coat, towel, blanket, wig, dress, scarf, bikini]
  - text: I threw a stick for Rover. Two days later he came back dragging a ___.
    side: pink
    answers: [tree, log, bone, fence, lamppost, postman, cow, canoe]
  - text: Henrietta the hen gave a tremendous squawk, looked down, and saw she had laid a ___.
    side: yellow
    answers: [golden egg, square egg, brick, football, watermelon, dinosaur, potato, fried egg]
  - text: The octopus took up housework, and can now do all the ___ in under a minute.
    side: pink
    answers: [dishes, ironing, dusting, laundry, windows, cooking, vacuuming, toilets]
  - text: Our goldfish is planning an escape. So far he's got hold of a map and a tiny ___.
    side: yellow
    answers: [ladder, hammer, rope, shovel, suitcase, car, submarine, false moustache]
  - text: Flamingos are pink because they eat shrimp. Ours has turned brown, so who's been feeding her ___?
    side: pink
    answers: [chocolate, coffee, mud, cola, gravy, toast, sausages, peanut butter]
  - text: While the cat was asleep, the bravest of the mice crept up and tied a ___ to its tail.
    side: yellow
    answers: [bell, balloon, firework, bow, tin can, brick, mousetrap, bulldog]
  - text: Poor Sid the snake has bad eyesight. He's been flirting with a ___ all afternoon.
    side: pink
    answers: [garden hose, rope, belt, scarf, stick, sausage, worm, shoelace]
  - text: The chameleon was doing fine until he tried to hide on a ___, and now he needs a lie-down.
    side: yellow
    answers: [rainbow, kilt, disco ball, chessboard, mirror, TV, Hawaiian shirt, pizza]
  - text: Lady Posh's poodle won't touch dog food. He eats only ___, from a silver dish.
    side: pink
    answers: [steak, caviar, sausages, chicken, salmon, lobster, cake, slippers]
  - text: The goat at the petting zoo ignored the carrot and ate Aunt Meg's ___ instead.
    side: yellow
    answers: [hat, skirt, handbag, hair, scarf, coat, ticket, sandwich]
  - text: Our rooster has lost his voice, so he now wakes the farm with a ___.
    side: pink
    answers: [trumpet, megaphone, drum, bell, whistle, text message, bucket of water, guitar solo]
  - text: "\"You're not going out like that,\" said the mother pig. \"Go and put on some more ___.\""
    side: yellow
    answers: [mud, clothes, lipstick, weight, perfume, manure, sunscreen, apple sauce]
  - text: Tired of stripes, the zebra went shopping and came home covered in ___.
    side: pink
    answers: [spots, flowers, stars, glitter, checks, hearts, zigzags, feathers]
  - text: High above the park, the pigeon took careful aim at Dad's new ___.
    side: yellow
    answers: [hat, car, suit, haircut, wig, shoes, glasses, girlfriend]
  - text: Our hamster stuffed his cheeks overnight, and one of them is now the exact shape of a ___.
    side: pink
    answers: [carrot, peanut, Lego brick, ball, banana, key, spoon, remote control]
  - text: "\"I'm a vegetarian now,\" the shark told the little fish, with a ___ still stuck in his teeth."
    side: yellow
    answers: [fish, leg, surfboard, diver, flipper, bone, seal, swimsuit]
  - text: The lion asked the barber for just a trim, and came out looking like a ___.
    side: pink
    answers: [poodle, lioness, kitten, sheep, rat, pineapple, toilet brush, rock star]
  - text: The tortoise came out of his shell at last, and it turns out he wears ___ under there.
    side: yellow
    answers: [underpants, pyjamas, nothing, a bikini, a tutu, a tuxedo, socks, roller skates]
  - text: One of the bees got lost on the way to the roses, and this year's honey tastes of ___.
    side: pink
    answers: [garlic, onions, manure, grass, cabbage, socks, cola, fish]
  - text: We tried to give the cat a bath. The cat is still dry, and Dad is in ___.
    side: yellow
    answers: [the hospital, the tub, bandages, tears, shreds, hiding, pain, shock]
  - text: The squirrel can't remember where he hid his acorns. Grandpa will find out when he puts on his ___.
    side: pink
    answers: [boots, hat, slippers, trousers, underpants, coat, wig, gloves]
  - text: A hippo has moved in upstairs. We didn't mind until she took up ___.
    side: yellow
    answers: [tap dancing, ballet, the drums, trampolining, aerobics, singing, bowling, the tuba]
  - text: The spider spent all night on her web, hoping for a fly, and caught a ___.
    side: pink
    answers: [cold, bee, bird, moth, butterfly, leaf, helicopter, window cleaner]
  - text: The pet shop swore it was a kitten, but it has just eaten the ___ and roared.
    side: yellow
    answers: [dog, sofa, postman, neighbour, goldfish, fridge, vet, car]
  - text: Bertie is the only bat who's afraid of the dark. He never leaves the cave without his ___.
    side: pink
    answers: [flashlight, teddy bear, mother, night light, blanket, candle, pet firefly, Batman costume]
  - text: The ducks on our pond are bored with bread. They've put up a sign asking for ___.
    side: yellow
    answers: [cake, pizza, butter, cheese, toast, fries, jam, cash]
