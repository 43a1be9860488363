format: 1
game: minesweeper
description: Windows 7 Minesweeper, green
extends: win7-blue
looks:
  covered:
    - {face: "#9ee496", stripes: [{sides: [left, top], colour: "#88be7d", width: 0.125},
                                   {sides: [right, bottom], colour: "#81b180", width: 0.125}]}
    - {face: "#7cce73", stripes: [{sides: [left, top], colour: "#65a75a", width: 0.125},
                                   {sides: [right, bottom], colour: "#5e9a5d", width: 0.125}]}
    - &raised {face: "#58b855", stripes: [{sides: [left, top], colour: "#42913c", width: 0.125},
                                   {sides: [right, bottom], colour: "#3b843f", width: 0.125}]}
    - {face: "#46943e", stripes: [{sides: [left, top], colour: "#35752c", width: 0.125},
                                   {sides: [right, bottom], colour: "#2f672d", width: 0.125}]}
    - {face: "#387632", stripes: [{sides: [left, top], colour: "#2a5d23", width: 0.125},
                                   {sides: [right, bottom], colour: "#265224", width: 0.125}]}
  0:
    - {face: "#c6efca", stripes: [{sides: [left, top], colour: "#606762", width: 0.125},
                                   {sides: [right, bottom], colour: "#d6f4d8", width: 0.125}]}
    - &open {face: "#b3e1bb", stripes: [{sides: [left, top], colour: "#6f7b73", width: 0.125},
                                   {sides: [right, bottom], colour: "#c7e8ca", width: 0.125}]}
    - {face: "#a1b7b5", stripes: [{sides: [left, top], colour: "#414446", width: 0.125},
                                   {sides: [right, bottom], colour: "#c4e4c7", width: 0.125}]}
  1:
    - &one {<<: *open, ink: "#3f4fbf", size: [0.42, 0.72],
            shape: ["2474.", "#9#4.", ".4#4.", ".4#4.", ".4#4.", ".4#4.", ".4#4.", "67#76", "####9"]}
    - {<<: *one, face: "#c6efca"}
    - {<<: *one, face: "#a1b7b5"}
  2:
    - &two {<<: *open, ink: "#1b6700", size: [0.44, 0.72],
            shape: [".7#6.", "677#6", "2..89", "...87", "..5#3", ".4#4.", "494..", "##997", "####8"]}
    - {<<: *two, face: "#c6efca"}
    - {<<: *two, face: "#a1b7b5"}
  3:
    - &three {<<: *open, ink: "#ae0405", size: [0.44, 0.72],
              shape: ["29#5.", "578#4", "...#6", "..4#4", ".9#7.", "..397", "...88", "867#5", "49#5."]}
    - {<<: *three, face: "#c6efca"}
    - {<<: *three, face: "#a1b7b5"}
  4:
    - &four {<<: *open, ink: "#010184", size: [0.58, 0.72],
             shape: ["...4#5.", "...8#5.", "..59#5.", ".293#5.", ".86.#5.", "4#66#84", "5778#95", "....#5.", "....#5."]}
    - {<<: *four, face: "#c6efca"}
    - {<<: *four, face: "#a1b7b5"}
  5:
    - &five {<<: *open, ink: "#7d0001", size: [0.42, 0.72],
             shape: ["8###5", "8#995", "87...", "8852.", "789#4", "...98", "...98", "968#4", "6#93."]}
    - {<<: *five, face: "#c6efca"}
    - {<<: *five, face: "#a1b7b5"}
  6:
    - &six {<<: *open, ink: "#017b7e", size: [0.50, 0.72],
            shape: ["..7#8.", ".9966.", "69....", "97683.", "#95892", "#7.3#5", "87.4#4", "4#798.", ".4#7.."]}
    - {<<: *six, face: "#c6efca"}
    - {<<: *six, face: "#a1b7b5"}
  7:
    - &seven {<<: *open, ink: "#ae0304", size: [0.50, 0.72],
              shape: ["9####5", "8999#3", "...59.", "...96.", "..4#2.", "..88..", ".2#5..", ".69...", ".98..."]}
    - {<<: *seven, face: "#c6efca"}
    - {<<: *seven, face: "#a1b7b5"}
  8:
    - &eight {<<: *open, ink: "#ad0405", size: [0.53, 0.72],
              shape: [".4#82.", "4#799.", "69.4#2", "3#587.", ".8#93.", "6926#2", "87.2#4", "6#789.", ".6#82."]}
    - {<<: *eight, face: "#c6efca"}
    - {<<: *eight, face: "#a1b7b5"}
  flag:
    - {<<: *raised, face: "#9ee496", ink: "#de1932", size: [0.61, 0.72],
       shape: ["..24..", "37#7..", "37#7..", "..35..", "...2..", "...3..", "..4542"]}
    - {<<: *raised, face: "#58b855", ink: "#f0627c", size: [0.61, 0.75],
       shape: ["...5..", ".5892.", "59992.", ".2682.", "...72.", "...72.", "..4752", ".23443"]}
    - {<<: *raised, face: "#387632", ink: "#ffa8d0", size: [0.64, 0.75],
       shape: ["...5..", ".346..", "2446..", "..36..", "...7..", "...7..", "..4742", ".22222"]}
  question:
    - &question {<<: *raised, ink: "#ffffff", size: [0.39, 0.69],
                 shape: ["6872", "5488", "..87", ".782", ".73.", ".62.", ".84."]}
    - {<<: *question, face: "#58b855"}
    - {<<: *question, face: "#387632"}
  mine:
    - {<<: *raised, face: "#799982", ink: "#778d7e", size: [0.78, 0.78],
       shape: ["8742337", "7564274", "59852#4", "25538#5", "3467#53", "7476754", "7355633"]}
    - {<<: *raised, face: "#6a9677", ink: "#748977", size: [0.78, 0.78],
       shape: ["7752336", "6675263", "5996393", "2763794", "3457#43", "4475744", "5364643"]}
    - {<<: *raised, face: "#5a8c64", ink: "#7c8c7d", size: [0.78, 0.78],
       shape: ["6663334", "5797252", "6#98383", ".885694", "2345953", "3355634", "3364554"]}
    - {<<: *raised, face: "#50845c", ink: "#8d9589", size: [0.78, 0.78],
       shape: ["5553333", "4798242", "6#99363", ".885572", "2324742", "2244523", "3354444"]}
