title: On the telly
kind: blanks
rating: family
cards:
  - text: Our quiz show is so cheap that tonight's star prize is a ___.
    side: pink
    answers: [pencil, penny, sticker, toilet roll, tea bag, paper clip, used tissue, ride home]
  - text: "\"It's a lovely cake,\" said the judge, \"but I wasn't expecting the ___.\""
    side: yellow
    answers: [hair, sardines, chilli, explosion, toenail, gravy, wasp, screaming]
    retort: It does that if you beat the eggs too hard.
  - text: And here, whispers the wildlife presenter, we see the teenager leave its den in search of ___.
    side: pink
    answers: [food, Wi-Fi, money, a charger, a mate, clean socks, a lift, an argument]
  - text: The antiques expert turned Gran's precious vase over and told her it was a ___.
    side: yellow
    answers: [fake, jam jar, bomb, dog bowl, traffic cone, false leg, Roman toilet, potty]
    retort: And she's been serving punch in it for years.
  - text: The singing contest was so bad that the winner was a ___.
    side: pink
    answers: [donkey, parrot, car alarm, kettle, goat, squeaky door, burp, mime]
    retort: And he thoroughly deserved it.
  - text: The special effects money ran out, so the monster is being played by a ___.
    side: yellow
    answers: [sock, poodle, cardboard box, toddler, mop, guinea pig, rubber duck, grandma]
  - text: Grandma was on the news for three seconds, and she spent them ___.
    side: pink
    answers: [waving, picking her nose, swearing, sleeping, dancing, burping, doing her hair, robbing a bank]
  - text: '"It slices, it dices," cried the man on the shopping channel, "and oh dear, there goes my ___."'
    side: yellow
    answers: [finger, tie, wig, watch, microphone, job, assistant, lunch]
  - text: The kissing scene took forty takes, because the leading man's ___ kept falling off.
    side: pink
    answers: [wig, moustache, trousers, nose, hat, glasses, wooden leg, horse]
  - text: The survival expert says that in an emergency you can eat your own ___.
    side: yellow
    answers: [underpants, shoes, leg, bogeys, hair, tent, words, cameraman]
    retort: Don't look so worried, camera two.
  - text: '"Talk us through that wonderful goal, Jess." "Well, Clive, I was actually aiming for the ___."'
    side: pink
    answers: [referee, crowd, corner flag, goalkeeper, pigeon, car park, other end, hot dog stand]
  - text: "Next on the Boring Channel: three hours of live ___."
    side: yellow
    answers: [paint drying, golf, knitting, fishing, ironing, snail racing, queuing, politics]
  - text: Tonight's house hunters want six bedrooms and a sea view. They can afford a ___.
    side: pink
    answers: [garage, cardboard box, postcard, tent, kennel, beach towel, seagull, doorknob]
    retort: But the agent says it has great potential.
  - text: They've remade Jaws for younger viewers. This time the beach is terrorised by a ___.
    side: yellow
    answers: [goldfish, rubber duck, seagull, baby shark, toddler, crab, fish finger, flip-flop]
