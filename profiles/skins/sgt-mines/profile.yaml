format: 1
game: minesweeper
description: Mines from Simon Tatham's puzzle collection
# The status bar stays in the window's corner, however far that is from the board.
counter: {at: [0, 1], offset: [-30, 0.5], size: [44, 24], fraction: true}
rules:
  first_click: opening
  flags_to_win: false
  sizes: {9x9: 10, 16x16: 40, 30x16: 99}
  chord: middle
  settle: 0
controls:
  restart: [{key: n}]
frame: ["#999999", "#ffffff"]
# Lines keep their width when the window is resized, and digits take the desktop's font.
tolerance: {rim: 1.4, ink: 1.2, shape: 1.7}
looks:
  covered: [covered-15.png, covered-20.png, covered-35.png, covered-75.png]
  0: [0-15.png, 0-20.png, 0-35.png, 0-75.png, 0-overflagged.png]
  1: [1.png, 1-overflagged.png]
  2: [2.png, 2-overflagged.png]
  3: [3.png, 3-overflagged.png]
  4: [4.png, 4-overflagged.png]
  5: [5.png, 5-overflagged.png]
  6: [6.png, 6-overflagged.png]
  7: [7.png, 7-overflagged.png]
  8: 8.png
  flag: [flag-15.png, flag-20.png, flag-35.png]
  mine: [mine-20.png, mine-35.png]
