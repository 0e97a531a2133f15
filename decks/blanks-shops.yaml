title: Down the shops
kind: blanks
rating: family
cards:
  - text: '"Unexpected ___ in the bagging area," said the checkout. "Please stop it wriggling."'
    side: pink
    answers: [baby, fish, hamster, grandad, octopus, shop assistant, sausage, ferret]
  - text: Aunt Nell is so mean that she has just asked the shop for her money back on a used ___.
    side: yellow
    answers: [tea bag, tissue, toothbrush, nappy, Christmas tree, stamp, firework, coffin]
  - text: Mum only popped out for milk. She has just come home with a ___.
    side: pink
    answers: [cow, puppy, new car, sofa, tattoo, hot tub, new husband, speedboat]
  - text: Would the owner of the ___ please come to aisle six, where it has cornered the manager.
    side: yellow
    answers: [dog, toddler, trolley, goat, snake, robot vacuum, lobster, pantomime horse]
  - text: "\"It's very you, madam,\" said the hat seller. \"It makes you look like a ___.\""
    side: pink
    answers: [queen, mushroom, witch, lampshade, peacock, traffic cone, trifle, toilet brush]
  - text: 'Sign in the china shop: "Bulls welcome. Strictly no ___."'
    side: yellow
    answers: [children, dancing, footballs, elephants, sneezing, juggling, red trousers, grandmas]
  - text: The changing room curtain fell down, and there stood Mr Okafor in a ___.
    side: pink
    answers: [dress, bikini, panic, tutu, nappy, onesie, gorilla suit, puddle]
  - text: "Today's special offer: buy one coffin, get a free ___!"
    side: yellow
    answers: [coffin, body, pillow, shovel, vampire, headstone, balloon, alarm bell]
  - text: The baker found her glasses in a loaf. Now she's checking the buns for her ___.
    side: pink
    answers: [false teeth, ring, phone, wristwatch, plaster, hearing aid, toenails, husband]
  - text: "\"I'd like to return this toaster. Every time it pops up, out comes a ___.\""
    side: yellow
    answers: [flame, mouse, crumpet, cuckoo, firework, scream, kipper, parking ticket]
  - text: Our trolley had a wonky wheel. We were aiming for the bananas and ended up in the ___.
    side: pink
    answers: [freezer, car park, bakery, river, hospital, underwear aisle, Netherlands, newspapers]
  - text: The queue at the post office was so slow that by the time I reached the front, I had ___.
    side: yellow
    answers: [a beard, died, wet myself, grandchildren, fallen asleep, cobwebs, got married, knitted a tent]
  - text: The florist had sold out of roses, so Dad has brought Mum a dozen red ___.
    side: pink
    answers: [tomatoes, balloons, chillies, sausages, bricks, lobsters, traffic cones, herrings]
  - text: Grandad stood still too long in the antique shop, and somebody ___ him.
    side: yellow
    answers: [bought, sold, dusted, stole, polished, sat on, gift-wrapped, stuffed]
  - text: The shoe shop lady took off my trainers, turned pale and sent for ___.
    side: pink
    answers: [a gas mask, an ambulance, air freshener, the manager, a peg, the army, a priest, some crackers]
  - text: '"Try before you buy" was a fine idea, until the shop started selling ___.'
    side: yellow
    answers: [toilets, underpants, toothbrushes, chainsaws, fireworks, coffins, bagpipes, baths]
  - text: Mum spends so long in the supermarket that they have named a ___ after her.
    side: pink
    answers: [trolley, cake, checkout, wine, cheese, parking space, turkey, toilet brush]
  - text: When the doors opened for the sale, Nani cleared a path to the bargains with her ___.
    side: yellow
    answers: [elbows, handbag, walking stick, trolley, umbrella, scooter, flamethrower, grandson]
  - text: The toy shop's new doll is very lifelike. Press her tummy and she ___.
    side: pink
    answers: [farts, cries, wets herself, is sick, bites, asks for money, slams the door, calls her lawyer]
  - text: "\"Let me get this straight,\" said the bank manager. \"You want a million pounds to build the world's biggest ___?\""
    side: yellow
    answers: [sandcastle, pizza, potty, slide, teapot, trampoline, hamster wheel, sausage roll]
  - text: The new cashier can't find the barcode, so she keeps scanning my ___.
    side: pink
    answers: [face, stripy jumper, hand, little brother, bald patch, teeth, zebra, freckles]
  - text: I asked the market trader if the watch was real gold. He said yes, and then it ___.
    side: yellow
    answers: [melted, turned green, fell apart, exploded, rusted, floated, crawled away, laughed]
  - text: Dad's shopping list got wet, so he guessed. Instead of chips, we're having fish and ___.
    side: pink
    answers: [custard, crisps, soap, chimps, bananas, nappies, light bulbs, chocolate]
  - text: Mrs Bell is so good at haggling that she got the teapot for nothing, and the shopkeeper threw in his ___.
    side: yellow
    answers: [wife, van, watch, shop, teacups, lunch, trousers, gold tooth]
  - text: The lady at the perfume counter gave me one squirt, and I was followed home by ___.
    side: pink
    answers: [bees, a sailor, stray poodles, the police, skunks, a brass band, seagulls, a lovesick moose]
  - text: 'Notice in the bed shop: "Customers may lie down, but please do not ___."'
    side: yellow
    answers: [snore, bounce, wet the beds, fart, undress, dribble, ask for a story, move in]
  - text: I wouldn't go to that fishmonger. He keeps the spare kippers in his ___.
    side: pink
    answers: [pants, pockets, socks, hat, bath, beard, armpits, wallet]
  - text: The shop dummy looked so real that Uncle Tunde has asked it for a ___.
    side: yellow
    answers: [date, discount, dance, kiss, job, carrier bag, lift home, divorce]
  - text: Our supermarket was out of birthday candles, so it has sent ___ instead.
    side: pink
    answers: [matches, fireworks, carrots, light bulbs, dynamite, fish fingers, toilet rolls, its condolences]
  - text: Mum took the wrong bag to the charity shop, and now Dad's ___ is in the window for fifty pence.
    side: yellow
    answers: [best suit, underwear, wig, wallet, football shirt, teddy bear, lunch, secret diary]
  - text: The sweet shop's new gobstopper lasts all week, and the last layer tastes of ___.
    side: pink
    answers: [sprouts, sick, liquorice, kippers, old socks, earwax, toothpaste, regret]
  - text: Grandpa has finally opened his wallet. Out flew a moth, followed by a ___.
    side: yellow
    answers: [spider, bat, cloud of dust, Roman coin, bigger moth, ration book, pterodactyl, tiny scream]
  - text: Halfway up the escalator, Mrs Kowalski noticed that her ___ had stayed at the bottom.
    side: pink
    answers: [skirt, husband, baby, shopping, shoe, poodle, knicker elastic, left leg]
  - text: Little Yusuf pulled just one tin from the bottom of the pile. They're still digging for the ___.
    side: yellow
    answers: [manager, trolley, shelf stacker, beans, checkout, mystery shopper, floor, rest of the family]
  - text: Our corner shop really does sell everything. I asked for a ___ as a joke, and the owner said, "What colour?"
    side: pink
    answers: [tractor, dinosaur, coffin, lighthouse, rocket, wedding dress, camel, new brother]
  - text: '"These jeans are meant to have holes, Gran." "Yes, dear, but I can see your ___."'
    side: yellow
    answers: [knees, pants, bottom, tattoo, hairy legs, bus pass, breakfast, future]
  - text: Closing-down sale! Everything must go, including the ___!
    side: pink
    answers: [staff, shelves, carpet, manager, roof, mice, customers, smell]
  - text: The cash machine took one look at Dad's card and started ___.
    side: yellow
    answers: [laughing, crying, smoking, chewing, screaming, running, playing a violin, praying]
  - text: Our shopping trolley ran away down the hill, and by the bottom it had collected a ___.
    side: pink
    answers: [pensioner, vicar, traffic cone, policeman, speeding ticket, hedge, cyclist, wedding cake]
  - text: At the checkout, my little sister told everyone, "That cream is for Mummy's ___!"
    side: yellow
    answers: [bottom, wrinkles, moustache, spots, warts, feet, boyfriend, tail]
  - text: Lost in the furniture store for three days, the Garcias ran out of meatballs and started eating the ___.
    side: pink
    answers: [sofas, candles, cushions, tables, plastic fruit, little pencils, instructions, staff]
  - text: The new boutique is so posh that even the ___ wears a bow tie.
    side: yellow
    answers: [cleaner, mannequin, guard dog, mouse, mop, shoplifter, bin, woodworm]
  - text: I dropped off a suit at the dry cleaner's. It has come back the perfect size for a ___.
    side: pink
    answers: [baby, doll, mouse, giant, garden gnome, hamster, chipolata, hippo]
  - text: '"Do you gift-wrap?" asked Keisha, heaving a ___ on to the counter. "It''s for my teacher."'
    side: yellow
    answers: [watermelon, pig, rock, gravestone, skeleton, sack of manure, crocodile, cannon]
  - text: The free cheese samples are one each, so Mum has been back six times disguised as a ___.
    side: pink
    answers: [mouse, man, nun, pirate, child, cheese inspector, cracker, pot plant]
  - text: 'Half price at the garden centre: one Venus flytrap that has gone off flies and now prefers ___.'
    side: yellow
    answers: [people, fingers, postmen, sausages, spiders, chocolate, gnomes, salad]
