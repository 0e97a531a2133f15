title: Cops and robbers
kind: blanks
rating: family
cards:
  - text: '"This is the police, Grandma! Put down the ___ and come out with your hands up!"'
    side: pink
    answers: [knitting, gun, walking stick, teapot, rolling pin, sherry, bingo card, vicar]
  - text: Our local burglar is so polite that before he leaves, he always does the ___.
    side: yellow
    answers: [washing-up, vacuuming, crossword, ironing, garden, school run, children's hair, cancan]
  - text: The robbery went perfectly until the gang saw that the getaway car was a ___.
    side: pink
    answers: [police car, Mini, bicycle, milk float, tractor, dodgem, hearse, cardboard cut-out]
  - text: '"Elementary, Watson. I knew the thief was a clown the moment I sat on his ___."'
    side: yellow
    answers: [whoopee cushion, red nose, custard pie, horn, balloon, unicycle, enormous shoe, tiny car]
  - text: Mum baked a cake for Uncle Reg in prison. She couldn't find a file, so she put in a ___.
    side: pink
    answers: [key, spoon, saw, phone, ladder, stick of dynamite, mole, lawyer]
  - text: '"Pay attention, Agent Nine. It looks like an ordinary banana, but it is really a ___."'
    side: yellow
    answers: [gun, phone, bomb, camera, boomerang, submarine, parachute, cucumber]
  - text: The judge has lost her little hammer and is keeping order with a ___.
    side: pink
    answers: [shoe, frying pan, whistle, water pistol, rubber chicken, baguette, glove puppet, lion]
  - text: After ten years of digging, the prisoners came up in the middle of the ___.
    side: yellow
    answers: [police station, prison yard, sea, motorway, governor's bath, lion enclosure, cup final, royal wedding]
  - text: "Wanted: Big Doris, for robbing the supermarket. You'll know her by the strong smell of ___."
    side: pink
    answers: [fish, cheese, perfume, garlic, cabbage, bleach, cat food, roast chicken]
  - text: Our sniffer dog has failed his exams. The only thing he ever finds is ___.
    side: yellow
    answers: [sausages, his tail, poo, tennis balls, the way home, lamp posts, other dogs, romance]
  - text: "\"Do you know why I stopped you, madam? There's a ___ on your roof.\""
    side: pink
    answers: [baby, cat, cup of tea, man, cow, traffic light, lollipop lady, policeman]
  - text: Detective Diaz is so clever that she can tell what you had for breakfast just by looking at your ___.
    side: yellow
    answers: [shirt, teeth, plate, beard, frying pan, receipt, Labrador, ceiling]
  - text: The robber had no mask, so he held up the bank with a ___ over his head.
    side: pink
    answers: [paper bag, stocking, bucket, pair of pants, lampshade, tea cosy, pumpkin, goldfish bowl]
  - text: It was the butler, in the bathroom, with the ___!
    side: yellow
    answers: [toilet brush, plunger, rubber duck, soap, candlestick, towel, nose trimmer, plumber]
  - text: The spy refused to talk, until they brought out the ___.
    side: pink
    answers: [feather, sprouts, chocolate, tarantula, bagpipes, baby photos, karaoke machine, mother-in-law]
  - text: '"The prisons are full," said the judge, "so I sentence you to ten years of ___."'
    side: yellow
    answers: [homework, washing-up, school, sprouts, tickling, changing nappies, camping, recorder practice]
  - text: We have your garden gnome. Pay up by Friday, or we start by posting you his ___.
    side: pink
    answers: [hat, fishing rod, head, nose, beard, toadstool, little trousers, dirty laundry]
  - text: The mugger picked the wrong granny. She keeps a ___ in her handbag.
    side: yellow
    answers: [brick, gun, frying pan, Rottweiler, mousetrap, black belt, crocodile, sumo wrestler]
  - text: Constable Kaur had left her handcuffs at home, so she tied up the thief with ___.
    side: pink
    answers: [shoelaces, sticky tape, spaghetti, her tights, a skipping rope, bunting, tinsel, a daisy chain]
  - text: The lie detector blew up when Mum said, "I just love your ___."
    side: yellow
    answers: [cooking, singing, haircut, mother, present, jokes, drawing, new boyfriend]
  - text: "\"That's him, Officer, number three! I'd know that ___ anywhere.\""
    side: pink
    answers: [nose, face, wiggle, smell, moustache, tattoo, wooden leg, tutu]
  - text: It took the gang all night to crack Grandma's safe. The only thing inside was her ___.
    side: yellow
    answers: [false teeth, knitting, secret recipe, will, biscuit tin, bus pass, best knickers, first husband]
  - text: Nobody has spotted our undercover officer, who has spent three weeks dressed as a ___.
    side: pink
    answers: [tree, bin, granny, lamp post, postbox, clown, flamingo, police officer]
  - text: Thieves have stolen the Mona Lisa and left a picture of ___ in its place.
    side: yellow
    answers: [Mr Bean, a banana, themselves, a stick man, a kitten, a toaster, Shrek, my mum]
  - text: The new prison is so comfortable that every cell has its own ___.
    side: pink
    answers: [TV, hot tub, butler, swimming pool, key, chef, pony, gift shop]
  - text: '"Where were you on Friday night?" "At home, Inspector, shampooing my ___."'
    side: yellow
    answers: [hair, dog, carpet, beard, eyebrows, grandma, llama, loot]
  - text: The pickpocket dipped into little Alfie's pocket and came away with a handful of ___.
    side: pink
    answers: [snot, sweets, worms, fluff, slime, conkers, frogspawn, last week's egg]
  - text: Agent Nine hid the microphone in the ambassador's ___, and all we've heard since is gurgling.
    side: yellow
    answers: [toilet, soup, bath, tea, stomach, fish tank, hot water bottle, mouthwash]
  - text: "\"Read this message and then eat it,\" said the spy. \"I've brought you some ___.\""
    side: pink
    answers: [ketchup, salt, water, chips, mustard, chopsticks, alphabet soup, indigestion pills]
  - text: Police say the gang who stole a lorry full of ___ should be easy to follow.
    side: yellow
    answers: [paint, glitter, cheese, manure, bells, bagpipes, prunes, parrots]
  - text: Every gangster needs a nickname, but nobody is very frightened of Tony "the ___" Malone.
    side: pink
    answers: [Teddy Bear, Kitten, Cupcake, Mouse, Baby, Tickler, Ballerina, Librarian]
  - text: The jewel thief slid under every laser beam, and then her ___ set off the alarm.
    side: yellow
    answers: [bottom, phone, sneeze, ponytail, fart, perfume, rumbling tummy, proud mother]
  - text: "\"You want the whole truth?\" said the witness. \"Very well. Under that wig, the judge is hiding a ___.\""
    side: pink
    answers: [bald patch, mouse, sandwich, tattoo, bottle of gin, bird's nest, pair of horns, smaller wig]
  - text: The police chase reached four miles an hour before the suspect fell off his ___.
    side: yellow
    answers: [bike, mobility scooter, donkey, skateboard, lawnmower, tortoise, stairlift, rocking horse]
  - text: Our burglar alarm doesn't ring. It just shouts, in Grandma's voice, "Take your hands off my ___!"
    side: pink
    answers: [jewels, handbag, telly, biscuits, knickers, sherry, knitting, husband]
  - text: Allowed one phone call from the police station, Auntie Bisi rang for a ___.
    side: yellow
    answers: [pizza, lawyer, taxi, chat, haircut, helicopter, horoscope, bedtime story]
  - text: The forger's banknotes were perfect, except that he had put the King in a ___.
    side: pink
    answers: [dress, baseball cap, bikini, wig, snorkel, party hat, bubble bath, bad mood]
  - text: Sergeant Plum is so lazy that he only arrests ___.
    side: yellow
    answers: [snails, old ladies, statues, himself, volunteers, doughnuts, snowmen, people in prison]
  - text: Somebody has stolen the police station's ___, and the sergeant won't stop crying.
    side: pink
    answers: [doughnuts, kettle, toilet, teddy bear, siren, prisoners, night light, colouring book]
  - text: The police artist is only four years old, so officers are now hunting for a man who looks like a ___.
    side: yellow
    answers: [potato, stick, scribble, monster, sausage, spider, dinosaur, fried egg]
  - text: "\"The name's Pond. James Pond. Licensed to ___.\""
    side: pink
    answers: [swim, quack, fish, kill, splash, croak, feed the ducks, lay frogspawn]
  - text: The prison has stopped handing out sheets, so Fingers went over the wall on a rope made of ___.
    side: yellow
    answers: [socks, spaghetti, toilet paper, hair, underpants, sausages, dental floss, guards]
  - text: Mum is questioning us one at a time, under a bright lamp, about the missing ___.
    side: pink
    answers: [chocolate, remote, money, biscuits, wine, trifle, baby brother, tortoise]
  - text: The great detective faced the suspects. "For once it wasn't the butler," she said. "It was the ___!"
    side: yellow
    answers: [maid, parrot, wife, cook, gardener, vicar, goldfish, narrator]
  - text: Our traffic warden is so strict that yesterday she put a ticket on a ___.
    side: pink
    answers: [pram, police car, pigeon, tree, snail, hearse, snowman, sleeping grandad]
  - text: The smuggler might have got through customs if his ___ hadn't started quacking.
    side: yellow
    answers: [suitcase, trousers, hat, beard, sandwich, violin, passport, granny]
