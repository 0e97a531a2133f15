title: Big occasions
kind: blanks
rating: family
cards:
  - text: The best man had lost the ring, so the bride went home with a ___ on her finger.
    side: pink
    answers: [doughnut, rubber band, key ring, piece of string, pretzel, paper clip, bandage, noodle]
  - text: Great-Grandpa blew out all hundred candles, and his ___ landed in the cake.
    side: yellow
    answers: [false teeth, wig, face, glasses, spit, beard, hearing aid, party hat]
  - text: Stuck halfway down the chimney, Santa began to regret all those ___.
    side: pink
    answers: [cookies, mince pies, presents, cakes, sprouts, burgers, beans, extra sweaters]
  - text: The magician reached into his hat for the rabbit and, with a puzzled look, brought out a ___.
    side: yellow
    answers: [carrot, dove, chicken, cat, snake, sock, skunk, goodbye note]
  - text: When the opera singer hit her top note, every ___ in the building exploded.
    side: pink
    answers: [window, glass, light bulb, eardrum, head, mirror, balloon, toilet]
  - text: "\"Does anyone object to this marriage?\" There was a long silence, and then the ___ stood up."
    side: yellow
    answers: [bride's mother, best man, bride's father, groom's wife, dog, bridesmaid, priest, organist]
  - text: Rudolph has a cold, so this year the sleigh will be guided by a ___.
    side: pink
    answers: [flashlight, GPS, penguin, light bulb, snowman, donkey, firefly, traffic light]
  - text: Every birthday, Aunt Mildred gives me ___, and every birthday I have to look surprised.
    side: yellow
    answers: [socks, a sweater, underwear, soap, money, a book, a scarf, nothing]
  - text: The bride shut her eyes and threw her ___ over her shoulder. It was supposed to be the flowers.
    side: pink
    answers: [shoe, husband, ring, cake, veil, phone, drink, bridesmaid]
  - text: In the school Christmas play, Danny had hoped to be a king, but he was cast as a ___.
    side: yellow
    answers: [sheep, donkey, tree, shepherd, star, camel, rock, queen]
  - text: We hid in the dark for two hours, then jumped out and yelled "Surprise!" at the ___.
    side: pink
    answers: [cat, dog, burglar, postman, pizza driver, neighbour, cleaner, police]
  - text: The clown can make any balloon animal you like, provided it's a ___.
    side: yellow
    answers: [snake, worm, dog, sausage, giraffe, slug, fish, caterpillar]
  - text: Accepting her award, the tearful actress thanked her ___ and completely forgot her husband.
    side: pink
    answers: [dog, mother, cat, hairdresser, agent, fans, boyfriend, dentist]
  - text: The cat has been up the Christmas tree for an hour, and has just come down with the ___ in her mouth.
    side: yellow
    answers: [angel, star, lights, tinsel, candy cane, turkey, plug, whole tree]
  - text: Nobody heard the vows, because the groom's ___ kept making noises.
    side: pink
    answers: [stomach, bottom, phone, mother, shoes, dog, nose, knees]
  - text: Blindfolded and dizzy, Sophie took a mighty swing at the piñata and got the ___.
    side: yellow
    answers: [window, cake, dog, clown, lamp, TV, birthday boy, neighbour]
  - text: The rock star dived into the crowd, but the only one there to catch him was his ___.
    side: pink
    answers: [mother, granny, manager, dog, drummer, wife, bodyguard, dentist]
  - text: Trick-or-treaters hurry past Mr Price's house, because all he ever hands out is ___.
    side: yellow
    answers: [apples, toothbrushes, carrots, sprouts, raisins, onions, socks, ice cubes]
  - text: For fifty years of happy marriage, Grandma gives all the credit to ___.
    side: pink
    answers: [earplugs, love, wine, chocolate, separate beds, patience, tea, television]
  - text: The tightrope walker was halfway across the circus tent when he felt a ___ coming.
    side: yellow
    answers: [sneeze, fart, hiccup, cough, wobble, breeze, cramp, pigeon]
  - text: The wedding was done on a budget. The bride arrived at the church on a ___, with ribbons tied to it.
    side: pink
    answers: [bicycle, bus, donkey, tractor, scooter, skateboard, lawnmower, pig]
  - text: Feeling sorry for the snowman on Christmas Eve, little Noah brought him a nice warm ___.
    side: yellow
    answers: [scarf, blanket, drink, coat, hat, hot water bottle, pie, radiator]
  - text: Dad hit the dance floor at the wedding, and three people called ___.
    side: pink
    answers: [an ambulance, the police, a taxi, a doctor, security, for help, the zoo, a lawyer]
  - text: Only Kevin thought the wedding was a costume party. He waddles through the whole video dressed as a ___.
    side: yellow
    answers: [penguin, duck, chicken, goose, baby, banana, dinosaur, hot dog]
  - text: The elves are on strike until Santa gives them more ___.
    side: pink
    answers: [money, cookies, time off, candy, toys, hot chocolate, hats, ladders]
  - text: "\"Romeo, Romeo!\" called Juliet, just before the ___ fell on him."
    side: yellow
    answers: [balcony, curtain, ladder, scenery, flowerpot, spotlight, piano, nurse]
  - text: Marcus went down on one knee, and Julie shrieked, "Yes!" Awkwardly, he was only looking for his ___.
    side: pink
    answers: [keys, contact lens, phone, glasses, wallet, bus ticket, pen, hamster]
  - text: At the stroke of midnight on New Year's Eve, Uncle Lou got confused and kissed the ___.
    side: yellow
    answers: [dog, cat, waiter, lamp, clock, neighbour, mirror, Christmas tree]
  - text: The talent show was won by a girl who plays the piano with her ___.
    side: pink
    answers: [feet, nose, tongue, elbows, bottom, eyes shut, ears, hamster]
  - text: My birthday present has air holes in the lid, and it has just hopped off the table. I think it's a ___!
    side: yellow
    answers: [rabbit, frog, kangaroo, puppy, grasshopper, kitten, flea, little sister]
  - text: We found the last Easter egg in August, hidden in Grandpa's ___.
    side: pink
    answers: [slipper, beard, hat, pocket, shed, bed, armchair, underpants]
  - text: As the crown came down, the new king let out a royal ___ that echoed around the cathedral.
    side: yellow
    answers: [burp, fart, sneeze, scream, yawn, hiccup, giggle, snore]
  - text: The carol singers were dreadful. We gave them ___ to go away.
    side: pink
    answers: [money, cookies, chocolate, mince pies, ten seconds, the turkey, sprouts, the car]
  - text: Harold is no poet. His Valentine card reads, "Darling, your eyes are like ___."
    side: yellow
    answers: [stars, diamonds, violets, the ocean, blueberries, marbles, mud, fried eggs]
  - text: The mayor raised the giant scissors, smiled for the cameras and snipped right through his ___.
    side: pink
    answers: [tie, finger, belt, chain, beard, trousers, speech, wife's hair]
  - text: Who let the flower girl fill her own basket? She's scattering ___ all down the aisle.
    side: yellow
    answers: [worms, candy, mud, popcorn, spiders, Lego, glitter, frogs]
  - text: The human cannonball went through the roof of the big top and was last seen passing the ___.
    side: pink
    answers: [moon, space station, clouds, airport, Eiffel Tower, North Pole, supermarket, hospital]
  - text: Dear Santa, I have been fairly good. Please bring a puppy and take away my ___.
    side: yellow
    answers: [brother, sister, homework, cat, parents, teacher, vegetables, bedtime]
  - text: The hypnotist forgot to snap his fingers after the show, and my aunt still thinks she's a ___.
    side: pink
    answers: [chicken, dog, cat, duck, monkey, baby, ballerina, teapot]
  - text: The conductor waved his baton so wildly that it is now stuck in the first violinist's ___.
    side: yellow
    answers: [hair, nose, ear, eye, violin, bottom, beard, sandwich]
  - text: "___ everywhere! That is the last time we invite twenty toddlers to a birthday party."
    side: pink
    answers: [Cake, Toys, Juice, Ice cream, Crumbs, Glitter, Tears, Balloons]
  - text: Our firework display was a big success, unless you ask the man next door, who used to have a ___.
    side: yellow
    answers: [shed, house, fence, roof, car, beard, tree, greenhouse]
