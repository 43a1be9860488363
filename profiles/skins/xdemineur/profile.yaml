format: 1
game: minesweeper
description: xdemineur
counter: {at: [0, 0], offset: [0, -3.1], size: [5, 2.2]}
rules:
  first_click: any  # A new board already has an opening.
  sizes: {30x16: 99}
  flags_to_win: true
  chord: middle
  settle: 0
controls:
  restart: [{click: {at: [0.5, 0], offset: [0, -1.95]}}]  # The face.
frame: ["#7f7f7f", "#ffffff"]
tolerance: {face: 1.6, rim: 1.1, ink: 1.3, shape: 1.6}
looks:
  covered: covered.png
  0: 0.png
  1: 1.png
  2: 2.png
  3: 3.png
  4: 4.png
  5: 5.png
  6: 6.png
  7: 7.png
  8: 8.png
  flag: flag.png
  question: question.png
  mine: [mine.png, mine-exploded.png]
  wrong_flag: wrong_flag.png
