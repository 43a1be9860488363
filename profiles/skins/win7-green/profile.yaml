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
    - &raised {face: "#4aa74f", stripes: [{sides: [left, top], colour: "#57b352", width: 0.125},
                                   {sides: [right, bottom], colour: "#275c25", width: 0.125}]}
    - {face: "#3b8338", stripes: [{sides: [left, top], colour: "#45913c", width: 0.125},
                                   {sides: [right, bottom], colour: "#2b4a2e", width: 0.125}]}
    - {face: "#2f692d", stripes: [{sides: [left, top], colour: "#377430", width: 0.125},
                                   {sides: [right, bottom], colour: "#233b25", width: 0.125}]}
    - {<<: *raised, face: "#84d17d", ink: "#a8efa1", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
    - {<<: *raised, face: "#68bd67", ink: "#8cdb8b", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
    - {<<: *raised, face: "#4aa74f", ink: "#6ec573", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
    - {<<: *raised, face: "#3b8338", ink: "#5fa15c", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
    - {<<: *raised, face: "#2f692d", ink: "#538751", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
  0:
    - &open {face: "#c8ecc9", stripes: [&line {sides: [right, bottom], colour: "#000000", width: 0.055}]}
    - {<<: *open, face: "#dff8dd"}
    - {<<: *open, face: "#a7cea6"}
    - {<<: *open, stripes: &shadow [{sides: [left, top], colour: "#606060", width: 0.13}, *line]}
    - {<<: *open, stripes: &wide_shadow [{sides: [left, top], colour: "#606060", width: 0.19}, *line]}
    - {<<: *open, face: "#a7cea6", ink: "#c5ecc4", size: [0.7, 0.7], shape: ["7997", "9#84", "8853", "4432"]}
  1:
    - &one {<<: *open, ink: "#3f4fbf", size: [0.42, 0.72],
            shape: ["2474.", "#9#4.", ".4#4.", ".4#4.", ".4#4.", ".4#4.", ".4#4.", "67#76", "####9"]}
    - {<<: *one, face: "#dff8dd"}
    - {<<: *one, face: "#a7cea6"}
    - {<<: *one, stripes: *shadow}
    - {<<: *one, stripes: *wide_shadow}
  2:
    - &two {<<: *open, ink: "#1b6800", size: [0.44, 0.72],
            shape: [".7#6.", "677#6", "2..89", "...87", "..5#3", ".4#4.", "494..", "##997", "####8"]}
    - {<<: *two, face: "#dff8dd"}
    - {<<: *two, face: "#a7cea6"}
    - {<<: *two, stripes: *shadow}
    - {<<: *two, stripes: *wide_shadow}
  3:
    - &three {<<: *open, ink: "#ae0405", size: [0.44, 0.72],
              shape: ["29#5.", "578#4", "...#6", "..4#4", ".9#7.", "..397", "...88", "867#5", "49#5."]}
    - {<<: *three, face: "#dff8dd"}
    - {<<: *three, face: "#a7cea6"}
    - {<<: *three, stripes: *shadow}
    - {<<: *three, stripes: *wide_shadow}
  4:
    - &four {<<: *open, ink: "#010184", size: [0.58, 0.72],
             shape: ["...4#5.", "...9#5.", "..59#5.", ".293#5.", ".86.#5.", "4#66#84", "5778#95", "....#5.", "....#5."]}
    - {<<: *four, face: "#dff8dd"}
    - {<<: *four, face: "#a7cea6"}
    - {<<: *four, stripes: *shadow}
    - {<<: *four, stripes: *wide_shadow}
  5:
    - &five {<<: *open, ink: "#7d0001", size: [0.42, 0.72],
             shape: ["8###5", "8#995", "87...", "8852.", "789#4", "...98", "...98", "968#4", "6#93."]}
    - {<<: *five, face: "#dff8dd"}
    - {<<: *five, face: "#a7cea6"}
    - {<<: *five, stripes: *shadow}
    - {<<: *five, stripes: *wide_shadow}
  6:
    - &six {<<: *open, ink: "#017b7e", size: [0.50, 0.72],
            shape: ["..7#8.", ".9967.", "69....", "97684.", "#95892", "#7.3#5", "87.4#4", "4#798.", ".4#7.."]}
    - {<<: *six, face: "#dff8dd"}
    - {<<: *six, face: "#a7cea6"}
    - {<<: *six, stripes: *shadow}
    - {<<: *six, stripes: *wide_shadow}
  7:
    - &seven {<<: *open, ink: "#ad0304", size: [0.50, 0.72],
              shape: ["9####5", "8999#3", "...59.", "...96.", "..4#2.", "..88..", ".2#5..", ".6#...", ".98..."]}
    - {<<: *seven, face: "#dff8dd"}
    - {<<: *seven, face: "#a7cea6"}
    - {<<: *seven, stripes: *shadow}
    - {<<: *seven, stripes: *wide_shadow}
  8:
    - &eight {<<: *open, ink: "#ad0405", size: [0.53, 0.72],
              shape: [".4#82.", "4#799.", "69.4#2", "3#587.", ".8##3.", "6926#2", "87.2#4", "6#789.", ".6#82."]}
    - {<<: *eight, face: "#dff8dd"}
    - {<<: *eight, face: "#a7cea6"}
    - {<<: *eight, stripes: *shadow}
    - {<<: *eight, stripes: *wide_shadow}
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
