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
frame: ["#4a5570", "#747e98", "#a3acc2", "#ccd2de"]
# Tiles shade across the board, and covered ones cast shadows on their neighbours.
tolerance: {face: 1.3, rim: 3.5, ink: 1.8, shape: 1.9}
looks:
  covered:
    - {face: "#9ecafb", stripes: [{sides: [left, top], colour: "#a9d1f8", width: 0.125},
                                   {sides: [right, bottom], colour: "#526a91", width: 0.125}]}
    - {face: "#7eacf9", stripes: [{sides: [left, top], colour: "#92bff9", width: 0.125},
                                   {sides: [right, bottom], colour: "#49628e", width: 0.125}]}
    - &raised {face: "#6489ef", stripes: [{sides: [left, top], colour: "#7198ee", width: 0.125},
                                   {sides: [right, bottom], colour: "#3c4f8c", width: 0.125}]}
    - {face: "#4a5fd8", stripes: [{sides: [left, top], colour: "#536bdb", width: 0.125},
                                   {sides: [right, bottom], colour: "#2b367b", width: 0.125}]}
    - {face: "#3846c1", stripes: [{sides: [left, top], colour: "#3c4bc1", width: 0.125},
                                   {sides: [right, bottom], colour: "#21296d", width: 0.125}]}
    - {<<: *raised, face: "#9ecafb", ink: "#c8f4ff", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
    - {<<: *raised, face: "#7eacf9", ink: "#a8d6ff", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
    - {<<: *raised, face: "#6489ef", ink: "#8eb3fd", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
    - {<<: *raised, face: "#4a5fd8", ink: "#7489e6", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
    - {<<: *raised, face: "#3846c1", ink: "#6270cf", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
  0:
    - &open {face: "#c8cee5", stripes: [&line {sides: [right, bottom], colour: "#000000", width: 0.055}]}
    - {<<: *open, face: "#e5ebf6"}
    - {<<: *open, face: "#b3b7d5"}
    - {<<: *open, stripes: &shadow [{sides: [left, top], colour: "#606060", width: 0.13}, *line]}
    - {<<: *open, stripes: &wide_shadow [{sides: [left, top], colour: "#606060", width: 0.19}, *line]}
    - {<<: *open, face: "#b3b7d5", ink: "#d1d5f3", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
  1:
    - &one {<<: *open, ink: "#3f4fbe", size: [0.42, 0.72],
            shape: ["2474.", "#9#4.", ".4#4.", ".4#4.", ".4#4.", ".4#4.", ".4#4.", "67#76", "####9"]}
    - {<<: *one, face: "#e5ebf6"}
    - {<<: *one, face: "#b3b7d5"}
    - {<<: *one, stripes: *shadow}
    - {<<: *one, stripes: *wide_shadow}
    - {<<: *one, ink: "#50566c"}  # As a GIF's palette leaves it.
  2:
    - &two {<<: *open, ink: "#1b6800", size: [0.44, 0.72],
            shape: [".7#6.", "677#6", "2..89", "...87", "..5#3", ".4#4.", "494..", "##997", "####8"]}
    - {<<: *two, face: "#e5ebf6"}
    - {<<: *two, face: "#b3b7d5"}
    - {<<: *two, stripes: *shadow}
    - {<<: *two, stripes: *wide_shadow}
  3:
    - &three {<<: *open, ink: "#ae0405", size: [0.44, 0.72],
              shape: ["29#5.", "578#4", "...#6", "..4#4", ".9#7.", "..397", "...88", "867#5", "49#5."]}
    - {<<: *three, face: "#e5ebf6"}
    - {<<: *three, face: "#b3b7d5"}
    - {<<: *three, stripes: *shadow}
    - {<<: *three, stripes: *wide_shadow}
    - {<<: *three, ink: "#500808"}  # Likewise.
  4:
    - &four {<<: *open, ink: "#010183", size: [0.58, 0.72],
             shape: ["...4#5.", "...8#5.", "..59#5.", ".293#5.", ".86.#5.", "4#66#84", "5778#95", "....#5.", "....#5."]}
    - {<<: *four, face: "#e5ebf6"}
    - {<<: *four, face: "#b3b7d5"}
    - {<<: *four, stripes: *shadow}
    - {<<: *four, stripes: *wide_shadow}
  5:
    - &five {<<: *open, ink: "#7d0000", size: [0.42, 0.72],
             shape: ["8###5", "8#995", "87...", "8852.", "789#4", "...98", "...98", "968#4", "6#93."]}
    - {<<: *five, face: "#e5ebf6"}
    - {<<: *five, face: "#b3b7d5"}
    - {<<: *five, stripes: *shadow}
    - {<<: *five, stripes: *wide_shadow}
  6:
    - &six {<<: *open, ink: "#017b7d", size: [0.50, 0.72],
            shape: ["..7#8.", ".9966.", "69....", "97684.", "#95892", "#7.3#5", "87.4#4", "4#798.", ".4#7.."]}
    - {<<: *six, face: "#e5ebf6"}
    - {<<: *six, face: "#b3b7d5"}
    - {<<: *six, stripes: *shadow}
    - {<<: *six, stripes: *wide_shadow}
  7:
    - &seven {<<: *open, ink: "#ad0303", size: [0.50, 0.72],
              shape: ["9####5", "8999#3", "...59.", "...96.", "..4#2.", "..88..", ".2#5..", ".69...", ".98..."]}
    - {<<: *seven, face: "#e5ebf6"}
    - {<<: *seven, face: "#b3b7d5"}
    - {<<: *seven, stripes: *shadow}
    - {<<: *seven, stripes: *wide_shadow}
  8:
    - &eight {<<: *open, ink: "#ad0405", size: [0.53, 0.72],
              shape: [".4#82.", "4#799.", "69.4#2", "3#587.", ".8#93.", "6926#2", "87.2#4", "6#789.", ".6#82."]}
    - {<<: *eight, face: "#e5ebf6"}
    - {<<: *eight, face: "#b3b7d5"}
    - {<<: *eight, stripes: *shadow}
    - {<<: *eight, stripes: *wide_shadow}
  flag:
    - &flag {<<: *raised, ink: "#ffffff", accent: "#e81010", size: [0.66, 0.75],
             shape: ["...25..", ".36.6..", "....6..", "....6..", "....6..", "...27..", "..2663.", "......."],
             accent_shape: ["...3...", ".48#2..", "39##2..", "..492..", ".......", ".......", ".......", "...222."]}
    - {<<: *flag, face: "#9ecafb"}
    - {<<: *flag, face: "#7eacf9"}
    - {<<: *flag, face: "#4a5fd8"}
    - {<<: *flag, face: "#3846c1"}
  question:
    - &question {<<: *raised, ink: "#ffffff", size: [0.39, 0.69],
                 shape: ["6872", "6488", "..87", ".782", ".73.", ".62.", ".84."]}
    - {<<: *question, face: "#9ecafb"}
    - {<<: *question, face: "#3846c1"}
  mine:
    - &mine {<<: *raised, ink: "#202020", accent: "#f0f0f0", size: [0.88, 0.88],
             shape: ["...56422.5", ".568##8724", ".688#9#834", "56569##976", "5##98#9#87", "5##8999977", "2799##9957", ".6899#9756", ".356786545", "4556777557"],
             accent_shape: [".2.433....", ".4676533..", ".567753...", "478875224.", "268753.22.", ".5533..42.", ".2322.24..", ".222433...", "....2.....", ".........."]}
    - {<<: *mine, face: "#9ecafb"}
    - {<<: *mine, face: "#3846c1"}
