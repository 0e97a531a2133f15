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
  - text: '"This is your captain, {star}. We''ll be making an unplanned stop for ___."'
    side: yellow
    answers: [fuel, a wee, snacks, directions, a nap, shopping, a selfie, flying lessons]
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
  - text: "{star} swears we're not lost, but that's the third time we've passed that ___."
    side: pink
    answers: [tree, pub, cow, church, scarecrow, police car, skeleton, pyramid]
  - text: "{star} is buried up to the neck in sand, and here comes {other} with a ___."
    side: yellow
    answers: [bucket, crab, spade, feather, camera, marker pen, golf club, lawnmower]
  - text: Customs asks if {star} has any dangerous items. "Only my ___."
    side: pink
    answers: [socks, wit, farts, cooking, children, fists, knitting needles, good looks]
  - text: The safari guide whispered, "Nobody make a sound." That's when {star} started ___.
    side: yellow
    answers: [sneezing, singing, farting, laughing, screaming, yodelling, hiccups, the bagpipes]
  - text: "{star} has founded a tiny country. The flag is a ___ on a blue background."
    side: pink
    answers: [cat, burger, football, teapot, wine glass, pillow, rubber duck, gravy stain]
    retort: It wasn't planned, but we salute it.
  - text: The roller coaster photo shows everyone screaming, and {star} calmly ___.
    side: yellow
    answers: [sleeping, eating, texting, reading, knitting, drinking tea, waving, ironing]
    retort: Gets the creases out a treat.
  - text: "{star} brought {other} a souvenir from the trip of a lifetime: one ___."
    side: pink
    answers: [fridge magnet, key ring, pebble, postcard, bar of soap, shell, sick bag, mosquito]
  - text: A seagull has stolen a chip from {star}, who is now going after it with a ___.
    side: yellow
    answers: [net, fork, frying pan, water pistol, cricket bat, deckchair, helicopter, lawyer]
  - text: "{star} has drawn up our holiday timetable. Six o'clock every morning: compulsory ___."
    side: pink
    answers: [swimming, yoga, jogging, breakfast, sightseeing, cocktails, karaoke, fun]
    retort: You will enjoy it until seven.
  - text: Twelve hours on a plane, and {star} has been seated next to a ___.
    side: yellow
    answers: [baby, snorer, clown, chatterbox, celebrity, sumo wrestler, goat, learner bagpiper]
    retort: By Singapore, he'd nearly got the tune.
  - text: "{star} is giving tours of our town. First stop, and the highlight: the ___."
    side: pink
    answers: [pub, church, park, supermarket, car park, sweet shop, bins, road out]
  - text: "{star} failed the driving test, for asking the examiner to hold the ___."
    side: yellow
    answers: [wheel, handbag, coffee, baby, sandwich, map, beer, knitting]
  - text: '{star} has a bumper sticker: "I brake for ___."'
    side: pink
    answers: [cake, hedgehogs, ducks, bargains, squirrels, nobody, garden centres, no reason]
  - text: "{star} is guarding our sun loungers, and sees off rivals by loudly ___."
    side: yellow
    answers: [singing, coughing, burping, barking, crying, scratching, yodelling, making friends]
  - text: Ten minutes into the country walk, {star} asks to be rescued by ___.
    side: pink
    answers: [helicopter, taxi, piggyback, ambulance, donkey, firefighters, ice cream van, wheelbarrow]
  - text: "{star} is going in the sea at last, wearing armbands, goggles and a ___."
    side: yellow
    answers: [wetsuit, rubber ring, woolly hat, coat, snorkel, shark fin, frown, hot water bottle]
  - text: '{star} stared at the priceless painting, and said, "It''d be better with a ___ in it."'
    side: pink
    answers: [cat, dinosaur, car, rainbow, unicorn, moustache, clown, picture of me]
  - text: "{star} has built a sandcastle, and is now charging the crabs for ___."
    side: yellow
    answers: [rent, parking, entry, breakfast, towels, Wi-Fi, damage, the sea view]
  - text: After a week lost in the jungle, {star} runs past the rescuers to hug the ___.
    side: pink
    answers: [toilet, fridge, bed, sofa, TV, kettle, shower, phone charger]
  - text: 'Hotel guest book, signed by {star}: "Lovely stay. So sorry about the ___."'
    side: yellow
    answers: [mess, noise, curtains, smell, bed, fire, flood, goat]
  - text: "{star} and {other} are on a tandem. The one at the back has secretly been ___ for miles."
    side: pink
    answers: [sleeping, eating, texting, braking, waving, reading, knitting, missing]
  - text: The cruise ship had to turn back, because {star} had forgotten the ___.
    side: yellow
    answers: [passport, phone charger, tea bags, sun cream, children, teddy bear, kettle, ship]
  - text: "{star} stayed at a haunted hotel, and told the ghost off for ___."
    side: pink
    answers: [being noisy, staring, moaning, floating, not knocking, slamming doors, peeping, using a good sheet]
  - text: Pirates captured {star} on Monday. By Tuesday, the whole crew had taken up ___.
    side: yellow
    answers: [knitting, yoga, ballet, baking, gaming, karaoke, washing, swimming for it]
  - text: "{star} is back from skiing with a leg in plaster, after tripping over a ___ at the airport."
    side: pink
    answers: [suitcase, child, bench, shoelace, trolley, pilot, banana skin, safety sign]
  - text: Would {star} please come to Lost Property, where we have your ___, again.
    side: yellow
    answers: [phone, keys, glasses, coat, family, trousers, marbles, lost property form]
  - text: "{star} went all the way to Egypt, and took four hundred photos of the ___."
    side: pink
    answers: [food, camels, pyramids, waiter, swimming pool, sand, gift shop, lens cap]
  - text: We apologise for the delay. {star} pulled the emergency cord, after spotting a ___.
    side: yellow
    answers: [spider, cow, puppy, sale, pub, wasp, celebrity, cord]
