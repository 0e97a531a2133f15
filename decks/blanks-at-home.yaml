title: At home
kind: blanks
rating: family
cards:
  - text: Dad said he didn't need a plumber. An hour later he floated past the window in the ___.
    side: pink
    answers: [bathtub, sink, laundry basket, washing machine, toilet, fridge, dog's bed, wardrobe]
  - text: The vacuum cleaner was on full power when Grandpa bent down, and that was the last we saw of his ___.
    side: yellow
    answers: [wig, false teeth, glasses, beard, tie, trousers, hearing aid, eyebrows]
  - text: Our baby has finally said her first word. Thanks to her big brother, it was "___".
    side: pink
    answers: [poo, fart, stupid, "no", stinky, bro, pizza, burp]
  - text: Half asleep and without his glasses, Uncle Ray brushed his teeth with ___.
    side: yellow
    answers: [shaving cream, soap, shampoo, glue, the toilet brush, a razor, a hairbrush, shoe polish]
  - text: We reached down the back of the sofa for the remote and pulled out a very old ___.
    side: pink
    answers: [sandwich, sock, coin, slice of pizza, banana, sausage, hamster, babysitter]
  - text: "\"It's only a tiny spider,\" said Dad bravely, from the top of the ___."
    side: yellow
    answers: [table, wardrobe, fridge, stairs, chair, curtains, bookcase, chimney]
  - text: Maya cleaned her bedroom in ten seconds flat. Whatever you do, don't open the ___.
    side: pink
    answers: [closet, drawers, door, toy box, laundry basket, curtains, suitcase, piano]
  - text: One red sock got into the wash, and now our big, tough biker uncle rides around in pink ___.
    side: yellow
    answers: [underpants, socks, shirts, trousers, pyjamas, shorts, gloves, bandanas]
  - text: The burglar tiptoed through our house without a sound until he stepped on the ___.
    side: pink
    answers: [cat, Lego, dog, squeaky toy, loose floorboard, roller skate, mousetrap, bagpipes]
  - text: Locked out in nothing but bubbles, Mr Patel greeted the neighbours from behind a ___.
    side: yellow
    answers: [bush, flowerpot, tree, doormat, garden gnome, newspaper, leaf, rubber duck]
  - text: Dad followed the instructions for the new bookcase very carefully, and has built a lovely ___.
    side: pink
    answers: [table, chair, bed, boat, doghouse, ladder, birdhouse, coffin]
  - text: Alarm clocks don't work on my teenage brother. To get him up, you need ___.
    side: yellow
    answers: [cold water, bacon, a trumpet, a crane, dynamite, money, a megaphone, a miracle]
  - text: Little Theo has learned to flush. Today he waved bye-bye to Daddy's ___.
    side: pink
    answers: [phone, keys, watch, wallet, toothbrush, goldfish, glasses, socks]
  - text: There's a monster under my bed, and it has written to complain about my ___.
    side: yellow
    answers: [snoring, smelly socks, farts, mess, singing, bouncing, crumbs, teddy bear]
  - text: When Aunt Bea sings in the shower, the people next door call the ___.
    side: pink
    answers: [police, vet, firefighters, ambulance, plumber, zoo, army, coastguard]
  - text: Grandma ran out of wool halfway through my sweater, so she finished it with ___.
    side: yellow
    answers: [string, spaghetti, cat hair, Grandpa's beard, dental floss, shoelaces, toilet paper, barbed wire]
  - text: Nobody had mowed our lawn for years. When we finally did, we discovered a ___ in there.
    side: pink
    answers: [car, bicycle, tiger, gnome, shed, snake, pond, lost explorer]
  - text: The babysitter lasted twenty minutes. We came home to find her locked in the ___.
    side: yellow
    answers: [bathroom, cupboard, basement, shed, dog's cage, attic, playpen, car]
  - text: "\"Who needs a barber?\" said my mother, putting a bowl on my head and picking up the ___."
    side: pink
    answers: [scissors, hedge trimmer, razor, lawnmower, bread knife, chainsaw, potato peeler, cheese grater]
  - text: Stuck in the bathroom with no toilet paper, Grandpa took a long, thoughtful look at the ___.
    side: yellow
    answers: [towel, newspaper, curtains, cat, bath mat, cardboard tube, sponge, wallpaper]
  - text: Our new robot butler is a bit confused. It has just put the ___ in the dishwasher.
    side: pink
    answers: [cat, laundry, baby, dog, dinner, laptop, goldfish, mail]
  - text: The lights went out, and Aunt Flo spent the whole evening chatting to the ___, thinking it was Uncle Ted.
    side: yellow
    answers: [dog, lamp, coat stand, mop, cat, cactus, armchair, burglar]
  - text: The Wi-Fi had been off for five whole minutes when my sister, in desperation, tried ___.
    side: pink
    answers: [reading, going outside, talking to us, screaming, homework, cleaning, knitting, moving next door]
  - text: It wasn't a ghost moaning in the attic after all. It was just ___.
    side: yellow
    answers: [Grandpa, the wind, the cat, Grandma, Dad, the pipes, an owl, my sister]
  - text: Dad wallpapered the living room in record time. Now there's a lump in the wall shaped like the ___.
    side: pink
    answers: [cat, TV, clock, dog, hamster, light switch, baby, piano]
  - text: The twins have split their bedroom down the middle. Sam got the window, but Alex got the ___.
    side: yellow
    answers: [door, bed, TV, toys, computer, light switch, closet, hamster]
  - text: Our fussy aunt hates mess. Before guests may sit on her white sofa, she wraps them in ___.
    side: pink
    answers: [plastic, towels, bubble wrap, newspaper, foil, blankets, toilet paper, bandages]
  - text: Grandpa fell asleep in his chair, and by the time he woke the toddlers had covered him in ___.
    side: yellow
    answers: [stickers, paint, makeup, glitter, crayon, jam, toilet paper, mud]
  - text: "For sale: one little brother, hardly ever washed. Will swap for a ___."
    side: pink
    answers: [puppy, sister, bike, kitten, games console, phone, chocolate bar, pony]
  - text: Our nosy neighbour says she never spies on us. So why is there a ___ poking out of her hedge?
    side: yellow
    answers: [telescope, camera, nose, periscope, microphone, head, ladder, satellite dish]
  - text: Gran pressed the wrong button on her new stairlift and shot straight through the ___.
    side: pink
    answers: [roof, window, wall, front door, bathroom, cat flap, floor, sound barrier]
  - text: Uncle Joe does the ironing with his eyes on the TV. So far he has done six shirts and the ___.
    side: yellow
    answers: [cat, dog, remote control, curtains, phone, newspaper, hamster, pizza]
  - text: Kevin hasn't had a bath since March. You could grow ___ behind his ears.
    side: pink
    answers: [potatoes, mushrooms, carrots, grass, flowers, cabbages, moss, trees]
  - text: To keep the heating bill down, Dad makes us all huddle around one ___.
    side: yellow
    answers: [candle, match, hot water bottle, light bulb, cup of tea, dog, toaster, baked potato]
  - text: "\"Nothing's broken!\" called Priya from the living room. \"But where do we keep the ___?\""
    side: pink
    answers: [glue, broom, tape, bandages, spare vase, vacuum cleaner, fire extinguisher, spare TV]
  - text: Dad has called a family meeting to ask who has been cutting their toenails into the ___.
    side: yellow
    answers: [sink, bathtub, cereal, sugar bowl, soup, fruit bowl, toaster, fish tank]
  - text: A gust of wind took Grandma's enormous bloomers off the line. Some passing scouts are now using them as a ___.
    side: pink
    answers: [tent, flag, parachute, sail, hammock, kite, blanket, trampoline]
  - text: Mr Wu walks in his sleep. This morning he woke up on the front lawn, cuddling a ___.
    side: yellow
    answers: [gnome, tree, hedgehog, cat, flowerpot, lawnmower, fox, police officer]
  - text: With the house on fire, my sister ran right past the family photos to rescue her ___.
    side: pink
    answers: [phone, makeup, teddy bear, cat, shoes, diary, hamster, chocolate]
  - text: Ever since Dad rewired the house, ringing the doorbell turns on the ___.
    side: yellow
    answers: [lights, TV, shower, toaster, oven, radio, sprinklers, blender]
  - text: "\"___ is the boss in this house,\" whispered Dad, checking that nobody was listening."
    side: pink
    answers: [Your mother, The cat, The baby, Grandma, The dog, Your sister, Alexa, The goldfish]
  - text: Rosie's tooth wouldn't budge, so her brother tied it to the ___ and told her to hold still.
    side: yellow
    answers: [door, dog, car, bike, ceiling fan, cat, drone, bus]
