title: Little ones
kind: super-match
rating: little
cards:
  - text: "Read a ___"
    side: gold
    answers: [📖 book, 🧚 story, 🦸 comic]
  - text: "Jam ___"
    side: plain
    answers: [🥪 sandwich, 🍩 doughnut, 🥧 tart]
  - text: "___ milkshake"
    side: gold
    answers: [🍓 strawberry, 🍫 chocolate, 🍌 banana]
  - text: "___ and chips"
    side: plain
    answers: [🐟 fish, 🌭 sausage, 🍔 burger]
  - text: "Ride a ___"
    side: gold
    answers: [🚲 bike, 🐴 horse, 🛴 scooter]
  - text: "Brush your ___"
    side: plain
    answers: [🦷 teeth, 💇 hair, 🐶 dog]
  - text: "Wash your ___"
    side: gold
    answers: [🙌 hands, 🙂 face, 💇 hair]
  - text: "Climb a ___"
    side: plain
    answers: [🌳 tree, 🗻 mountain, 🪜 ladder]
  - text: "Fly a ___"
    side: gold
    answers: [🪁 kite, 🛫 plane, 🚁 helicopter]
  - text: "Drive a ___"
    side: plain
    answers: [🚗 car, 🚌 bus, 🚜 tractor]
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
  - text: "Bake a ___"
    side: plain
    answers: [🎂 cake, 🥧 pie, 🍪 cookie]
  - text: "Hop like a ___"
    side: gold
    answers: [🐰 bunny, 🐸 frog, 🦘 kangaroo]
  - text: "Roar like a ___"
    side: plain
    answers: [🦁 lion, 🐯 tiger, 🦖 dinosaur]
