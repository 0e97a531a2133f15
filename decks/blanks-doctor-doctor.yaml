title: Doctor, doctor
kind: blanks
rating: family
cards:
  - text: The doctor shone her torch down my throat, and a ___ told her to turn that light off.
    side: pink
    answers: [frog, little man, fly, germ, worm, tonsil, dumpling, sleepy bat]
  - text: Dr Shah's hands are so cold that when she touched my back, I leapt onto the ___.
    side: yellow
    answers: [ceiling, nurse, desk, bed, radiator, cupboard, skeleton, next patient]
  - text: "\"The good news is that we've sewn your ear back on. The bad news is that it's on your ___.\""
    side: pink
    answers: [bottom, forehead, neighbour, knee, nose, elbow, trousers, budgie]
  - text: The hospital has run out of bandages, so Nurse has been to the kitchen and wrapped my leg in ___.
    side: yellow
    answers: [cling film, tea towels, bacon, tin foil, spaghetti, pastry, pancakes, cabbage leaves]
  - text: "\"You certainly do need glasses, sir,\" said the lady. \"This isn't the optician's. It's the ___.\""
    side: pink
    answers: [butcher's, bank, ladies' toilet, chip shop, dentist's, library, car wash, number nine bus]
  - text: Just as I dozed off for my operation, I heard the surgeon say, "Pass me the ___."
    side: yellow
    answers: [chainsaw, instructions, knife, ketchup, hammer, glue, plunger, blindfold]
  - text: Granny's cure for a cold is to go to bed with a ___ on your chest.
    side: pink
    answers: [hot-water bottle, boiled onion, kipper, cabbage, toad, pancake, sweaty sock, sailor]
  - text: "Warning: these pills may cause dizziness, hiccups and an extra ___."
    side: yellow
    answers: [head, toe, nose, arm, tail, tentacle, bottom, birthday]
  - text: The doctor tapped Mum's knee with his little hammer, and she kicked him all the way to the ___.
    side: pink
    answers: [moon, car park, hospital, waiting room, ceiling, next town, fish tank, North Pole]
  - text: The midwife took a long look at our new baby and said, "Well, he's certainly got his father's ___."
    side: yellow
    answers: [nose, bald head, temper, ears, beard, beer belly, car keys, tattoos]
  - text: The dentist was out of false teeth, so Grandad's new smile is made of ___.
    side: pink
    answers: [wood, mints, gold, Lego, piano keys, sweetcorn, sugar cubes, dominoes]
  - text: Uncle Vik is so scared of needles that he faints at the sight of a ___.
    side: yellow
    answers: [hedgehog, cactus, nurse, pin, Christmas tree, haystack, knitted scarf, swordfish]
  - text: Nobody in the waiting room liked to ask why the vicar had a ___ stuck on his head.
    side: pink
    answers: [saucepan, toilet seat, traffic cone, bucket, plunger, turkey, church bell, tuba]
  - text: The nurse put her stethoscope to my tummy, frowned, and asked when I had swallowed a ___.
    side: yellow
    answers: [clock, frog, phone, whistle, bee, drum, washing machine, brass band]
  - text: '"You need more exercise," said the doctor, and let a ___ out of the cupboard.'
    side: pink
    answers: [lion, wasp, skeleton, personal trainer, crocodile, bull, zombie, goose]
  - text: Dad came to visit Auntie Mei in hospital. He has finished her grapes and started on her ___.
    side: yellow
    answers: [chocolates, dinner, flowers, pills, crossword, get-well cards, tonsils, oxygen]
  - text: The surgeon says my new heart came from a farm. I feel fine, apart from a strange urge to ___.
    side: pink
    answers: [moo, eat grass, roll in mud, lay eggs, oink, crow at dawn, round up sheep, drive very slowly]
  - text: The ambulance is being mended, so please lie still in this ___.
    side: yellow
    answers: [wheelbarrow, taxi, shopping trolley, ice cream van, pram, hearse, wheelie bin, catapult]
  - text: When they cut off Jamal's plaster cast, out fell six weeks' worth of ___.
    side: pink
    answers: [dead skin, crumbs, pencils, sweat, fluff, sprouts, homework, mushrooms]
  - text: Mum has flu and is building a shed. Dad has a sniffle and has asked for ___.
    side: yellow
    answers: [an ambulance, his mummy, soup, a priest, a little bell, a coffin, a medal, a minute's silence]
  - text: The new cough mixture tastes so bad that I washed it down with ___.
    side: pink
    answers: [mud, vinegar, toilet water, sprout juice, shampoo, pond slime, cat food, Grandma's gravy]
  - text: The brain scan is back, Mr Dobbs. All we could find in there was a ___.
    side: yellow
    answers: [pea, cobweb, hamster, football, tumbleweed, pork pie, For Sale sign, monkey on a bike]
  - text: '"Does it hurt when I do this?" asked the doctor, hitting me with a ___.'
    side: pink
    answers: [hammer, frying pan, trout, brick, pillow, rubber chicken, bill, filing cabinet]
  - text: Nurse Bridget syringed my left ear, and out shot a ___ that I lost when I was four.
    side: yellow
    answers: [marble, Lego brick, pea, coin, tooth, dummy, tricycle, tadpole]
  - text: Gran's new hip is so powerful that she has taken up ___.
    side: pink
    answers: [breakdancing, karate, sprinting, pole vaulting, salsa, hula-hooping, wrestling, towing lorries]
  - text: "Hospital notice: will whoever borrowed the skeleton please stop taking it to the ___."
    side: yellow
    answers: [pub, disco, canteen, cinema, dog show, beach, opera, slimming club]
  - text: "\"Sorry, Mum,\" grinned Ollie, waving a doctor's note in crayon. \"It says I'm allergic to ___.\""
    side: pink
    answers: [homework, vegetables, baths, school, tidying up, my sister, bedtime, Auntie's kisses]
  - text: We've tried everything for Ivy's hiccups. Next we're going to show her Grandpa's ___.
    side: yellow
    answers: [bottom, teeth, dancing, feet, pants, gas bill, passport photo, bikini]
  - text: The dentist filled my mouth with cotton wool, two mirrors and a ___, then asked about my holiday.
    side: pink
    answers: [drill, hose, fist, sponge, spanner, tennis ball, vacuum cleaner, trainee]
  - text: Mr Novak's hair tonic really works. It's a pity he spilled it on his ___.
    side: yellow
    answers: [hands, toast, goldfish, bottom, nose, pillow, wife, bowling ball]
  - text: '"Is it catching, Doctor?" "Not at all," she called, from inside the ___.'
    side: pink
    answers: [cupboard, spacesuit, car, lift, fridge, bin, next building, getaway helicopter]
  - text: I stepped on the talking scales, and they asked for ___.
    side: yellow
    answers: [help, mercy, one at a time, a lawyer, a day off, an ambulance, a crane, their mummy]
  - text: The first aid class had no dummy, so we practised the kiss of life on a ___.
    side: pink
    answers: [teddy, teacher, melon, pillow, frog, balloon, haddock, passing postman]
  - text: The doctor's handwriting is so bad that the chemist gave me a bottle of ___.
    side: yellow
    answers: [poison, ketchup, wine, shampoo, ink, horse pills, gravy, tadpoles]
  - text: For being brave at the doctor's, Amara got a sticker. Her mum fainted and got a ___.
    side: pink
    answers: [lollipop, bump, bill, bucket of water, bandage, cup of tea, bigger sticker, round of applause]
  - text: The health spa has run out of mud, so today they are covering us in ___.
    side: yellow
    answers: [chocolate, custard, manure, seaweed, porridge, snails, breadcrumbs, wet cement]
  - text: Since Grandpa swallowed that magnet, he can't walk through town without collecting ___.
    side: pink
    answers: [coins, cars, keys, shopping trolleys, tin cans, saucepans, lamp posts, knights in armour]
  - text: The foot doctor has never seen toenails like Uncle Olu's. She's keeping one to use as a ___.
    side: yellow
    answers: [knife, toothpick, guitar pick, spade, bottle opener, shoehorn, boomerang, surfboard]
  - text: Gran has turned her hearing aid up, and now she's complaining about the noisy ___.
    side: pink
    answers: [neighbours, ants, goldfish, clock, wallpaper, daffodils, clouds, Australians]
  - text: Zara has so many chickenpox spots that the doctor mistook her for a ___.
    side: yellow
    answers: [Dalmatian, ladybird, pizza, leopard, dot-to-dot, strawberry, currant bun, toadstool]
  - text: "\"I'm really a vet,\" admitted the doctor, \"so just sit, stay, and I'll give you a ___.\""
    side: pink
    answers: [biscuit, bone, tummy rub, flea collar, jab, worming tablet, plastic cone, squeaky toy]
  - text: The hospital had no bed for me, so I had to share with a ___.
    side: yellow
    answers: [skeleton, nurse, horse, stranger, surgeon, mop, woman in labour, rugby team]
  - text: '"An apple a day is no use," said Gran. "I keep the doctor away with a ___."'
    side: pink
    answers: [stick, guard dog, frying pan, burp, raw onion, hosepipe, cannon, kiss]
  - text: I pressed the button to raise my hospital bed, and now I'm folded up like a ___.
    side: yellow
    answers: [sandwich, deckchair, piece of paper, taco, sofa bed, concertina, road map, paper swan]
