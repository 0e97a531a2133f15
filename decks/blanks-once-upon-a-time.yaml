title: Once upon a time
kind: blanks
rating: family
cards:
  - text: The glass slipper fitted perfectly, but the prince had second thoughts when he noticed Cinderella's ___.
    side: pink
    answers: [smelly feet, teeth, moustache, breath, warts, tattoo, pet rats, six children]
  - text: '"Rapunzel, let down your hair!" But she was sick of princes, so she dropped a ___ on him.'
    side: yellow
    answers: [brick, piano, wig, chamber pot, hairbrush, water balloon, frog, trifle]
  - text: Straw and sticks were bad enough, but the fourth little pig built his house out of ___.
    side: pink
    answers: [paper, jelly, Lego, bacon, mud, feathers, balloons, dog biscuits]
  - text: The frog turned into a handsome prince, but at royal banquets he still can't help ___.
    side: yellow
    answers: [eating flies, croaking, hopping, burping, licking people, swimming, turning green, dripping]
  - text: Her broomstick is in for repairs, so tonight the witch is riding a ___.
    side: pink
    answers: [vacuum cleaner, mop, bicycle, rake, pogo stick, leaf blower, toilet brush, feather duster]
  - text: '"Mirror, mirror, on the wall," began the queen. "Before you ask," said the mirror, "do something about your ___."'
    side: yellow
    answers: [hair, nose, breath, moustache, dressing gown, wrinkles, singing, manners]
  - text: Red Riding Hood was fooled by the eyes and the ears, but she was sure Grandma never used to have a ___.
    side: pink
    answers: [tail, beard, hairy chest, wet nose, flea collar, tattoo, squeaky bone, motorbike]
  - text: Running short of parts, Dr Frankenstein gave his monster a ___ for a brain.
    side: yellow
    answers: [cabbage, sponge, calculator, walnut, potato, jelly, doughnut, hamster wheel]
  - text: Humpty Dumpty has finally admitted why he fell off that wall. He was ___.
    side: pink
    answers: [pushed, drunk, asleep, dancing, taking a selfie, sneezing, showing off, hatching]
  - text: Goldilocks is back, and this time Daddy Bear has caught her using his ___.
    side: yellow
    answers: [toothbrush, toilet, hot tub, razor, credit card, Wi-Fi, motorbike, flea powder]
  - text: Facing the dragon at last, Sir Percy reached for his sword and found that his mum had packed him a ___ instead.
    side: pink
    answers: [sandwich, spoon, baguette, toothbrush, banana, hot water bottle, cucumber, note]
    retort: It says he's excused from dragons.
  - text: "\"Who's that trip-trapping over my bridge?\" roared the troll. \"I'm in the middle of my ___!\""
    side: yellow
    answers: [dinner, bath, nap, yoga, crossword, wedding, knitting, ballet lesson]
  - text: Eye of newt, toe of frog... The witch tasted her potion and decided it needed more ___.
    side: pink
    answers: [salt, spiders, sugar, bats, garlic, ketchup, children, sprinkles]
  - text: Everything King Midas touches turns to gold. He's only been up ten minutes, and he already has a solid gold ___.
    side: yellow
    answers: [toilet, toothbrush, hamster, nose, pillow, cup of tea, slice of toast, wife]
    retort: He always said she was a treasure.
  - text: The unicorn is a noble, magical beast, and he wishes people would stop hanging ___ on his horn.
    side: pink
    answers: [coats, doughnuts, washing, handbags, car keys, toilet rolls, baubles, onion rings]
  - text: Bigfoot has finally come out of the forest, and all he wants is a decent ___.
    side: yellow
    answers: [pair of shoes, haircut, bath, meal, photo, foot rub, bed, hug]
  - text: Out of breath, the Big Bad Wolf came back to the brick house with a ___.
    side: pink
    answers: [bulldozer, hammer, leaf blower, wrecking ball, bomb, cement mixer, hair dryer, fake moustache]
  - text: The old wizard has combed his beard for the first time in a century, and at last he has found his ___.
    side: yellow
    answers: [wand, lunch, owl, glasses, chin, keys, wife, apprentice]
    retort: The lad is a hundred and twelve now.
  - text: Beauty loves the Beast dearly, but she is tired of finding his fur in the ___.
    side: pink
    answers: [shower, bed, soup, butter, teapot, toothpaste, trifle, toaster]
