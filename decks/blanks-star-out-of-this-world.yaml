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
  - text: "{star} has a time machine, and has so far used it only to repeat ___."
    side: pink
    answers: [lunch, Christmas, the weekend, bedtime, birthdays, naps, a holiday, one good sneeze]
  - text: "{star} has been cloned. Both of them are now arguing over who does the ___."
    side: yellow
    answers: [dishes, talking, cooking, homework, driving, vacuuming, ironing, arguing]
  - text: The robot copy of {star} fooled us all, until it offered to ___.
    side: pink
    answers: [wash up, pay, share, tidy up, go jogging, eat salad, be quiet, admit it was wrong]
  - text: "{star} went back to the Stone Age and, before the wheel, showed them how to make ___."
    side: yellow
    answers: [pizza, tea, fire, trousers, beer, popcorn, slime, a complaint]
  - text: A thousand years from now, they'll dig up {star}'s bedroom and decide it was a ___.
    side: pink
    answers: [rubbish dump, temple, library, zoo, battlefield, toy shop, cave, warning]
  - text: A software update is available for {star}. It fixes a problem with the ___.
    side: yellow
    answers: [volume, snoring, battery, jokes, memory, temper, singing, off switch]
  - text: The aliens said, "Take us to your leader." {star} took them straight to the ___.
    side: pink
    answers: [cat, fridge, pub, mirror, King, head teacher, baby, lunch lady]
  - text: The doctor listened to {star} through the stethoscope, and distinctly heard ___.
    side: yellow
    answers: [music, rumbling, burping, the sea, ticking, chewing, bagpipes, an ice cream van]
  - text: "{star} put on the spacesuit, sealed the helmet, and at once regretted the ___."
    side: pink
    answers: [beans, coffee, garlic, sneeze, tight pants, egg sandwich, itchy nose, wasp]
  - text: The self-driving car knows {star} so well that it goes straight to the ___.
    side: yellow
    answers: [pub, shops, drive-through, bakery, fridge, gym, garden centre, wrong place]
  - text: '{star} was frozen for a hundred years, thawed out, and asked, "Did I miss ___?"'
    side: pink
    answers: [dinner, Christmas, the football, anything, my birthday, school, the bus, my parcel]
    retort: They left a card in 2061.
  - text: An apple fell on Newton, and he discovered gravity. It fell on {star}, who discovered ___.
    side: yellow
    answers: [apple pie, cider, swearing, a headache, lunch, helmets, worms, lawyers]
  - text: "{star} joined the Vikings, but went home because nobody had mentioned the ___."
    side: pink
    answers: [rowing, smell, cold, fighting, swearing, seasickness, hats, beards]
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
    answers: [hair, clothes, smell, knees, feet, view, voice, stuff in pockets]
  - text: The smartwatch congratulated {star} on a record workout. It was actually ___.
    side: pink
    answers: [eating, sneezing, shopping, brushing teeth, knitting, arguing, scratching, opening a jar]
  - text: Roman Emperor {star} has had someone thrown to the lions, for touching the ___.
    side: yellow
    answers: [remote, biscuits, phone, thermostat, last chip, hair, grapes, good towels]
  - text: The power station is closing. The whole town will now run on {star}'s ___.
    side: pink
    answers: [farts, talking, snoring, energy, giggles, temper, smile, sighs]
  - text: 'Shakespeare met {star}, and rewrote the line: "To ___, or not to?"'
    side: yellow
    answers: [eat, sleep, pee, shop, dance, fart, text, have seconds]
  - text: "The doctor has written {star} a prescription: ___, three times a day."
    side: pink
    answers: [chocolate, naps, exercise, wine, hugs, vegetables, silence, being told no]
  - text: The aliens have beamed {star} back down, and kept the ___ as the more intelligent.
    side: yellow
    answers: [dog, goldfish, lawnmower, sheep, cow, toaster, cactus, sandwich]
  - text: 'Chapter one of the instruction manual for {star}: "Never, ever mention ___."'
    side: pink
    answers: [football, bedtime, politics, homework, spiders, sprouts, Monopoly, chapter two]
  - text: "{star} has built a rocket in the garden. It's powered by ___."
    side: yellow
    answers: [baked beans, farts, coffee, sprouts, hamsters, fireworks, rubber bands, stubbornness]
    retort: It'll get there. Just to prove a point.
  - text: The hypnotist snapped his fingers, and now {star} can't stop ___.
    side: pink
    answers: [clucking, dancing, barking, cleaning, mooing, laughing, yodelling, agreeing]
    retort: The family's asked him to leave it.
  - text: "Captain's log: we are lost in deep space, because {star} unplugged the computer to use the ___."
    side: yellow
    answers: [kettle, phone charger, hair dryer, toaster, microwave, TV, vacuum cleaner, fairy lights]
    retort: Doomed, but very cosy.
  - text: The ship hit the iceberg because the lookout, {star}, was busy ___.
    side: pink
    answers: [sleeping, knitting, texting, chatting, snacking, taking selfies, being sick, asking for ice]
  - text: The truth serum has kicked in. {star} turns to {other} and says, "I've never liked your ___."
    side: yellow
    answers: [cooking, hair, jokes, dance moves, perfume, driving, presents, left ear]
    retort: The right one's a triumph.
