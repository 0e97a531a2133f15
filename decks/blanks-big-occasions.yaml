title: Big occasions
kind: blanks
rating: family
cards:
  - text: The best man had lost the ring, so the bride went home with a ___ on her finger.
    side: pink
    answers: [fried onion ring, rubber band, doughnut, piece of string, paper clip, bandage, pretzel, worm]
    retort: Something old, something new, something wriggling.
  - text: Great-Grandpa's cake had a hundred candles, and he has just put them all out with a ___.
    side: yellow
    answers: [fire extinguisher, sneeze, hose, fart, leaf blower, burp, snowball, cup of tea]
  - text: Santa is sick of mince pies. This year he has asked if we could leave out a ___ instead.
    side: pink
    answers: [pizza, salad, bottle of whisky, burger, curry, ladder, front door key, sick note]
    retort: One night a year that man works. One.
  - text: The opera singer had never hit such a high note before. But then, she had never sat on a ___ before.
    side: yellow
    answers: [pin, hedgehog, wasp, cactus, candle, mousetrap, Viking helmet, lobster]
  - text: '"Does anyone object to this marriage?" There was a long silence, and then the ___ stood up.'
    side: pink
    answers: [bride's mum, best man, bride, vicar, groom's wife, organist, page boy, whole church]
    retort: We'll put that down as a maybe.
  - text: In the school Christmas play, Mateo had hoped to be a king, but he was cast as a ___.
    side: yellow
    answers: [sheep, tree, star, donkey, rock, bale of hay, door, camel's back end]
  - text: We hid in the dark for two hours, then jumped out and yelled "Surprise!" at the ___.
    side: pink
    answers: [vicar, dog, burglar, neighbour, pizza man, police, wrong grandma, robot vacuum]
  - text: Accepting her award, the tearful actress thanked her ___ and completely forgot her husband.
    side: yellow
    answers: [agent, mum, hairdresser, fans, boyfriend, dentist, plumber, other husband]
    retort: A quiet drive home for the three of them.
  - text: Nobody heard the vows, because the groom's ___ kept making noises.
    side: pink
    answers: [stomach, bottom, knees, shoes, mum, pet duck, bagpipes, ex-girlfriend]
  - text: For fifty years of happy marriage, Grandma gives all the credit to ___.
    side: yellow
    answers: [earplugs, love, gin, patience, separate beds, shouting, golf, bad eyesight]
    retort: She says he gets more handsome every year.
  - text: The wedding was so cheap that the bride arrived on a ___ with ribbons tied to it.
    side: pink
    answers: [bicycle, donkey, tractor, shopping trolley, skateboard, lawnmower, pig, wheelbarrow]
  - text: Only Uncle Tariq thought the wedding was a costume party. He's there in every photo, dressed as a ___.
    side: yellow
    answers: [chicken, clown, pirate, banana, gorilla, dinosaur, hot dog, bride]
    retort: They got as far as the vows before anyone noticed.
  - text: The elves have gone on strike. They are sick of being paid in ___.
    side: pink
    answers: [candy canes, cookies, toys, chocolate coins, carrots, snowballs, hugs, reindeer poo]
  - text: '"Romeo, Romeo!" called Juliet from the balcony. "Did you remember the ___?"'
    side: yellow
    answers: [ladder, ring, milk, flowers, kebab, front door key, toilet roll, rest of the words]
  - text: Marcus went down on one knee, and Yasmin shrieked, "Yes!" Awkwardly, he was only looking for his ___.
    side: pink
    answers: [contact lens, keys, coin, shoelace, wallet, false tooth, last chip, pet beetle]
  - text: Dmitri is no poet. His Valentine card reads, "Darling, your eyes are like ___."
    side: yellow
    answers: [marbles, stars, fried eggs, puddles, footballs, my dog's, headlights, pickled onions]
    retort: And they say romance is dead.
  - text: Who let the flower girl fill her own basket? She's scattering ___ all down the aisle.
    side: pink
    answers: [worms, sweets, cornflakes, popcorn, snails, Lego, frozen peas, cat litter]
  - text: Dear Santa, I have been fairly good. Please bring a puppy and take away my ___.
    side: yellow
    answers: [brother, homework, sprouts, chores, parents, teacher, bedtime, recorder]
