format: 1
game: minesweeper
description: KMines, in its default theme
rules:
  first_click: opening
  flags_to_win: false
  sizes: {9x9: 10, 16x16: 40, 30x16: 99}
  chord: middle
controls:
  restart: [{key: Ctrl+N}]
  dialog: [{key: Escape}]
  dialog_titles: ["Reset? — KMines", "High Scores — KMines"]
# The window's shading shows through the open cells, so only the rim tells them well from covered ones.
tolerance: {face: 1.5, rim: 0.75, ink: 1.5, shape: 1.3}
looks:
  covered: &raised
    face: "#bebebe"
    stripes:
      - {sides: top, colour: "#cdcdcd", width: 0.125}
      - {sides: right, colour: "#b9b9b9", width: 0.125}
      - {sides: bottom, colour: "#adadad", width: 0.125}
      - {sides: [left, top, right, bottom], colour: "#a0a0a0"}
    ink: "#d8d8d8"  # The gloss.
    size: [0.75, 0.75]
    shape: ["6553", "5543", "233.", "723.", "1...", "...2"]
  0:
    - &open {face: "#adadad", stripes: [{sides: [left, top, right, bottom], colour: "#b9b9b9"}]}
    - {face: "#c0c0c0", stripes: [{sides: [left, top, right, bottom], colour: "#c6c6c6"}]}
    # Where the edge of the shading crosses a cell.
    - {face: "#b0b0b0", stripes: [{sides: top, colour: "#bebebe", width: 0.4}, &lines {sides: [left, right, bottom], colour: "#bababa"}]}
    - {face: "#b8b8b8", stripes: [{sides: bottom, colour: "#acacac", width: 0.4}, *lines]}
    - {face: "#bababa", stripes: [{sides: bottom, colour: "#aaaaaa", width: 0.2}, {sides: [left, top, right], colour: "#c0c0c0"}]}
  1:
    - {<<: *open, ink: "#000081", size: [0.54, 0.79],
       shape: [".692.", "87#2.", "3.#2.", "..#2.", "..#2.", "..#2.", "23#32", "99998"]}
  2:
    - {<<: *open, ink: "#008100", size: [0.54, 0.79],
       shape: [".787.", "79497", "43.78", "..2#5", ".297.", "296..", "79322", "9###9"]}
  3:
    - {<<: *open, ink: "#806600", size: [0.58, 0.83],
       shape: [".6886.", "6#55#6", "23..#6", "..5872", "..4794", "33..98", "7#55#7", ".6886."]}
  4:
    - {<<: *open, ink: "#681957", size: [0.62, 0.79],
       shape: ["...98.", "..798.", ".3968.", ".9368.", "67.69.", "999##8", "444793", "...58."]}
  5:
    - {<<: *open, ink: "#bc0000", size: [0.58, 0.79],
       shape: ["5####4", "6#2...", "6#22..", "7#9##3", "34.2#8", "22..98", "8934#6", "28996."]}
  6:
    - {<<: *open, ink: "#8c0000", size: [0.56, 0.83],
       shape: [".687.", "49485", "85...", "98993", "97.68", "85.49", "59487", ".687."]}
  7:
    - {<<: *open, ink: "#b35800", size: [0.54, 0.79],
       shape: ["89999", "33378", "...93", "..67.", "..93.", ".49..", ".67..", ".75.."]}
  8:
    - {<<: *open, ink: "#323232", size: [0.58, 0.83],
       shape: [".6886.", "6#44#6", "6#..#7", ".89882", "4#55#5", "89..89", "7#43#7", ".6886."]}
  flag:
    - {<<: *raised, ink: "#380505", accent: "#891717", size: [0.62, 0.67],
       shape: ["63......", "8.......", "8.......", "8....2..", "8.......", "5.......", "5.......", "5......."],
       accent_shape: ["........", ".#8542..", ".#97532.", ".#9862..", ".743....", "........", "........", "........"]}
  question:
    - {<<: *raised, ink: "#000000", size: [0.50, 0.75],
       shape: ["69983", "755#8", "...#8", "..8#3", ".7#4.", ".33..", ".8#2.", ".782."]}
  mine:
    - &mine {<<: *open, ink: "#000000", size: [0.73, 0.67],
             shape: ["..5358.5.", "36656983.", ".83.38#7.", "68426###6", "29999#9#.", ".######8.", ".3####9..", "..27962.."]}
    - {<<: *mine, face: "#fec95a"}
