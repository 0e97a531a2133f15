title: Help wanted
kind: blanks
rating: family
cards:
  - text: The school report says that {star} would go far, with a little less ___.
    side: pink
    answers: [talking, daydreaming, burping, showing off, eating, screen time, arguing, biting]
  - text: "{star} is head teacher for a day, and has replaced maths with two hours of ___."
    side: yellow
    answers: [lunch, playtime, karate, naps, art, gaming, detention, maths]
  - text: "\"And what's your greatest weakness?\" {star} looked the interviewer in the eye. \"___.\""
    side: pink
    answers: [Chocolate, Mornings, Cheese, Maths, Spiders, Tickling, Kryptonite, Your eyes]
    retort: Can you start on Monday?
  - text: Please excuse {star} today, who has come down with a nasty case of ___.
    side: yellow
    answers: [laziness, Mondays, hiccups, farts, the giggles, flu, fleas, bagpipes]
    retort: Highly contagious, and you can hear it for miles.
  - text: The surgeon, {star}, held out a hand and said, "Scalpel. Tweezers. ___."
    side: pink
    answers: [Snack, Glue, Hammer, Sticky tape, Instructions, Mop, Plunger, Oops]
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
  - text: Dentist {star} peers into {other}'s mouth and says, "Nurse, fetch my biggest ___."
    side: pink
    answers: [drill, toothbrush, hammer, pliers, mint, torch, plunger, bill]
  - text: "{star} thought the camera was off, and the whole meeting has now seen the ___."
    side: yellow
    answers: [underpants, pyjamas, dancing, nose picking, mess, teddy bear, tattoo, puppet show]
  - text: Lifeguard {star} will be with you shortly, after finishing this ___.
    side: pink
    answers: [ice cream, nap, chapter, sandwich, level, cocktail, selfie, swimming lesson]
    retort: Nearly off the armbands.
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
  - text: "{star} is our waiter tonight. \"I wouldn't have the soup. I've lost my ___ in it.\""
    side: pink
    answers: [earring, plaster, ring, glasses, watch, keys, chewing gum, hamster]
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
  - text: '{star} has gone on strike, and is marching round the house chanting, "More ___!"'
    side: yellow
    answers: [pocket money, sleep, pudding, respect, pay, screen time, holidays, cushions]
  - text: "{star} is now a life coach, and says there's no problem that can't be solved by ___."
    side: pink
    answers: [tea, a nap, a walk, a hug, shopping, shouting, a spreadsheet, hiding]
    retort: That'll be ninety pounds.
  - text: Doctor {star} studies {other}'s X-ray. "Well, that's where I left my ___."
    side: yellow
    answers: [phone, keys, glasses, sandwich, watch, Lego, tea bag, nurse]
    retort: She's been very patient.
  - text: "{star} has been made Employee of the Month, for promising to stop ___."
    side: pink
    answers: [singing, talking, napping, eating the stock, whistling, hugging, helping, coming in]
    retort: Productivity has doubled.
  - text: "{star} is a taxi driver now. The ride is free, but you have to listen to the ___."
    side: yellow
    answers: [singing, jokes, life story, gossip, football, complaints, advice, recorder]
    retort: Both hands on the wheel, please.
  - text: "{star} has handed in a note: \"I can't do sports today, as I'm allergic to ___.\""
    side: pink
    answers: [running, mornings, rain, mud, effort, shorts, losing, being told]
  - text: "{star} is reading the news. \"War, floods, and worst of all, I've lost my ___.\""
    side: yellow
    answers: [phone, glasses, keys, lunch, pen, teddy bear, voice, place]
    retort: More on that as we get it.
  - text: '{star} is showing us round a house: "And this room is just for ___."'
    side: pink
    answers: [sleeping, shoes, gaming, snacks, hats, sulking, karaoke, screaming]
