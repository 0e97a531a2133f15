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
  - text: "{star} is giving the trick-or-treaters a real fright, by handing out ___."
    side: yellow
    answers: [sprouts, fruit, homework, spiders, toothbrushes, advice, kisses, tax forms]
  - text: "{star} has a signature dance move. It looks just like someone ___."
    side: pink
    answers: [falling over, swimming, needing a wee, laying an egg, vacuuming, digging, swatting a wasp, parking a bus]
  - text: "{star} made a New Year's resolution to give up ___, and lasted until ten past midnight."
    side: yellow
    answers: [chocolate, wine, swearing, video games, crisps, exercise, complaining, resolutions]
  - text: Every party ends the same way, with {star} in the kitchen, ___.
    side: pink
    answers: [eating, washing up, dancing, gossiping, asleep, crying, juggling, singing]
  - text: "{star} has shown Santa a list. Santa says, \"I can't get a ___ down the chimney!\""
    side: yellow
    answers: [pony, car, bike, yacht, piano, hot tub, pop star, new kitchen]
  - text: '{star} has written a Valentine: "Roses are red, violets are blue, I love ___ more than you."'
    side: pink
    answers: [chocolate, chips, cheese, the telly, my bed, gin, my phone, most people]
  - text: In every family photo, there's {star} at the back, ___.
    side: yellow
    answers: [blinking, eating, pulling faces, texting, asleep, waving, showing off, escaping]
  - text: "\"If anyone objects to this wedding, speak now.\" {star} stands up. \"It's about the ___.\""
    side: pink
    answers: [food, dress, groom, music, parking, flowers, seating plan, Wi-Fi]
  - text: "{star} is babysitting tonight. By nine o'clock, the baby has learned to ___."
    side: yellow
    answers: [swear, dance, burp, play poker, order pizza, make tea, drive, babysit]
  - text: "{star} is the shop's new Santa, and tells every child, \"No. You're getting a ___.\""
    side: pink
    answers: [lump of coal, book, potato, toothbrush, haircut, job, bath, pension plan]
  - text: The morning after the party, {star} woke up in the bath, cuddling a ___.
    side: yellow
    answers: [rubber duck, bottle, kebab, teddy bear, traffic cone, balloon, toilet brush, plumber]
    retort: He's charging by the hour.
  - text: "{star} was in charge of the fireworks. We'll all miss the ___."
    side: pink
    answers: [shed, fence, house, greenhouse, neighbours, tree, eyebrows, moon]
  - text: "{star} has done all the Christmas shopping in four minutes. Everyone's getting ___."
    side: yellow
    answers: [socks, air freshener, gift cards, nothing, soap, batteries, toilet rolls, coat hangers]
  - text: "{star} met the Queen, panicked, and gave her a ___."
    side: pink
    answers: [hug, kiss, high five, fist bump, wink, tip, mint, piggyback]
  - text: "{star} has been thrown out of a toddler's party, for hogging the ___."
    side: yellow
    answers: [cake, bouncy castle, ball pit, balloons, presents, microphone, clown, potty]
  - text: "{star} said \"I'm not dancing\", right up until the DJ played ___."
    side: pink
    answers: [ABBA, Baby Shark, Taylor Swift, the Macarena, Elvis, Frozen, heavy metal, the news]
    retort: Big finish on the weather.
  - text: "{star} is the last one on the dance floor, in a slow waltz with a ___."
    side: yellow
    answers: [mop, bottle, pie, balloon, chair, waiter, goat, security guard]
    retort: He's steering for the exit.
  - text: "For Halloween, {star} is going as the scariest thing imaginable: a ___."
    side: pink
    answers: [spider, teacher, dentist, dead battery, salad, Monday, gas bill, phone call]
    retort: From an unknown number.
  - text: "{star} has organised {other}'s birthday treat. By pure coincidence, it's a day of ___."
    side: yellow
    answers: [shopping, football, gaming, eating, golf, gardening, napping, chores]
    retort: Many happy returns. Here's the mop.
  - text: '{star} is a Wise Man in the play, and forgets the line. "I bring gold and, er, ___."'
    side: pink
    answers: [biscuits, sweets, soap, wine, Frankenstein, nappies, Lego, a gift receipt]
    retort: In case he's already got gold.
  - text: "{star} is giving {other} a homemade voucher, good for one free ___. Terms apply."
    side: yellow
    answers: [hug, cup of tea, foot rub, car wash, dinner, compliment, argument, voucher]
  - text: "{star} only came to the party for the ___, and has kept the taxi waiting."
    side: pink
    answers: [food, wine, gossip, party bag, free pens, karaoke, presents, Wi-Fi]
  - text: "{star} blew out the candles and made a wish. {other} has just turned into a ___."
    side: yellow
    answers: [puppy, pizza, butler, frog, pop star, unicorn, sports car, cash machine]
  - text: Santa has checked the list twice. Next to {star}, he's just written "___".
    side: pink
    answers: [Naughty, Nice, Hmm, "No", Coal, Nice try, Help, See me]
    retort: And bring a grown-up.
  - text: "{star} has left Santa a mince pie, and a polite note about last year's ___."
    side: yellow
    answers: [socks, presents, mess, coal, jumper, parking, reindeer poo, missing pony]
    retort: It was on the list. It was underlined.
  - text: "{star} said goodbye an hour ago, and is still on the doorstep discussing ___."
    side: pink
    answers: [the weather, traffic, recipes, dinner, the neighbours, holidays, dinosaurs, leaving]
