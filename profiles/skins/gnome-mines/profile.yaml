format: 1
game: minesweeper
description: GNOME Mines
rules:
  first_click: opening
  sizes: {8x8: 10, 16x16: 40, 30x16: 99}
  chord: middle
  dialog_wait: 2000
controls:
  restart: [{key: Ctrl+R}]
  dialog: [{key: Escape}]  # The score is saved as the dialog closes.
