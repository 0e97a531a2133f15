title: Sport and hobbies
kind: blanks
rating: family
cards:
  - text: The referee couldn't find his red card, so he sent the striker off by holding up a ___.
    side: pink
    answers: [tomato, slice of ham, finger, bus pass, Valentine card, stop sign, lobster, photo of his mum]
    retort: She's not angry. She's just disappointed.
  - text: After nine hours by the lake, Grandpa proudly posed for a photo with the ___ he had caught.
    side: yellow
    answers: [old boot, fish, cold, shopping trolley, duck, shark, scuba diver, mermaid]
  - text: The weightlifter bent down, took a deep breath and heaved. The whole stadium heard his ___ go.
    side: pink
    answers: [shorts, back, knees, elastic, belt, hip, breakfast, ringtone]
  - text: Shanice broke the world sprint record, mainly because a ___ was right behind her.
    side: yellow
    answers: [lion, wasp, zombie, bull, goose, steamroller, dentist, maths teacher]
  - text: Her racket snapped on match point, but Tess won the tennis final using a ___.
    side: pink
    answers: [frying pan, flip-flop, guitar, spoon, broom, waffle, fly swatter, ball boy]
  - text: Max has only been juggling for a week, so it was brave of the lady in the front row to lend him her ___.
    side: yellow
    answers: [baby, puppy, handbag, eggs, glasses, false teeth, poodle, husband]
    retort: She says there's no hurry to catch him.
  - text: Our team would look a lot scarier if the mascot wasn't a ___.
    side: pink
    answers: [bunny, kitten, snail, marshmallow, teapot, daffodil, baked potato, cupcake]
  - text: The marathon winner was disqualified when photos showed her on a ___ at mile ten.
    side: yellow
    answers: [bus, bike, horse, sofa, pogo stick, skateboard, sun lounger, camel]
  - text: Fourteen goals down at half-time, our coach put away the oranges and handed each of us a ___.
    side: pink
    answers: [tissue, beer, lemon, disguise, bus ticket, white flag, prayer book, map of the pitch]
    retort: The goal is the thing with the net.
  - text: "\"It's supposed to be a vase,\" sighed Ken at pottery class. \"But I suppose we could use it as a ___.\""
    side: yellow
    answers: [bowl, doorstop, hat, paperweight, potty, frisbee, weapon, warning]
  - text: The figure skater spun faster and faster until her ___ landed in the judges' laps.
    side: pink
    answers: [wig, skirt, skates, partner, lunch, necklace, tiara, eyelashes]
  - text: Ladies and gentlemen, in the red corner, the wrestler whose deadly secret weapon is his ___!
    side: yellow
    answers: [breath, belly, armpit, little finger, mum, tickle, recorder, poetry]
    retort: Nobody has lasted past the second verse.
  - text: My brother is so lazy that he has strapped his step counter to the ___.
    side: pink
    answers: [dog, washing machine, toddler, hamster, ceiling fan, postman, windmill, trampoline]
  - text: The racing driver lost his lead on the final lap when he pulled over for a ___.
    side: yellow
    answers: [toilet break, burger, nap, selfie, hedgehog, hitchhiker, car wash, parking ticket]
  - text: Mum is so competitive that she brought her own ___ to the parents' race.
    side: pink
    answers: [trophy, coach, stopwatch, bike, cheerleaders, horse, tripwire, lawyer]
    retort: She came fourth, pending appeal.
