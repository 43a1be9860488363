format: 1
game: minesweeper
description: Mines from Simon Tatham's puzzle collection
rules:
  first_click: opening
  sizes: {9x9: 10, 16x16: 40, 30x16: 99}
  chord: middle
  settle: 0
controls:
  restart: [{key: n}]
