title: Doctor, doctor
kind: blanks
rating: family
cards:
  - text: '"Say ah," said the doctor, and from deep inside me a ___ said it back.'
    side: pink
    answers: [frog, voice, worm, duck, parrot, dumpling, choir, tiny doctor]
  - text: Dr Shah's hands are so cold that when she touched my back, I leapt onto the ___.
    side: yellow
    answers: [ceiling, desk, nurse, bed, radiator, cupboard, skeleton, next patient]
  - text: "\"The good news is that we've sewn your ear back on. The bad news is that it's on your ___.\""
    side: pink
    answers: [bottom, forehead, knee, nose, bill, trousers, neighbour, budgie]
  - text: The hospital has run out of bandages, so my leg is wrapped in ___.
    side: yellow
    answers: [toilet paper, sticky tape, newspaper, bacon, tinsel, spaghetti, pastry, a nurse]
  - text: "\"You certainly do need glasses, sir,\" said the lady. \"This isn't the optician's. It's the ___.\""
    side: pink
    answers: [butcher's, chip shop, ladies' toilet, bank, dentist's, library, car wash, number nine bus]
  - text: Just as I dozed off for my operation, I heard the surgeon say, "Pass me the ___."
    side: yellow
    answers: [chainsaw, instructions, knife, ketchup, hammer, glue, plunger, blindfold]
  - text: Granny's cure for a cold is to go to bed with a ___ on your chest.
    side: pink
    answers: [hot-water bottle, boiled onion, kipper, cabbage, toad, pancake, sweaty sock, sailor]
  - text: "Warning: these pills may cause dizziness, hiccups and an extra ___."
    side: yellow
    answers: [head, arm, nose, leg, tail, tentacle, twin, birthday]
  - text: The doctor tapped Mum's knee with his little hammer, and woke up in the ___.
    side: pink
    answers: [hospital, car park, waiting room, bin, ceiling, next town, fish tank, middle of June]
  - text: The midwife took a long look at our new baby and said, "Well, he's certainly got his father's ___."
    side: yellow
    answers: [nose, ears, bald head, beard, beer belly, temper, car keys, tattoos]
  - text: The dentist was out of false teeth, so Grandad's new smile is made of ___.
    side: pink
    answers: [wood, mints, gold, Lego, piano keys, sweetcorn, sugar cubes, dominoes]
  - text: Uncle Vik is so scared of needles that he faints at the sight of a ___.
    side: yellow
    answers: [hedgehog, nurse, cactus, pin, Christmas tree, haystack, knitted scarf, swordfish]
  - text: Nobody in the waiting room liked to ask why the vicar had a ___ stuck on his head.
    side: pink
    answers: [saucepan, toilet seat, bucket, traffic cone, plunger, turkey, church bell, choirboy's trumpet]
  - text: The nurse put her stethoscope to my tummy, frowned, and asked when I had swallowed a ___.
    side: yellow
    answers: [clock, frog, phone, whistle, bee, drum, washing machine, brass band]
  - text: '"You need more exercise," said the doctor, and let a ___ out of the cupboard.'
    side: pink
    answers: [lion, kangaroo, skeleton, wasp, crocodile, bull, personal trainer, goose]
  - text: Dad came to visit Auntie Mei in hospital. He has finished her grapes and started on her ___.
    side: yellow
    answers: [chocolates, dinner, flowers, pills, crossword, get-well cards, tonsils, oxygen]
  - text: Since the transplant I feel fine, apart from a strange urge to ___.
    side: pink
    answers: [bark, dance, eat grass, lay eggs, climb trees, moo, chase the postman, yodel]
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
    answers: [vinegar, mud, toilet water, sprout water, shampoo, pond slime, cat food, sock juice]
  - text: The brain scan is back, Mr Dobbs. All we could find in there was a ___.
    side: yellow
    answers: [pea, cobweb, hamster, football, peanut, sandwich, For Sale sign, monkey on a bike]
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
  - text: The tests are back, and it seems I'm allergic to ___. What a terrible shame!
    side: pink
    answers: [homework, school, vegetables, housework, my sister, exercise, Mondays, Dad's jokes]
  - text: We've tried everything for Ivy's hiccups. Next we're going to show her Grandpa's ___.
    side: yellow
    answers: [bottom, feet, teeth, pants, dancing, gas bill, passport photo, bikini]
  - text: The dentist filled my mouth with cotton wool, two mirrors and a ___, then asked about my holiday.
    side: pink
    answers: [drill, hose, fist, sponge, spanner, tennis ball, vacuum cleaner, trainee]
  - text: Mr Novak's hair tonic really works. It's a pity he spilled it on his ___.
    side: yellow
    answers: [hands, bottom, nose, pillow, toast, budgie, goldfish, bowling ball]
  - text: '"Is it catching, Doctor?" "Not at all," she called, from inside the ___.'
    side: pink
    answers: [cupboard, car, spacesuit, lift, fridge, bin, next building, getaway helicopter]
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
    answers: [lollipop, bump, bill, bucket of water, bandage, slap, bigger sticker, round of applause]
  - text: The health spa has run out of mud, so today they are covering us in ___.
    side: yellow
    answers: [chocolate, custard, manure, seaweed, porridge, snails, breadcrumbs, wet cement]
  - text: Since Grandpa swallowed that magnet, he can't walk through town without collecting ___.
    side: pink
    answers: [coins, cars, keys, shopping trolleys, tin cans, bicycles, lamp posts, knights in armour]
  - text: The foot doctor has never seen toenails like Uncle Olu's. She's keeping one to use as a ___.
    side: yellow
    answers: [knife, toothpick, guitar pick, spade, bottle opener, shoehorn, boomerang, surfboard]
  - text: Gran has turned her hearing aid up, and now she's complaining about the noisy ___.
    side: pink
    answers: [neighbours, ants, goldfish, clock, wallpaper, daffodils, clouds, Australians]
  - text: Bored in bed with chickenpox, Zara joined up all her spots and got a picture of a ___.
    side: yellow
    answers: [chicken, dinosaur, star, giraffe, unicorn, house, pizza, very cross nurse]
  - text: "\"It's an unusual rash,\" said the doctor. \"I've only ever seen it before on a ___.\""
    side: pink
    answers: [pig, leopard, pizza, strawberry, ladybird, bouncy castle, banana, bus seat]
  - text: The hospital had no bed for me, so I had to share with a ___.
    side: yellow
    answers: [skeleton, nurse, stranger, sleepwalker, surgeon, mop, horse, rugby team]
  - text: '"An apple a day is no use," said Gran. "I keep the doctor away with a ___."'
    side: pink
    answers: [stick, guard dog, frying pan, burp, raw onion, hosepipe, cannon, kiss]
  - text: I pressed the button to raise my hospital bed, and now I'm folded up like a ___.
    side: yellow
    answers: [sandwich, deckchair, piece of paper, taco, sofa bed, pair of socks, road map, paper swan]
