format: 1
game: minesweeper
description: Windows 7 Minesweeper, blue
counter: {at: [0.75, 1], offset: [-2, 0.05], size: [7, 2]}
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
    - {face: "#8bb9f9", stripes: [{sides: [left, top], colour: "#9dc8f9", width: 0.125},
                                   {sides: [right, bottom], colour: "#4d668f", width: 0.125}]}
    - {face: "#739ef6", stripes: [{sides: [left, top], colour: "#84b0f7", width: 0.125},
                                   {sides: [right, bottom], colour: "#445b8e", width: 0.125}]}
    - &raised {face: "#5f82ed", stripes: [{sides: [left, top], colour: "#6f94ee", width: 0.125},
                                   {sides: [right, bottom], colour: "#3a4c89", width: 0.125}]}
    - {face: "#4a5fd8", stripes: [{sides: [left, top], colour: "#536bdb", width: 0.125},
                                   {sides: [right, bottom], colour: "#2b367b", width: 0.125}]}
    - {face: "#3846c1", stripes: [{sides: [left, top], colour: "#3c4bc1", width: 0.125},
                                   {sides: [right, bottom], colour: "#21296d", width: 0.125}]}
    - {<<: *raised, face: "#9ecafb", ink: "#bcdffb", size: [0.62, 0.62], shape: ["####", "###6", "9852", "33.3"]}
    - {<<: *raised, face: "#8bb9f9", ink: "#b1d9fb", size: [0.62, 0.62], shape: ["###9", "###6", "8842", "22.3"]}
    - {<<: *raised, face: "#739ef6", ink: "#98c4f9", size: [0.62, 0.62], shape: ["##98", "9#95", "7732", "22.3"]}
    - {<<: *raised, face: "#5f82ed", ink: "#7ea5f2", size: [0.62, 0.62], shape: ["##98", "9#95", "7632", "2224"]}
    - {<<: *raised, face: "#4a5fd8", ink: "#607ce4", size: [0.62, 0.62], shape: ["##97", "9995", "763.", "...2"]}
    - {<<: *raised, face: "#3846c1", ink: "#4959d4", size: [0.62, 0.62], shape: ["##97", "99#5", "774.", "...."]}
  0:
    - &open {face: "#d0d7ea", stripes: [&line {sides: [right, bottom], colour: "#000000", width: 0.055}]}
    - {<<: *open, face: "#e7ecf7"}
    - {<<: *open, face: "#babed8"}
    - {<<: *open, stripes: &shadow [{sides: [left, top], colour: "#606060", width: 0.13}, *line]}
    - {<<: *open, stripes: &wide_shadow [{sides: [left, top], colour: "#606060", width: 0.19}, *line]}
    - {<<: *open, face: "#e7ecf7", ink: "#e3e9f6", size: [0.62, 0.62], shape: ["2.47", "238#", "79##", "9###"]}
    - {<<: *open, face: "#d0d7ea", ink: "#c6cee7", size: [0.62, 0.62], shape: ["2.36", ".368", "578#", "88##"]}
    - {<<: *open, face: "#babed8", ink: "#a9b0d3", size: [0.62, 0.62], shape: ["..47", "2369", "679#", "89##"]}
  1:
    - &one {<<: *open, ink: "#3f4fbe", size: [0.42, 0.72],
            shape: [".258..", "9###..", "64#9..", "..99..", "..99..", "..99..", "..99..", "..99..", "..99..", "99##99", "#####9"]}
    - {<<: *one, face: "#e7ecf7"}
    - {<<: *one, face: "#babed8"}
    - {<<: *one, stripes: *shadow}
    - {<<: *one, stripes: *wide_shadow}
    - {<<: *one, face: "#babed8", stripes: *shadow}
    - {<<: *one, face: "#e7ecf7", stripes: *wide_shadow}
    - {<<: *one, ink: "#50566c"}  # As a GIF's palette leaves it.
  2:
    - &two {<<: *open, ink: "#1b6800", size: [0.44, 0.72],
            shape: [".38#82.", "5#99#93", "54..7#8", "....4#8", "....7#6", "...5#9.", "..5#92.", ".6#8...", "7#94333", "######7", "######7"]}
    - {<<: *two, face: "#e7ecf7"}
    - {<<: *two, face: "#babed8"}
    - {<<: *two, stripes: *shadow}
    - {<<: *two, stripes: *wide_shadow}
    - {<<: *two, face: "#babed8", stripes: *shadow}
    - {<<: *two, face: "#e7ecf7", stripes: *wide_shadow}
  3:
    - &three {<<: *open, ink: "#ae0405", size: [0.44, 0.72],
              shape: [".6##7..", "4#9##9.", "23.29#5", "....8#4", ".235#8.", ".7##94.", ".2359#4", "....5#8", "42..7#7", "8#99#92", "38##6.."]}
    - {<<: *three, face: "#e7ecf7"}
    - {<<: *three, face: "#babed8"}
    - {<<: *three, stripes: *shadow}
    - {<<: *three, stripes: *wide_shadow}
    - {<<: *three, face: "#babed8", stripes: *shadow}
    - {<<: *three, face: "#e7ecf7", stripes: *wide_shadow}
    - {<<: *three, ink: "#500808"}  # Likewise.
  4:
    - &four {<<: *open, ink: "#010183", size: [0.58, 0.72],
             shape: ["....3##..", "....8##..", "...5###..", "..2979#..", "..7929#..", ".5#3.9#..", "298349#42", "5#######6", ".22239#3.", ".....9#..", ".....9#.."]}
    - {<<: *four, face: "#e7ecf7"}
    - {<<: *four, face: "#babed8"}
    - {<<: *four, stripes: *shadow}
    - {<<: *four, stripes: *wide_shadow}
    - {<<: *four, face: "#babed8", stripes: *shadow}
    - {<<: *four, face: "#e7ecf7", stripes: *wide_shadow}
  5:
    - &five {<<: *open, ink: "#7d0000", size: [0.42, 0.72],
             shape: ["8####5", "8####5", "894442", "89....", "8#763.", "789##3", "...5#8", "...2#8", "4..6#6", "#99#9.", "49#6.."]}
    - {<<: *five, face: "#e7ecf7"}
    - {<<: *five, face: "#babed8"}
    - {<<: *five, stripes: *shadow}
    - {<<: *five, stripes: *wide_shadow}
    - {<<: *five, face: "#babed8", stripes: *shadow}
    - {<<: *five, face: "#e7ecf7", stripes: *wide_shadow}
  6:
    - &six {<<: *open, ink: "#017b7e", size: [0.50, 0.72],
            shape: ["..27##5.", ".49#995.", "2993....", "6#4.....", "9#69#82.", "##858#8.", "##3.2993", "9#2..993", "5#6.5#8.", ".8#9#93.", "..7#82.."]}
    - {<<: *six, face: "#e7ecf7"}
    - {<<: *six, face: "#babed8"}
    - {<<: *six, stripes: *shadow}
    - {<<: *six, stripes: *wide_shadow}
    - {<<: *six, face: "#babed8", stripes: *shadow}
    - {<<: *six, face: "#e7ecf7", stripes: *wide_shadow}
  7:
    - &seven {<<: *open, ink: "#ad0303", size: [0.50, 0.72],
              shape: ["8######4", "8######2", "33345#8.", "....6#4.", "....99..", "...5#6..", "...9#2..", "..4#8...", "..8#4...", ".3#9....", ".7#6...."]}
    - {<<: *seven, face: "#e7ecf7"}
    - {<<: *seven, face: "#babed8"}
    - {<<: *seven, stripes: *shadow}
    - {<<: *seven, stripes: *wide_shadow}
    - {<<: *seven, face: "#babed8", stripes: *shadow}
    - {<<: *seven, face: "#e7ecf7", stripes: *wide_shadow}
  8:
    - &eight {<<: *open, ink: "#ad0405", size: [0.53, 0.72],
              shape: ["..6#93..", ".8#9##4.", "5#7.4#8.", "5#6.2#8.", ".8#6993.", ".4###6..", "4#826#7.", "7#3..9#2", "7#5.2992", "39#99#5.", ".28#83.."]}
    - {<<: *eight, face: "#e7ecf7"}
    - {<<: *eight, face: "#babed8"}
    - {<<: *eight, stripes: *shadow}
    - {<<: *eight, stripes: *wide_shadow}
    - {<<: *eight, face: "#babed8", stripes: *shadow}
    - {<<: *eight, face: "#e7ecf7", stripes: *wide_shadow}
  flag:
    - &flag {<<: *raised, ink: "#ffffff", accent: "#e81010", size: [0.66, 0.75],
             shape: ["...24..", ".36.5..", "....5..", "....5..", "....6..", "...26..", "..2563.", "......."],
             accent_shape: ["...3...", ".48#2..", "39##2..", "..492..", ".......", ".......", "....2..", "...222."]}
    - {<<: *flag, face: "#9ecafb"}
    - {<<: *flag, face: "#8bb9f9"}
    - {<<: *flag, face: "#5f82ed"}
    - {<<: *flag, face: "#4a5fd8"}
    - {<<: *flag, face: "#3846c1"}
  question:
    - &question {<<: *raised, ink: "#ffffff", size: [0.39, 0.69],
                 shape: ["6873", "5488", "..87", ".782", ".73.", "262.", ".84."]}
    - {<<: *question, face: "#9ecafb"}
    - {<<: *question, face: "#4a5fd8"}
  mine:
    - &mine {<<: *raised, ink: "#202020", accent: "#f0f0f0", size: [0.88, 0.88],
             shape: ["...56422.5", ".568##8724", ".688#9#834", "56569##976", "5##98#9#87", "5##8999977", "2799##9957", ".6899#9756", ".356786545", "4556777557"],
             accent_shape: [".2.433....", ".4676533..", ".567753...", "478875224.", "268753.22.", ".5533..42.", ".2322.24..", ".222433...", "....2.....", ".........."]}
    - {<<: *mine, face: "#9ecafb"}
    - {<<: *mine, face: "#4a5fd8"}
