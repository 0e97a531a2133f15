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
  - text: "Ride a ___"
    side: gold
    answers: [🚲 bike, 🐴 horse, 🛴 scooter]
  - text: "Cuddle a ___"
    side: plain
    answers: [🧸 teddy, 🐶 puppy, 👶 baby]
  - text: "Wash your ___"
    side: gold
    answers: [🙌 hands, 🙂 face, 💇 hair]
  - text: "Climb a ___"
    side: plain
    answers: [🌳 tree, 🗻 mountain, 🪜 ladder]
  - text: "Fly a ___"
    side: gold
    answers: [🪁 kite, 🛫 plane, 🚁 helicopter]
  - text: "Blow a ___"
    side: plain
    answers: [💋 kiss, 🫧 bubble, 🎺 trumpet]
  - text: "Peel a ___"
    side: gold
    answers: [🍌 banana, 🥔 potato, 🥕 carrot]
  - text: "Catch a ___"
    side: plain
    answers: [⚽ ball, 🐟 fish, 🤧 cold]
  - text: "Feed the ___"
    side: gold
    answers: [🦆 ducks, 🐦 birds, 🐱 cat]
  - text: "Close your ___"
    side: plain
    answers: [👀 eyes, 👄 mouth, 🚪 door]
  - text: "Open the ___"
    side: gold
    answers: [🚪 door, 🪟 window, 📦 box]
  - text: "Go to ___"
    side: plain
    answers: [🛌 bed, 😴 sleep, 🏫 school]
  - text: "Play the ___"
    side: gold
    answers: [🎹 piano, 🎸 guitar, 🥁 drums]
  - text: "Touch your ___"
    side: plain
    answers: [🦶 toes, 👃 nose, 🙆 head]
  - text: "Put on your ___"
    side: gold
    answers: [👟 shoes, 🧥 coat, 👒 hat]
  - text: "___ on toast"
    side: plain
    answers: [🥫 beans, 🧀 cheese, 🍳 egg]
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
