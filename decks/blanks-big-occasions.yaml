title: Big occasions
kind: blanks
rating: family
cards:
  - text: The best man had lost the ring, so the bride went home with a ___ on her finger.
    side: pink
    answers: [Hula Hoop, rubber band, doughnut, piece of string, ring pull, plaster, worm, Post-it note]
  - text: Great-Grandpa's cake had a hundred candles, and he has just put them all out with a ___.
    side: yellow
    answers: [fire extinguisher, sneeze, hose, fart, leaf blower, wet flannel, snowball, cup of tea]
  - text: Santa is sick of mince pies. This year he has asked if we could leave out a ___ instead.
    side: pink
    answers: [pizza, salad, bottle of whisky, burger, curry, ladder, front door key, sick note]
  - text: The magician reached into his hat for the rabbit and, with a puzzled look, brought out a ___.
    side: yellow
    answers: [dove, carrot, snake, skunk, kipper, handful of poo, rabbit pie, goodbye note]
  - text: The opera singer had never hit such a high note before. But then, she had never sat on a ___ before.
    side: pink
    answers: [drawing pin, hedgehog, wasp, cactus, candle, mousetrap, Viking helmet, lobster]
  - text: "\"Does anyone object to this marriage?\" There was a long silence, and then the ___ stood up."
    side: yellow
    answers: [bride's mum, best man, bride, vicar, groom's wife, organist, page boy, whole church]
  - text: Rudolph has finally admitted that his famous red nose is really a ___.
    side: pink
    answers: [tomato, light bulb, spot, cherry, ping-pong ball, traffic light, gobstopper, wasp sting]
  - text: Aunt Mildred is so mean that for my birthday she gave me half a ___.
    side: yellow
    answers: [cake, penny, card, biscuit, sock, jigsaw, bicycle, haircut]
  - text: The bride shut her eyes and threw her ___ over her shoulder. It was supposed to be the flowers.
    side: pink
    answers: [shoe, cake, husband, ring, dress, champagne, mother, bridesmaid]
  - text: In the school Christmas play, Mateo had hoped to be a king, but he was cast as a ___.
    side: yellow
    answers: [sheep, tree, star, donkey, rock, bale of hay, door, camel's back end]
  - text: We hid in the dark for two hours, then jumped out and yelled "Surprise!" at the ___.
    side: pink
    answers: [postman, dog, burglar, neighbour, pizza man, police, wrong grandma, robot vacuum]
  - text: I asked the clown for a balloon giraffe. Twenty squeaky minutes later, he handed me a ___.
    side: yellow
    answers: [snake, sausage, sword, poodle, knot, bill, bunch of grapes, real giraffe]
  - text: Accepting her award, the tearful actress thanked her ___ and completely forgot her husband.
    side: pink
    answers: [dog, mum, hairdresser, fans, boyfriend, dentist, plumber, other husband]
  - text: The angel fell off the Christmas tree, so this year Mum has stuck a ___ on top.
    side: yellow
    answers: [Barbie, star, banana, teddy bear, sprout, toilet roll, garden gnome, photo of herself]
  - text: Nobody heard the vows, because the groom's ___ kept making noises.
    side: pink
    answers: [stomach, bottom, phone, shoes, mum, pet duck, bagpipes, ex-girlfriend]
  - text: Blindfolded and dizzy, Lucía took a mighty swing at the piñata and got the ___.
    side: yellow
    answers: [cake, window, lamp, clown, TV, birthday boy, wasps' nest, vicar]
  - text: The rock star dived into the crowd, but the only one there to catch him was his ___.
    side: pink
    answers: [mum, manager, chihuahua, granny, drummer, dentist, only fan, old headmaster]
  - text: My Halloween costume was so scary that the lady next door screamed and handed over her ___.
    side: yellow
    answers: [purse, sweets, jewellery, car keys, husband, dinner, false teeth, chihuahua]
  - text: For fifty years of happy marriage, Grandma gives all the credit to ___.
    side: pink
    answers: [earplugs, love, gin, chocolate, separate beds, bingo, the shed, bad eyesight]
  - text: Halfway across the wire, the tightrope walker met a ___ coming the other way.
    side: yellow
    answers: [pigeon, clown, cyclist, squirrel, monkey, nun, hippo, learner driver]
  - text: The wedding was so cheap that the bride arrived on a ___ with ribbons tied to it.
    side: pink
    answers: [bicycle, donkey, tractor, shopping trolley, skateboard, space hopper, pig, wheelie bin]
  - text: Feeling sorry for the snowman on Christmas Eve, little Noah brought him a nice warm ___.
    side: yellow
    answers: [scarf, hot chocolate, bath, hot water bottle, cuddle, curry, radiator, hair dryer]
  - text: Mum hit the dance floor at the wedding, and three people called ___.
    side: pink
    answers: [an ambulance, the police, a taxi, security, for more, the zoo, a lawyer, an exorcist]
  - text: Only Uncle Tariq thought the wedding was fancy dress. He's there in every photo, dressed as a ___.
    side: yellow
    answers: [chicken, clown, pirate, banana, gorilla, dinosaur, hot dog, bride]
  - text: The elves have gone on strike. They are sick of being paid in ___.
    side: pink
    answers: [sweets, mince pies, toys, chocolate coins, carrots, snowballs, hugs, reindeer poo]
  - text: '"Romeo, Romeo!" called Juliet from the balcony. "Did you remember the ___?"'
    side: yellow
    answers: [ladder, ring, milk, flowers, pizza, front door key, toilet roll, rest of the words]
  - text: Marcus went down on one knee, and Yasmin shrieked, "Yes!" Awkwardly, he was only looking for his ___.
    side: pink
    answers: [contact lens, keys, phone, shoelace, wallet, false tooth, last chip, pet beetle]
  - text: At the stroke of midnight on New Year's Eve, Uncle Lou got confused and kissed the ___.
    side: yellow
    answers: [dog, waiter, lamp, clock, mirror, Christmas tree, turkey, policeman]
  - text: The talent show was won by a girl who plays the piano with her ___.
    side: pink
    answers: [feet, nose, bottom, tongue, elbows, boxing gloves on, pigtails, guinea pig]
  - text: My birthday present has air holes in the lid, and it has just burped. I think it's a ___!
    side: yellow
    answers: [puppy, frog, little brother, pig, monkey, dragon, walrus, spare grandad]
  - text: We found the last Easter egg in August, hidden in Grandpa's ___.
    side: pink
    answers: [slipper, beard, pocket, shed, armchair, underpants, tuba, toolbox]
  - text: "The crown was barely on his head when the new king made his first law: free ___ for everyone!"
    side: yellow
    answers: [ice cream, beer, pizza, chocolate, money, parking, corgis, piggybacks]
  - text: The carol singers were so bad that Dad opened the door and threw the ___ at them.
    side: pink
    answers: [turkey, Christmas tree, bathwater, mince pies, sprouts, piano, doormat, mother-in-law]
  - text: Dmitri is no poet. His Valentine card reads, "Darling, your eyes are like ___."
    side: yellow
    answers: [marbles, stars, fried eggs, puddles, footballs, my dog's, headlights, pickled onions]
  - text: The mayor raised the giant scissors, smiled for the cameras and snipped right through his ___.
    side: pink
    answers: [tie, finger, belt, chain, braces, trousers, speech, microphone lead]
  - text: Who let the flower girl fill her own basket? She's scattering ___ all down the aisle.
    side: yellow
    answers: [worms, sweets, cornflakes, popcorn, snails, Lego, frozen peas, cat litter]
  - text: The human cannonball has missed the net again. This time he landed in a lady's ___.
    side: pink
    answers: [lap, handbag, bath, knitting, soup, bed, washing, wedding photos]
  - text: Dear Santa, I have been fairly good. Please bring a puppy and take away my ___.
    side: yellow
    answers: [brother, homework, sprouts, sister, parents, teacher, nits, recorder]
  - text: The hypnotist went home without waking Mum up. She's been in the garden all week, convinced she's a ___.
    side: pink
    answers: [chicken, tree, gnome, sunflower, worm, scarecrow, lawnmower, bird bath]
  - text: The conductor waved his baton so wildly that it is now stuck in the first violinist's ___.
    side: yellow
    answers: [nose, hair, violin, ear, eye, trousers, sandwich, cup of tea]
  - text: Twenty toddlers came to the party, and a week later we're still finding ___ behind the sofa.
    side: pink
    answers: [cake, toddlers, nappies, jelly, balloons, sausage rolls, bits of clown, trembling parents]
  - text: Our firework display was a big success, unless you ask the man next door, who used to have a ___.
    side: yellow
    answers: [shed, house, beard, fence, greenhouse, caravan, pigeon loft, sense of humour]
