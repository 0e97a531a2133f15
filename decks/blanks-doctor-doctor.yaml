title: Doctor, doctor
kind: blanks
rating: family
cards:
  - text: "\"The good news is that we've sewn your ear back on. The bad news is that it's on your ___.\""
    side: yellow
    answers: [bottom, forehead, knee, nose, elbow, trousers, parrot, neighbour]
    retort: Still, you'll hear all the gossip.
  - text: The hospital has run out of bandages, so Nurse has been to the kitchen and wrapped my leg in ___.
    side: pink
    answers: [cling film, tea towels, bacon, tin foil, spaghetti, pastry, pancakes, cabbage leaves]
  - text: "\"You certainly do need glasses, sir,\" said the lady. \"This isn't the optician's. It's the ___.\""
    side: yellow
    answers: [butcher's, bank, ladies' toilet, pet shop, dentist's, library, car wash, school bus]
  - text: "Warning: these pills may cause dizziness, hiccups and an extra ___."
    side: pink
    answers: [head, toe, nose, arm, tail, tentacle, bottom, birthday]
  - text: The midwife took a long look at our new baby and said, "Well, he's certainly got his father's ___."
    side: yellow
    answers: [nose, bald head, temper, ears, beard, beer belly, tattoos, car keys]
    retort: Nine minutes old, and he wants to borrow the car.
  - text: The dentist was out of false teeth, so Grandad's new smile is made of ___.
    side: pink
    answers: [wood, mints, gold, Lego, piano keys, sweetcorn, sugar cubes, dominoes]
  - text: '"You need more exercise," said the doctor, and let a ___ out of the cupboard.'
    side: yellow
    answers: [lion, wasp, tiger, personal trainer, crocodile, bull, zombie, goose]
  - text: The surgeon says my new heart came from a farm. I feel fine, apart from a strange urge to ___.
    side: pink
    answers: [moo, eat grass, roll in mud, lay eggs, oink, crow at dawn, round up sheep, drive very slowly]
    retort: Good heavens. It was the farmer's.
  - text: The ambulance is being mended, so please lie still in this ___.
    side: yellow
    answers: [wheelbarrow, taxi, shopping trolley, ice cream van, pram, hearse, canoe, catapult]
    retort: You'll be there in four seconds. They've opened a window.
  - text: Mum has flu and is building a shed. Dad has a sniffle and has asked for ___.
    side: pink
    answers: [an ambulance, his mummy, soup, a priest, a little bell, a coffin, a medal, a minute's silence]
    retort: He's being very brave. He told us so himself.
  - text: The brain scan is back, Mr Dobbs. All we could find in there was a ___.
    side: yellow
    answers: [pea, cobweb, hamster, football, tumbleweed, doughnut, monkey on a bike, For Sale sign]
    retort: One careful owner. Hardly used.
  - text: Gran's new hip is so powerful that she has taken up ___.
    side: pink
    answers: [breakdancing, karate, sprinting, pole vaulting, salsa, hula-hooping, wrestling, towing lorries]
  - text: "\"Sorry, Mum,\" grinned Ollie, waving a doctor's note in crayon. \"It says I'm allergic to ___.\""
    side: yellow
    answers: [homework, vegetables, baths, school, tidying up, my sister, bedtime, Mondays]
  - text: The health spa has run out of mud, so today they are covering us in ___.
    side: pink
    answers: [chocolate, custard, manure, seaweed, porridge, snails, breadcrumbs, wet cement]
  - text: "\"I'm really a vet,\" admitted the doctor, \"so just sit, stay, and I'll give you a ___.\""
    side: yellow
    answers: [biscuit, bone, tummy rub, flea collar, walk, flea bath, squeaky toy, plastic cone]
    retort: It's for your own good. You will keep licking it.
  - text: '"An apple a day is no use," said Gran. "I keep the doctor away with a ___."'
    side: pink
    answers: [stick, guard dog, frying pan, burp, raw onion, hosepipe, cannon, kiss]
