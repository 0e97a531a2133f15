title: Out of this world
kind: blanks
rating: family
cards:
  - text: '{star} steps on to the moon, and speaks the immortal words: "___."'
    side: yellow
    answers: [I need a wee, Where's the cheese, Is that it, I'm hungry, No signal, Hello Mum, Wheee, It needs dusting]
    retort: Four billion years, and nobody's run a cloth over it.
  - text: '"Houston, we have a problem. {star} has opened the ___."'
    side: pink
    answers: [door, window, tuna, beans, champagne, umbrella, popcorn, glitter]
    retort: They'll be finding that for light years.
  - text: "{star} has been cloned, and the copy has already been sent off to do the ___."
    side: yellow
    answers: [dishes, homework, shopping, school run, ironing, exercise, night shift, apologising]
  - text: The robot copy of {star} fooled us all, until it offered to ___.
    side: pink
    answers: [wash up, pay, share, tidy up, go jogging, eat salad, be quiet, admit it was wrong]
  - text: "{star} lasted one day in the Stone Age, and left a cave painting of a much-missed ___."
    side: yellow
    answers: [bed, sofa, kettle, car, burger, shower, teddy bear, air fryer]
  - text: A thousand years from now, they'll dig up {star}'s bedroom and decide it was a ___.
    side: pink
    answers: [rubbish dump, temple, library, zoo, battlefield, toy shop, cave, warning]
  - text: A software update is available for {star}. It fixes a problem with the ___.
    side: yellow
    answers: [volume, snoring, battery, jokes, memory, temper, singing, off switch]
  - text: The aliens said, "Take us to your leader." {star} took them straight to the ___.
    side: pink
    answers: [cat, dog, fridge, pub, mirror, King, baby, lunch lady]
  - text: '{star} was frozen for a hundred years, thawed out, and asked, "Did I miss ___?"'
    side: yellow
    answers: [dinner, Christmas, the football, anything, my birthday, school, the bus, my parcel]
    retort: They left a card in 2061.
  - text: "{star} has invented a machine that gives you a small shock whenever you ___."
    side: pink
    answers: [lie, swear, snore, fart, interrupt, complain, pick your nose, mention golf]
  - text: "{star} has joined the Vikings, and wants to raid just one place: the ___."
    side: yellow
    answers: [fridge, pub, bank, toy shop, bakery, school, shoe shop, garden centre]
  - text: The world ends in ten minutes! {star} says that's just enough time for a quick ___.
    side: pink
    answers: [nap, cup of tea, snack, wee, drink, selfie, game, tidy-up]
    retort: Well, we can't leave the place like this.
  - text: The teleporter nearly worked. {star} has arrived, but the ___ went to Peru.
    side: yellow
    answers: [clothes, head, legs, hair, trousers, luggage, bottom, eyebrows]
    retort: They look very surprised to be there.
  - text: The smartwatch congratulated {star} on a record workout. It was actually ___.
    side: pink
    answers: [eating, sneezing, shopping, brushing teeth, knitting, arguing, scratching, opening a jar]
  - text: The scientists have looked at {star}'s DNA. It's half human, half ___.
    side: yellow
    answers: [monkey, sloth, potato, alien, parrot, coffee, angel, golden retriever]
  - text: Shakespeare has written a play about {star}. It's called "Much Ado About ___".
    side: pink
    answers: [Nothing, Football, Dinner, Shopping, Homework, Parking, Hair, the Bins]
  - text: "The doctor has written {star} a prescription: ___, three times a day."
    side: yellow
    answers: [chocolate, naps, exercise, wine, hugs, vegetables, silence, being told no]
  - text: 'Chapter one of the instruction manual for {star}: "Never, ever mention ___."'
    side: pink
    answers: [football, bedtime, politics, homework, clowns, sprouts, Monopoly, chapter two]
  - text: The hypnotist has done the impossible. {star} now simply adores ___.
    side: yellow
    answers: [sprouts, housework, homework, mornings, exercise, queuing, ironing, losing]
  - text: "Captain's log: we are lost in deep space, because {star} unplugged the computer to use the ___."
    side: pink
    answers: [kettle, phone charger, hair dryer, toaster, microwave, TV, vacuum cleaner, fairy lights]
    retort: Doomed, but very cosy.
  - text: "{star} is sleep-talking again: \"No, Your Majesty, that's MY ___.\""
    side: yellow
    answers: [cake, crown, chair, bed, teddy bear, corgi, toothbrush, parking space]
  - text: The aliens have brought {star} back early, and would like to know how to turn off the ___.
    side: pink
    answers: [talking, singing, snoring, questions, hunger, jokes, hiccups, advice]
    retort: We were hoping they'd tell us.
  - text: "{star} is inside the Trojan Horse, and has given the whole army away by ___."
    side: yellow
    answers: [sneezing, giggling, farting, snoring, chatting, eating crisps, singing, ordering pizza]
    retort: "\"Big horse, by the gate. You can't miss it.\""
  - text: Pharaoh {star} has ordered a pyramid, just to have somewhere to keep the ___.
    side: pink
    answers: [shoes, snacks, toys, books, teddy bears, board games, laundry, carrier bags]
    retort: Each one inside a slightly bigger one.
  - text: "{star} has gone over to the Dark Side, after hearing that it has better ___."
    side: yellow
    answers: [snacks, outfits, Wi-Fi, music, pay, coffee, parking, dental care]
  - text: "{star} has met a visitor from the year 3000, and only wants to know if there's still ___."
    side: pink
    answers: [bacon, football, school, tea, Wi-Fi, shopping, Christmas, a wait for parts]
  - text: "{star} has a warning light now, which starts flashing when running low on ___."
    side: yellow
    answers: [coffee, snacks, sleep, patience, attention, cuddles, gossip, warning lights]
  - text: An apple hit Newton, and he discovered gravity. One hit {star}, who discovered ___.
    side: pink
    answers: [swearing, cider, apple pie, headaches, helmets, fruit, revenge, lawyers]
    retort: The tree has settled out of court.
  - text: The space station has had a vote. {star} must now go outside to ___.
    side: yellow
    answers: [fart, sing, snore, burp, eat cheese, phone home, sulk, play the recorder]
    retort: In space, no one can hear Three Blind Mice.
  - text: To prove that it's the real {star} and not the clone, {other} simply holds up a ___.
    side: pink
    answers: [biscuit, spider, puppy, sprout, mop, crossword, microphone, bill]
    retort: The one running away is ours.
  - text: "{star} went back to see the dinosaurs. Scientists have now found a fossilised ___."
    side: yellow
    answers: [phone, teapot, sandwich, tea bag, slipper, selfie stick, Lego brick, apology]
  - text: Leonardo has painted {star}. That mysterious smile is from thinking about ___.
    side: pink
    answers: [lunch, money, a fart, bedtime, gossip, puppies, shopping, revenge]
  - text: We've plugged {star} into the national grid. The whole town now runs on ___.
    side: yellow
    answers: [gossip, giggles, hot air, sarcasm, fidgeting, worry, snoring, sighs]
