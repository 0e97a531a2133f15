title: Out of this world
kind: blanks
rating: family
cards:
  - text: Aliens studied {star} for a week, and concluded that humans run on ___.
    side: pink
    answers: [tea, toast, sugar, ketchup, sarcasm, porridge, cuddles, compliments]
    retort: And you're looking lovely, by the way.
  - text: "{star} steps on to the moon, and speaks the immortal words: \"___.\""
    side: yellow
    answers: [I need a wee, Where's the cheese, Is that it, I'm hungry, No signal, Hello Mum, Wheee, It needs dusting]
    retort: Four billion years, and nobody's run a cloth over it.
  - text: "\"Houston, we have a problem. {star} has opened the ___.\""
    side: pink
    answers: [door, window, crisps, beans, champagne, umbrella, popcorn, glitter]
    retort: They'll be finding that for light years.
  - text: Scientists have scanned the brain of {star}. The biggest part is devoted to ___.
    side: yellow
    answers: [food, football, song lyrics, gossip, sleep, worrying, video games, old arguments]
  - text: "{star} has a time machine, and has so far used it only to repeat ___."
    side: pink
    answers: [lunch, Christmas, the weekend, bedtime, birthdays, dessert, a holiday, one good sneeze]
  - text: "{star} has been cloned. Both of them are now arguing over who does the ___."
    side: yellow
    answers: [dishes, talking, cooking, homework, driving, vacuuming, ironing, arguing]
  - text: The robot copy of {star} fooled us all, until it offered to ___.
    side: pink
    answers: [wash up, pay, share, tidy up, go jogging, eat salad, be quiet, admit it was wrong]
  - text: "{star} went back to the Stone Age and, before the wheel, showed them how to make ___."
    side: yellow
    answers: [tea, pancakes, fire, trousers, beer, popcorn, slime, a complaint]
  - text: Astronomers have found Planet {star}, where it rains ___ all day.
    side: pink
    answers: [lemonade, wine, custard, meatballs, puppies, glitter, milkshake, socks]
    retort: So that's where they go.
  - text: A thousand years from now, they'll dig up {star}'s bedroom and decide it was a ___.
    side: yellow
    answers: [rubbish dump, temple, library, zoo, battlefield, toy shop, cave, warning]
  - text: "{star} is so late for everything that scientists now measure it in ___."
    side: pink
    answers: [days, years, light years, centuries, cups of tea, birthdays, ice ages, dinosaurs]
  - text: A software update is available for {star}. It fixes a problem with the ___.
    side: yellow
    answers: [volume, snoring, battery, jokes, memory, temper, wind, off switch]
  - text: "{star} may take one personal item to Mars, and is trying to squeeze in the ___."
    side: pink
    answers: [bed, TV, hot tub, fridge, sofa, piano, games console, local pub]
  - text: The aliens said, "Take us to your leader." {star} took them straight to the ___.
    side: yellow
    answers: [cat, teapot, pub, mirror, King, head teacher, baby, dinner lady]
  - text: The doctor listened to {star} through the stethoscope, and distinctly heard ___.
    side: pink
    answers: [music, rumbling, burping, the sea, ticking, chewing, bagpipes, an ice cream van]
  - text: "{star} has invented a machine that turns ___ into chocolate."
    side: yellow
    answers: [sprouts, homework, water, laundry, poo, bills, air, better chocolate]
  - text: Under the microscope, {star} turns out to be ten per cent water and ninety per cent ___.
    side: pink
    answers: [ketchup, tea, hot air, custard, gin, sugar, mischief, toast]
  - text: Pharaoh {star} has ordered a mighty pyramid, just to store the ___.
    side: yellow
    answers: [snacks, shoes, gold, toys, photos, carrier bags, laundry, plastic tubs]
    retort: And a second one for the lids.
  - text: "{star} put on the spacesuit, sealed the helmet, and at once regretted the ___."
    side: pink
    answers: [beans, curry, garlic, sneeze, third coffee, egg sandwich, itchy nose, wasp]
  - text: The self-driving car knows {star} so well that it goes straight to the ___.
    side: yellow
    answers: [pub, shops, drive-through, bakery, chip shop, toy shop, garden centre, wrong place]
  - text: "{star} was frozen for a hundred years, thawed out, and asked, \"Did I miss ___?\""
    side: pink
    answers: [dinner, Christmas, the cup final, anything, my birthday, school, the bus, my parcel]
    retort: They left a card in 2061.
  - text: An apple fell on Newton, and he discovered gravity. It fell on {star}, who discovered ___.
    side: yellow
    answers: [apple pie, cider, swearing, headaches, lunch, helmets, worms, lawyers]
  - text: "{star} joined the Vikings, but went home because nobody had mentioned the ___."
    side: pink
    answers: [rowing, smell, cold, fighting, swearing, seasickness, hats, herring]
  - text: "Good news: the asteroid will miss us. {star} went outside and gave it a ___."
    side: yellow
    answers: [hard stare, kick, telling-off, slap, push, cup of tea, wave, parking ticket]
    retort: It won't be stopping here again.
  - text: The teleporter nearly worked. {star} has arrived, but the ___ went to Peru.
    side: pink
    answers: [clothes, head, legs, hair, trousers, luggage, bottom, eyebrows]
    retort: They look very surprised to be there.
  - text: "{star} and {other} have swapped bodies, and the first complaint is about the ___."
    side: yellow
    answers: [hair, clothes, smell, knees, feet, view, wind, stuff in pockets]
  - text: The smartwatch congratulated {star} on a record workout. It was actually ___.
    side: pink
    answers: [eating, sneezing, shopping, brushing teeth, knitting, arguing, scratching, opening a jar]
    retort: And the jar won.
  - text: Roman Emperor {star} has had someone thrown to the lions, for touching the ___.
    side: yellow
    answers: [remote, biscuit tin, pillow, thermostat, last chip, hair, grapes, good towels]
  - text: A cave painting has been found that looks just like {star}, hunting a ___.
    side: pink
    answers: [mammoth, kebab, bargain, burger, dinosaur, sausage roll, remote control, parking space]
  - text: "{star} has a robot butler. After one day, it has asked for ___."
    side: yellow
    answers: [a holiday, a day off, earplugs, batteries, help, a lawyer, a lie-in, a job as a toaster]
  - text: The power station is closing. The whole town will now run on {star}'s ___.
    side: pink
    answers: [farts, talking, burps, energy, giggles, temper, smile, sighs]
  - text: "Shakespeare met {star}, and rewrote the line: \"To ___, or not to?\""
    side: yellow
    answers: [eat, sleep, pee, shop, dance, fart, text, have seconds]
  - text: "{star} has been shrunk to the size of an ant, and is heading straight for the ___."
    side: pink
    answers: [cake, sugar bowl, picnic, doll's house, trifle, wine glass, biscuit tin, children's menu]
    retort: At last, a decent portion.
  - text: "The doctor has written {star} a prescription: ___, three times a day."
    side: yellow
    answers: [yoga, naps, exercise, prunes, hugs, vegetables, silence, being told no]
  - text: The aliens have beamed {star} back down, and kept the ___ as the more intelligent.
    side: pink
    answers: [dog, hamster, lawnmower, goldfish, cow, toaster, pot plant, sandwich]
  - text: "Chapter one of the instruction manual for {star}: \"Never, ever mention ___.\""
    side: yellow
    answers: [football, bedtime, politics, homework, spiders, sprouts, Monopoly, chapter two]
  - text: "{star} has built a rocket in the garden. It's powered by ___."
    side: pink
    answers: [baked beans, farts, cola, sprouts, hamsters, fireworks, rubber bands, stubbornness]
    retort: It'll get there. Just to prove a point.
  - text: The hypnotist snapped his fingers, and now {star} can't stop ___.
    side: yellow
    answers: [clucking, dancing, barking, cleaning, mooing, laughing, yodelling, agreeing]
    retort: The family's asked him to leave it.
  - text: "Captain's log: we are lost in deep space, because {star} unplugged the computer to use the ___."
    side: pink
    answers: [kettle, phone charger, hair dryer, toaster, microwave, games console, vacuum cleaner, fairy lights]
    retort: Doomed, but very cosy.
  - text: The ship hit the iceberg because the lookout, {star}, was busy ___.
    side: yellow
    answers: [sleeping, knitting, texting, chatting, snacking, taking selfies, being sick, asking for ice]
  - text: "{star} has put one thing in the time capsule, to explain our age to the future: a ___."
    side: pink
    answers: [phone, selfie, mask, sandal, toilet roll, traffic cone, tea towel, tangled cable]
  - text: The truth serum has kicked in. {star} turns to {other} and says, "I've never liked your ___."
    side: yellow
    answers: [cooking, hair, jokes, dance moves, perfume, driving, presents, left ear]
    retort: The right one's a triumph.
