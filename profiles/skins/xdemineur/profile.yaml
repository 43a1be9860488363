format: 1
game: minesweeper
description: xdemineur
rules:
  first_click: any  # A new board already has an opening.
  sizes: {30x16: 99}
  flags_to_win: true
  chord: middle
  settle: 0
controls:
  restart: [{click: {at: [0.5, 0], offset: [0, -1.95]}}]  # The face.
