format: 1
game: minesweeper
description: Windows 7 Minesweeper, green
extends: win7-blue
looks:
  covered:
    - {face: "#84d17d", stripes: [{sides: [left, top], colour: "#91dd80", width: 0.125},
                                   {sides: [right, bottom], colour: "#618653", width: 0.125}]}
    - {face: "#68bd67", stripes: [{sides: [left, top], colour: "#75c96a", width: 0.125},
                                   {sides: [right, bottom], colour: "#45723d", width: 0.125}]}
    - {face: "#4aa74f", stripes: [{sides: [left, top], colour: "#57b352", width: 0.125},
                                   {sides: [right, bottom], colour: "#275c25", width: 0.125}]}
    - &raised {face: "#3b8338", stripes: [{sides: [left, top], colour: "#45913c", width: 0.125},
                                   {sides: [right, bottom], colour: "#2b4a2e", width: 0.125}]}
    - {face: "#2f692d", stripes: [{sides: [left, top], colour: "#377430", width: 0.125},
                                   {sides: [right, bottom], colour: "#233b25", width: 0.125}]}
    - {<<: *raised, face: "#84d17d", ink: "#9fec91", size: [0.62, 0.62], shape: ["9#98", "99#6", "7742", ".2.3"]}
    - {<<: *raised, face: "#68bd67", ink: "#83d87b", size: [0.62, 0.62], shape: ["9#98", "99#6", "7742", ".2.3"]}
    - {<<: *raised, face: "#4aa74f", ink: "#65c263", size: [0.62, 0.62], shape: ["9#98", "99#6", "7742", ".2.3"]}
    - {<<: *raised, face: "#3b8338", ink: "#509f47", size: [0.62, 0.62], shape: ["##98", "9##6", "774.", "...3"]}
    - {<<: *raised, face: "#2f692d", ink: "#407f38", size: [0.62, 0.62], shape: ["##98", "9##6", "774.", "...3"]}
  0:
    - &open {face: "#c8ecc9", stripes: [&line {sides: [right, bottom], colour: "#000000", width: 0.055}]}
    - {<<: *open, face: "#dff8dd"}
    - {<<: *open, face: "#a7cea6"}
    - {<<: *open, stripes: &shadow [{sides: [left, top], colour: "#606060", width: 0.13}, *line]}
    - {<<: *open, stripes: &wide_shadow [{sides: [left, top], colour: "#606060", width: 0.19}, *line]}
    - {<<: *open, face: "#dff8dd", ink: "#d0f1d2", size: [0.62, 0.62], shape: ["2.47", "2369", "579#", "78##"]}
    - {<<: *open, face: "#c8ecc9", ink: "#b8e6bb", size: [0.62, 0.62], shape: ["..47", "2479", "679#", "89##"]}
    - {<<: *open, face: "#a7cea6", ink: "#91c393", size: [0.62, 0.62], shape: ["2.47", "2469", "679#", "89##"]}
  1:
    - &one {<<: *open, ink: "#3f4fbf", size: [0.42, 0.72],
            shape: [".258..", "9###..", "64#9..", "..99..", "..99..", "..99..", "..99..", "..99..", "..99..", "99##99", "#####9"]}
    - {<<: *one, face: "#dff8dd"}
    - {<<: *one, face: "#a7cea6"}
    - {<<: *one, stripes: *shadow}
    - {<<: *one, stripes: *wide_shadow}
    - {<<: *one, face: "#a7cea6", stripes: *shadow}
    - {<<: *one, face: "#dff8dd", stripes: *wide_shadow}
  2:
    - &two {<<: *open, ink: "#1b6800", size: [0.44, 0.72],
            shape: [".38#82.", "5#99#93", "54..7#8", "....4#8", "....7#6", "...5#9.", "..5#92.", ".6#8...", "7#94333", "######7", "######7"]}
    - {<<: *two, face: "#dff8dd"}
    - {<<: *two, face: "#a7cea6"}
    - {<<: *two, stripes: *shadow}
    - {<<: *two, stripes: *wide_shadow}
    - {<<: *two, face: "#a7cea6", stripes: *shadow}
    - {<<: *two, face: "#dff8dd", stripes: *wide_shadow}
  3:
    - &three {<<: *open, ink: "#ae0405", size: [0.44, 0.72],
              shape: [".6##7..", "4#9##9.", "23.29#5", "....8#4", ".235#8.", ".7##94.", ".2359#4", "....5#8", "42..7#7", "8#99#92", "38##6.."]}
    - {<<: *three, face: "#dff8dd"}
    - {<<: *three, face: "#a7cea6"}
    - {<<: *three, stripes: *shadow}
    - {<<: *three, stripes: *wide_shadow}
    - {<<: *three, face: "#a7cea6", stripes: *shadow}
    - {<<: *three, face: "#dff8dd", stripes: *wide_shadow}
  4:
    - &four {<<: *open, ink: "#010184", size: [0.58, 0.72],
             shape: ["....3##..", "....8##..", "...5###..", "..2979#..", "..7929#..", ".5#3.9#..", "298349#42", "5#######6", ".22239#3.", ".....9#..", ".....9#.."]}
    - {<<: *four, face: "#dff8dd"}
    - {<<: *four, face: "#a7cea6"}
    - {<<: *four, stripes: *shadow}
    - {<<: *four, stripes: *wide_shadow}
    - {<<: *four, face: "#a7cea6", stripes: *shadow}
    - {<<: *four, face: "#dff8dd", stripes: *wide_shadow}
  5:
    - &five {<<: *open, ink: "#7d0001", size: [0.42, 0.72],
             shape: ["8####5", "8####5", "894442", "89....", "8#763.", "789##3", "...5#8", "...2#8", "4..6#6", "#99#9.", "49#6.."]}
    - {<<: *five, face: "#dff8dd"}
    - {<<: *five, face: "#a7cea6"}
    - {<<: *five, stripes: *shadow}
    - {<<: *five, stripes: *wide_shadow}
    - {<<: *five, face: "#a7cea6", stripes: *shadow}
    - {<<: *five, face: "#dff8dd", stripes: *wide_shadow}
  6:
    - &six {<<: *open, ink: "#017b7e", size: [0.50, 0.72],
            shape: ["..27##5.", ".49#995.", "2993....", "6#4.....", "9#69#82.", "##858#8.", "##3.2993", "9#2..993", "5#6.5#8.", ".8#9#93.", "..7#82.."]}
    - {<<: *six, face: "#dff8dd"}
    - {<<: *six, face: "#a7cea6"}
    - {<<: *six, stripes: *shadow}
    - {<<: *six, stripes: *wide_shadow}
    - {<<: *six, face: "#a7cea6", stripes: *shadow}
    - {<<: *six, face: "#dff8dd", stripes: *wide_shadow}
  7:
    - &seven {<<: *open, ink: "#ad0304", size: [0.50, 0.72],
              shape: ["8######4", "8######2", "33345#8.", "....6#4.", "....99..", "...5#6..", "...9#2..", "..4#8...", "..8#4...", ".3#9....", ".7#6...."]}
    - {<<: *seven, face: "#dff8dd"}
    - {<<: *seven, face: "#a7cea6"}
    - {<<: *seven, stripes: *shadow}
    - {<<: *seven, stripes: *wide_shadow}
    - {<<: *seven, face: "#a7cea6", stripes: *shadow}
    - {<<: *seven, face: "#dff8dd", stripes: *wide_shadow}
  8:
    - &eight {<<: *open, ink: "#ad0405", size: [0.53, 0.72],
              shape: ["..6#93..", ".8#9##4.", "5#7.4#8.", "5#6.2#8.", ".8#6993.", ".4###6..", "4#826#7.", "7#3..9#2", "7#5.2992", "39#9##5.", ".28#83.."]}
    - {<<: *eight, face: "#dff8dd"}
    - {<<: *eight, face: "#a7cea6"}
    - {<<: *eight, stripes: *shadow}
    - {<<: *eight, stripes: *wide_shadow}
    - {<<: *eight, face: "#a7cea6", stripes: *shadow}
    - {<<: *eight, face: "#dff8dd", stripes: *wide_shadow}
  flag:
    - &flag {<<: *raised, ink: "#ffffff", accent: "#e81010", size: [0.66, 0.75],
             shape: ["...35..", ".3#.7..", "2...7..", "....6..", "...27..", "...27..", "..3673.", "..2...2"],
             accent_shape: ["...3...", ".49#2..", "38##2..", "..38...", ".......", ".......", ".......", "......."]}
    - {<<: *flag, face: "#84d17d"}
    - {<<: *flag, face: "#68bd67"}
    - {<<: *flag, face: "#3b8338"}
    - {<<: *flag, face: "#2f692d"}
  question:
    - &question {<<: *raised, ink: "#ffffff", size: [0.39, 0.69],
                 shape: ["5872", "6488", "..87", ".782", ".73.", ".62.", ".84."]}
    - {<<: *question, face: "#84d17d"}
    - {<<: *question, face: "#2f692d"}
  mine:
    - &mine {<<: *raised, ink: "#202020", accent: "#f0f0f0", size: [0.88, 0.88],
             shape: ["...56422.5", ".568##8724", ".688#9#834", "56569##976", "5##98#9#87", "5##8999977", "2799##9957", ".6899#9756", ".356786545", "4556777557"],
             accent_shape: [".2.433....", ".4676533..", ".567753...", "478875224.", "268753.22.", ".5533..42.", ".2322.24..", ".222433...", "....2.....", ".........."]}
    - {<<: *mine, face: "#84d17d"}
    - {<<: *mine, face: "#2f692d"}
