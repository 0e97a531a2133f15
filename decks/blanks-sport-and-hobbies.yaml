title: Sport and hobbies
kind: blanks
rating: family
cards:
  - text: The referee couldn't find his red card, so he sent the striker off by holding up a ___.
    side: pink
    answers: [tomato, slice of ham, finger, bus pass, Valentine card, stop sign, lobster, photo of his mum]
  - text: Colin's belly flop emptied the entire pool and left the ___ stuck up a tree.
    side: yellow
    answers: [lifeguard, judges, rubber duck, diving board, swimming club, mayor, hot dog stand, shallow end]
  - text: After nine hours by the lake, Grandpa proudly posed for a photo with the ___ he had caught.
    side: pink
    answers: [boot, fish, cold, shopping trolley, duck, shark, scuba diver, mermaid]
  - text: The weightlifter bent down, took a deep breath and heaved. The whole stadium heard his ___ go.
    side: yellow
    answers: [shorts, back, knees, knicker elastic, belt, false teeth, breakfast, ringtone]
  - text: Mum is so bad at golf that so far today she has hit two trees and a ___.
    side: pink
    answers: [duck, window, car, squirrel, caddie, cow, helicopter, wedding party]
  - text: Shanice broke the world sprint record, mainly because a ___ was right behind her.
    side: yellow
    answers: [lion, wasp, zombie, bull, goose, steamroller, dentist, maths teacher]
  - text: Our goalkeeper has not moved all season, but he has made twelve saves with his ___.
    side: pink
    answers: [face, belly, feet, umbrella, deckchair, newspaper, flask, knitting]
  - text: '"Relax and breathe," said the yoga teacher, while two firefighters cut Bob free from his ___.'
    side: yellow
    answers: [mat, leotard, own legs, shorts, beard, headphones, neighbour, grandma]
  - text: The fight was stopped in round two, when the referee found a ___ in the champion's boxing glove.
    side: pink
    answers: [brick, horseshoe, mouse, sandwich, spring, teddy bear, love letter, smaller boxer]
  - text: Her racket snapped on match point, but Tess won the tennis final using a ___.
    side: yellow
    answers: [frying pan, flip-flop, guitar, spoon, broom, waffle, fly swatter, ball boy]
  - text: Uncle Femi's fingers are still stuck in the bowling ball, which made things awkward at the ___.
    side: pink
    answers: [wedding, office, dinner table, swimming pool, funeral, airport, piano recital, glove shop]
  - text: Only after jumping from the plane did Pete discover that he had packed a ___ in his parachute bag.
    side: yellow
    answers: [picnic, tent, duvet, tea towel, brick, hanky, bouncy castle, library book]
  - text: Max has only been juggling for a week, so it was brave of the lady in the front row to lend him her ___.
    side: pink
    answers: [baby, phone, handbag, eggs, glasses, false teeth, poodle, husband]
  - text: The karate master bowed, let out a terrible scream, missed the brick and chopped the ___ in half.
    side: yellow
    answers: [table, floor, referee, audience, building, mayor, tea trolley, birthday cake]
  - text: After three years and a lot of hammering, Dot has finished her jigsaw of a kitten. The picture on the box is of a ___.
    side: pink
    answers: [puppy, castle, train, horse, tiger, lighthouse, bowl of fruit, steak pie]
  - text: Our team would look a lot scarier if the mascot wasn't a ___.
    side: yellow
    answers: [bunny, kitten, snail, marshmallow, teapot, daffodil, baked potato, fairy cake]
  - text: Down the mountain came one ski, then the other ski, then Mum, clinging to a ___.
    side: pink
    answers: [tree, ski instructor, snowman, goat, sledge, yeti, hot chocolate, Saint Bernard]
  - text: The marathon winner was disqualified when photos showed her on a ___ at mile ten.
    side: yellow
    answers: [bus, bike, horse, sofa, pogo stick, zip wire, sun lounger, camel]
  - text: Fourteen goals down at half-time, our coach put away the oranges and handed each of us a ___.
    side: pink
    answers: [tissue, beer, lemon, disguise, bus ticket, white flag, prayer book, map of the pitch]
  - text: Losing badly at chess, Grandma pointed out of the window and slipped my queen into her ___.
    side: yellow
    answers: [pocket, handbag, mouth, tea, bra, knitting, slipper, trifle]
  - text: "\"It's supposed to be a vase,\" sighed Ken at pottery class. \"But I suppose we could use it as a ___.\""
    side: pink
    answers: [bowl, doorstop, hat, paperweight, potty, frisbee, weapon, warning]
  - text: The figure skater spun faster and faster until her ___ landed in the judges' laps.
    side: yellow
    answers: [wig, skirt, skates, partner, lunch, false teeth, tiara, eyelashes]
  - text: Mabel's prize marrow is so big that she's hollowed it out and uses it as a ___.
    side: pink
    answers: [house, canoe, shed, bath, caravan, sleeping bag, spare room, bus shelter]
  - text: The relay race took a short cut through a wedding, and the last runner crossed the line holding the ___.
    side: yellow
    answers: [bouquet, bride, cake, ring, vicar, champagne, microphone, groom's trousers]
  - text: Fifty years of collecting, and Mr Pym now owns the world's largest ball of ___.
    side: pink
    answers: [rubber bands, string, earwax, belly button fluff, chewing gum, foil, toenails, spaghetti]
  - text: "\"Good shot, Anjali,\" said the archery teacher. \"Now kindly take the arrow out of my ___.\""
    side: yellow
    answers: [bottom, hat, foot, sandwiches, tyre, flask, bagpipes, wig]
  - text: The surfer didn't mind the shark taking a bite of his board. But then it came back for his ___.
    side: pink
    answers: [leg, trunks, bottom, girlfriend, sandwiches, sunglasses, ketchup, autograph]
  - text: Big Stan has flattened all his ballroom partners, so tonight he is dancing the tango with a ___.
    side: yellow
    answers: [mop, dummy, chair, bear, mattress, fridge, coat stand, nervous waiter]
  - text: With no brakes and a steep hill ahead, the cyclist aimed for the nearest ___.
    side: pink
    answers: [hedge, haystack, pond, hospital, cow, bouncy castle, mattress shop, pub]
  - text: Edna will knit anything. This week she has made a little woolly jacket for the ___.
    side: yellow
    answers: [teapot, tortoise, bicycle, budgie, postbox, toilet seat, goldfish, vicar]
  - text: At the top of Everest, the exhausted climber was annoyed to find a ___ had got there first.
    side: pink
    answers: [goat, yeti, granny, school trip, pigeon, coffee shop, traffic warden, hen party]
  - text: Lily bounced so high on her new trampoline that she came down holding a ___.
    side: yellow
    answers: [bird, cloud, star, kite, chimney pot, satellite, pilot, harp]
  - text: "\"What a slam dunk!\" roared the commentator. \"What a pity that was the ___ and not the ball!\""
    side: pink
    answers: [referee, trophy, hot dog, mascot, coach's lunch, microphone, cheerleader, mayor's wig]
  - text: Ladies and gentlemen, in the red corner, the wrestler whose deadly secret weapon is his ___!
    side: yellow
    answers: [breath, belly, armpit, little finger, mum, tickle, poetry, recorder]
  - text: A year at the gym has paid off. Neville can now lift a ___ with hardly any help.
    side: pink
    answers: [feather, pencil, cup of tea, finger, doughnut, crisp, kitten, pint]
  - text: My brother is so lazy that he has strapped his step counter to the ___.
    side: yellow
    answers: [dog, washing machine, toddler, hamster, ceiling fan, postman, windmill, trampoline]
  - text: The racing driver lost his lead on the final lap when he pulled over for a ___.
    side: pink
    answers: [wee, burger, nap, selfie, hedgehog, hitchhiker, car wash, jumble sale]
  - text: The birdwatcher crawled three miles towards the call of the rare marsh warbler. It turned out to be a ___.
    side: yellow
    answers: [phone, pigeon, squeaky gate, kettle, car alarm, frog, cow with hiccups, whistling postman]
  - text: The horse stopped dead at the fence, but Lady Penelope carried on and landed in the ___.
    side: pink
    answers: [mud, pond, manure, hedge, brass band, beer tent, next county, judge's lap]
  - text: Mum is so competitive that she brought her own ___ to the parents' race.
    side: yellow
    answers: [trophy, coach, stopwatch, bike, cheerleaders, horse, tripwire, lawyer]
  - text: "\"Is this hole important?\" asked the new rower, plugging it with her ___."
    side: pink
    answers: [finger, sock, chewing gum, bobble hat, oar, sausage roll, lipstick, coach]
  - text: Our team has had the championship cup for just one night, and somebody has already left a ___ in it.
    side: yellow
    answers: [tea bag, sock, dent, goldfish, poo, kebab, nappy, set of teeth]
