title: Fun and games
kind: super-match
rating: family
cards:
  - text: "___ agent"
    side: gold
    answers: [secret, travel, estate]
  - text: "Bad ___"
    side: plain
    answers: [luck, boy, day]
  - text: "___ game"
    side: plain
    answers: [board, video, card]
  - text: "Magic ___"
    side: gold
    answers: [wand, trick, carpet]
  - text: "___ dress"
    side: gold
    answers: [wedding, fancy, summer]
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
  - text: "Spider ___"
    side: plain
    answers: [web, Man, plant]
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
    answers: [tale, lights, cake]
  - text: "Dance ___"
    side: plain
    answers: [floor, moves, class]
  - text: "Treasure ___"
    side: gold
    answers: [chest, hunt, map]
  - text: "___ show"
    side: gold
    answers: [TV, talent, puppet]
  - text: "Race ___"
    side: plain
    answers: [car, track, horse]
  - text: "___ jump"
    side: plain
    answers: [high, long, bungee]
  - text: "Rock ___"
    side: gold
    answers: [and roll, star, climbing]
  - text: "Last ___"
    side: gold
    answers: [night, chance, minute]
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
  - text: "Long ___"
    side: plain
    answers: [hair, jump, time]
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
  - text: "Game of ___"
    side: plain
    answers: [Thrones, football, cards]
  - text: "___ stick"
    side: plain
    answers: [walking, lip, hockey]
  - text: "Monkey ___"
    side: gold
    answers: [bars, business, nuts]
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
  - text: "___ shop"
    side: gold
    answers: [sweet, toy, corner]
  - text: "Hard ___"
    side: plain
    answers: [work, hat, luck]
  - text: "___ work"
    side: plain
    answers: [home, hard, house]
  - text: "First ___"
    side: gold
    answers: [aid, place, class]
  - text: "Time ___"
    side: gold
    answers: [travel, machine, out]
  - text: "Double ___"
    side: plain
    answers: [decker, bed, trouble]
  - text: "___ word"
    side: plain
    answers: [cross, pass, swear]
  - text: "___ bar"
    side: gold
    answers: [chocolate, snack, crow]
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
  - text: "___ board"
    side: gold
    answers: [white, skate, surf]
  - text: "Movie ___"
    side: plain
    answers: [star, night, theatre]
  - text: "___ song"
    side: plain
    answers: [pop, love, bird]
  - text: "Love ___"
    side: gold
    answers: [heart, you, letter]
  - text: "High ___"
    side: gold
    answers: [five, school, jump]
  - text: "Play ___"
    side: plain
    answers: [ground, time, station]
  - text: "___ fight"
    side: plain
    answers: [pillow, food, snowball]
  - text: "___ holiday"
    side: gold
    answers: [summer, bank, school]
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
  - text: "___ time"
    side: gold
    answers: [bed, dinner, play]
  - text: "Drum ___"
    side: plain
    answers: [stick, roll, kit]
