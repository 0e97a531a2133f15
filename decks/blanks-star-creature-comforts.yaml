title: Creature comforts
kind: blanks
rating: family
cards:
  - text: The parrot spent a week with {star}, and now all it says is "___!"
    side: pink
    answers: [I'm hungry, Shut up, Where's my phone, In a minute, Tidy up, Oh dear, Goal, Get me out]
  - text: "The zoo has a new sign: \"{star} is on a special diet. Please throw only ___.\""
    side: yellow
    answers: [doughnuts, bananas, chips, buns, fish, peanuts, coins, compliments]
  - text: "\"And here we see {star} in the wild, silently stalking a ___.\""
    side: pink
    answers: [biscuit, sausage roll, bargain, cup of tea, remote control, fly, waiter, parking space]
  - text: "The cat has reviewed {star}: \"Three stars. Warm lap, but far too much ___.\""
    side: yellow
    answers: [talking, singing, cuddling, fidgeting, moving, kissing, wind, dog]
  - text: They say owners grow like their pets, which is odd, because {star} has a ___.
    side: pink
    answers: [sloth, poodle, goldfish, hamster, tortoise, parrot, pig, cactus]
  - text: "{star} was raised by wolves, and still can't resist ___."
    side: yellow
    answers: [howling, sausages, a belly rub, chasing cars, scratching, bones, sniffing people, a lamp post]
  - text: "{star} is hibernating this winter, and has lined the cave with ___."
    side: pink
    answers: [pillows, sleeping bags, hot tubs, books, marshmallows, bubble wrap, teapots, bears]
    retort: They're not happy, but they're warm.
  - text: A bear burst into the tent. {star} calmly offered it a ___.
    side: yellow
    answers: [sandwich, cup of tea, hug, marshmallow, sausage roll, selfie, mint, fellow camper]
  - text: The dog can talk at last! Its first words to {star} were, "Please stop ___."
    side: pink
    answers: [singing, farting, kissing me, whistling, shouting, yodelling, eating my food, blaming me]
    retort: We both know who it was.
  - text: "{star} took the puppy to obedience class, and came home able to ___."
    side: yellow
    answers: [sit, fetch, roll over, beg, stay, bark, shake hands, catch a frisbee]
    retort: The puppy learned nothing.
  - text: "{star} entered the dog show by mistake, and won the prize for ___."
    side: pink
    answers: [best in show, shiniest coat, waggiest tail, loudest bark, wettest nose, best begging, most drool, nearly sitting]
  - text: A new beetle has been named after {star}, because it spends all day ___.
    side: yellow
    answers: [sleeping, chewing, chatting, rolling dung, showing off, hiding, burping, on its back]
  - text: "{star} has taught the hamster one useful trick: fetching the ___."
    side: pink
    answers: [remote, crisps, beer, slippers, charger, newspaper, toilet roll, car]
  - text: A shark took one bite of the surfboard, and {star} gave it a ___.
    side: yellow
    answers: [punch, telling-off, bite back, slap, mint, kiss, toothpick, bill]
  - text: "{star} had a farm, E-I-E-I-O, and on that farm grew nothing but ___."
    side: pink
    answers: [weeds, potatoes, nettles, grapes, mud, sprouts, turnips, tired]
  - text: The gorilla stared at {star} for a long time, then slowly passed over a ___.
    side: yellow
    answers: [banana, hairbrush, mirror, baby, mint, flower, bar of soap, business card]
  - text: The goldfish forgets everything, except the time it saw {star} ___.
    side: pink
    answers: [in the bath, dancing, showering, eating fish, nose picking, cooking, flossing, buying batter]
    retort: It hasn't blinked since.
  - text: "{star} is keeping bees. The honey tastes faintly of ___."
    side: yellow
    answers: [coffee, gin, bacon, curry, vinegar, garlic, toothpaste, revenge]
  - text: Noah checked his list. "Sorry, {star}. You can come aboard, but not with all those ___."
    side: pink
    answers: [shoes, suitcases, cushions, bags, toys, houseplants, bottles, woodpeckers]
    retort: It's a wooden boat. Think.
  - text: "{star} tried to milk a cow, and got a bucket of ___."
    side: yellow
    answers: [milk, poo, nothing, milkshake, yogurt, custard, wee, complaints]
    retort: It was a bull.
  - text: "{star} talks to the plants, and they've started asking for ___."
    side: pink
    answers: [earplugs, water, silence, help, gin, gossip, mercy, legs]
    retort: Just to get as far as the door.
  - text: The squirrels have a deep respect for {star}, who has ___ buried all over the garden.
    side: yellow
    answers: [toffees, nuts, coins, sandwiches, sprouts, bones, treasure, homework]
  - text: "The mosquitoes have given {star} five stars: \"Delicious. Tastes of ___.\""
    side: pink
    answers: [sugar, chicken, gin, ketchup, curry, strawberries, trifle, insect repellent]
  - text: "{star} can be told from a sloth quite easily. The sloth is the one that's ___."
    side: yellow
    answers: [awake, moving, hairy, faster, up a tree, smiling, tidy, been for a run]
  - text: Penguins have made {star} their leader, mainly because of the ___.
    side: pink
    answers: [waddle, fish, smell, bow tie, belly slide, cold feet, cuddles, central heating]
  - text: "{star} has a goose problem. The goose now has the house, the car and the ___."
    side: yellow
    answers: [money, bed, remote, pond, keys, children, Wi-Fi password, better lawyer]
    retort: You should see his bill.
  - text: To impress, the peacock spreads its tail. {star} just gets out the ___.
    side: pink
    answers: [wallet, biscuit tin, guitar, dance moves, champagne, perfume, jokes, label maker]
  - text: "Free to a good home: {star}. House-trained, good with children, afraid of ___."
    side: yellow
    answers: [spiders, baths, the dark, work, the vacuum, vegetables, mornings, phone calls]
  - text: The vet says there's nothing wrong with the dog. It's just copying {star}'s ___.
    side: pink
    answers: [snoring, walk, farts, diet, laugh, haircut, manners, signature]
    retort: It's bought nine hundred sausages.
  - text: "{star} swam with dolphins. The dolphins have since taken up ___."
    side: yellow
    answers: [gossip, singing, darts, swearing, knitting, karaoke, snacking, walking]
  - text: "The pet-sitter, {star}, has left a note: \"Don't panic, but the snake is in the ___.\""
    side: pink
    answers: [toilet, bed, fridge, bath, car, wardrobe, spaghetti, other snake]
  - text: With eight arms like an octopus, {star} could finally hold eight ___.
    side: yellow
    answers: [drinks, lollipops, cups of tea, ice creams, handbags, remotes, kittens, grudges]
    retort: And never put one down.
  - text: A bird has nested on {star}, who hasn't moved since the ___ started.
    side: pink
    answers: [football, film, nap, video game, weekend, jigsaw, cricket, washing-up]
  - text: "{star} rode an elephant to the shops, because it was the only way to carry the ___."
    side: yellow
    answers: [shopping, crisps, champagne, potatoes, toilet rolls, laundry, peanuts, coupons]
  - text: The monkeys at the safari park ignored the car, and made off with {star}'s ___.
    side: pink
    answers: [snacks, phone, hat, glasses, trousers, underpants, wallet, identity]
    retort: One of them's been promoted at work.
  - text: The sheep won't listen to the sheepdog, but they all move when {star} shouts, "___!"
    side: yellow
    answers: [Dinner, Mint sauce, Move, Bedtime, Wolf, Baa, Free wine, Group photo]
