title: Seaside postcards
kind: blanks
rating: cheeky
cards:
  - text: A big wave took my bikini top, so I walked back up the beach behind two ___.
    side: yellow
    answers: [coconuts, shells, buckets, beach balls, ice creams, melons, starfish, lifeguards]
  - text: '"What a whopper!" gasped the ladies on the pier, as the mayor proudly held up his ___.'
    side: pink
    answers: [fish, rod, cucumber, sausage, hot dog, ice cream, telescope, gas bill]
    retort: Well, it was a very cold winter.
  - text: On your first day at the nudist camp, you soon learn not to stand too near the ___.
    side: yellow
    answers: [barbecue, cactus, campfire, beehive, nettles, fan, goose, hedge trimmer]
  - text: The landlady expects honeymooners to break the bed. What she can't understand is how they broke the ___.
    side: pink
    answers: [chandelier, sink, wardrobe, window, ceiling, kettle, TV, piano downstairs]
  - text: "\"My husband's back, and there's already someone in the wardrobe!\" she cried. \"Quick, get in the ___!\""
    side: yellow
    answers: [shower, laundry basket, fridge, suitcase, bin, piano, chimney, queue]
    retort: Take a number, and no pushing.
  - text: The deckchair snapped shut, and the whole beach heard what it had done to my husband's ___.
    side: pink
    answers: [bottom, sausage, fingers, pride, voice, ice cream, love life, pickled eggs]
  - text: My aunt has been rescued five times today. She's very taken with the lifeguard's ___.
    side: yellow
    answers: [muscles, trunks, kiss of life, hairy chest, whistle, tan, big red float, pension plan]
  - text: The new waiter went crimson when the duchess leaned over and asked if she could squeeze his ___.
    side: pink
    answers: [buns, biceps, lemons, hand, plums, spots, tea bag, accordion]
  - text: "One gust of wind revealed what the best man keeps under his kilt: his ___."
    side: yellow
    answers: [bagpipes, haggis, underpants, whisky, wallet, packed lunch, bus pass, ferret]
  - text: After thirty years of marriage, the only thing I want in bed is a nice hot ___.
    side: pink
    answers: [cup of tea, water bottle, fireman, pie, curry, bath, toddy, Italian]
  - text: '"Is that a ___ in your trunks, dear, or have you been stung again?"'
    side: yellow
    answers: [banana, jellyfish, cucumber, crab, hot dog, snorkel, sandcastle, lighthouse]
  - text: To spice things up, I came to bed wearing nothing but ___. My husband asked if I'd locked the car.
    side: pink
    answers: [a smile, stockings, whipped cream, perfume, high heels, wellies, a feather boa, flippers]
  - text: Dear Mother, the honeymoon is going well. Tomorrow we hope to see the ___.
    side: yellow
    answers: [sea, daylight, dining room, doctor, other guests, donkeys, floor, funny side]
    retort: Give it twenty years, dear.
  - text: We came back from our midnight skinny-dip to find nothing on the beach but one ___ between us.
    side: pink
    answers: [towel, glove, flip-flop, bucket, shell, deckchair, chip wrapper, policeman]
  - text: My husband's new trunks are so small that the maid mistook them for a ___.
    side: yellow
    answers: [hanky, shoelace, tea bag, rubber band, stamp, catapult, bookmark, caterpillar]
  - text: "Hotel notice: guests are kindly asked not to ___ on the balcony, as it puts people off their breakfast."
    side: pink
    answers: [undress, sunbathe, kiss, canoodle, do yoga, shave, bend over, wrestle]
  - text: The fortune teller saw our honeymoon in the crystal ball, blushed, and asked what the ___ was for.
    side: yellow
    answers: [whip, feather duster, whipped cream, rope, cucumber, trampoline, snorkel, donkey]
  - text: Morning found the groom still handcuffed to the hotel bed. The maid tactfully covered him with a ___ and went on dusting.
    side: pink
    answers: [towel, pillow, napkin, lampshade, doily, tea cosy, breakfast menu, postage stamp]
    retort: First class, I'm told.
  - text: Grandma has a sailor tattooed on her tummy, and whenever she laughs, he ___.
    side: yellow
    answers: [dances, winks, disappears, waves, sinks, salutes, is sick, drops anchor]
  - text: The doctor told my husband to avoid all excitement, so I have put on my ___.
    side: pink
    answers: [flannel nightie, clothes, curlers, biggest bloomers, face pack, raincoat, woolly socks, mother's voice]
    retort: That should do it. He may never be excited again.
  - text: "\"We're married,\" said the couple at reception, a little too quickly. Their only luggage was a ___."
    side: yellow
    answers: [toothbrush, bottle of wine, nightie, pair of handcuffs, feather duster, tub of custard, trampoline, Viking helmet]
  - text: The major has no pockets on the nudist beach, and nobody likes to ask where he keeps his ___.
    side: pink
    answers: [money, keys, sunglasses, sun cream, bus pass, pipe, umbrella, harmonica]
  - text: The plumber came to look at my sister's pipes on Monday. It's Thursday, and he's still in her ___.
    side: yellow
    answers: [bed, bath, shower, wardrobe, kitchen, dressing gown, pantry, good books]
  - text: When I whispered, "Talk dirty to me," my husband told me all about the ___.
    side: pink
    answers: [dishes, laundry, drains, compost, bins, oven, cat litter, pig farm]
  - text: Strip poker at the guest house is getting tense. The Colonel is down to his ___.
    side: yellow
    answers: [underpants, socks, medals, monocle, moustache, false teeth, wig, last sequin]
  - text: They came out of the Tunnel of Love looking flushed, and he was wearing her ___.
    side: pink
    answers: [lipstick, perfume, name badge, chewing gum, scarf, glasses, hat, handbag]
  - text: On our wedding night he whispered, "Close your eyes," and went to fetch the ___.
    side: yellow
    answers: [champagne, handcuffs, whipped cream, remote, instructions, train set, ironing, accountant]
    retort: So that's three in a bed, and all of it deductible.
  - text: "\"I can't,\" she sighed, \"I've got a headache.\" It cleared up the moment she saw the ___."
    side: pink
    answers: [diamonds, milkman, doughnuts, cruise tickets, champagne, new dishwasher, takeaway menu, credit card]
  - text: He whispered that he could keep going all night. Sadly, he meant ___.
    side: yellow
    answers: [snoring, talking, eating, farting, dancing, fishing, trainspotting, yodelling]
  - text: The couple in the camper van say they were only playing ___. That doesn't explain the broken suspension.
    side: pink
    answers: [cards, Twister, Scrabble, darts, leapfrog, Monopoly, doctors, the trombone]
  - text: She says she isn't marrying the ninety-year-old duke for his money. It's for his enormous ___.
    side: yellow
    answers: [house, heart, yacht, personality, pension, feet, library, stairlift]
  - text: My husband leapt from the top of the wardrobe in his loincloth, missed me, and landed on the ___.
    side: pink
    answers: [bedpost, floor, plug, lamp, cactus, chamber pot, tea tray, landlady]
  - text: '"Only one thing puts me in the mood," she purred, and he ran out to buy some ___.'
    side: yellow
    answers: [chocolate, flowers, champagne, oysters, candles, batteries, gravy, furniture polish]
  - text: The life drawing class has a new model, and the front row has had to send out for a bigger ___.
    side: pink
    answers: [pencil, sheet of paper, fig leaf, towel, ruler, chair, pair of glasses, gin]
  - text: It was a night of wild passion, right up until I called out the name of the ___.
    side: yellow
    answers: [neighbour, dog, plumber, boss, best man, dentist, Prime Minister, air fryer]
    retort: Well, it does get hot in three minutes.
  - text: The stripper never turned up, so the bride's friends spent the night cheering a very confused ___.
    side: pink
    answers: [policeman, waiter, pizza man, plumber, taxi driver, priest, grandad, tax inspector]
    retort: He still had the shirts off their backs.
  - text: We tried page forty of the love manual, and had to be separated with a ___.
    side: yellow
    answers: [crowbar, bucket of water, crane, spatula, plunger, bar of soap, shoehorn, court order]
  - text: My suitcase started buzzing at the airport. I went bright red and said it was my ___.
    side: pink
    answers: [toothbrush, phone, pet bee, razor, alarm clock, whisk, drill, grandma]
  - text: These days, a wild night in bed means taking off my ___.
    side: yellow
    answers: [socks, glasses, pyjamas, hairnet, slippers, hearing aid, wooden leg, bicycle clips]
  - text: His dating profile said "built like a Greek god". In the flesh, he was built more like a ___.
    side: pink
    answers: [potato, walrus, garden gnome, kebab, beanbag, fridge, stick insect, Greek ruin]
    retort: And some of the best bits had dropped off.
  - text: I meant to send that photo to my sweetheart. I have just had a thumbs-up from my ___.
    side: yellow
    answers: [boss, mum, dentist, grandma, plumber, best friend, bank manager, whole book club]
    retort: They'll be discussing it on Thursday.
  - text: The edible underwear was a mistake. The only flavour left in the shop was ___.
    side: pink
    answers: [fish, cheese, garlic, curry, liquorice, cabbage, bacon, chilli]
  - text: The nudists' sports day was a great success, apart from a nasty accident in the ___.
    side: yellow
    answers: [hurdles, sack race, pole vault, tug of war, javelin, leapfrog, tea tent, relay]
    retort: That was not the baton.
  - text: Nothing kills the mood like a voice from under the covers saying, "Have you seen my ___?"
    side: pink
    answers: [teeth, phone, keys, wife, rash, glasses, toenail, tarantula]
    retort: It was here a moment ago.
