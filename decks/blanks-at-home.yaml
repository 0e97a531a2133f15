title: At home
kind: blanks
rating: family
cards:
  - text: Dad said he didn't need a plumber. An hour later he floated past the window in the ___.
    side: pink
    answers: [bath, sink, canoe, laundry basket, paddling pool, wok, wardrobe, nude]
  - text: The vacuum cleaner was on full power when Grandpa bent down, and that was the last we saw of his ___.
    side: yellow
    answers: [wig, false teeth, pipe, moustache, tie, trousers, hearing aid, eyebrows]
  - text: Our baby has finally said her first word. Thanks to her big brother, it was "___".
    side: pink
    answers: [poo, bum, "no", idiot, bro, pizza, goal, whatever]
  - text: Half asleep and without his glasses, Uncle Sanjay brushed his teeth with ___.
    side: yellow
    answers: [shaving cream, soap, bottom cream, glue, the toilet brush, mustard, shoe polish, the hamster]
  - text: We reached down the back of the sofa for the remote and pulled out a very old ___.
    side: pink
    answers: [sandwich, sock, coin, toffee, nappy, Christmas card, hamster, babysitter]
  - text: "\"It's only a tiny spider,\" said Dad bravely, from the top of the ___."
    side: yellow
    answers: [table, wardrobe, stairs, fridge, curtains, chimney, Christmas tree, postman]
  - text: Maya's bedroom is so untidy that Mum has just found a ___ living in it.
    side: pink
    answers: [rat, monster, boyfriend, spider, badger, goat, long-lost cousin, tribe of socks]
  - text: Dad opened the washing machine, and out staggered a very clean ___.
    side: yellow
    answers: [cat, teddy bear, hamster, little brother, plumber, grandad, burglar, sock monster]
  - text: The burglar tiptoed through our house without a sound until he stepped on the ___.
    side: pink
    answers: [Lego, cat, squeaky toy, whoopee cushion, roller skate, mousetrap, rake, bagpipes]
  - text: Locked out in nothing but bubbles, Mr Patel greeted the neighbours from behind a ___.
    side: yellow
    answers: [bush, flowerpot, wheelie bin, doormat, garden gnome, newspaper, leaf, rubber duck]
  - text: Mum followed the instructions for the new bookcase very carefully, and has built a lovely ___.
    side: pink
    answers: [table, boat, kennel, bed, ladder, rocket, catapult, coffin]
  - text: My teenage brother is so hard to wake that Mum has started using ___.
    side: yellow
    answers: [cold water, a trumpet, bacon, a crane, dynamite, a megaphone, jump leads, a ferret]
  - text: Little Theo has learned to flush. Today he waved bye-bye to Mummy's ___.
    side: pink
    answers: [phone, car keys, wedding ring, toothbrush, goldfish, passport, lipstick, winning ticket]
  - text: There's a monster under my bed, and it has written to complain about my ___.
    side: yellow
    answers: [snoring, smelly socks, mess, farts, singing, bouncing, toenails, scary face]
  - text: When Aunt Bea sings in the shower, the people next door call the ___.
    side: pink
    answers: [police, vet, fire brigade, plumber, zoo, army, coastguard, exorcist]
  - text: Grandma ran out of wool halfway through my jumper, so she finished it with ___.
    side: yellow
    answers: [string, spaghetti, cat hair, Grandpa's beard, dental floss, shoelaces, liquorice, barbed wire]
  - text: Nobody had mowed our lawn for years. When we finally did, we discovered a ___ in there.
    side: pink
    answers: [bicycle, tiger, shed, gnome, lawnmower, swimming pool, village, lost explorer]
  - text: The babysitter lasted twenty minutes. We came home to find her locked in the ___.
    side: yellow
    answers: [bathroom, cupboard, shed, rabbit hutch, playpen, tumble dryer, toy box, hamster cage]
  - text: '"Who needs a barber, or even scissors?" said Dad, putting a bowl on my head and picking up the ___.'
    side: pink
    answers: [lawnmower, bread knife, razor, hedge trimmer, cheese grater, blowtorch, potato peeler, guinea pig]
  - text: Stuck in the bathroom with no toilet paper, Grandpa took a long, thoughtful look at the ___.
    side: yellow
    answers: [towel, cat, newspaper, curtains, cardboard tube, flannel, hair dryer, cactus]
  - text: Our new robot butler is a bit confused. It has just put the ___ in the dishwasher.
    side: pink
    answers: [cat, laundry, baby, dinner, laptop, goldfish, post, vicar]
  - text: The lights went out, and Aunt Flo spent the whole evening chatting to the ___, thinking it was Uncle Ted.
    side: yellow
    answers: [dog, lamp, coat stand, mop, rubber plant, fridge, beanbag, burglar]
  - text: The Wi-Fi had been off for five whole minutes when my sister, in desperation, tried ___.
    side: pink
    answers: [reading, going outside, talking to us, screaming, homework, cleaning, knitting, moving next door]
  - text: Mum was in such a rush this morning that she kissed the toast goodbye and buttered the ___.
    side: yellow
    answers: [baby, cat, newspaper, children, phone, homework, postman, steering wheel]
  - text: Dad wallpapered the living room in record time. Now there's a lump in the wall shaped like the ___.
    side: pink
    answers: [cat, TV, clock, hamster, sofa, stepladder, piano, babysitter]
  - text: The twins have to share everything, and it's getting silly. Today it's Sam's turn to wear the ___.
    side: yellow
    answers: [underpants, shoes, glasses, trousers, hat, plaster, left sock, head lice]
  - text: Auntie Ngozi is so house-proud that before guests may sit on her sofa, she wraps them in ___.
    side: pink
    answers: [cling film, towels, bubble wrap, a giant nappy, foil, bandages, clean pyjamas, pastry]
  - text: Dad shut his eyes for five minutes, and by the time he woke the toddlers had covered him in ___.
    side: yellow
    answers: [stickers, paint, make-up, felt pen, glitter, jam, plasters, spaghetti hoops]
  - text: "For sale: one little brother, hardly ever washed. Will swap for a ___."
    side: pink
    answers: [puppy, sister, bike, games console, bag of crisps, pony, stick insect, bit of peace]
  - text: Our nosy neighbour says she never spies on us. So why is there a ___ poking out of her hedge?
    side: yellow
    answers: [telescope, camera, nose, periscope, microphone, ladder, pair of slippers, film crew]
  - text: Gran pressed the turbo button on her new stairlift. We found her in the ___.
    side: pink
    answers: [attic, garden, bath, chimney, apple tree, airing cupboard, next town, evening paper]
  - text: Uncle Joe does the ironing with his eyes on the TV. So far he has done six shirts and the ___.
    side: yellow
    answers: [cat, curtains, remote control, tortoise, newspaper, ironing board, pizza, gas bill]
  - text: Kevin was so dirty that when we let the bath out, we found a ___ at the bottom.
    side: pink
    answers: [frog, rubber duck, potato, worm, sandcastle, swamp, family of newts, much smaller Kevin]
  - text: Dad is so mean with the heating that we all have to huddle round one ___.
    side: yellow
    answers: [candle, hot water bottle, cup of tea, match, light bulb, guinea pig, toaster, baked potato]
  - text: "\"Nothing's broken!\" called Priya from the living room. \"But where do we keep the ___?\""
    side: pink
    answers: [glue, dustpan, bandages, fire extinguisher, spare vase, lifeboat, spare ceiling, passports]
  - text: Mum has called a family meeting to ask who has been cutting their toenails into the ___.
    side: yellow
    answers: [sink, cornflakes, teapot, bed, soup, butter, toaster, fish tank]
  - text: A gust of wind took Grandma's enormous bloomers off the line. Some passing scouts are now using them as a ___.
    side: pink
    answers: [tent, flag, parachute, sail, hammock, trampoline, cinema screen, hot-air balloon]
  - text: Mr Wu walks in his sleep. This morning he woke up on the front lawn, cuddling a ___.
    side: yellow
    answers: [gnome, teddy bear, hedgehog, tree, wheelie bin, lawnmower, fox, police officer]
  - text: Mum says that in a fire she'd save us children first, but we've all seen how she looks at her ___.
    side: pink
    answers: [phone, handbag, shoes, wine, coffee machine, houseplants, air fryer, yoga teacher]
  - text: Ever since Dad rewired the house, ringing the doorbell turns on the ___.
    side: yellow
    answers: [lights, TV, shower, toaster, sprinklers, electric blanket, stairlift, neighbour's telly]
  - text: Dad checked that nobody was listening, then whispered, "The real boss in this house is ___."
    side: pink
    answers: [your mum, the cat, the baby, Grandma, me, your sister, the goldfish, the air fryer]
  - text: Slamming the door didn't shift Amara's wobbly tooth, so her brother has tied it to the ___.
    side: yellow
    answers: [car, dog, bike, ceiling fan, drone, washing machine, garden gnome, ice cream van]
