title: Help wanted
kind: blanks
rating: family
cards:
  - text: The school report says that {star} would go far, with a little less ___.
    side: yellow
    answers: [talking, daydreaming, burping, showing off, eating, screen time, arguing, biting]
  - text: "{star} is head teacher for a day, and has replaced maths with two hours of ___."
    side: pink
    answers: [lunch, playtime, karate, naps, art, gaming, detention, maths]
  - text: "\"And what's your greatest weakness?\" {star} looked the interviewer in the eye. \"___.\""
    side: yellow
    answers: [Doughnuts, Mornings, Cheese, Maths, Spiders, Tickling, Kryptonite, Your eyes]
    retort: Can you start on Monday?
  - text: Please excuse {star} today, who has come down with a nasty case of ___.
    side: pink
    answers: [laziness, Mondays, hiccups, farts, the giggles, flu, fleas, wine]
    retort: Twelve bottles. Very nasty.
  - text: The surgeon, {star}, held out a hand and said, "Scalpel. Tweezers. ___."
    side: yellow
    answers: [Snack, Glue, Hammer, Sticky tape, Instructions, Mop, Plunger, Oops]
  - text: "{star} has opened a spa. For your first treatment, {other} will be gently slapped with a ___."
    side: pink
    answers: [fish, towel, cucumber, sponge, slipper, pancake, cactus, bill]
    retort: That's the one that really stings.
  - text: '{star} has a sign on the office door: "Do not disturb. I am ___."'
    side: yellow
    answers: [sleeping, eating, busy, the boss, gaming, hiding, juggling, disturbed enough]
  - text: Firefighter {star} rushed into the blaze, and came out carrying ___.
    side: pink
    answers: [a cat, marshmallows, the TV, the kettle, a baby, a goldfish, a trifle, the fire]
  - text: "{star} has joined the army, and asked the sergeant what time they bring the ___."
    side: yellow
    answers: [breakfast, tea, pudding, slippers, pillows, Wi-Fi, tanks, bedtime story]
  - text: Employee of the Month is {star}, for bravely ___ through a three-hour meeting.
    side: pink
    answers: [sleeping, eating, knitting, staying awake, texting, doodling, smiling, tunnelling]
  - text: The dog didn't eat it. {star} says the homework was taken by ___.
    side: yellow
    answers: [aliens, the hamster, burglars, the wind, pirates, ninjas, seagulls, the government]
    retort: It knew too much.
  - text: "{star} is driving the school bus today, and has made a small detour to ___."
    side: pink
    answers: [the beach, the pub, the shops, Disneyland, the chip shop, the zoo, France, a driving school]
  - text: "{star} is now the boss, and {other} has been promoted to Head of ___."
    side: yellow
    answers: [Tea, Bins, Paper Clips, Cleaning, Complaints, Foot Rubs, Nothing, Lettuce]
    retort: It's the tip of the iceberg.
  - text: "{star} is giving evening classes. Week one: An Introduction to ___."
    side: pink
    answers: [Napping, Gossip, Shopping, Karaoke, Minecraft, Complaining, Sarcasm, Week Two]
  - text: For show and tell, {star} brought in a ___, and the school was closed for a week.
    side: yellow
    answers: [snake, skunk, tarantula, stink bomb, skeleton, tiger, trifle, volcano]
  - text: "{star} is working from home, which sounds remarkably like ___."
    side: pink
    answers: [snoring, TV, a party, gaming, splashing, karaoke, a disco, a water slide]
  - text: Lifeguard {star} will be with you shortly, after finishing this ___.
    side: yellow
    answers: [ice cream, nap, chapter, sandwich, level, cocktail, selfie, swimming lesson]
    retort: Nearly off the armbands.
  - text: The careers computer thought for an hour, and said {star} should be a ___.
    side: pink
    answers: [clown, food taster, mattress tester, spy, teacher, pop star, scarecrow, cat]
    retort: Good hours, and all the string you can chase.
  - text: '{star} is answering the helpline, and gives every caller the same advice: "___."'
    side: yellow
    answers: [Turn it off, Have a nap, Ask Mum, Google it, Have some tea, Hit it, Calm down, Try a helpline]
  - text: "{star} is guarding Buckingham Palace, and has a ___ hidden under the big hat."
    side: pink
    answers: [sandwich, phone, hamster, kettle, pillow, corgi, teapot, smaller guard]
    retort: He does the night shift.
  - text: "{star} is delivering the post now. Your parcel is in a safe place: the ___."
    side: yellow
    answers: [bin, hedge, roof, pond, compost, river, next village, past]
  - text: The librarian has asked {star} to stop using ___ as bookmarks.
    side: pink
    answers: [bacon, spaghetti, cheese, toilet paper, banana skins, sardines, pancakes, other books]
  - text: "{star} has been made a waiter. \"Your pizza, madam. I've already ___ it for you.\""
    side: yellow
    answers: [tasted, eaten, cut, licked, dropped, chewed, photographed, named]
    retort: It's Gerald. Enjoy.
  - text: The class voted {star} the person most likely to ___.
    side: pink
    answers: [be famous, fall asleep, get arrested, be late, rule the world, get lost, marry a pizza, rig this vote]
    retort: By nine hundred votes to twelve.
  - text: "{star} has made a fortune with an app that tells you where the nearest ___ is."
    side: yellow
    answers: [toilet, pub, bench, bed, ice cream van, bargain, charger, app]
  - text: "{star} is conducting the orchestra tonight, using a ___."
    side: pink
    answers: [baguette, rolling pin, sausage, toothbrush, spoon, selfie stick, toilet brush, fly swatter]
    retort: Two flies and a violinist so far.
  - text: The builders left {star} alone with the crane for five minutes. Our ___ is now on the roof.
    side: yellow
    answers: [car, bathtub, sofa, caravan, shed, piano, postman, basement]
  - text: '{star} has been kept after class, to write a hundred times: "I must not ___ the teacher."'
    side: pink
    answers: [correct, tickle, bite, copy, interrupt, kiss, ignore, sell]
    retort: Not at that price, anyway.
  - text: Flight attendant {star} points out the exits, the life jackets and the emergency ___.
    side: yellow
    answers: [chocolate, gin, kettle, parachute, slide, karaoke machine, underpants, pilot]
    retort: Just pull the cord and he inflates.
  - text: '{star} has written a reference for {other}: "Honest, punctual and surprisingly good at ___."'
    side: pink
    answers: [lying, napping, yodelling, dancing, cooking, burping, hiding, forging this]
  - text: '{star} has a to-do list. Number one, already ticked off, is "___".'
    side: yellow
    answers: [Wake up, Write a list, Eat, Have a nap, Make tea, Get dressed, Buy a pen, Tick something]
