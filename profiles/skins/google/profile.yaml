format: 1
game: minesweeper
description: Google's Minesweeper
rules:
  first_click: opening
  sizes: {10x8: 10, 18x14: 40, 24x20: 99}
  settle: 250  # Flying tiles hide cells for a moment.
  click_interval: 20
