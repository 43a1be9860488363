format: 1
game: minesweeper
description: GNOME Mines
# The side panel does not scale with the board.
counter: {at: [1, 0], offset: [0, -1], size: [20, 7], fraction: true}
rules:
  first_click: opening
  flags_to_win: false
  sizes: {8x8: 10, 16x16: 40, 30x16: 99}
  chord: left
  dialog_wait: 2000
controls:
  restart: [{key: Ctrl+R}]
  dialog: [{key: Escape}]  # The score is saved as the dialog closes.
  dialog_titles: ["Congratulations!"]
frame: ["#f6f5f4", "#2c2c2e"]  # The light style and the dark one, which also fills the gaps.
# The gap between cells keeps its width when the window is resized.
tolerance: {rim: 1.8, shape: 1.3}
looks:
  covered: [covered-small.png, covered-large.png, covered-small-dark.png, covered-large-dark.png]
  0: [0-small.png, 0-large.png, 0-small-dark.png, 0-large-dark.png]
  1: [1-small.png, 1-large.png, 1-small-dark.png, 1-large-dark.png]
  2: [2-small.png, 2-large.png, 2-small-dark.png, 2-large-dark.png]
  3: [3-small.png, 3-large.png, 3-small-dark.png, 3-large-dark.png]
  4: [4-small.png, 4-large.png, 4-small-dark.png, 4-large-dark.png]
  5: [5-small.png, 5-large.png, 5-small-dark.png, 5-large-dark.png]
  6: [6-small.png, 6-large.png, 6-small-dark.png, 6-large-dark.png]
  7: [7-small.png, 7-large.png, 7-small-dark.png, 7-large-dark.png]
  8: [8-small.png, 8-large.png, 8-small-dark.png, 8-large-dark.png]
  flag: [flag-small.png, flag-large.png, flag-lost-small.png, flag-lost-large.png,
         flag-small-dark.png, flag-large-dark.png, flag-lost-small-dark.png, flag-lost-large-dark.png]
  question: [question-small.png, question-large.png, question-lost-small.png, question-lost-large.png,
             question-small-dark.png, question-large-dark.png, question-lost-small-dark.png, question-lost-large-dark.png]
  mine: [mine-small.png, mine-large.png, mine-exploded-small.png, mine-exploded-large.png,
         mine-small-dark.png, mine-large-dark.png, mine-exploded-small-dark.png, mine-exploded-large-dark.png]
  wrong_flag: [wrong_flag-small.png, wrong_flag-large.png, wrong_flag-small-dark.png, wrong_flag-large-dark.png]
