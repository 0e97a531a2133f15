title: At home
kind: blanks
rating: family
cards:
  - text: Dad said he didn't need a plumber. An hour later he floated past the window in the ___.
    side: pink
    answers: [bath, sink, canoe, laundry basket, bucket, wok, wardrobe, nude]
    retort: And still he says he's nearly fixed it.
  - text: The vacuum cleaner was on full power when Grandpa bent down, and that was the last we saw of his ___.
    side: yellow
    answers: [wig, slippers, pipe, moustache, tie, trousers, hearing aid, eyebrows]
    retort: He was surprised, but you'd never know.
  - text: Half asleep and without his glasses, Uncle Sanjay brushed his teeth with ___.
    side: pink
    answers: [shaving cream, soap, bottom cream, glue, the toilet brush, mustard, shoe polish, the hamster]
    retort: Neither of them has spoken of it since.
  - text: Locked out in nothing but bubbles, Mr Patel greeted the neighbours from behind a ___.
    side: yellow
    answers: [bush, flowerpot, towel, doormat, garden gnome, newspaper, leaf, rubber duck]
  - text: My teenage brother is so hard to wake that Mum has started using ___.
    side: pink
    answers: [cold water, a trumpet, bacon, a crane, dynamite, a megaphone, bagpipes, a ferret]
    retort: One trip up the pyjama leg, and he's dressed by seven.
  - text: Little Theo has learned to flush. Today he waved bye-bye to Mummy's ___.
    side: yellow
    answers: [phone, car keys, wedding ring, toothbrush, goldfish, passport, lipstick, winning ticket]
  - text: When Aunt Bea sings in the shower, the people next door call the ___.
    side: pink
    answers: [police, vet, ambulance, plumber, zoo, army, coastguard, exorcist]
  - text: Grandma ran out of wool halfway through my jumper, so she finished it with ___.
    side: yellow
    answers: [string, spaghetti, cat hair, Grandpa's beard, dental floss, shoelaces, liquorice, barbed wire]
    retort: Still less itchy than last year's.
  - text: Stuck in the bathroom with no toilet paper, Grandpa took a long, thoughtful look at the ___.
    side: pink
    answers: [towel, cat, newspaper, curtains, bath mat, toothbrush, hair dryer, cactus]
    retort: He has been standing up ever since.
  - text: The lights went out, and Aunt Flo spent the whole evening chatting to the ___, thinking it was Uncle Ted.
    side: yellow
    answers: [grandfather clock, lamp, coat stand, mop, rubber plant, fridge, beanbag, burglar]
    retort: Best listener she's had in forty years.
  - text: The Wi-Fi had been off for five whole minutes when my sister, in desperation, tried ___.
    side: pink
    answers: [reading, going outside, talking to us, screaming, homework, cleaning, knitting, moving next door]
    retort: We do miss her. We've sent a text.
  - text: Dad wallpapered the living room in record time. Now there's a lump in the wall shaped like the ___.
    side: yellow
    answers: [cat, TV, clock, hamster, sofa, stepladder, piano, babysitter]
    retort: And she's still charging by the hour.
  - text: Dad shut his eyes for five minutes, and by the time he woke the toddlers had covered him in ___.
    side: pink
    answers: [stickers, paint, make-up, shaving cream, glitter, jam, bandages, spaghetti]
  - text: "For sale: one little brother, hardly ever washed. Will swap for a ___."
    side: yellow
    answers: [puppy, sister, bike, games console, sandwich, pony, stick insect, bit of peace]
  - text: Dad is so stingy with the heating that we all have to huddle round one ___.
    side: pink
    answers: [candle, hot water bottle, cup of tea, match, light bulb, guinea pig, toaster, baked potato]
    retort: And on Friday we're allowed to eat it.
  - text: "\"Nothing's broken!\" called Priya from the living room. \"But where do we keep the ___?\""
    side: yellow
    answers: [glue, dustpan, bandages, fire extinguisher, spare vase, lifeboat, spare ceiling, passports]
