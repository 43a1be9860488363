format: 1
game: minesweeper
description: "Wine's winemine"
rules:
  sizes: {9x9: 10, 16x16: 40, 30x16: 99}
  flags_to_win: false
  chord: middle
  settle: 0
  game_interval: 1020
controls:
  restart: [{key: F2}]
  dialog: [{key: Return}]
  dialog_titles: ["Congratulations!", "Fastest Times"]
counter:
  at: [1, 0]
  offset: [-3, -2]
  size: [3.5, 1.95]
frame: ["#000000"]
tolerance:
  face: 1.7
  rim: 1.2
  ink: 1.4
  shape: 2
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
  mine: [mine.png, mine-2.png]
  wrong_flag: wrong_flag.png
