title: Little ones
kind: super-match
rating: little
cards:
  - text: "Eat your ___"
    side: gold
    answers: [🍽 dinner, 🥦 vegetables, 🥣 breakfast]
  - text: "Jam ___"
    side: plain
    answers: [🥪 sandwich, 🍩 doughnut, 🥧 tart]
  - text: "___ milkshake"
    side: gold
    answers: [🍓 strawberry, 🍫 chocolate, 🍌 banana]
  - text: "Make a ___"
    side: plain
    answers: [⭐ wish, 🎂 cake, 🙃 mess]
  - text: "Fly a ___"
    side: gold
    answers: [🪁 kite, 🛩 plane, 🚁 helicopter]
  - text: "Cuddle a ___"
    side: plain
    answers: [🧸 teddy, 🐶 puppy, 👶 baby]
  - text: "Wash the ___"
    side: gold
    answers: [🍽 dishes, 🚗 car, 🐶 dog]
  - text: "Scared of ___"
    side: plain
    answers: [🕷 spiders, 🌑 the dark, 👹 monsters]
  - text: "Sit on a ___"
    side: gold
    answers: [🪑 chair, 🛋 sofa, 🐴 horse]
  - text: "Blow a ___"
    side: plain
    answers: [💋 kiss, 🫧 bubble, 🎺 trumpet]
  - text: "Paint a ___"
    side: gold
    answers: [🖼 picture, 🏠 house, 🌈 rainbow]
  - text: "Catch a ___"
    side: plain
    answers: [⚽ ball, 🐟 fish, 🤧 cold]
  - text: "Feed the ___"
    side: gold
    answers: [🦆 ducks, 🐦 birds, 🐱 cat]
  - text: "Shake your ___"
    side: plain
    answers: [🙆 head, 🍑 bottom, 🙌 hands]
  - text: "Wear a ___"
    side: gold
    answers: [👒 hat, 🧥 coat, 👗 dress]
  - text: "Go to ___"
    side: plain
    answers: [🛌 bed, 🏫 school, 🌳 the park]
  - text: "Play the ___"
    side: gold
    answers: [🎹 piano, 🎸 guitar, 🥁 drums]
  - text: "Touch your ___"
    side: plain
    answers: [🦶 toes, 👃 nose, 🙆 head]
  - text: "Put on your ___"
    side: gold
    answers: [👟 shoes, 🧥 coat, 👒 hat]
  - text: "Drink your ___"
    side: plain
    answers: [🥛 milk, 💧 water, 🧃 juice]
  - text: "Build a ___"
    side: gold
    answers: [🏠 house, ⛄ snowman, 🏰 sandcastle]
  - text: "Pick a ___"
    side: plain
    answers: [🌸 flower, 🃏 card, 🔢 number]
  - text: "Hop like a ___"
    side: gold
    answers: [🐰 bunny, 🐸 frog, 🦘 kangaroo]
  - text: "As big as a ___"
    side: plain
    answers: [🏠 house, 🐳 whale, 🚌 bus]
