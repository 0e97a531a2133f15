title: Creature comforts
kind: blanks
rating: family
cards:
  - text: The parrot spent a week with {star}, and now all it says is "___!"
    side: yellow
    answers: [I'm hungry, Shut up, Where's my phone, In a minute, Tidy up, Oh dear, Goal, Get me out]
  - text: 'The zoo has put {star} on show. The sign says, "Warning: may steal your ___."'
    side: pink
    answers: [phone, chips, hat, heart, wallet, seat, glasses, jokes]
  - text: '"And here we see {star} in the wild, silently stalking a ___."'
    side: yellow
    answers: [biscuit, sausage roll, bargain, cup of tea, remote control, fly, waiter, parking space]
  - text: 'The cat has reviewed {star}: "Three stars. Warm lap, but far too much ___."'
    side: pink
    answers: [snoring, talking, singing, cuddling, fidgeting, bad breath, farting, dog]
  - text: They say owners grow like their pets, which is odd, because {star} has a ___.
    side: yellow
    answers: [sloth, poodle, goldfish, hamster, tortoise, parrot, peacock, cactus]
  - text: "{star} was raised by wolves, and still can't resist ___."
    side: pink
    answers: [howling, sausages, a belly rub, chasing cars, scratching, raw meat, sniffing people, a lamp post]
  - text: The dog can talk at last! Its first words to {star} were, "Please stop ___."
    side: yellow
    answers: [singing, farting, kissing me, dancing, shouting, yodelling, eating my food, blaming me]
    retort: We both know who it was.
  - text: "{star} took the puppy to obedience class, and came home able to ___."
    side: pink
    answers: [sit, fetch, roll over, beg, stay, bark, shake hands, catch a frisbee]
    retort: The puppy learned nothing.
  - text: "{star} entered the dog show by mistake, and won the prize for ___."
    side: yellow
    answers: [best haircut, shiniest coat, waggiest tail, loudest bark, wettest nose, best begging, most drool, nearly sitting]
  - text: A new bird has been named after {star}. Its call sounds just like "___!"
    side: pink
    answers: [Hurry up, Why, Mummy, Oh dear, Goal, Cup of tea, It wasn't me, Where's my phone]
  - text: "{star} has taught the hamster one useful trick: fetching the ___."
    side: yellow
    answers: [remote, crisps, beer, slippers, charger, newspaper, toilet roll, car]
  - text: Noah checked his list. "Sorry, {star}. You can come aboard, but not with all those ___."
    side: pink
    answers: [shoes, suitcases, cushions, snacks, toys, houseplants, books, woodpeckers]
    retort: It's a wooden boat. Think.
  - text: "{star} talks to the plants, and they've started asking for ___."
    side: yellow
    answers: [earplugs, water, silence, help, gin, gossip, mercy, legs]
    retort: Just to get as far as the door.
  - text: 'The mosquitoes have given {star} five stars: "Delicious. Tastes of ___."'
    side: pink
    answers: [sugar, chicken, gin, ketchup, curry, strawberries, trifle, insect repellent]
  - text: "Our dog does a cruel impression of {star}, using just one prop: a ___."
    side: yellow
    answers: [phone, wig, handbag, mug, remote control, teddy bear, wine glass, clipboard]
  - text: "Free to a good home: {star}. House-trained, good with children, afraid of ___."
    side: pink
    answers: [spiders, baths, the dark, work, the vacuum, vegetables, mornings, phone calls]
  - text: The vet says there's nothing wrong with the dog. It's just copying {star}'s ___.
    side: yellow
    answers: [snoring, walk, farts, dancing, laugh, haircut, table manners, signature]
    retort: It's bought nine hundred sausages.
  - text: "The pet-sitter, {star}, has left a note: \"Don't panic, but the snake is in the ___.\""
    side: pink
    answers: [toilet, bed, fridge, bath, car, wardrobe, spaghetti, other snake]
  - text: The monkeys at the safari park ignored the car, and made off with {star}'s ___.
    side: yellow
    answers: [snacks, keys, hat, glasses, trousers, underpants, wallet, identity]
    retort: One of them's been promoted at work.
  - text: The dog has learned a new trick. Say "Be {star}!" and it starts ___.
    side: pink
    answers: [snoring, yawning, begging, sulking, singing, tidying, texting, reversing badly]
  - text: '{star} is hibernating this winter, and has left a note: "Wake me only for ___."'
    side: yellow
    answers: [Christmas, food, football, my birthday, emergencies, gossip, parcels, my nap]
    retort: You have to pace yourself.
  - text: The zoo is releasing {star} into the wild. Experts worry about the lack of ___.
    side: pink
    answers: [Wi-Fi, toilets, snacks, coffee, shops, pillows, common sense, room service]
  - text: "{star} has been elected chief of the monkeys, after showing them how to ___."
    side: yellow
    answers: [dance, order pizza, take selfies, make tea, burp, play poker, drive, claim expenses]
  - text: A sloth spent the day with {star}, and was amazed that anyone could be so slow at ___.
    side: pink
    answers: [getting up, eating, getting dressed, texting, walking, shopping, washing up, snap]
  - text: "{star} stared down a charging bull, and said, \"Not now. I haven't had my ___.\""
    side: yellow
    answers: [coffee, breakfast, nap, shower, cuddle, pudding, medicine, trousers ironed]
