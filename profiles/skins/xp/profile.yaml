format: 1
game: minesweeper
description: Windows XP Minesweeper, Minesweeper X, Arbiter and the web sites with their look
rules:
  first_click: safe
  sizes: {8x8: 10, 9x9: 10, 16x16: 40, 30x16: 99}
  settle: 0
controls:
  # Some web sites know only the face.
  restart: [{key: F2}, {wait: 100}, {click: {at: [0.5, 0], offset: [0, -1.7]}}, {wait: 100}]
  dialog: [{key: Return}]  # A record time asks for a name.
