# A sample of format 1, which every later version must still load.
format: 1
game: minesweeper
description: A grey skin
inset: 0.1
frame: ["#808080"]
tolerance: {face: 2, rim: 3, ink: 4, shape: 0.5}
looks:
  covered: covered.png
  0: &open {face: "#c0c0c0", stripes: [{sides: [left, top], colour: "#808080", width: 0.06}]}
  1:
    - {<<: *open, ink: "#0000ff", size: [0.44, 0.62], shape: ["..#.", ".5#."]}
    - {face: "#ffffff", ink: "#0000ff"}
rules: {first_click: opening, sizes: {9x9: 10, 30x16: 99}}
controls:
  restart: [{key: Ctrl+N}, {click: {at: [0.5, 0], offset: [0, -1.5]}}, {wait: 100}]
  dialog: {key: Return}
counter: {at: [0, 0], offset: [0.3, -2.4], size: [2.5, 1.5]}
