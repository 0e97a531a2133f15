title: Heroes and villains
kind: blanks
rating: family
cards:
  - text: Nadia was bitten by a radioactive ___, and honestly her powers are a bit embarrassing.
    side: yellow
    answers: [slug, hamster, sprout, spider, skunk, granny, sofa, geography teacher]
    retort: She can sense a glacier from forty miles.
  - text: Superman's cape is in the wash, so today he is wearing a ___.
    side: pink
    answers: [towel, curtain, bin bag, bedsheet, dressing gown, paper napkin, tablecloth, frown]
  - text: The Batmobile has broken down, and Batman is on his way by ___.
    side: yellow
    answers: [bus, bike, taxi, skateboard, donkey, pogo stick, piggyback, second-class post]
    retort: Hold on, Gotham. He'll be with you by Thursday.
  - text: Supergran can stop a runaway train with nothing but her ___.
    side: pink
    answers: [handbag, walking stick, teeth, knitting, little finger, stare, hatpin, bus pass]
  - text: The villain is allergic to cats, so he swung round in his chair slowly stroking a ___.
    side: yellow
    answers: [rabbit, teddy, cactus, hamster, goldfish, wig, pineapple, nervous henchman]
    retort: It's steady work, and he's learning to purr.
  - text: You can always tell where the Invisible Man is, because of his ___.
    side: pink
    answers: [smell, footprints, clothes, farts, dandruff, hiccups, squeaky shoes, half-eaten lunch]
  - text: Spider-Man has run out of web and is swinging through town on ___.
    side: yellow
    answers: [string, spaghetti, washing lines, chewing gum, snot, toilet paper, dental floss, sausages]
  - text: The sharks haven't come, so the hero is being lowered into a tank of ___.
    side: pink
    answers: [goldfish, custard, piranhas, jellyfish, acid, rubber ducks, toddlers, warm lemonade]
  - text: Thor's wife has borrowed his mighty hammer again. She says it's perfect for ___.
    side: yellow
    answers: [hanging pictures, cracking nuts, squashing spiders, flattening steak, mashing potatoes, ironing, opening jars, waking Thor]
    retort: So that's where the thunder comes from.
  - text: With no phone booth in sight, our hero had to get changed in a ___.
    side: pink
    answers: [toilet, bin, bush, supermarket, hurry, kennel, car wash, revolving door]
  - text: '"So, we meet again," hissed the villain. It was awkward, as they were both in the queue for the ___.'
    side: yellow
    answers: [toilet, bus, checkout, dentist, ice cream van, cinema, water slide, bouncy castle]
    retort: Shoes off first. Then vengeance.
  - text: A giant ___ is attacking the city! Citizens are advised to bring a spoon.
    side: pink
    answers: [jelly, ice cream, boiled egg, trifle, bowl of soup, yoghurt, meatball, rice pudding]
  - text: The trouble with living in a volcano is that the ___ keeps melting.
    side: yellow
    answers: [ice cream, floor, sofa, butter, toilet seat, fridge, butler, Wi-Fi]
  - text: Catwoman would have escaped with the diamonds, but she got distracted by a ___.
    side: pink
    answers: [mouse, laser dot, ball of wool, cardboard box, butterfly, fish van, sunny windowsill, handsome tom]
  - text: Our town's only superhero has the power to talk to ___. It has yet to come in useful.
    side: yellow
    answers: [fish, plants, furniture, pigeons, vegetables, slugs, traffic cones, teenagers]
    retort: Come now. Nobody has that power.
