title: Animals
kind: blanks
rating: family
cards:
  - text: The vet held up the X-ray. "Good news, Mrs Hill. We've found your ___ inside the dog."
    side: pink
    answers: [keys, sock, wedding ring, watch, underpants, false teeth, hamster, husband]
    retort: She did wonder why it had been so peaceful.
  - text: '"Must you?" sighed Mrs Centipede, when all six of her children asked to take up ___.'
    side: yellow
    answers: [football, tap dancing, ice skating, ballet, skiing, karate, scuba diving, the can-can]
    retort: Six hundred legs, and not one of them in time.
  - text: The lonely porcupine finally found love. Sadly, it was with a ___.
    side: pink
    answers: [cactus, balloon, hairbrush, hedgehog, punk rocker, pineapple, pincushion, waterbed]
    retort: A brief romance, and a very damp one.
  - text: Farmer Jo's cows are so spoilt that they won't give a drop of milk until they've had a ___.
    side: yellow
    answers: [massage, bubble bath, cup of tea, cuddle, foot rub, bedtime story, spa day, pay rise]
    retort: If you ask me, they're milking it.
  - text: Our guard dog took one look at the burglar and brought him the ___.
    side: pink
    answers: [jewels, keys, ball, TV, slippers, cookie jar, code for the safe, wine list]
    retort: And he recommended the red.
  - text: Henrietta the hen gave a tremendous squawk, looked down, and saw she had laid a ___.
    side: yellow
    answers: [golden egg, bowling ball, brick, Rubik's cube, watermelon, dinosaur, pineapple, full breakfast]
  - text: Our goldfish is planning an escape. So far he's got hold of a map and a tiny ___.
    side: pink
    answers: [ladder, hammer, rope, skateboard, suitcase, getaway car, submarine, false moustache]
    retort: Nobody looks twice at a fish with a moustache.
  - text: Poor Sid the snake has bad eyesight. He's been flirting with a ___ all afternoon.
    side: yellow
    answers: [garden hose, scarf, worm, rope, belt, sausage, vacuum cleaner, trombone]
  - text: Our rooster has lost his voice, so he now wakes the farm with his new ___.
    side: pink
    answers: [alarm clock, trumpet, megaphone, drum kit, bagpipes, cannon, motorbike, tap shoes]
  - text: "\"You're a disgrace to this sty,\" sobbed the mother pig. \"I found this ___ under your bed!\""
    side: yellow
    answers: [soap, bacon sandwich, vacuum cleaner, toothbrush, sausage, deodorant, diet book, wolf costume]
  - text: The lion asked the barber for just a trim, and came out looking like a ___.
    side: pink
    answers: [poodle, cat, pineapple, sheep, plucked chicken, lollipop, rock star, toilet brush]
    retort: Still the king. Just a different throne.
  - text: The tortoise came out of his shell at last, and it turns out he wears ___ under there.
    side: yellow
    answers: [underpants, pyjamas, nothing, a onesie, a wetsuit, a tuxedo, a string vest, roller skates]
    retort: So that's how he beat the hare.
  - text: A hippo has moved in upstairs. We didn't mind until she took up ___.
    side: pink
    answers: [tap dancing, the drums, trampolining, ballet, aerobics, opera, pogo sticking, sumo wrestling]
    retort: She is now the hippo downstairs.
  - text: The ducks on our pond are so posh that they throw the bread back and ask for ___.
    side: yellow
    answers: [cake, caviar, toast, butter, champagne, a menu, sushi, cash]
    retort: And they give you an enormous bill.
