title: On the telly
kind: blanks
rating: family
cards:
  - text: Here is the weather. The cats and dogs have cleared up, but tomorrow it will be raining ___.
    side: pink
    answers: [frogs, men, fish, meatballs, money, elephants, old ladies, pianos]
  - text: The newsreader looks very smart, but under the desk she's sitting on a ___.
    side: yellow
    answers: [toilet, beach ball, cushion, horse, potty, space hopper, nest of eggs, weatherman]
  - text: Our quiz show is so cheap that tonight's star prize is a ___.
    side: pink
    answers: [pencil, penny, potato, toilet roll, tea bag, paper clip, used tissue, lift home]
  - text: "\"It's a lovely cake,\" said the judge, \"but I wasn't expecting the ___.\""
    side: yellow
    answers: [hair, sardines, chilli, explosion, toenail, gravy, wasp, screaming]
  - text: New Sudso washing powder gets rid of mud, grass, gravy and ___!
    side: pink
    answers: [blood, ketchup, poo, red wine, stripes, children, wasps, your clothes]
  - text: We interrupt this programme to tell you that the Prime Minister is stuck in a ___.
    side: yellow
    answers: [lift, tree, swamp, traffic jam, cat flap, baby swing, wetsuit, tuba]
  - text: And here, whispers the wildlife presenter, we see the teenager leave its den in search of ___.
    side: pink
    answers: [food, Wi-Fi, money, a charger, a mate, clean socks, a lift, an argument]
  - text: The antiques expert turned Gran's precious vase over and told her it was a ___.
    side: yellow
    answers: [fake, potty, jam jar, bomb, dog bowl, traffic cone, false leg, Roman toilet]
  - text: "Coming soon to a cinema near you: Attack of the Fifty-Foot ___!"
    side: pink
    answers: [Woman, Slug, Chicken, Spider, Granny, Sprout, Hamster, Dinner Lady]
  - text: The film star is so spoilt that she employs a man just to warm her ___.
    side: yellow
    answers: [toilet seat, bed, feet, slippers, tea, poodle, earrings, ice cream]
  - text: In tonight's episode, Sharon learns that her real father is the ___.
    side: pink
    answers: [milkman, vicar, king, postman, family dog, Easter Bunny, cameraman, man she ran over]
  - text: To win a meal in the jungle, our celebrity must first lie in a bath of ___.
    side: yellow
    answers: [maggots, spiders, baked beans, slime, fish guts, cold tea, other celebrities, rice pudding]
  - text: "\"And here's one I made earlier,\" said the presenter, who still had a ___ glued to her hair."
    side: pink
    answers: [toilet roll, pom-pom, paintbrush, yoghurt pot, googly eye, tortoise, chair, small child]
  - text: The stuntman will leap from a burning plane, but he refuses to work with ___.
    side: yellow
    answers: [children, snakes, animals, geese, balloons, cheese, his mother, stairs]
  - text: Mum could phone a friend about the million-pound question. She spent the whole call discussing the ___.
    side: pink
    answers: [weather, neighbours, dinner, vicar's bunions, washing, bins, presenter's wig, price of eggs]
  - text: No animals were harmed in this film, although the horse did eat the director's ___.
    side: yellow
    answers: [script, lunch, wig, chair, megaphone, beard, trousers, Oscar]
  - text: The singing contest was so bad that the winner was a ___.
    side: pink
    answers: [dog, parrot, car alarm, kettle, goat, mime, squeaky door, burp]
  - text: While the Parkers were out, our makeover team turned their bedroom into a ___.
    side: yellow
    answers: [jungle, bus station, swimming pool, disco, dungeon, stable, ball pit, chip shop]
  - text: The TV chef dropped the chicken, smiled at the camera and wiped it on her ___.
    side: pink
    answers: [apron, hair, armpit, hanky, trousers, assistant, doormat, cookbook]
  - text: Viewers are warned that the next programme contains flashing lights and a close-up of the presenter's ___.
    side: yellow
    answers: [bottom, underpants, wig, teeth, packed lunch, verruca, mother, holiday photos]
  - text: "Traffic news: the motorway is closed after a lorry spilled ten tons of ___."
    side: pink
    answers: [custard, bananas, manure, marbles, glue, baked beans, bouncy balls, snails]
  - text: All thirty ladies on the dating show were keen on Ravi, until he brought out his ___.
    side: yellow
    answers: [mum, teddy bear, bagpipes, stamp collection, tarantula, wife, false teeth, poetry]
  - text: The special effects money ran out, so the monster is being played by a ___.
    side: pink
    answers: [sock, poodle, cardboard box, toddler, mop, guinea pig, potato, dinner lady]
  - text: Grandma was on the news for three seconds, and she spent them ___.
    side: yellow
    answers: [waving, picking her nose, swearing, sleeping, dancing, burping, doing her hair, robbing a bank]
  - text: '"It slices, it dices," cried the man on the shopping channel, "and oh dear, there goes my ___."'
    side: pink
    answers: [finger, tie, wig, watch, microphone, job, assistant, lunch]
  - text: The actor forgot his dying words, so he clutched his chest and gasped, "___!"
    side: yellow
    answers: [Help, Mummy, Line, Ouch, Sausages, Goodbye, Bingo, Happy birthday]
  - text: '"Your tango had passion," said the judge, "but you move like a ___."'
    side: pink
    answers: [robot, penguin, hippo, wardrobe, jelly, newborn giraffe, shopping trolley, dropped lasagne]
  - text: Our new telly is so big that to fit it in, we had to get rid of the ___.
    side: yellow
    answers: [sofa, wall, piano, children, roof, stairs, fireplace, neighbours]
  - text: The kissing scene took forty takes, because the leading man's ___ kept falling off.
    side: pink
    answers: [wig, moustache, trousers, nose, hat, glasses, wooden leg, horse]
  - text: We apologise for the loss of picture. Until it comes back, here is the soothing sound of a ___.
    side: yellow
    answers: [whale, toilet, dentist's drill, fart, waterfall, chainsaw, car alarm, man eating crisps]
  - text: On the red carpet tonight, Lola Lamour is wearing a gown made entirely of ___.
    side: pink
    answers: [diamonds, bin bags, meat, feathers, bubble wrap, cheese slices, live bees, parking tickets]
  - text: The survival expert says that in an emergency you can eat your own ___.
    side: yellow
    answers: [toenails, shoes, leg, bogeys, hair, tent, cameraman, words]
  - text: '"Talk us through that wonderful goal, Jess." "Well, Clive, I was actually aiming for the ___."'
    side: pink
    answers: [referee, crowd, corner flag, goalkeeper, pigeon, car park, other end, hot dog stand]
  - text: After thirty years on children's television, the glove puppet has written a book. It's called "I Always Hated ___."
    side: yellow
    answers: [Children, Hands, Singing, Custard Pies, Fingernails, Birthdays, Cuddles, the Alphabet]
  - text: "Next on the Boring Channel: three hours of live ___."
    side: pink
    answers: [paint drying, golf, knitting, fishing, ironing, snail racing, queuing, politics]
  - text: Mum cried so much at the film that we ran out of tissues and passed her the ___.
    side: yellow
    answers: [toilet roll, cushion, tablecloth, tea towel, curtains, bucket, mop, pizza]
  - text: The ghost hunters spent all night in the castle and filmed one very surprised ___.
    side: pink
    answers: [cleaner, owl, ghost, mouse, burglar, duke in the bath, pizza boy, teddy bear]
  - text: Tonight's house hunters want six bedrooms and a sea view. They can afford a ___.
    side: yellow
    answers: [shed, cardboard box, postcard, tent, kennel, beach towel, doorknob, seagull]
  - text: The horror film was so scary that Dad watched it from inside the ___.
    side: pink
    answers: [wardrobe, laundry basket, duvet, sofa, chimney, fridge, dog basket, washing machine]
  - text: In the last episode, it turns out that every one of the murders was done by the detective's ___.
    side: yellow
    answers: [wife, mother, twin, teddy bear, goldfish, dentist, moustache, glove puppet]
  - text: Thanks to new Grinno toothpaste, my smile is so bright that it attracts ___!
    side: pink
    answers: [moths, girls, aeroplanes, ships, magpies, aliens, sunbathers, complaints]
  - text: '"And finally," smiled the newsreader, "a man in Swindon has married his ___. We wish them both well."'
    side: yellow
    answers: [car, dog, sofa, phone, lawnmower, pillow, reflection, pizza]
  - text: I was an extra in a blockbuster. If you pause it, you can just see my ___.
    side: pink
    answers: [elbow, head, hat, nostril, shadow, bald patch, packed lunch, mum waving]
  - text: The talk show was going nicely until one guest threw a ___ at the other.
    side: yellow
    answers: [chair, shoe, custard pie, drink, punch, pot plant, trout, wedding ring]
  - text: Grandad sat on the remote, and now the newsreader is speaking ___.
    side: pink
    answers: [French, backwards, gibberish, in rhyme, very fast, dolphin, from his trousers, in burps]
  - text: They've remade Jaws for younger viewers. This time the beach is terrorised by a ___.
    side: yellow
    answers: [goldfish, rubber duck, seagull, baby shark, toddler, pedalo, fish finger, lost armband]
