title: Seaside postcards
kind: blanks
rating: cheeky
cards:
  - text: A big wave took Doreen's bikini top, so she walked back up the beach behind two ___.
    side: pink
    answers: [coconuts, shells, buckets, beach balls, ice creams, melons, starfish, lifeguards]
  - text: "\"What a whopper!\" gasped the ladies on the pier, as Stanley proudly held up his ___."
    side: yellow
    answers: [fish, rod, marrow, eel, stick of rock, ice cream, telescope, gas bill]
  - text: On his first day at the nudist camp, Norman learned not to stand too near the ___.
    side: pink
    answers: [barbecue, cactus, campfire, beehive, nettles, fan, goose, hedge trimmer]
  - text: The landlady expects honeymooners to break the bed. What she can't understand is how they broke the ___.
    side: yellow
    answers: [chandelier, sink, wardrobe, window, ceiling, kettle, trouser press, piano downstairs]
  - text: Alf and Edie have had a mirror put on the bedroom ceiling. She says it's ever so handy for finding his ___.
    side: pink
    answers: [false teeth, bald patch, crown jewels, glasses, slippers, toast crumbs, good side, pulse]
  - text: '"My husband''s back, and there''s already someone in the wardrobe!" cried Rita. "Quick, get in the ___!"'
    side: yellow
    answers: [shower, laundry basket, fridge, suitcase, bin, piano, chimney, queue]
  - text: The deckchair snapped shut, and the whole beach heard what it had done to Herbert's ___.
    side: pink
    answers: [bottom, crown jewels, fingers, pride, voice, ice cream, love life, pickled eggs]
  - text: Mavis has been rescued five times today. She's very taken with the lifeguard's ___.
    side: yellow
    answers: [muscles, trunks, kiss of life, hairy chest, whistle, tan, big red float, pension plan]
  - text: The new waiter went crimson when Gloria leaned over and asked if she could squeeze his ___.
    side: pink
    answers: [buns, biceps, lemons, hand, plums, spots, tea bag, accordion]
  - text: "One gust on the promenade revealed what Angus keeps under his kilt: his ___."
    side: yellow
    answers: [bagpipes, haggis, underpants, whisky, crown jewels, packed lunch, bus pass, ferret]
  - text: After thirty years of marriage, the only thing Ethel wants in bed is a nice hot ___.
    side: pink
    answers: [cup of tea, water bottle, fireman, bacon roll, curry, crumpet, toddy, Italian]
  - text: Cyril says the binoculars are for birdwatching. Odd, then, that they're pointing at the ___.
    side: yellow
    answers: [nudist beach, changing rooms, lifeguard, showers, landlady, chip shop, yoga class, vicarage]
  - text: "\"Is that a ___ in your trunks, Arthur, or have you been stung again?\""
    side: pink
    answers: [banana, jellyfish, cucumber, crab, stick of rock, snorkel, pasty, lighthouse]
  - text: To spice things up, Brenda came to bed wearing nothing but ___. Ken asked if she'd locked the car.
    side: yellow
    answers: [a smile, stockings, whipped cream, perfume, high heels, wellies, a feather boa, flippers]
  - text: Dear Mother, the honeymoon is going well. Tomorrow we hope to see the ___.
    side: pink
    answers: [sea, daylight, dining room, doctor, other guests, donkeys, floor, funny side]
  - text: Doris and George came back from their midnight skinny-dip to find nothing on the beach but one ___ between them.
    side: yellow
    answers: [towel, sock, flip-flop, bucket, shell, deckchair, chip wrapper, policeman]
  - text: The vicar opened the wrong changing room and hurriedly covered his eyes with Mrs Pratt's ___.
    side: pink
    answers: [bra, bloomers, towel, swimsuit, stockings, rubber ring, sponge cake, poodle]
  - text: Reg offered to rub in Sandra's sun lotion. He has now spent forty minutes on her ___.
    side: yellow
    answers: [bottom, back, tattoo, beach ball, sister, bunions, deckchair, sandwiches]
  - text: Clive's new trunks are so small that the landlady mistook them for a ___.
    side: pink
    answers: [hanky, shoelace, tea bag, rubber band, plaster, catapult, bookmark, caterpillar]
  - text: "Hotel notice: guests are kindly asked not to ___ on the balcony, as it puts people off their breakfast."
    side: yellow
    answers: [undress, sunbathe, kiss, canoodle, do yoga, shave, bend over, wrestle]
  - text: The fortune teller saw Beryl's honeymoon in the crystal ball, blushed, and asked what the ___ was for.
    side: pink
    answers: [whip, feather duster, whipped cream, rope, cucumber, trampoline, snorkel, donkey]
  - text: Morning found Derek still handcuffed to the hotel bed. The maid tactfully covered him with a ___ and went on dusting.
    side: yellow
    answers: [towel, pillow, napkin, lampshade, doily, tea cosy, breakfast menu, postage stamp]
  - text: Grandma has a sailor tattooed on her tummy, and whenever she laughs, he ___.
    side: pink
    answers: [dances, winks, disappears, waves, sinks, salutes, is sick, drops anchor]
  - text: The doctor told Wilf to avoid all excitement, so his wife has put on her ___.
    side: yellow
    answers: [flannel nightie, clothes, curlers, biggest bloomers, face pack, anorak, wellies, mother's voice]
  - text: "\"We're Mr and Mrs Smith,\" said the couple at reception. Their only luggage was a ___."
    side: pink
    answers: [toothbrush, bottle of wine, nightie, pair of handcuffs, feather duster, tub of custard, trampoline, Viking helmet]
  - text: Monty has no pockets on the nudist beach, and nobody likes to ask where he keeps his ___.
    side: yellow
    answers: [money, keys, phone, sun cream, bus pass, pipe, umbrella, harmonica]
  - text: Vera knitted her own bikini. It looked lovely until a loose end got caught on a passing ___.
    side: pink
    answers: [dog, bicycle, speedboat, seagull, vicar, donkey, crab, ice cream van]
  - text: The plumber came to look at Marjorie's pipes on Monday. It's Thursday, and he's still in her ___.
    side: yellow
    answers: [bed, bath, shower, wardrobe, kitchen, dressing gown, nightie, good books]
  - text: When Sheila whispered, "Talk dirty to me," Bernard told her all about the ___.
    side: pink
    answers: [dishes, laundry, drains, compost, bins, oven, cat litter, pig farm]
  - text: Strip poker at the guest house is getting tense. The Colonel is down to his ___.
    side: yellow
    answers: [underpants, socks, medals, monocle, moustache, false teeth, corn plaster, last sequin]
  - text: They came out of the Tunnel of Love looking flushed, and he was wearing her ___.
    side: pink
    answers: [lipstick, bra, knickers, dress, earrings, false teeth, high heels, candyfloss]
  - text: Harold is so unromantic that he brought his ___ along on the honeymoon.
    side: yellow
    answers: [mother, golf clubs, racing pigeons, laptop, train set, ironing, ferret, accountant]
  - text: Every sailor in port knows Lil, and they all speak warmly of her two big ___.
    side: pink
    answers: [melons, eyes, buoys, jugs, dumplings, teapots, Alsatians, brothers]
  - text: "\"I can't,\" sighed Maureen, \"I've got a headache.\" It cleared up the moment she saw the ___."
    side: yellow
    answers: [diamonds, milkman, chocolates, cruise tickets, champagne, new dishwasher, takeaway menu, credit card]
  - text: Eric whispered that he could keep going all night. Sadly for Joan, he meant ___.
    side: pink
    answers: [snoring, talking, eating, farting, dancing, fishing, trainspotting, yodelling]
  - text: The couple in the camper van say they were only playing ___. That doesn't explain the broken suspension.
    side: yellow
    answers: [cards, Twister, Scrabble, darts, leapfrog, Monopoly, doctors, the trombone]
  - text: Trixie says she isn't marrying ninety-year-old Cecil for his money. It's for his enormous ___.
    side: pink
    answers: [house, heart, yacht, personality, pension, feet, marrow, stairlift]
  - text: Gladys walked the whole length of the pier before anyone mentioned the ___ hanging out of her bloomers.
    side: yellow
    answers: [toilet paper, skirt, price tag, seaweed, crab, coat hanger, bunting, fisherman]
  - text: Ted leapt from the top of the wardrobe in his Tarzan outfit, missed his wife, and landed on the ___.
    side: pink
    answers: [bedpost, floor, plug, trouser press, cactus, chamber pot, tea tray, landlady]
  - text: '"Only one thing puts me in the mood," purred Connie, and Albert ran out to buy some ___.'
    side: yellow
    answers: [chocolate, flowers, champagne, oysters, candles, batteries, gravy, furniture polish]
  - text: The life drawing class has a new model, and Mrs Tibbs has had to send out for a bigger ___.
    side: pink
    answers: [pencil, sheet of paper, fig leaf, towel, ruler, chair, pair of glasses, gin]
  - text: After a roll in the dunes with Fred, Elsie was still shaking sand out of her ___ a week later.
    side: yellow
    answers: [knickers, perm, ears, sandwiches, bra, false teeth, hearing aid, knitting]
