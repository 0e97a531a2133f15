title: Fun and games
kind: super-match
rating: family
cards:
  - text: "___ ball"
    side: gold
    answers: [foot, basket, tennis]
  - text: "Fun ___"
    side: plain
    answers: [fair, run, times]
  - text: "___ game"
    side: plain
    answers: [board, video, card]
  - text: "Magic ___"
    side: gold
    answers: [wand, trick, carpet]
  - text: "___ party"
    side: gold
    answers: [birthday, tea, surprise]
  - text: "Super ___"
    side: plain
    answers: [man, hero, market]
  - text: "Pool ___"
    side: plain
    answers: [table, party, cue]
  - text: "Gold ___"
    side: gold
    answers: [medal, fish, ring]
  - text: "___ music"
    side: gold
    answers: [pop, rock, classical]
  - text: "Tennis ___"
    side: plain
    answers: [ball, racket, court]
  - text: "___ dancing"
    side: plain
    answers: [ballroom, ballet, tap]
  - text: "___ lesson"
    side: gold
    answers: [maths, swimming, driving]
  - text: "___ story"
    side: gold
    answers: [bedtime, Toy, love]
  - text: "Fairy ___"
    side: plain
    answers: [tale, lights, godmother]
  - text: "Dance ___"
    side: plain
    answers: [floor, moves, class]
  - text: "Treasure ___"
    side: gold
    answers: [chest, hunt, map]
  - text: "___ show"
    side: gold
    answers: [TV, talent, puppet]
  - text: "Pirate ___"
    side: plain
    answers: [ship, hat, flag]
  - text: "___ jump"
    side: plain
    answers: [high, long, bungee]
  - text: "Rock ___"
    side: gold
    answers: [and roll, star, climbing]
  - text: "Dead ___"
    side: gold
    answers: [end, body, Sea]
  - text: "Pop ___"
    side: plain
    answers: [corn, music, star]
  - text: "___ band"
    side: plain
    answers: [rubber, rock, brass]
  - text: "School ___"
    side: gold
    answers: [uniform, bus, bag]
  - text: "___ race"
    side: gold
    answers: [egg and spoon, horse, sack]
  - text: "Football ___"
    side: plain
    answers: [match, pitch, boots]
  - text: "Cricket ___"
    side: plain
    answers: [bat, ball, match]
  - text: "Golf ___"
    side: gold
    answers: [ball, club, course]
  - text: "Art ___"
    side: gold
    answers: [gallery, class, work]
  - text: "Good ___"
    side: plain
    answers: [morning, luck, night]
  - text: "Bowling ___"
    side: plain
    answers: [ball, alley, pin]
  - text: "Boxing ___"
    side: gold
    answers: [Day, gloves, ring]
  - text: "___ night"
    side: gold
    answers: [good, mid, last]
  - text: "___ puppet"
    side: plain
    answers: [sock, hand, finger]
  - text: "___ hunt"
    side: plain
    answers: [treasure, egg, fox]
  - text: "Secret ___"
    side: gold
    answers: [agent, code, Santa]
  - text: "___ guitar"
    side: gold
    answers: [electric, acoustic, bass]
  - text: "Lucky ___"
    side: plain
    answers: [charm, number, dip]
  - text: "___ player"
    side: plain
    answers: [football, tennis, record]
  - text: "Musical ___"
    side: gold
    answers: [chairs, instrument, statues]
  - text: "Sports ___"
    side: gold
    answers: [day, car, bag]
  - text: "Video ___"
    side: plain
    answers: [game, camera, call]
  - text: "___ stick"
    side: plain
    answers: [walking, lip, hockey]
  - text: "Goal ___"
    side: gold
    answers: [keeper, post, kick]
  - text: "___ test"
    side: gold
    answers: [driving, spelling, blood]
  - text: "Prince ___"
    side: plain
    answers: [Charming, William, Harry]
  - text: "___ number"
    side: plain
    answers: [phone, lucky, odd]
  - text: "Book ___"
    side: gold
    answers: [shelf, worm, mark]
  - text: "___ money"
    side: gold
    answers: [pocket, Monopoly, prize]
  - text: "Paint ___"
    side: plain
    answers: [brush, pot, ball]
  - text: "___ work"
    side: plain
    answers: [home, hard, house]
  - text: "First ___"
    side: gold
    answers: [aid, place, class]
  - text: "___ mark"
    side: gold
    answers: [question, book, exclamation]
  - text: "Double ___"
    side: plain
    answers: [decker, bed, trouble]
  - text: "___ word"
    side: plain
    answers: [cross, pass, swear]
  - text: "Roller ___"
    side: gold
    answers: [coaster, skates, blades]
  - text: "___ club"
    side: gold
    answers: [football, night, golf]
  - text: "Ghost ___"
    side: plain
    answers: [train, story, busters]
  - text: "King ___"
    side: plain
    answers: [Charles, Kong, size]
  - text: "Captain ___"
    side: gold
    answers: [Hook, America, Underpants]
  - text: "Card ___"
    side: gold
    answers: [game, board, trick]
  - text: "Party ___"
    side: plain
    answers: [hat, bag, games]
  - text: "Under ___"
    side: plain
    answers: [pants, ground, water]
  - text: "New ___"
    side: gold
    answers: [Year, York, Zealand]
  - text: "___ bat"
    side: gold
    answers: [cricket, baseball, vampire]
  - text: "Movie ___"
    side: plain
    answers: [star, night, theatre]
  - text: "___ prize"
    side: plain
    answers: [first, star, Nobel]
  - text: "Love ___"
    side: gold
    answers: [heart, you, letter]
  - text: "___ ride"
    side: gold
    answers: [bike, horse, fairground]
  - text: "Play ___"
    side: plain
    answers: [ground, time, station]
  - text: "___ fight"
    side: plain
    answers: [pillow, food, snowball]
  - text: "Easter ___"
    side: gold
    answers: [egg, bunny, holidays]
  - text: "___ mask"
    side: gold
    answers: [face, gas, Halloween]
  - text: "Toy ___"
    side: plain
    answers: [Story, box, shop]
  - text: "___ camera"
    side: plain
    answers: [video, speed, digital]
  - text: "Big ___"
    side: gold
    answers: [Ben, brother, Mac]
  - text: "___ castle"
    side: gold
    answers: [sand, bouncy, Windsor]
  - text: "Drum ___"
    side: plain
    answers: [stick, roll, kit]
