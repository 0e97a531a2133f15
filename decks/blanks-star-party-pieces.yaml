title: Party pieces
kind: blanks
rating: family
cards:
  - text: '{star} unwrapped it, forced a smile and said, "Oh, lovely. Another ___."'
    side: pink
    answers: [pair of socks, candle, jumper, book, mug, bar of soap, vacuum cleaner, goat]
  - text: "{star} has a polite way of telling guests it's time to go: ___."
    side: yellow
    answers: [yawning, pyjamas, vacuuming, shouting, lights off, bagpipes, snoring, a trapdoor]
    retort: Do come again. Mind the drop.
  - text: We all jumped out and yelled "Surprise!" {star} was in the middle of ___.
    side: pink
    answers: [a nap, yoga, dinner, a shower, a wee, a dance, nose picking, a burglary]
  - text: "{star} was asked to say a few words at the wedding, and did an hour on ___."
    side: yellow
    answers: [football, the food, the weather, love, dinosaurs, politics, gardening, the parking]
    retort: The bride wept. She'd been towed.
  - text: "{star} is giving the trick-or-treaters a real fright, by handing out ___."
    side: pink
    answers: [sprouts, fruit, homework, spiders, toothbrushes, advice, kisses, tax forms]
  - text: "{star} has a signature dance move. It looks just like someone ___."
    side: yellow
    answers: [falling over, swimming, needing a wee, laying an egg, vacuuming, digging, swatting a wasp, parking a bus]
  - text: "{star} made a New Year's resolution to give up ___, and lasted until ten past midnight."
    side: pink
    answers: [chocolate, wine, swearing, video games, crisps, exercise, complaining, resolutions]
  - text: Every party ends the same way, with {star} in the kitchen, ___.
    side: yellow
    answers: [eating, washing up, dancing, gossiping, asleep, crying, juggling, singing]
  - text: "{star} burst out of the giant birthday cake, a day late, and asked for ___."
    side: pink
    answers: [air, water, a shower, a towel, money, more cake, a taxi, applause]
  - text: "{other} asked for something shiny and expensive. {star} has wrapped up a ___."
    side: yellow
    answers: [spoon, toaster, ring, coin, saucepan, roll of foil, fish, dentist's bill]
  - text: The invitation said "Bring a friend". {star} brought the ___.
    side: pink
    answers: [dog, teddy bear, hamster, laptop, neighbours, goldfish, whole family, fridge]
  - text: '{star} has shown Santa a list. Santa says, "I can''t get a ___ down the chimney!"'
    side: yellow
    answers: [pony, car, bike, yacht, piano, hot tub, pop star, new kitchen]
  - text: "It's {star}'s dream birthday party: no guests, no fuss, just a mountain of ___."
    side: pink
    answers: [presents, cake, money, Lego, books, puppies, pillows, bubble wrap]
  - text: '{star} has written a Valentine: "Roses are red, violets are blue, I love ___ more than you."'
    side: yellow
    answers: [chocolate, pizza, cheese, the telly, my bed, gin, my phone, most people]
  - text: In every family photo, there's {star} at the back, ___.
    side: pink
    answers: [blinking, eating, pulling faces, texting, asleep, waving, showing off, escaping]
  - text: '"If anyone objects to this wedding, speak now." {star} stands up. "It''s about the ___."'
    side: yellow
    answers: [food, dress, groom, music, parking, flowers, seating plan, Wi-Fi]
  - text: 'The DJ has put up a sign: "No, {star}, I will not play ___ again."'
    side: pink
    answers: [ABBA, Baby Shark, the Macarena, Let It Go, Elvis, Jingle Bells, bagpipes, hide-and-seek]
  - text: "{star} is babysitting tonight. By nine o'clock, the baby has learned to ___."
    side: yellow
    answers: [swear, dance, burp, play poker, order pizza, make tea, drive, babysit]
  - text: Nobody goes home until {star} has done the famous impression of a ___.
    side: pink
    answers: [chicken, monkey, teacher, gorilla, pop star, seal, walrus, printer jamming]
  - text: '{star} is the shop''s new Santa, and tells every child, "No. You''re getting a ___."'
    side: yellow
    answers: [lump of coal, book, potato, toothbrush, haircut, job, bath, pension plan]
  - text: The morning after the party, {star} woke up in the bath, cuddling a ___.
    side: pink
    answers: [rubber duck, bottle, kebab, teddy bear, traffic cone, balloon, toilet brush, plumber]
    retort: He's charging by the hour.
  - text: "{star} was in charge of the fireworks. We'll all miss the ___."
    side: yellow
    answers: [shed, fence, house, greenhouse, neighbours, tree, eyebrows, moon]
  - text: "{star} has done all the Christmas shopping in four minutes. Everyone's getting ___."
    side: pink
    answers: [socks, air freshener, gift cards, nothing, soap, batteries, toilet rolls, coat hangers]
  - text: The invitation said, "Come as your hero." {star} has come as ___.
    side: yellow
    answers: [Batman, Mum, Santa, Elvis, Superman, Robin Hood, a fairy, a mirror]
  - text: "{star} would love to come to your party, but is busy that night ___."
    side: pink
    answers: [sleeping, watching TV, washing hair, gaming, knitting, reading, ironing, not coming]
  - text: '{other} makes a toast: "To {star}, who has taught us all so much about ___."'
    side: yellow
    answers: [patience, love, food, parking, napping, sarcasm, swearing, locking the fridge]
  - text: "{star} has made a list of party rules. Rule one, in red: no ___ on the sofa."
    side: pink
    answers: [food, shoes, drinks, jumping, kissing, sleeping, pets, guests]
  - text: "{star} has wrapped {other}'s present. It's ticking, it's dripping, and it smells of ___."
    side: yellow
    answers: [fish, cheese, smoke, feet, perfume, petrol, cabbage, regret]
  - text: "{star} has hired a party entertainer. The children were not expecting a ___."
    side: pink
    answers: [robot, ghost, teacher, dentist, lion, police officer, wrestler, tax inspector]
  - text: "{star} met the Queen, panicked, and gave her a ___."
    side: yellow
    answers: [hug, kiss, high five, fist bump, wink, tip, mint, piggyback]
  - text: "{star} has come to stay for one night, and is backing up a truck full of ___."
    side: pink
    answers: [clothes, shoes, toys, pillows, snacks, make-up, gadgets, relatives]
  - text: "{star} has hidden the Easter eggs in the one place {other} never goes: the ___."
    side: yellow
    answers: [gym, kitchen, shower, laundry basket, garden, library, shed, dishwasher]
  - text: "{star} has been thrown out of a toddler's party, for hogging the ___."
    side: pink
    answers: [cake, bouncy castle, ball pit, balloons, presents, microphone, clown, potty]
