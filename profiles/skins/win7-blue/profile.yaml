format: 1
game: minesweeper
description: Windows 7 Minesweeper, blue
counter: {at: [0.75, 1], offset: [-2, 0.05], size: [7, 2]}
rules:
  first_click: opening
  flags_to_win: false
  sizes: {9x9: 10, 16x16: 40, 30x16: 99}
  settle: 120  # Openings ripple.
  click_interval: 40  # Faster clicks are reported to go astray.
  dialog_wait: 4000
controls:
  restart: [{key: F2}]
  dialog: [{key: Return}]  # This also starts the next game.
  dialog_titles: [Game Won, Game Lost]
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
    - &one {<<: *open, ink: "#3f4fbe", size: [0.50, 0.78],
            shape: [".2465...", "99##5...", "649#5...", "..8#5...", "..8#5...", "..8#5...", "..8#5...", "..8#5...", "..8#5...", "88##985.", "######6.", "........"]}
    - {<<: *one, face: "#e7ecf7"}
    - {<<: *one, face: "#babed8"}
    - {<<: *one, stripes: *shadow}
    - {<<: *one, stripes: *wide_shadow}
    - {<<: *one, face: "#babed8", stripes: *shadow}
    - {<<: *one, ink: "#50566c"}  # As a GIF's palette leaves it.
  2:
    - &two {<<: *open, ink: "#1b6800", size: [0.53, 0.78],
            shape: [".38#7...", "5#99#9..", "54..8#5.", "....6#6.", "....8#4.", "...5#7..", "..5#8...", ".5#8....", "6#8322..", "######5.", "######5.", "........"]}
    - {<<: *two, face: "#e7ecf7"}
    - {<<: *two, face: "#babed8"}
    - {<<: *two, stripes: *shadow}
    - {<<: *two, stripes: *wide_shadow}
    - {<<: *two, face: "#babed8", stripes: *shadow}
  3:
    - &three {<<: *open, ink: "#ae0405", size: [0.53, 0.78],
              shape: [".6##5...", "4#9##7..", "23.3##2.", "....9#2.", ".225#7..", ".7##82..", ".346#92.", "....7#5.", "3...8#5.", "8989#8..", "38##6...", "........"]}
    - {<<: *three, face: "#e7ecf7"}
    - {<<: *three, face: "#babed8"}
    - {<<: *three, stripes: *shadow}
    - {<<: *three, stripes: *wide_shadow}
    - {<<: *three, face: "#babed8", stripes: *shadow}
    - {<<: *three, ink: "#500808"}  # Likewise.
  4:
    - &four {<<: *open, ink: "#010183", size: [0.67, 0.78],
             shape: ["....4#9...", "....8#9...", "...6##9...", "..2#7#9...", "..882#9...", ".4#3.#9...", "29723#92..", "5######94.", "23344#93..", ".....#9...", ".....#9...", ".........."]}
    - {<<: *four, face: "#e7ecf7"}
    - {<<: *four, face: "#babed8"}
    - {<<: *four, stripes: *shadow}
    - {<<: *four, stripes: *wide_shadow}
    - {<<: *four, face: "#babed8", stripes: *shadow}
  5:
    - &five {<<: *open, ink: "#7d0000", size: [0.50, 0.78],
             shape: ["8#####..", "8#####..", "8#5444..", "8#2.....", "8#764...", "799##8..", "...3##4.", "....8#5.", "3..29#3.", "#98##7..", "59#94...", "........"]}
    - {<<: *five, face: "#e7ecf7"}
    - {<<: *five, face: "#babed8"}
    - {<<: *five, stripes: *shadow}
    - {<<: *five, stripes: *wide_shadow}
    - {<<: *five, face: "#babed8", stripes: *shadow}
  6:
    - &six {<<: *open, ink: "#017b7e", size: [0.58, 0.78],
            shape: ["..28##2..", ".49#992..", "2992.2...", "6#3......", "996997...", "##869#6..", "##2.3#82.", "9#2.3#82.", "6#5.5#7..", "29#8#92..", ".28#72...", "........."]}
    - {<<: *six, face: "#e7ecf7"}
    - {<<: *six, face: "#babed8"}
    - {<<: *six, stripes: *shadow}
    - {<<: *six, stripes: *wide_shadow}
    - {<<: *six, face: "#babed8", stripes: *shadow}
  7:
    - &seven {<<: *open, ink: "#ad0303", size: [0.58, 0.78],
              shape: ["8#####92.", "8#####9..", "34446#6..", "....7#2..", "...2#8...", "...6#4...", "...99....", "..5#7....", "..8#3....", ".3#8.....", ".7#5.....", "........."]}
    - {<<: *seven, face: "#e7ecf7"}
    - {<<: *seven, face: "#babed8"}
    - {<<: *seven, stripes: *shadow}
    - {<<: *seven, stripes: *wide_shadow}
    - {<<: *seven, face: "#babed8", stripes: *shadow}
  8:
    - &eight {<<: *open, ink: "#ad0405", size: [0.61, 0.78],
              shape: ["..7#82...", ".8#9#92..", "5#7.5#7..", "5#5.4#6..", ".996992..", ".4###4...", "3#838#5..", "7#2..#8..", "7#4.3#8..", "3##89#4..", ".38#83...", "........."]}
    - {<<: *eight, face: "#e7ecf7"}
    - {<<: *eight, face: "#babed8"}
    - {<<: *eight, stripes: *shadow}
    - {<<: *eight, stripes: *wide_shadow}
    - {<<: *eight, face: "#babed8", stripes: *shadow}
  flag:
    - &flag {<<: *raised, ink: "#ffffff", accent: "#e81010", size: [0.66, 0.75],
             shape: ["....25...", "..26.8...", "26...8...", ".....7...", ".....7...", ".....9...", ".....8...", "....27...", "..3454432", "........."],
             accent_shape: ["....22...", "..27#4...", "38###4...", ".48##4...", "...384...", ".........", ".........", ".........", "....222..", "........."]}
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
    - {<<: *raised, face: "#9ecafb", ink: "#202020", accent: "#f0f0f0", size: [0.88, 0.88],
       shape: ["...466322.5", ".54678876.4", ".6788#98934", "366769#9#46", "487689##866", "598998###78", "389#8##9967", ".5999#9#756", ".4678786755", ".2456675435", "55667787557"],
       accent_shape: ["22.3432...2", ".45665333..", ".466764.2..", "3787764.33.", ".588754....", ".56552..32.", ".333.2.35..", ".23222.32..", "....233....", "...........", "..........."]}
    - {<<: *raised, face: "#739ef6", ink: "#202020", accent: "#f0f0f0", size: [0.88, 0.88],
       shape: ["...567322.6", ".55878876.5", ".6#78#9#724", "4669#9#9946", "5#779#9#977", "79899##9977", "389#9###867", ".6999##9756", ".5689986645", ".2456675435", "65667787557"],
       accent_shape: ["222444222.2", "246765333..", ".4767642...", "4788864.33.", "2688753.22.", "256553..32.", ".33322.44..", ".23222232..", ".2..343....", "...........", "..........."]}
    - {<<: *raised, face: "#5f82ed", ink: "#202020", accent: "#f0f0f0", size: [0.88, 0.88],
       shape: ["...4573...6", ".54688874.6", ".6##8#99725", "2686###9946", "6955899#977", "68889##9#77", "488#9###867", ".6999###857", ".4799986646", ".2456775435", "45567786557"],
       accent_shape: ["22.4342....", "245665332..", ".4777642...", "3787864.33.", "3688753.22.", "256553..32.", ".33322.44..", ".23222233..", "...2343....", "...........", "..........."]}
    - {<<: *raised, face: "#3846c1", ink: "#202020", accent: "#f0f0f0", size: [0.88, 0.88],
       shape: ["...3463...3", ".336#8976.4", ".5##798#734", "2458#89#945", "4#53##99986", "4###889##77", "48#9#99#967", ".59#9#9#856", ".489#887755", ".2456885545", "45557777556"],
       accent_shape: ["...3332....", ".34675433..", ".3777643...", "2687864223.", "2688864.23.", ".57653..32.", ".34332.35..", "..3322.33..", "..223432...", ".....2.....", "..........."]}
