title: Work and school
kind: blanks
rating: family
cards:
  - text: The class hamster spent the weekend with the principal, and has come back wearing a tiny ___.
    side: pink
    answers: [tie, hat, uniform, suit, pair of glasses, wig, backpack, dunce cap]
  - text: "\"A ___ ate my homework,\" said Oliver, who had already blamed the dog twice that week."
    side: yellow
    answers: [cat, goat, hamster, rabbit, shark, baby, dinosaur, crocodile]
  - text: Mr Fisk looked very professional on the video call until he stood up and showed everyone his ___.
    side: pink
    answers: [underpants, pyjamas, bottom, slippers, hairy legs, shorts, tutu, belly button]
  - text: Nobody asks the dentist for a second appointment once they have seen the size of her ___.
    side: yellow
    answers: [drill, needle, bill, teeth, pliers, hands, hammer, toothbrush]
  - text: The operation was a complete success, said the surgeon, although she did seem to have one ___ left over.
    side: pink
    answers: [kidney, bone, heart, leg, lung, brain, finger, screw]
  - text: The science teacher mixed the blue stuff with the green stuff. Her ___ should grow back by summer.
    side: yellow
    answers: [eyebrows, hair, eyelashes, fingers, nose, fingernails, ears, teeth]
  - text: While the boss was at lunch, the entire office lined up to photocopy their ___.
    side: pink
    answers: [bottoms, faces, hands, feet, money, noses, sandwiches, tongues]
  - text: An apple for the teacher is one thing, but Priya needed an A, so she brought a whole ___.
    side: yellow
    answers: [cake, watermelon, pie, pineapple, tree, pizza, orchard, turkey]
  - text: The sleepy firefighter slid down the pole and got all the way to the blaze without his ___.
    side: pink
    answers: [trousers, hose, helmet, boots, truck, ladder, crew, teddy bear]
  - text: "\"Oops,\" whispered the barber. \"Tell me, sir, how fond were you of your ___?\""
    side: yellow
    answers: [ear, hair, eyebrows, beard, moustache, ponytail, nose, head]
  - text: Show-and-tell ended with the teacher standing on her desk, thanks to Milo and his ___.
    side: pink
    answers: [spider, mouse, snake, rat, frog, lizard, cockroach, skunk]
  - text: Dennis was so nervous at his job interview that he bowed to the manager and shook her ___.
    side: yellow
    answers: [foot, head, leg, nose, coffee, desk, ponytail, dog]
  - text: Our librarian hates noise. Yesterday she threw a boy out for ___.
    side: pink
    answers: [breathing, sneezing, whispering, coughing, blinking, burping, thinking, turning a page]
  - text: One ___ on the teacher's chair, and now the whole class is staying in until Friday.
    side: yellow
    answers: [whoopee cushion, pin, blob of glue, frog, spider, egg, piece of gum, cactus]
  - text: The school cook says it's meat loaf. The science teacher has run tests, and says it's mostly ___.
    side: pink
    answers: [cardboard, rubber, dog food, rat, mud, cement, old socks, alive]
  - text: Tom told the school nurse he was far too ill for the test, but she noticed that his spots were made of ___.
    side: yellow
    answers: [ink, paint, ketchup, lipstick, jam, paper, chocolate, pepperoni]
  - text: Forty years at the company, and all Brenda got when she retired was a ___.
    side: pink
    answers: [pen, card, watch, clock, mug, handshake, paper clip, stapler]
  - text: Why is the class photo being taken again? Look closely at what Alfie is doing with his ___.
    side: yellow
    answers: [tongue, finger, nose, eyes, bottom, tie, hair, ears]
  - text: The bank robber would have got away with it if he hadn't left his ___ on the counter.
    side: pink
    answers: [wallet, phone, name, money, passport, mask, car keys, teddy bear]
  - text: Ms Ortiz knew Ben had cheated when she found the answers written on his ___.
    side: yellow
    answers: [hand, arm, leg, forehead, shoe, ruler, desk, banana]
  - text: The boss says the meeting was a triumph, since only three people were ___.
    side: pink
    answers: [asleep, awake, there, eating, crying, late, listening, sick]
  - text: "___ in the keyboard again! The computer repairman begged Carol to have her breakfast somewhere else."
    side: yellow
    answers: [Crumbs, Coffee, Cereal, Jam, Milk, Egg, Porridge, Bacon]
  - text: When the police car's siren broke, Officer Dunn had to stick his head out of the window and ___.
    side: pink
    answers: [scream, shout, sing, whistle, howl, yodel, wave, bark]
  - text: Leo's school report says he has a real gift for ___, which sadly is not a subject.
    side: yellow
    answers: [talking, sleeping, daydreaming, eating, burping, video games, lying, nose picking]
  - text: The builders have finished our new house a month early. The only thing they left out was the ___.
    side: pink
    answers: [roof, door, toilet, stairs, floor, kitchen, windows, cement]
  - text: Behind the door marked Teachers Only, the staff are all secretly ___.
    side: yellow
    answers: [sleeping, dancing, eating cake, crying, gossiping, playing games, drinking coffee, aliens]
  - text: Thirty children left on the museum trip. Thirty children and one ___ came back.
    side: pink
    answers: [dinosaur, mummy, skeleton, teacher, statue, caveman, mammoth, painting]
  - text: "\"Take two of these a day,\" said the hungry doctor, absent-mindedly writing a prescription for ___."
    side: yellow
    answers: [doughnuts, burgers, pizzas, cookies, sausages, cakes, sandwiches, apples]
  - text: The window cleaner's ladder fell away and left him dangling from the tenth floor by his ___.
    side: pink
    answers: [fingertips, underpants, belt, teeth, feet, shoelaces, beard, nose]
  - text: Having forgotten his gym clothes, Sam had to run three laps in a ___ from the lost-and-found box.
    side: yellow
    answers: [skirt, tutu, dress, swimsuit, onesie, raincoat, towel, chicken costume]
  - text: The art teacher praised Ava's wonderful painting of a ___. It was meant to be him.
    side: pink
    answers: [pig, monkey, potato, monster, dog, horse, clown, walrus]
  - text: You can tell our bus driver used to race cars. We get to school in one minute, and everybody is ___.
    side: yellow
    answers: [sick, screaming, green, dizzy, crying, early, shaking, upside down]
  - text: On Bring Your Child to Work Day, the pilot turned around to find little Rosie playing with the ___.
    side: pink
    answers: [controls, microphone, ejector seat, parachute, door, engine, life jackets, passengers]
  - text: The office thief has struck again, and this time Gary's ___ has vanished from right under his nose.
    side: yellow
    answers: [moustache, lunch, stapler, pen, mug, computer, desk, chair]
  - text: Professor Chen is so absent-minded that today she put her lunch in the printer and ate her ___.
    side: pink
    answers: [paper, notes, pen, laptop, phone, book, glasses, hat]
  - text: "Wanted: mattress tester. Sleeping on the job is fine, but the last one was fired for ___."
    side: yellow
    answers: [snoring, bouncing, wetting the bed, staying awake, drooling, sleepwalking, pillow fighting, building a fort]
  - text: The TV reporter had no idea she was live, and six million people watched her ___.
    side: pink
    answers: [pick her nose, burp, yawn, dance, sing, eat, scratch, fall asleep]
  - text: "\"Please never play the ___ again,\" wrote the music teacher, from her hospital bed."
    side: yellow
    answers: [violin, recorder, drums, trumpet, bagpipes, tuba, piano, triangle]
  - text: Made principal for a day, Maya banned homework at nine o'clock. By ten she had also banned ___.
    side: pink
    answers: [tests, teachers, maths, uniforms, school, vegetables, boys, Mondays]
  - text: The delivery driver shook the box marked Fragile, listened, and said, "Well, it used to be a ___."
    side: yellow
    answers: [vase, teapot, glass, plate, mirror, lamp, TV, clock]
  - text: Jake got home from his first day at the glue factory with a ___ stuck to his bottom.
    side: pink
    answers: [chair, toilet seat, bicycle, bucket, newspaper, brush, sandwich, coworker]
  - text: Five-year-old Zoe looked up at her new teacher and asked sweetly, "Why are you so ___?"
    side: yellow
    answers: [old, tall, grumpy, wrinkly, hairy, smelly, bald, boring]
