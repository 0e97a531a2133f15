title: Wish you were here
kind: blanks
rating: family
cards:
  - text: Airport security opened {star}'s suitcase, and found nothing but ___.
    side: yellow
    answers: [snacks, shoes, underwear, tea bags, books, toys, towels, smaller suitcases]
  - text: "{star} has reached the top of Everest, and has one question: \"Where's the ___?\""
    side: pink
    answers: [toilet, cafe, Wi-Fi, lift, pub, gift shop, way down, mountain]
    retort: You're standing on it, dear.
  - text: "{star} is now the voice of our car's GPS. Miss a turn and it says, \"___!\""
    side: yellow
    answers: [Idiot, I told you so, Turn around, Oops, We're lost, Let me drive, Wheee, Snack break]
  - text: 'Postcard from {star}: "Weather lovely. Hotel lovely. Please send ___."'
    side: pink
    answers: [money, snacks, sun cream, a doctor, underwear, toilet paper, a lawyer, my trousers]
  - text: "{star} is going camping with just the bare essentials: a tent and a ___."
    side: yellow
    answers: [TV, bed, kettle, fridge, hot tub, hair dryer, butler, hotel]
    retort: The tent looks lovely in the lobby.
  - text: Four minutes into a nine-hour drive, {star} has already started ___.
    side: pink
    answers: [snoring, eating, complaining, arguing, singing, screaming, burping, walking home]
    retort: And is making better time.
  - text: '"This is your captain, {star}. Does anybody on board know anything about ___?"'
    side: yellow
    answers: [flying, landing, maps, parachutes, engines, swimming, mountains, reversing]
    retort: We seem to have missed Spain.
  - text: "{star} checked out of the hotel, clanking slightly, with the ___ under one arm."
    side: pink
    answers: [kettle, TV, towels, minibar, iron, bed, chandelier, manager]
    retort: Well, he was very complimentary.
  - text: '{star} knows just one phrase in Spanish, and it means "More ___, please".'
    side: yellow
    answers: [wine, chips, ice cream, beer, sun cream, towels, toilet paper, donkeys]
  - text: '{star} has visited the Grand Canyon, and gives it two out of ten: "Not enough ___."'
    side: pink
    answers: [shops, toilets, Wi-Fi, stairs, seats, water, slides, in the middle]
    retort: They've left a great big hole in it.
  - text: "The lifeboat holds only {star} and one more. Sorry, {other}: it's going to be the ___."
    side: yellow
    answers: [dog, snacks, luggage, TV, chef, parrot, cake, piano]
  - text: "{star} was in charge of the map, which is why our beach holiday is in a ___."
    side: pink
    answers: [field, car park, swamp, desert, supermarket, jungle, ditch, car wash]
  - text: "{star} fell asleep sunbathing, and woke with a tan line shaped like a ___."
    side: yellow
    answers: [book, phone, hand, hat, crab, starfish, seagull, waffle]
  - text: '"Anything to declare?" asked the customs officer. {star} said, "I love ___."'
    side: pink
    answers: [you, Mummy, cheese, holidays, France, sausage rolls, diamonds, your little hat]
  - text: The safari guide whispered, "Nobody make a sound." That's when {star} started ___.
    side: yellow
    answers: [sneezing, singing, farting, laughing, screaming, yodelling, hiccups, the bagpipes]
  - text: "{star} has founded a tiny country. The flag is a ___ on a blue background."
    side: pink
    answers: [cat, pizza, football, teapot, wine glass, pillow, rubber duck, gravy stain]
    retort: It wasn't planned, but we salute it.
  - text: The roller coaster photo shows everyone screaming, and {star} calmly ___.
    side: yellow
    answers: [sleeping, eating, texting, reading, knitting, drinking tea, waving, ironing]
    retort: Gets the creases out a treat.
  - text: "{star} brought {other} a souvenir from the trip of a lifetime: one ___."
    side: pink
    answers: [fridge magnet, key ring, pebble, postcard, bar of soap, shell, sick bag, mosquito]
  - text: A seagull stole a chip from {star}. The seagull is now ___.
    side: yellow
    answers: [sorry, dinner, in hiding, bald, in hospital, in prison, a hat, paying it back]
    retort: In easy monthly instalments.
  - text: "{star} likes to get to the airport so early that they're still ___."
    side: pink
    answers: [closed, building it, asleep, cleaning, having breakfast, fuelling up, in pyjamas, inventing planes]
  - text: Twelve hours on a plane, and {star} has been seated next to a ___.
    side: yellow
    answers: [baby, snorer, clown, chatterbox, celebrity, sumo wrestler, goat, learner bagpiper]
    retort: By Singapore, he'd nearly got the tune.
  - text: "{star} is giving tours of our town. First stop, and the highlight: the ___."
    side: pink
    answers: [pub, church, park, supermarket, car park, sweet shop, bins, road out]
  - text: The driving examiner got out, kissed the ground, and begged {star} to stick to ___.
    side: yellow
    answers: [walking, buses, cycling, taxis, video games, bumper cars, horses, the road]
    retort: Any road. He's not fussy.
  - text: '{star} has a bumper sticker: "I brake for ___."'
    side: pink
    answers: [cake, hedgehogs, ducks, bargains, squirrels, nobody, garden centres, no reason]
  - text: "{star} reserved a sun lounger at dawn, using a towel and a ___."
    side: yellow
    answers: [book, padlock, guard dog, flag, hat, cactus, crocodile, small moat]
  - text: Ten minutes into the country walk, {star} asks to be rescued by ___.
    side: pink
    answers: [helicopter, taxi, piggyback, ambulance, donkey, firefighters, ice cream van, wheelbarrow]
  - text: "{star} dipped one toe in the sea, and the scream was mistaken for a ___."
    side: yellow
    answers: [seagull, siren, foghorn, whale, baby, kettle, car alarm, walrus]
  - text: "The museum guard said, \"Please don't touch.\" Too late: {star} was already wearing the ___."
    side: pink
    answers: [crown, suit of armour, mummy, vase, toga, Viking helmet, painting, guard]
  - text: "{star} has built a sandcastle with a moat, four towers and a ___."
    side: yellow
    answers: [flag, drawbridge, bar, dungeon, garage, hot tub, gift shop, mortgage]
    retort: And it's underwater by teatime.
  - text: Lost in the jungle, {star} is trying to get by on berries and ___.
    side: pink
    answers: [coconuts, bananas, slugs, toothpaste, mints, hope, worms, pizza deliveries]
    retort: Second tree on the left, mind the snake.
  - text: 'Hotel guest book, signed by {star}: "Lovely stay. So sorry about the ___."'
    side: yellow
    answers: [mess, noise, curtains, smell, bed, fire, flood, goat]
  - text: "{star} and {other} are riding a tandem. One is pedalling, and the other is ___."
    side: pink
    answers: [sleeping, eating, screaming, steering, texting, waving, juggling, still at home]
    retort: It did feel lighter after the gate.
  - text: The cruise ship had to turn back, because {star} had forgotten the ___.
    side: yellow
    answers: [passport, phone charger, tea bags, sun cream, children, teddy bear, kettle, ship]
  - text: The haunted hotel has had a complaint. The ghosts can't sleep with {star} ___ all night.
    side: pink
    answers: [snoring, talking, singing, screaming, farting, eating, texting, folding them]
    retort: Well, they do look like laundry.
  - text: Pirates captured {star} on Monday. By Tuesday, the whole crew had taken up ___.
    side: yellow
    answers: [knitting, yoga, ballet, baking, gaming, karaoke, washing, swimming for it]
  - text: "{star} went skiing, and came down the mountain on a ___."
    side: pink
    answers: [stretcher, sledge, tea tray, snowball, toilet seat, goat, surfboard, ski instructor]
    retort: He steers surprisingly well.
  - text: Would {star} please come to Lost Property, where we have your ___, again.
    side: yellow
    answers: [phone, keys, glasses, coat, family, trousers, marbles, lost property form]
  - text: "{star} went all the way to Egypt, and took four hundred photos of the ___."
    side: pink
    answers: [food, camels, pyramids, waiter, swimming pool, sand, gift shop, lens cap]
  - text: The train is delayed, ladies and gentlemen. {star} is on the track, ___.
    side: yellow
    answers: [dancing, doing yoga, taking a selfie, having a picnic, chatting, knitting, rescuing a snail, being a train]
    retort: And running on time, which is a first.
