title: Stop press
kind: blanks
rating: family
cards:
  - text: "Tomorrow's front page: \"{star} BANNED FOR LIFE FROM ___\"."
    side: yellow
    answers: [the pub, the zoo, the library, karaoke, the buffet, Disneyland, France, the ball pit]
  - text: The town has put up a statue of {star}, gazing nobly at a ___.
    side: pink
    answers: [phone, pizza, TV, beer, book, mirror, pigeon, parking ticket]
  - text: "{star} refuses to go on stage until the dressing room is filled with ___."
    side: yellow
    answers: [chocolate, flowers, puppies, champagne, kittens, mirrors, balloons, the audience]
  - text: Hollywood is filming {star}'s life. The big action scene is a fight with a ___.
    side: pink
    answers: [spider, printer, wasp, duvet, seagull, jam jar, toddler, deckchair]
  - text: "{star} has a hit single! It's a tender love song about ___."
    side: yellow
    answers: [bacon, pizza, sleep, Mum, a tractor, gravy, a goldfish, laundry]
  - text: "{star} is running for President, with one promise: free ___ for everyone!"
    side: pink
    answers: [pizza, holidays, ice cream, beer, Wi-Fi, ponies, parking, advice]
  - text: "{star} rules the world for one day, and starts by banning ___."
    side: yellow
    answers: [Mondays, homework, sprouts, mornings, alarm clocks, ironing, loud chewing, tomorrow]
    retort: Now that's how you stay in power.
  - text: "A hush falls on the quiz show. {star} has chosen a specialist subject: ___."
    side: pink
    answers: [football, snacks, gossip, TV, dinosaurs, pop stars, Shakespeare, being right]
  - text: The waxwork of {star} is so lifelike that it keeps ___.
    side: yellow
    answers: [talking, eating, yawning, complaining, farting, texting, winking, being late]
  - text: And now the weather. {star} will be bright at first, with sudden outbreaks of ___.
    side: pink
    answers: [temper, farting, sarcasm, hunger, giggles, hiccups, swearing, jazz hands]
    retort: Clearing by the evening, we hope.
  - text: The King came to tea, and {star} had him helping with the ___ by half past four.
    side: yellow
    answers: [dishes, homework, gardening, cooking, crossword, bins, ironing, blocked drain]
  - text: The {star} action figure is here! Pull the string and it says, "___!"
    side: pink
    answers: [I'm hungry, Go away, Not now, I love you, Tidy up, Five more minutes, It wasn't me, Let go]
  - text: "{star} swept down the red carpet in a stunning outfit made entirely of ___."
    side: yellow
    answers: [bin bags, feathers, tin foil, gold, toilet paper, bubble wrap, spaghetti, red carpet]
    retort: All we saw was a head going by.
  - text: '{star} is on the talent show. "Tonight, with no safety net, I shall attempt to ___!"'
    side: pink
    answers: [sing, juggle, cook, sit still, stay awake, touch my toes, park, fold a sheet]
  - text: '{star} and {other} have formed a band. Their first hit is called "Stop ___, Baby".'
    side: yellow
    answers: [Snoring, Talking, Crying, Shouting, Dancing, Nagging, Texting, Reversing]
  - text: "We interrupt this programme with astonishing news: {star} has finally ___."
    side: pink
    answers: [woken up, tidied up, stopped talking, had a bath, arrived, said sorry, paid a bill, found the remote]
  - text: "The world record is official: {star} has gone eleven whole minutes without ___."
    side: yellow
    answers: [talking, eating, Wi-Fi, complaining, farting, arguing, blinking, mentioning it]
    retort: Oh. And there it goes.
  - text: The following programme features {star}, and contains frequent scenes of ___.
    side: pink
    answers: [eating, swearing, napping, dancing, tickling, burping, yodelling, mild tutting]
    retort: Viewers are advised to sit up straight.
  - text: The paparazzi have a shocking photo of {star}, sneaking out of the ___.
    side: yellow
    answers: [pub, gym, library, bakery, casino, toy shop, school, salad bar]
  - text: Our history books will remember this monarch as {star} the ___.
    side: pink
    answers: [Great, Terrible, Hungry, Sleepy, Loud, Wise, Lazy, Slightly Sticky]
  - text: The new theme park, {star} World, has a terrifying ride called The ___.
    side: yellow
    answers: [Tantrum, Snore, Nag, School Run, Big Hug, Burp, Sock Drawer, Long Story]
    retort: Four hours, and you can't get off.
  - text: "{star} is on the big dance show, and has been told to stop ___ during the tango."
    side: pink
    answers: [talking, giggling, singing, waving, eating, texting, counting, biting]
  - text: "{star} is the new James Bond, with a licence to ___."
    side: yellow
    answers: [chill, nap, burp, grill, nag, shop, dance, fish]
    retort: Weekdays only, and throw the small ones back.
  - text: The nation has a new holiday, {star} Day, when by tradition we all ___.
    side: pink
    answers: [sleep in, eat cake, dance, go shopping, watch TV, complain, wear pyjamas, lose our keys]
  - text: "{star} is moving into the palace, and the throne is being replaced with a ___."
    side: yellow
    answers: [sofa, deckchair, beanbag, hot tub, gaming chair, trampoline, bar stool, bouncy castle]
  - text: At the auction, a collector paid a million for a ___ once used by {star}.
    side: pink
    answers: [tissue, toothbrush, napkin, tea bag, spoon, razor, hairbrush, vacuum cleaner]
    retort: Once. That's what makes it so rare.
  - text: "{star} has a stunt double, who is called in for dangerous scenes such as ___."
    side: yellow
    answers: [washing up, getting up, cooking, dancing, parking, bath time, eating salad, stepping on Lego]
  - text: Rock star {star} has had a wild night. The hotel found the room littered with ___.
    side: pink
    answers: [bottles, sweet wrappers, tea bags, Lego, underpants, feathers, books, crosswords]
  - text: The Prime Minister keeps a red phone to {star}, for urgent advice on ___.
    side: yellow
    answers: [snacks, fashion, parking, gossip, baking, homework, hair, the printer]
    retort: Have you tried turning the country off and on?
  - text: "{star} has been knighted, and will take the title Guardian of the ___."
    side: pink
    answers: [Remote, Fridge, Sofa, Biscuit Tin, Galaxy, Thermostat, Wheelie Bins, Bag of Bags]
  - text: "{star} has won an Oscar, for a moving performance of pretending to like ___."
    side: yellow
    answers: [sprouts, the present, football, the cooking, school, babies, camping, us]
    retort: I believed every word.
  - text: "{star} has won the lottery, and says it won't change a thing, apart from the solid gold ___."
    side: pink
    answers: [toilet, car, teeth, slippers, teapot, tablet, bath, butler]
    retort: He doesn't do much, but he gleams.
  - text: The documentary about {star} has been cut from nine hours to one, by taking out the ___.
    side: yellow
    answers: [naps, talking, meals, swearing, scrolling, singing, toilet breaks, looking for keys]
  - text: The stock market has crashed, on rumours that {star} is giving up ___.
    side: pink
    answers: [coffee, shopping, sweets, wine, jam, video games, takeaways, hair gel]
  - text: The dictionary has added the verb "to {star}". It means to ___ at the worst moment.
    side: yellow
    answers: [fall asleep, giggle, fart, need a wee, sing, disappear, sneeze, turn up]
  - text: "{star} is singing at Wembley, and adoring fans are showering the stage with ___."
    side: pink
    answers: [flowers, tomatoes, sweets, slippers, teddy bears, money, tea bags, earplugs]
    retort: Unused, I hope.
  - text: A hurricane has been named after {star}. It's late, it's loud, and it's heading for the ___.
    side: yellow
    answers: [pub, shops, kitchen, beach, sofa, playground, buffet, wrong country]
    retort: It won't ask for directions.
  - text: "{star} has been given the key to the city, and has gone straight to unlock the ___."
    side: pink
    answers: [sweet shop, pub, bank, toy shop, zoo, library, museum, prison]
