title: Cops and robbers
kind: blanks
rating: family
cards:
  - text: '"This is the police, Grandma! Put down the ___ and come out with your hands up!"'
    side: pink
    answers: [knitting, gun, walking stick, teapot, rolling pin, TV remote, bingo card, vicar]
    retort: Gently, madam. He has a christening at two.
  - text: Our local burglar is so polite that before he leaves, he always does the ___.
    side: yellow
    answers: [washing-up, vacuuming, crossword, ironing, garden, school run, cancan, children's hair]
    retort: He took the silver, but those are lovely braids.
  - text: Mum baked a cake for Uncle Reg in prison. She couldn't find a file, so she put in a ___.
    side: pink
    answers: [key, drill, saw, map, ladder, stick of dynamite, mole, lawyer]
    retort: An hour in the oven, and he billed for all of it.
  - text: '"Pay attention, Agent Nine. It looks like an ordinary banana, but it is really a ___."'
    side: yellow
    answers: [gun, phone, bomb, camera, boomerang, submarine, parachute, cucumber]
    retort: Eleven years of research, that took.
  - text: The judge has lost her little hammer and is keeping order with a ___.
    side: pink
    answers: [shoe, frying pan, whistle, water pistol, rubber chicken, baguette, glove puppet, lion]
    retort: There have been no further objections.
  - text: After ten years of digging, the prisoners came up in the middle of the ___.
    side: yellow
    answers: [police station, prison yard, sea, motorway, ladies' toilet, lion enclosure, graveyard, royal wedding]
  - text: It was the butler, in the bathroom, with the ___!
    side: pink
    answers: [toilet brush, plunger, rubber duck, soap, candlestick, towel, nose trimmer, plumber]
  - text: The spy refused to talk, until they brought out the ___.
    side: yellow
    answers: [feather, sprouts, chocolate, tarantula, baby photos, karaoke machine, dentist, bagpipes]
    retort: He confessed while they were still being inflated.
  - text: '"The prisons are full," said the judge, "so I sentence you to ten years of ___."'
    side: pink
    answers: [homework, washing-up, school, sprouts, tickling, changing nappies, camping, recorder practice]
    retort: And what did the neighbours do to deserve it?
  - text: The mugger picked the wrong granny. She keeps a ___ in her handbag.
    side: yellow
    answers: [brick, gun, frying pan, Rottweiler, mousetrap, black belt, crocodile, sumo wrestler]
    retort: Just underneath the mints.
  - text: The lie detector blew up when Mum said, "I just love your ___."
    side: pink
    answers: [cooking, singing, haircut, mother, present, jokes, drawing, new boyfriend]
  - text: It took the gang all night to crack Grandma's safe. The only thing inside was her ___.
    side: yellow
    answers: [false teeth, knitting, secret recipe, will, biscuit tin, bus pass, best underwear, first husband]
    retort: She always said he was in a safe place.
  - text: The new prison is so comfortable that every cell has its own ___.
    side: pink
    answers: [TV, hot tub, butler, swimming pool, key, chef, pony, gift shop]
  - text: Every gangster needs a nickname, but nobody is very frightened of Tony "the ___" Malone.
    side: yellow
    answers: [Teddy Bear, Kitten, Cupcake, Mouse, Baby, Tickler, Ballerina, Librarian]
    retort: Cross him, and you will be silenced.
  - text: The jewel thief slid under every laser beam, and then her ___ set off the alarm.
    side: pink
    answers: [bottom, hiccups, sneeze, ponytail, fart, perfume, rumbling tummy, proud mother]
  - text: The police chase reached four miles an hour before the suspect fell off his ___.
    side: yellow
    answers: [bike, mobility scooter, donkey, skateboard, lawnmower, tortoise, stairlift, rocking horse]
    retort: Police say he was getting nowhere.
  - text: The police artist is only four years old, so officers are now hunting for a man who looks like a ___.
    side: pink
    answers: [potato, stick, scribble, monster, sausage, spider, dinosaur, fried egg]
  - text: The prison has stopped handing out sheets, so Fingers went over the wall on a rope made of ___.
    side: yellow
    answers: [shoelaces, spaghetti, toilet paper, hair, underpants, sausages, dental floss, guards]
    retort: He says they were very supportive.
  - text: The smuggler might have got through customs if his ___ hadn't started quacking.
    side: pink
    answers: [suitcase, trousers, hat, beard, sandwich, violin, passport, granny]
