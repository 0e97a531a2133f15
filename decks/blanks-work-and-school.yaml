title: Work and school
kind: blanks
rating: family
cards:
  - text: Mr Fisk looked very professional on the video call, until the camera slipped and showed that he was in the ___.
    side: yellow
    answers: [bath, pub, sauna, supermarket, shed, sea, ball pit, wardrobe]
  - text: "\"The drill's broken, but this won't hurt a bit,\" said the dentist, reaching for her ___."
    side: pink
    answers: [hammer, chainsaw, earplugs, pliers, fishing rod, corkscrew, boxing gloves, dynamite]
  - text: The operation was a complete success, said the surgeon, although she did seem to have one ___ left over.
    side: yellow
    answers: [kidney, screw, leg, bone, glove, spring, nurse, patient]
  - text: '"Oops," whispered the barber. "Tell me, sir, how fond were you of your ___?"'
    side: pink
    answers: [ear, hair, eyebrows, beard, nose, collar, parrot, head]
    retort: Well, you did say plenty off the top.
  - text: Our librarian is so strict that yesterday she threw a boy out for ___.
    side: yellow
    answers: [breathing, sneezing, whispering, blinking, burping, thinking, reading, wearing loud socks]
  - text: The school cook says it's shepherd's pie. The science teacher has run tests, and says it's mostly ___.
    side: pink
    answers: [cardboard, rubber, dog food, shepherd, mud, cement, old socks, alive]
    retort: Chew quickly, children.
  - text: The bank robber would have got away with it if he hadn't left his ___ on the counter.
    side: yellow
    answers: [wallet, phone, address, passport, mask, loot, packed lunch, mum]
    retort: She only came to watch him work.
  - text: To stop us nodding off in meetings, the boss has replaced all the chairs with ___.
    side: pink
    answers: [spikes, unicycles, cacti, trampolines, pogo sticks, blocks of ice, church pews, hedgehogs]
  - text: Leo's school report says he has a real gift for ___, which sadly is not a subject.
    side: yellow
    answers: [talking, sleeping, daydreaming, eating, burping, video games, lying, nose picking]
  - text: The builders have finished our new house a month early. The only thing they left out was the ___.
    side: pink
    answers: [roof, door, kitchen, stairs, floor, windows, cement, inside]
    retort: Lovely from the road, though.
  - text: Behind the door marked Teachers Only, the staff are all secretly ___.
    side: yellow
    answers: [sleeping, dancing, eating cake, crying, gossiping, wrestling, copying answers, aliens]
  - text: The art teacher praised Ava's wonderful painting of a ___. It was meant to be him.
    side: pink
    answers: [pig, monkey, gorilla, monster, clown, walrus, boiled egg, toilet brush]
  - text: "Wanted: mattress tester. Sleeping on the job is fine, but the last one was fired for ___."
    side: yellow
    answers: [snoring, bouncing, wetting the bed, staying awake, drooling, sleepwalking, pillow fighting, building a fort]
  - text: The TV reporter had no idea she was live, and six million people watched her ___.
    side: pink
    answers: [pick her nose, burp, dance, eat a kebab, scratch, floss, fall asleep, fight a seagull]
  - text: "\"It wouldn't go through the letterbox,\" said the delivery driver, \"so I've folded your ___.\""
    side: yellow
    answers: [TV, pizza, mirror, birthday cake, bicycle, guitar, cactus, sofa]
  - text: Five-year-old Aisha looked up at her new teacher and asked sweetly, "Why are you so ___?"
    side: pink
    answers: [old, tall, grumpy, wrinkly, hairy, smelly, bald, boring]
