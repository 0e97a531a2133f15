title: Fun and games
kind: super-match
rating: family
cards:
  - text: "___ ball"
    side: gold
    answers: [foot, basket, beach]
  - text: "Happy ___"
    side: plain
    answers: [birthday, New Year, ending]
  - text: "___ game"
    side: plain
    answers: [video, board, card]
  - text: "Magic ___"
    side: gold
    answers: [wand, trick, carpet]
  - text: "___ party"
    side: gold
    answers: [birthday, tea, surprise]
  - text: "Super ___"
    side: plain
    answers: [man, hero, market]
  - text: "___ board"
    side: plain
    answers: [skate, surf, chess]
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
    answers: [ballroom, tap, line]
  - text: "Swimming ___"
    side: gold
    answers: [pool, lesson, goggles]
  - text: "___ story"
    side: gold
    answers: [bedtime, ghost, love]
  - text: "Fairy ___"
    side: plain
    answers: [tale, godmother, dust]
  - text: "___ book"
    side: plain
    answers: [comic, note, library]
  - text: "Treasure ___"
    side: gold
    answers: [chest, hunt, map]
  - text: "___ show"
    side: gold
    answers: [talent, TV, puppet]
  - text: "Pirate ___"
    side: plain
    answers: [ship, hat, flag]
  - text: "___ jump"
    side: plain
    answers: [high, long, bungee]
  - text: "Rock ___"
    side: gold
    answers: [and roll, star, climbing]
  - text: "___ race"
    side: gold
    answers: [horse, relay, sack]
  - text: "Pop ___"
    side: plain
    answers: [corn, music, star]
  - text: "___ band"
    side: plain
    answers: [rubber, rock, brass]
  - text: "School ___"
    side: gold
    answers: [bus, teacher, uniform]
  - text: "___ puzzle"
    side: gold
    answers: [jigsaw, crossword, picture]
  - text: "Football ___"
    side: plain
    answers: [player, team, match]
  - text: "___ club"
    side: plain
    answers: [golf, night, book]
  - text: "Golf ___"
    side: gold
    answers: [ball, club, course]
  - text: "___ ticket"
    side: gold
    answers: [train, lottery, golden]
  - text: "Good ___"
    side: plain
    answers: [morning, luck, night]
  - text: "___ time"
    side: plain
    answers: [bed, dinner, play]
  - text: "Bad ___"
    side: gold
    answers: [luck, news, breath]
  - text: "___ night"
    side: gold
    answers: [good, mid, movie]
  - text: "Top ___"
    side: plain
    answers: [hat, secret, ten]
  - text: "___ day"
    side: plain
    answers: [birth, rainy, Mother's]
  - text: "Secret ___"
    side: gold
    answers: [agent, code, Santa]
  - text: "___ man"
    side: gold
    answers: [snow, super, spider]
  - text: "Lucky ___"
    side: plain
    answers: [charm, number, star]
  - text: "___ player"
    side: plain
    answers: [football, piano, record]
  - text: "Red ___"
    side: gold
    answers: [carpet, rose, nose]
  - text: "___ line"
    side: gold
    answers: [finish, straight, clothes]
  - text: "Blue ___"
    side: plain
    answers: [sky, whale, berry]
  - text: "___ stick"
    side: plain
    answers: [walking, lip, hockey]
  - text: "Green ___"
    side: gold
    answers: [grass, house, light]
  - text: "___ test"
    side: gold
    answers: [spelling, driving, blood]
  - text: "Black ___"
    side: plain
    answers: [hole, cat, and white]
  - text: "___ number"
    side: plain
    answers: [phone, lucky, odd]
  - text: "White ___"
    side: gold
    answers: [House, chocolate, lie]
  - text: "___ money"
    side: gold
    answers: [pocket, prize, paper]
  - text: "High ___"
    side: plain
    answers: [five, school, heels]
  - text: "___ work"
    side: plain
    answers: [home, team, fire]
  - text: "First ___"
    side: gold
    answers: [aid, place, class]
  - text: "___ mark"
    side: gold
    answers: [question, book, birth]
  - text: "Double ___"
    side: plain
    answers: [bed, trouble, decker]
  - text: "___ word"
    side: plain
    answers: [pass, cross, magic]
  - text: "Roller ___"
    side: gold
    answers: [coaster, skates, blades]
  - text: "___ skating"
    side: gold
    answers: [ice, roller, figure]
  - text: "Ghost ___"
    side: plain
    answers: [story, town, busters]
  - text: "___ queen"
    side: plain
    answers: [drama, dancing, snow]
  - text: "Captain ___"
    side: gold
    answers: [America, Hook, Marvel]
  - text: "___ lesson"
    side: gold
    answers: [piano, swimming, driving]
  - text: "Party ___"
    side: plain
    answers: [hat, games, animal]
  - text: "___ cup"
    side: plain
    answers: [tea, World, coffee]
  - text: "New ___"
    side: gold
    answers: [Year, York, Zealand]
  - text: "___ bat"
    side: gold
    answers: [baseball, cricket, vampire]
  - text: "Movie ___"
    side: plain
    answers: [star, night, ticket]
  - text: "___ prize"
    side: plain
    answers: [first, Nobel, grand]
  - text: "Love ___"
    side: gold
    answers: [letter, song, story]
  - text: "___ ride"
    side: gold
    answers: [bike, pony, piggyback]
  - text: "Play ___"
    side: plain
    answers: [ground, time, date]
  - text: "___ fight"
    side: plain
    answers: [pillow, food, snowball]
  - text: "Easter ___"
    side: gold
    answers: [egg, bunny, Sunday]
  - text: "___ mask"
    side: gold
    answers: [face, Halloween, gas]
  - text: "Toy ___"
    side: plain
    answers: [Story, box, car]
  - text: "___ camera"
    side: plain
    answers: [video, digital, speed]
  - text: "Big ___"
    side: gold
    answers: [Ben, Bang, foot]
  - text: "___ power"
    side: gold
    answers: [super, solar, flower]
  - text: "Drum ___"
    side: plain
    answers: [stick, roll, kit]
