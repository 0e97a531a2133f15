title: Out of this world
kind: blanks
rating: family
cards:
  - text: Aliens studied {star} for a week, and concluded that humans run on ___.
    side: pink
    answers: [coffee, tea, sugar, ketchup, sarcasm, porridge, cuddles, compliments]
    retort: And you're looking lovely, by the way.
  - text: '{star} steps on to the moon, and speaks the immortal words: "___."'
    side: yellow
    answers: [I need a wee, Where's the cheese, Is that it, I'm hungry, No signal, Hello Mum, Wheee, It needs dusting]
    retort: Four billion years, and nobody's run a cloth over it.
  - text: '"Houston, we have a problem. {star} has opened the ___."'
    side: pink
    answers: [door, window, tuna, beans, champagne, umbrella, popcorn, glitter]
    retort: They'll be finding that for light years.
  - text: Scientists have scanned {star}'s brain. The biggest part is devoted to ___.
    side: yellow
    answers: [food, football, song lyrics, gossip, sleep, worrying, video games, old arguments]
  - text: "{star} has a time machine, and is going straight back to warn everyone about ___."
    side: pink
    answers: [homework, Mondays, the weather, sprouts, the internet, dinosaurs, that haircut, tonight]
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
  - text: '{star} has been put in a museum of the future. The label says, "Early human, with ___."'
    side: yellow
    answers: [phone, handbag, teddy bear, mug, remote control, book, slippers, attitude]
  - text: "{star} may take one luxury to Mars, and is trying to squeeze the ___ into the rocket."
    side: pink
    answers: [bed, TV, sofa, piano, fridge, car, hot tub, pub]
  - text: The self-driving car knows {star} so well that it goes straight to the ___.
    side: yellow
    answers: [pub, shops, drive-through, bakery, fridge, gym, garden centre, wrong place]
  - text: '{star} was frozen for a hundred years, thawed out, and asked, "Did I miss ___?"'
    side: pink
    answers: [dinner, Christmas, the football, anything, my birthday, school, the bus, my parcel]
    retort: They left a card in 2061.
  - text: "{star} has invented a machine that gives you a small shock whenever you ___."
    side: yellow
    answers: [lie, swear, snore, fart, interrupt, complain, pick your nose, mention golf]
  - text: "{star} has joined the Vikings, and wants to raid just one place: the ___."
    side: pink
    answers: [fridge, pub, bank, toy shop, bakery, school, shoe shop, garden centre]
  - text: The world ends in ten minutes! {star} says that's just enough time for a quick ___.
    side: yellow
    answers: [nap, cup of tea, snack, wee, drink, selfie, game, tidy-up]
    retort: Well, we can't leave the place like this.
  - text: The teleporter nearly worked. {star} has arrived, but the ___ went to Peru.
    side: pink
    answers: [clothes, head, legs, hair, trousers, luggage, bottom, eyebrows]
    retort: They look very surprised to be there.
  - text: "{star} and {other} have swapped lives for a day. By lunchtime, both are sick of the ___."
    side: yellow
    answers: [work, school, children, clothes, food, music, housework, fan mail]
  - text: The smartwatch congratulated {star} on a record workout. It was actually ___.
    side: pink
    answers: [eating, sneezing, shopping, brushing teeth, knitting, arguing, scratching, opening a jar]
  - text: Roman Emperor {star} has had someone thrown to the lions, for touching the ___.
    side: yellow
    answers: [remote, biscuits, crown, thermostat, last chip, hair, grapes, good towels]
  - text: The scientists have looked at {star}'s DNA. It's half human, half ___.
    side: pink
    answers: [monkey, sloth, potato, alien, parrot, coffee, angel, golden retriever]
  - text: Shakespeare has written a play about {star}. It's called "Much Ado About ___".
    side: yellow
    answers: [Nothing, Football, Dinner, Shopping, Homework, Parking, Hair, the Bins]
  - text: "The doctor has written {star} a prescription: ___, three times a day."
    side: pink
    answers: [chocolate, naps, exercise, wine, hugs, vegetables, silence, being told no]
  - text: The aliens will spare the Earth, if {star} can go one whole day without ___.
    side: yellow
    answers: [talking, a phone, tea, swearing, farting, sugar, complaining, being right]
    retort: Well, it was a nice planet.
  - text: 'Chapter one of the instruction manual for {star}: "Never, ever mention ___."'
    side: pink
    answers: [football, bedtime, politics, homework, spiders, sprouts, Monopoly, chapter two]
  - text: '{star} sent Earth''s first message to the aliens. It said, "Please bring ___."'
    side: yellow
    answers: [snacks, cake, money, peace, presents, sunshine, a charger, your own towels]
  - text: The hypnotist has done the impossible. {star} now simply adores ___.
    side: pink
    answers: [sprouts, housework, homework, mornings, exercise, spiders, ironing, losing]
  - text: "Captain's log: we are lost in deep space, because {star} unplugged the computer to use the ___."
    side: yellow
    answers: [kettle, phone charger, hair dryer, toaster, microwave, TV, vacuum cleaner, fairy lights]
    retort: Doomed, but very cosy.
  - text: "{star} has a robot butler, and it has resigned. It says it wasn't built for ___."
    side: pink
    answers: [foot rubs, laundry, homework, gossip, nappies, karaoke, cuddles, cutting toenails]
  - text: '{star} is sleep-talking again: "No, Your Majesty, that''s MY ___."'
    side: yellow
    answers: [cake, crown, chair, bed, teddy bear, corgi, toothbrush, parking space]
