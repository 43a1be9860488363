format: 1
game: minesweeper
description: Wine's winemine
rules:
  first_click: safe
  sizes: {9x9: 10, 16x16: 40, 30x16: 99}
  chord: middle
  settle: 0
  game_interval: 1020  # The clock's second seeds the board.
controls:
  restart: [{key: F2}]
  dialog: [{key: Return}]  # A best time opens two.
