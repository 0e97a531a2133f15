title: Work and school
kind: blanks
rating: family
cards:
  - text: The class hamster spent the weekend with the head teacher, and has come back with a ___.
    side: pink
    answers: [detention, tie, tattoo, suntan, wife, moustache, degree, prefect's badge]
  - text: '"It wasn''t the dog this time, Miss," said Yusuf. "My homework was eaten by my ___."'
    side: yellow
    answers: [baby sister, cat, dad, printer, goldfish, grandma, vacuum cleaner, Venus flytrap]
  - text: Mr Fisk looked very professional on the video call, until the camera slipped and showed that he was in the ___.
    side: pink
    answers: [bath, pub, toilet, nude, shed, sea, ball pit, wardrobe]
  - text: '"The drill''s broken, but this won''t hurt a bit," said the dentist, reaching for her ___.'
    side: yellow
    answers: [hammer, chainsaw, earplugs, pliers, fishing rod, corkscrew, boxing gloves, dynamite]
  - text: The operation was a complete success, said the surgeon, although she did seem to have one ___ left over.
    side: pink
    answers: [kidney, screw, leg, bone, glove, spring, nurse, patient]
  - text: The science teacher mixed the blue stuff with the green stuff, and for the rest of term we were taught by a ___.
    side: yellow
    answers: [frog, skeleton, puddle, ghost, gorilla, robot, cloud of smoke, pair of shoes]
  - text: The boss came back from lunch early and caught the whole office playing cricket with her ___.
    side: pink
    answers: [laptop, stapler, umbrella, mug, handbag, pot plant, wig, secretary]
  - text: An apple for the teacher is one thing, but Priya needed an A, so she brought a whole ___.
    side: yellow
    answers: [tree, cake, bag of cash, watermelon, turkey, hamper, sweet shop, racehorse]
  - text: The sleepy firefighter slid down the pole and got all the way to the blaze without his ___.
    side: pink
    answers: [trousers, hose, helmet, boots, fire engine, ladder, crew, teddy bear]
  - text: "\"Oops,\" whispered the barber. \"Tell me, sir, how fond were you of your ___?\""
    side: yellow
    answers: [ear, hair, eyebrows, beard, nose, collar, parrot, head]
  - text: Show-and-tell ended with the teacher standing on her desk, thanks to Kwame and his ___.
    side: pink
    answers: [tarantula, snake, stink bomb, volcano, mouse, scab collection, jar of tonsils, grandad]
  - text: Dennis was so nervous at his job interview that he bowed to the manager and shook her ___.
    side: yellow
    answers: [foot, head, stapler, coffee, ponytail, pot plant, handbag, secretary]
  - text: Our librarian is so strict that yesterday she threw a boy out for ___.
    side: pink
    answers: [breathing, sneezing, whispering, blinking, burping, thinking, reading, wearing loud socks]
  - text: The whole class is staying in until somebody owns up to the ___ on the teacher's chair.
    side: yellow
    answers: [whoopee cushion, drawing pin, glue, chewing gum, frog, puddle, hedgehog, ejector spring]
  - text: The school cook says it's shepherd's pie. The science teacher has run tests, and says it's mostly ___.
    side: pink
    answers: [cardboard, rubber, dog food, shepherd, mud, cement, old socks, alive]
  - text: Arjun told the school nurse he was far too ill for the test, but she noticed that his spots were made of ___.
    side: yellow
    answers: [felt pen, paint, ketchup, lipstick, jam, stickers, Smarties, pepperoni]
  - text: Brenda's boss is so mean that after forty years he gave her a leaving present of one ___.
    side: pink
    answers: [pen, paper clip, biscuit, pound, tea bag, handshake, staple, long meeting]
  - text: Why is the class photo being taken again? Look closely at what Alfie is doing with his ___.
    side: yellow
    answers: [tongue, finger, trousers, tie, eyelids, ruler, yogurt, teacher]
  - text: The bank robber would have got away with it if he hadn't left his ___ on the counter.
    side: pink
    answers: [wallet, phone, address, passport, mask, loot, packed lunch, mum]
  - text: Ms Ortiz checked Ben's hands before the test, but he had written the answers on his ___.
    side: yellow
    answers: [arm, leg, ruler, forehead, banana, underpants, eyelids, best friend]
  - text: To stop us nodding off in meetings, the boss has replaced all the chairs with ___.
    side: pink
    answers: [spikes, space hoppers, cacti, trampolines, bicycles, blocks of ice, church pews, hedgehogs]
  - text: The IT man turned Carol's keyboard upside down, gave it a shake, and out fell a whole ___.
    side: yellow
    answers: [sandwich, biscuit, mouse, pizza, alphabet, wedding cake, roast dinner, family of ants]
  - text: When the police car's siren broke, Officer Dunn tied a ___ to the roof.
    side: pink
    answers: [baby, cat, bell, trumpet, parrot, rooster, soprano, bagpiper]
  - text: Leo's school report says he has a real gift for ___, which sadly is not a subject.
    side: yellow
    answers: [talking, sleeping, daydreaming, eating, burping, video games, lying, nose picking]
  - text: The builders have finished our new house a month early. The only thing they left out was the ___.
    side: pink
    answers: [roof, door, toilet, stairs, floor, windows, cement, inside]
  - text: Behind the door marked Teachers Only, the staff are all secretly ___.
    side: yellow
    answers: [sleeping, dancing, eating cake, crying, gossiping, wrestling, copying answers, aliens]
  - text: Thirty children left on the museum trip. Thirty children and one ___ came back.
    side: pink
    answers: [dinosaur, mummy, skeleton, Viking, statue, caveman, security guard, dodo]
  - text: The school photocopier has jammed, and is printing five hundred copies of the head teacher's ___.
    side: yellow
    answers: [bottom, face, hand, love letter, shopping list, tie, diary, sandwich]
  - text: The window cleaner's ladder fell away and left him dangling from the tenth floor by his ___.
    side: pink
    answers: [underpants, fingertips, braces, shoelaces, moustache, bucket, sponge, nose hair]
  - text: Having forgotten his PE kit, Sam had to run three laps in a ___ from lost property.
    side: yellow
    answers: [skirt, tutu, swimsuit, onesie, bin bag, pair of wellies, wedding dress, chicken costume]
  - text: The art teacher praised Ava's wonderful painting of a ___. It was meant to be him.
    side: pink
    answers: [pig, monkey, potato, monster, clown, walrus, boiled egg, haystack]
  - text: Our school bus is so slow that this morning we were overtaken by a ___.
    side: yellow
    answers: [snail, granny, pram, tortoise, milk float, leaf, funeral, glacier]
  - text: It's Bring Your Child to Work Day, and the pilot's little girl is flying the plane to ___.
    side: pink
    answers: [Disneyland, the moon, the North Pole, Grandma's, school, the sweet shop, Narnia, Legoland]
  - text: The office thief has struck again, and this time Gary's ___ has vanished from right under his nose.
    side: yellow
    answers: [moustache, lunch, stapler, mug, desk, trousers, top lip, promotion]
  - text: Professor Chen is so absent-minded that today she put her lunch in the printer and ate her ___.
    side: pink
    answers: [notes, laptop, phone, glasses, stapler, bus pass, pot plant, ink cartridge]
  - text: "Wanted: mattress tester. Sleeping on the job is fine, but the last one was fired for ___."
    side: yellow
    answers: [snoring, bouncing, wetting the bed, staying awake, drooling, sleepwalking, pillow fighting, building a fort]
  - text: The TV reporter had no idea she was live, and six million people watched her ___.
    side: pink
    answers: [pick her nose, burp, dance, eat a kebab, scratch, floss, fall asleep, fight a seagull]
  - text: My sister is so bad at the violin that the neighbours have clubbed together to buy her a ___.
    side: yellow
    answers: [triangle, lesson, plane ticket, soundproof room, football, pair of mittens, saw, desert island]
  - text: Made head teacher for a day, Maya banned homework at nine o'clock. By ten she had also banned ___.
    side: pink
    answers: [tests, teachers, maths, uniforms, school, vegetables, boys, Mondays]
  - text: '"It wouldn''t go through the letterbox," said the delivery driver, "so I''ve folded your ___."'
    side: yellow
    answers: [TV, pizza, mirror, birthday cake, bicycle, guitar, cactus, sofa]
  - text: Jake got home from his first day at the glue factory with a ___ stuck to his bottom.
    side: pink
    answers: [chair, toilet seat, bicycle, bucket, traffic cone, pigeon, bus seat, supervisor]
  - text: Five-year-old Aisha looked up at her new teacher and asked sweetly, "Why are you so ___?"
    side: yellow
    answers: [old, tall, grumpy, wrinkly, hairy, smelly, bald, boring]
