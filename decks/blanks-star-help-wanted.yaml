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
    answers: [Chocolate, Mornings, Cheese, Maths, Spiders, Tickling, Kryptonite, Your eyes]
    retort: Can you start on Monday?
  - text: Please excuse {star} today, who has come down with a nasty case of ___.
    side: pink
    answers: [laziness, Mondays, hiccups, farts, the giggles, flu, fleas, bagpipes]
    retort: Highly contagious, and you can hear it for miles.
  - text: The surgeon, {star}, held out a hand and said, "Scalpel. Tweezers. ___."
    side: yellow
    answers: [Snack, Glue, Hammer, Sticky tape, Instructions, Mop, Plunger, Oops]
  - text: "{star} has opened a spa. {other} is lying very still, under a thick layer of ___."
    side: pink
    answers: [mud, custard, cucumber, porridge, honey, seaweed, slugs, cement]
  - text: '{star} has a sign on the office door: "Do not disturb. I am ___."'
    side: yellow
    answers: [sleeping, eating, busy, the boss, gaming, hiding, juggling, disturbed enough]
  - text: Firefighter {star} is ready to go! Just as soon as someone finds the ___.
    side: pink
    answers: [hose, keys, helmet, ladder, fire engine, trousers, map, marshmallows]
  - text: "{star} has joined the army, and has asked if the tank comes with a ___."
    side: yellow
    answers: [toilet, cup holder, TV, kettle, bed, horn, sunroof, baby seat]
  - text: '{star} has been sacked on the first morning, for calling the boss "___".'
    side: pink
    answers: [Mummy, Darling, Dude, Smelly, Big Nose, Shorty, Your Majesty, my assistant]
  - text: '{star} is late again, and has a brand new excuse: "I got stuck in the ___."'
    side: yellow
    answers: [toilet, traffic, bath, bed, lift, cat flap, fridge, duvet cover]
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
  - text: Dentist {star} peers into {other}'s mouth and says, "Nurse, fetch my biggest ___."
    side: yellow
    answers: [drill, toothbrush, hammer, pliers, mint, torch, plunger, bill]
  - text: "{star} thought the camera was off, and the whole meeting has now seen the ___."
    side: pink
    answers: [underpants, pyjamas, dancing, nose picking, mess, teddy bear, tattoo, puppet show]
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
    answers: [sandwich, book, hamster, kettle, pillow, corgi, teapot, smaller guard]
    retort: He does the night shift.
  - text: "{star} is delivering the post now. Your parcel is in a safe place: the ___."
    side: yellow
    answers: [bin, hedge, roof, pond, compost, river, next village, past]
  - text: The librarian has asked {star} to stop using ___ as bookmarks.
    side: pink
    answers: [bacon, spaghetti, cheese, toilet paper, banana skins, sardines, pancakes, other books]
  - text: '{star} is our waiter tonight. "I wouldn''t have the soup. I''ve lost my ___ in it."'
    side: yellow
    answers: [earring, plaster, ring, glasses, watch, keys, chewing gum, hamster]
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
  - text: "{star} has been left alone with a bulldozer, and is heading straight for the ___."
    side: yellow
    answers: [school, office, neighbours, shops, pub, dentist, gym, drive-through]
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
  - text: '{star} has gone on strike, and is marching round the house chanting, "More ___!"'
    side: yellow
    answers: [pocket money, sleep, pudding, respect, pay, screen time, holidays, cushions]
