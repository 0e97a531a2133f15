title: Heroes and villains
kind: blanks
rating: family
cards:
  - text: Is it a bird? Is it a plane? No, somebody's left the trampoline out again, and it's a flying ___!
    side: pink
    answers: [granny, toddler, pig, dad, cow, postman, tortoise, head teacher]
  - text: Nadia was bitten by a radioactive ___, and honestly her powers are a bit embarrassing.
    side: yellow
    answers: [slug, hamster, sprout, spider, skunk, granny, sofa, geography teacher]
  - text: Doctor Dread is so evil that he puts ___ in children's lunchboxes.
    side: pink
    answers: [sprouts, spiders, homework, poison, worms, dynamite, toenails, raisins]
  - text: Superman's cape is in the wash, so today he is wearing a ___.
    side: yellow
    answers: [towel, curtain, bin bag, bedsheet, dressing gown, paper napkin, tutu, frown]
  - text: '"Give me a billion pounds, or I shall turn the oceans into ___!"'
    side: pink
    answers: [jelly, lava, lemonade, custard, ice, soup, wee, a car park]
  - text: The Batmobile has broken down, and Batman is on his way by ___.
    side: yellow
    answers: [bus, bike, taxi, skateboard, donkey, pogo stick, piggyback, second-class post]
  - text: Bullets bounce off Captain Mighty. His only weakness is ___.
    side: pink
    answers: [chocolate, tickling, his mum, spiders, kryptonite, kittens, cheese, long division]
  - text: Supergran can stop a runaway train with nothing but her ___.
    side: yellow
    answers: [handbag, walking stick, teeth, knitting, little finger, stare, bloomers, bus pass]
  - text: The villain is allergic to cats, so he swung round in his chair slowly stroking a ___.
    side: pink
    answers: [dog, teddy, cactus, hamster, goldfish, wig, pineapple, nervous henchman]
  - text: You can always tell where the Invisible Man is, because of his ___.
    side: yellow
    answers: [smell, footprints, clothes, farts, dandruff, hiccups, squeaky shoes, half-eaten lunch]
  - text: Spider-Man has run out of web and is swinging through town on ___.
    side: pink
    answers: [string, spaghetti, washing lines, chewing gum, snot, bunting, knicker elastic, sausages]
  - text: The Hulk was perfectly calm until somebody ate his ___.
    side: yellow
    answers: [sandwich, chocolate, chips, homework, last biscuit, birthday cake, bonsai tree, purple shorts]
  - text: Henchman wanted. Must be loyal, punctual and not afraid of ___.
    side: pink
    answers: [sharks, death, the dark, lasers, explosions, volcanoes, washing-up, group hugs]
  - text: Wonder Mum can see through walls, and hear a ___ from three streets away.
    side: yellow
    answers: [sweet wrapper, baby, fart, swear word, lie, kettle, dropped sock, rolled eye]
  - text: Captain Speedy is so fast that he often arrives without his ___.
    side: pink
    answers: [cape, trousers, sidekick, shoes, shadow, hair, eyebrows, passengers]
  - text: "\"Kevin! You are not taking over the world until you've finished your ___.\""
    side: yellow
    answers: [homework, dinner, sprouts, bath, chores, nap, piano practice, thank-you letters]
  - text: Our town's superhero has a brown cape, a terrible smell and no friends. They call him Captain ___.
    side: pink
    answers: [Poo, Underpants, Skunk, Fart, Cheese, Compost, Armpit, Keith]
  - text: The sharks haven't come, so the hero is being lowered into a tank of ___.
    side: yellow
    answers: [goldfish, custard, piranhas, jellyfish, acid, rubber ducks, toddlers, warm lemonade]
  - text: Thor's wife has borrowed his mighty hammer again. She says it's perfect for ___.
    side: pink
    answers: [hanging pictures, cracking nuts, squashing spiders, flattening steak, mashing potatoes, ironing, opening jars, waking Thor]
  - text: Never press the red button in the secret lair. It releases the ___.
    side: yellow
    answers: [sharks, missiles, kittens, hounds, gas, balloons, bees, boss's trousers]
  - text: Elastic Girl can reach the ___ without leaving the sofa.
    side: pink
    answers: [fridge, remote, light switch, shops, moon, doorbell, chip shop, school register]
  - text: With no phone box in sight, our hero had to get changed in a ___.
    side: yellow
    answers: [toilet, bin, bush, supermarket, hurry, kennel, postbox, revolving door]
  - text: '"Thank you for saving the city," said the mayor. "We''ve run out of medals, so please accept this ___."'
    side: pink
    answers: [biscuit, sticker, cake, key, voucher, bottle top, parking ticket, child]
  - text: Superman yawned while flying over town, and he's fairly sure he has swallowed a ___.
    side: yellow
    answers: [fly, bird, plane, cloud, kite, drone, hot-air balloon, window cleaner]
  - text: Lady Venom's shrink ray went off by mistake, and now she lives in a ___.
    side: pink
    answers: [matchbox, doll's house, shoe, teacup, mouse hole, thimble, crisp packet, sardine tin]
  - text: The supervillain's baby is so wicked that his first toy was a ___.
    side: yellow
    answers: [bomb, death ray, shark, skull, chainsaw, volcano, drum kit, small country]
  - text: Robin is fed up with being the sidekick. He wants his own ___.
    side: pink
    answers: [Batmobile, sidekick, film, cave, butler, trousers, theme tune, bird bath]
  - text: At the superheroes' barbecue, Laser Lucy winked and set fire to the ___.
    side: yellow
    answers: [sausages, shed, neighbours, fence, salad, paddling pool, ice cream, fire engine]
  - text: Nobody at the office guessed Mrs Chowdhury was a superhero, until she dropped her pen and lifted the ___ to look for it.
    side: pink
    answers: [desk, building, boss, photocopier, floor, filing cabinet, car park, whole sales team]
  - text: Our hero wears his underpants outside his trousers and his socks on his ___.
    side: yellow
    answers: [hands, ears, head, nose, cape, sandals, sidekick, days off]
  - text: "\"So, we meet again,\" hissed the villain. It was awkward, as they were both in the queue for the ___."
    side: pink
    answers: [toilet, bus, checkout, dentist, ice cream van, cinema, water slide, bouncy castle]
  - text: It takes Iron Man an hour to get out of his suit, so he is starting to regret that second ___.
    side: yellow
    answers: [coffee, curry, beer, tin of beans, milkshake, pair of tights, bowl of prunes, padlock]
  - text: Mind reading is a terrible power. All Dad ever thinks about is ___.
    side: pink
    answers: [food, football, beer, sleep, the thermostat, parking, sheds, being a mermaid]
  - text: A giant ___ is attacking the city! Citizens are advised to bring a spoon.
    side: yellow
    answers: [jelly, ice cream, boiled egg, trifle, bowl of soup, yoghurt, meatball, rice pudding]
  - text: Aquaman called on all the creatures of the sea, but only one ___ turned up.
    side: pink
    answers: [crab, sardine, duck, shrimp, jellyfish, scuba diver, fish finger, old boot]
  - text: The trouble with living in a volcano is that the ___ keeps melting.
    side: yellow
    answers: [ice cream, floor, sofa, chocolate, toilet seat, fridge, butler, Wi-Fi]
  - text: Mighty Maureen is so strong that when she shook out the rug, the ___ landed in France.
    side: pink
    answers: [dust, sofa, kitten, coffee table, piano, floor, house, lodger]
  - text: At the retirement home for heroes, the Flash now takes an hour to reach the ___.
    side: yellow
    answers: [toilet, door, dinner table, remote, bingo, biscuits, stairlift, end of a sentence]
  - text: Batman's signal is a bat. Supergrandad's lights up the night sky in the shape of a ___.
    side: pink
    answers: [walking stick, slipper, cup of tea, pipe, flat cap, shed, toffee, set of false teeth]
  - text: Catwoman would have escaped with the diamonds, but she got distracted by a ___.
    side: yellow
    answers: [mouse, laser dot, ball of wool, cardboard box, butterfly, fish van, sunny windowsill, handsome tom]
  - text: "Evil Edna's list for today says: steal the moon, take over the world, and don't forget the ___."
    side: pink
    answers: [milk, cat food, bins, washing, evil laugh, toilet roll, dentist, bingo]
  - text: Our town's only superhero has the power to talk to ___. It has yet to come in useful.
    side: yellow
    answers: [fish, plants, furniture, pigeons, vegetables, slugs, traffic cones, teenagers]
  - text: Today at superhero school we had our first lesson in landing. The school now needs a new ___.
    side: pink
    answers: [roof, playground, teacher, window, floor, minibus, hamster, lollipop lady]
  - text: "\"You'll never stop me!\" cried the villain, just as his cape caught in the ___."
    side: yellow
    answers: [door, fan, escalator, zip, shredder, lawnmower, bike chain, candyfloss machine]
