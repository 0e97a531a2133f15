title: Cops and robbers
kind: blanks
rating: family
cards:
  - text: '"This is the police, Grandma! Put down the ___ and come out with your hands up!"'
    side: pink
    answers: [knitting, gun, walking stick, teapot, rolling pin, TV remote, bingo card, vicar]
    retort: Gently, madam. He has a christening at two.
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
  - text: The spy refused to talk, until they brought out the ___.
    side: pink
    answers: [feather, sprouts, ice cubes, tarantula, baby photos, karaoke machine, dentist, bagpipes]
    retort: He confessed while they were still being inflated.
  - text: The mugger picked the wrong granny. She keeps a ___ in her handbag.
    side: yellow
    answers: [brick, gun, frying pan, Rottweiler, mousetrap, black belt, crocodile, sumo wrestler]
    retort: Just underneath the mints.
  - text: It took the gang all night to crack Grandma's safe. The only thing inside was her ___.
    side: pink
    answers: [false teeth, knitting, secret recipe, will, biscuit tin, bus pass, best underwear, first husband]
    retort: She always said he was in a safe place.
  - text: The new prison is so comfortable that every cell has its own ___.
    side: yellow
    answers: [TV, hot tub, butler, swimming pool, key, chef, pony, gift shop]
  - text: Every gangster needs a nickname, but nobody is very frightened of Tony "the ___" Malone.
    side: pink
    answers: [Teddy Bear, Kitten, Cupcake, Mouse, Baby, Tickler, Ballerina, Librarian]
    retort: Cross him, and you will be silenced.
  - text: The jewel thief slid under every laser beam, and then her ___ set off the alarm.
    side: yellow
    answers: [bottom, hiccups, sneeze, ponytail, fart, perfume, rumbling tummy, proud mother]
  - text: The police chase reached four miles an hour before the suspect fell off his ___.
    side: pink
    answers: [bike, mobility scooter, donkey, skateboard, lawnmower, tortoise, stairlift, rocking horse]
    retort: Police say he was getting nowhere.
  - text: The prison has stopped handing out sheets, so Fingers went over the wall on a rope made of ___.
    side: yellow
    answers: [shoelaces, spaghetti, toilet paper, hair, underpants, sausages, dental floss, guards]
    retort: He says they were very supportive.
  - text: The smuggler might have got through customs if his ___ hadn't started quacking.
    side: pink
    answers: [suitcase, trousers, hat, beard, sandwich, violin, passport, granny]
