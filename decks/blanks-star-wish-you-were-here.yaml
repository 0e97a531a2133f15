title: Wish you were here
kind: blanks
rating: family
cards:
  - text: Airport security opened {star}'s suitcase, and found nothing but ___.
    side: pink
    answers: [snacks, shoes, underwear, tea bags, books, toys, towels, smaller suitcases]
  - text: "{star} has reached the top of Everest, and has one question: \"Where's the ___?\""
    side: yellow
    answers: [toilet, cafe, Wi-Fi, lift, pub, gift shop, way down, mountain]
    retort: You're standing on it, dear.
  - text: "{star} is now the voice of our car's GPS. Miss a turn and it says, \"___!\""
    side: pink
    answers: [Idiot, I told you so, Turn around, Oops, We're lost, Let me drive, Wheee, Snack break]
  - text: "{star} is going camping with just the bare essentials: a tent and a ___."
    side: yellow
    answers: [TV, bed, kettle, fridge, hot tub, hair dryer, butler, hotel]
    retort: The tent looks lovely in the lobby.
  - text: Four minutes into a nine-hour drive, {star} has already started ___.
    side: pink
    answers: [snoring, eating, complaining, arguing, singing, screaming, burping, walking home]
    retort: And is making better time.
  - text: "{star} checked out of the hotel, clanking slightly, with the ___ under one arm."
    side: yellow
    answers: [kettle, TV, towels, minibar, iron, bed, chandelier, manager]
    retort: Well, he was very complimentary.
  - text: '{star} knows just one phrase in Spanish, and it means "More ___, please".'
    side: pink
    answers: [wine, chips, ice cream, beer, sun cream, towels, toilet paper, donkeys]
  - text: '{star} has visited the Grand Canyon, and gives it two out of ten: "Not enough ___."'
    side: yellow
    answers: [shops, toilets, Wi-Fi, stairs, seats, water, slides, in the middle]
    retort: They've left a great big hole in it.
  - text: "The lifeboat holds only {star} and one more. Sorry, {other}: it's going to be the ___."
    side: pink
    answers: [dog, snacks, luggage, TV, chef, parrot, cake, piano]
  - text: "{star} swears we're not lost, but that's the third time we've passed that ___."
    side: yellow
    answers: [tree, pub, cow, church, scarecrow, police car, skeleton, pyramid]
  - text: "{star} is buried up to the neck in sand, and here comes {other} with a ___."
    side: pink
    answers: [bucket, crab, spade, feather, camera, marker pen, golf club, lawnmower]
  - text: Customs asks if {star} has any dangerous items. "Only my ___."
    side: yellow
    answers: [socks, wit, farts, cooking, children, fists, knitting needles, good looks]
  - text: "{star} has founded a tiny country. The flag is a ___ on a blue background."
    side: pink
    answers: [cat, burger, football, teapot, wine glass, pillow, rubber duck, gravy stain]
    retort: It wasn't planned, but we salute it.
  - text: The roller coaster photo shows everyone screaming, and {star} calmly ___.
    side: yellow
    answers: [sleeping, eating, texting, reading, knitting, drinking tea, waving, ironing]
    retort: Gets the creases out a treat.
  - text: A seagull has stolen a chip from {star}, who is now going after it with a ___.
    side: pink
    answers: [net, fork, frying pan, water pistol, cricket bat, deckchair, helicopter, lawyer]
  - text: "{star} has drawn up our holiday timetable. Six o'clock every morning: compulsory ___."
    side: yellow
    answers: [swimming, yoga, jogging, breakfast, sightseeing, cocktails, karaoke, fun]
    retort: You will enjoy it until seven.
  - text: "{star} is giving tours of our town. First stop, and the highlight: the ___."
    side: pink
    answers: [pub, church, park, supermarket, car park, sweet shop, bins, road out]
  - text: "{star} failed the driving test, for asking the examiner to hold the ___."
    side: yellow
    answers: [wheel, handbag, coffee, baby, sandwich, map, beer, knitting]
  - text: Ten minutes into the country walk, {star} asks to be rescued by ___.
    side: pink
    answers: [helicopter, taxi, piggyback, ambulance, donkey, firefighters, ice cream van, wheelbarrow]
  - text: "{star} stared at the priceless painting, and said, \"It'd be better with a ___ in it.\""
    side: yellow
    answers: [cat, dinosaur, car, rainbow, unicorn, moustache, clown, picture of me]
  - text: "{star} has built a sandcastle, and is now charging the crabs for ___."
    side: pink
    answers: [rent, parking, entry, breakfast, towels, Wi-Fi, damage, the sea view]
  - text: After a week lost in the jungle, {star} runs past the rescuers to hug the ___.
    side: yellow
    answers: [toilet, fridge, bed, sofa, TV, kettle, shower, phone charger]
  - text: 'Hotel guest book, signed by {star}: "Lovely stay. So sorry about the ___."'
    side: pink
    answers: [mess, noise, curtains, smell, bed, fire, flood, goat]
  - text: "{star} and {other} are on a tandem. The one at the back has secretly been ___ for miles."
    side: yellow
    answers: [sleeping, eating, texting, braking, waving, reading, knitting, missing]
  - text: "{star} stayed at a haunted hotel, and told the ghost off for ___."
    side: pink
    answers: [being noisy, staring, moaning, floating, not knocking, slamming doors, peeping, using a good sheet]
  - text: Pirates captured {star} on Monday. By Tuesday, the whole crew had taken up ___.
    side: yellow
    answers: [knitting, yoga, ballet, baking, gaming, karaoke, washing, swimming for it]
  - text: Would {star} please come to Lost Property, where we have your ___, again.
    side: pink
    answers: [phone, keys, glasses, coat, family, trousers, marbles, lost property form]
  - text: "{star} went all the way to Egypt, and took four hundred photos of the ___."
    side: yellow
    answers: [food, camels, pyramids, waiter, swimming pool, sand, gift shop, lens cap]
  - text: 'A message in a bottle, from {star}: "Shipwrecked. No rush. Send ___."'
    side: pink
    answers: [snacks, wine, a charger, books, sun cream, tea bags, gossip, more bottles]
  - text: "{star} fell asleep on the beach, and has a tan line in the shape of a ___."
    side: yellow
    answers: [book, phone, hand, sandwich, crab, bottle, spade, seagull]
    retort: It stayed for three hours.
  - text: The mountain rescue dog has reached {star}, who wants to know if the barrel does ___.
    side: pink
    answers: [tea, hot chocolate, coffee, gin, milkshakes, soup, broadband, oat milk]
    retort: He'll go back down and ask.
  - text: The seat belt sign is on, because {star} keeps popping in to ask the pilot for ___.
    side: yellow
    answers: [snacks, a go, directions, a selfie, the Wi-Fi code, a blanket, more speed, ID]
  - text: "Crawling through the desert, {star} sees a mirage: a huge, shimmering ___."
    side: pink
    answers: [ice cream, swimming pool, pub, cup of tea, burger, sofa, shoe shop, phone charger]
  - text: "{star} has trekked for weeks to the wise man's cave, to ask, \"Have you seen my ___?\""
    side: yellow
    answers: [phone, glasses, keys, other sock, charger, teddy bear, holiday photos, way home]
  - text: "{star} has been camping for ten minutes, and is asking a sheep the way to the ___."
    side: pink
    answers: [toilet, hotel, pub, shops, Wi-Fi, car, spa, manager]
    retort: The sheep is the manager.
  - text: "{star} is back from a week in France, and now insists on ___ at breakfast."
    side: yellow
    answers: [croissants, wine, cheese, kissing, a beret, snails, shrugging, going on strike]
  - text: "{star} is hitch-hiking, and has turned down six cars for not having ___."
    side: pink
    answers: [snacks, heated seats, Wi-Fi, a bed, good music, a hot tub, a telly, a chauffeur]
  - text: "{star} got us to the airport nine hours early, to leave plenty of time for ___."
    side: yellow
    answers: [shopping, breakfast, worrying, perfume, the bar, a nap, queuing, being late]
