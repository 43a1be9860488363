format: 1
game: minesweeper
description: Windows 7 Minesweeper, blue
rules:
  first_click: opening
  sizes: {9x9: 10, 16x16: 40, 30x16: 99}
  settle: 120  # Openings ripple.
  click_interval: 40  # Faster clicks are reported to go astray.
  dialog_wait: 4000
controls:
  restart: [{key: F2}]
  dialog: [{key: Return}]  # This also starts the next game.
