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
# Tiles shade across the board, and covered ones cast shadows on their neighbours.
tolerance: {face: 1.5, rim: 2, ink: 1.5, shape: 1.7}
looks:
  covered:
    - {face: "#aad3fb", stripes: [{sides: [left, top], colour: "#80a6d3", width: 0.125},
                                   {sides: [right, bottom], colour: "#617fb3", width: 0.125}]}
    - {face: "#86b2f8", stripes: [{sides: [left, top], colour: "#6f96d8", width: 0.125},
                                   {sides: [right, bottom], colour: "#4a66a7", width: 0.125}]}
    - &raised {face: "#6688ea", stripes: [{sides: [left, top], colour: "#536fc6", width: 0.125},
                                   {sides: [right, bottom], colour: "#3c4fa2", width: 0.125}]}
    - {face: "#5168da", stripes: [{sides: [left, top], colour: "#4357bb", width: 0.125},
                                   {sides: [right, bottom], colour: "#2f3d91", width: 0.125}]}
    - {face: "#3f4ec8", stripes: [{sides: [left, top], colour: "#313ea3", width: 0.125},
                                   {sides: [right, bottom], colour: "#273186", width: 0.125}]}
  0:
    - {face: "#dde4f3", stripes: [{sides: [left, top], colour: "#95989e", width: 0.125},
                                   {sides: [right, bottom], colour: "#c3c6d1", width: 0.125}]}
    - &open {face: "#c3cae3", stripes: [{sides: [left, top], colour: "#8e9198", width: 0.125},
                                   {sides: [right, bottom], colour: "#b9bdcc", width: 0.125}]}
    - {face: "#acb0d2", stripes: [{sides: [left, top], colour: "#7a7b83", width: 0.125},
                                   {sides: [right, bottom], colour: "#b4b6cb", width: 0.125}]}
  1:
    - &one {<<: *open, ink: "#3f4fbe", size: [0.42, 0.72],
            shape: ["2474.", "99#4.", ".4#4.", ".4#4.", ".4#4.", ".4#4.", ".4#4.", "67#76", "####9"]}
    - {<<: *one, face: "#dde4f3"}
    - {<<: *one, face: "#acb0d2"}
  2:
    - &two {<<: *open, ink: "#1b6800", size: [0.44, 0.72],
            shape: [".7#6.", "677#6", "2..89", "...87", "..5#3", ".4#4.", "494..", "##997", "####8"]}
    - {<<: *two, face: "#dde4f3"}
    - {<<: *two, face: "#acb0d2"}
  3:
    - &three {<<: *open, ink: "#ae0405", size: [0.44, 0.72],
              shape: ["29#5.", "578#4", "...#6", "..4#4", ".9#7.", "..397", "...88", "867#5", "49#5."]}
    - {<<: *three, face: "#dde4f3"}
    - {<<: *three, face: "#acb0d2"}
  4:
    - &four {<<: *open, ink: "#010183", size: [0.58, 0.72],
             shape: ["...4#5.", "...9#5.", "..59#5.", ".293#5.", ".86.#5.", "4#66#84", "5778#95", "....#5.", "....#5."]}
    - {<<: *four, face: "#dde4f3"}
    - {<<: *four, face: "#acb0d2"}
  5:
    - &five {<<: *open, ink: "#7d0000", size: [0.42, 0.72],
             shape: ["8###5", "8#995", "87...", "8852.", "789#4", "...98", "...98", "968#4", "6#93."]}
    - {<<: *five, face: "#dde4f3"}
    - {<<: *five, face: "#acb0d2"}
  6:
    - &six {<<: *open, ink: "#017b7d", size: [0.50, 0.72],
            shape: ["..7#8.", ".9966.", "69....", "97683.", "#95892", "#7.3#5", "87.4#4", "4#798.", ".4#7.."]}
    - {<<: *six, face: "#dde4f3"}
    - {<<: *six, face: "#acb0d2"}
  7:
    - &seven {<<: *open, ink: "#ad0303", size: [0.50, 0.72],
              shape: ["9####5", "8999#3", "...59.", "...96.", "..4#2.", "..88..", ".2#5..", ".69...", ".98..."]}
    - {<<: *seven, face: "#dde4f3"}
    - {<<: *seven, face: "#acb0d2"}
  8:
    - &eight {<<: *open, ink: "#ad0405", size: [0.53, 0.72],
              shape: [".4#82.", "4#799.", "69.4#2", "3#587.", ".8#93.", "6926#2", "87.2#4", "6#789.", ".6#82."]}
    - {<<: *eight, face: "#dde4f3"}
    - {<<: *eight, face: "#acb0d2"}
  flag:
    - {<<: *raised, face: "#aad3fb", ink: "#dc1814", size: [0.61, 0.72],
       shape: ["..24..", "37#7..", "27#7..", "..24..", "...2..", "...2..", "..3442"]}
    - {<<: *raised, face: "#6688ea", ink: "#f16c61", size: [0.61, 0.75],
       shape: ["...6..", "2599..", "5999..", "..69..", "...7..", "...7..", "..4752", ".23332"]}
    - {<<: *raised, face: "#3f4ec8", ink: "#ffaa85", size: [0.64, 0.75],
       shape: ["..25..", ".457..", "3557..", "..36..", "...7..", "...7..", "..4752", ".22222"]}
  question:
    - &question {<<: *raised, ink: "#ffffff", size: [0.39, 0.69],
                 shape: ["6872", "6488", "..87", ".782", ".73.", ".62.", ".84."]}
    - {<<: *question, face: "#6688ea"}
    - {<<: *question, face: "#3f4ec8"}
  mine:
    - {<<: *raised, face: "#798299", ink: "#7c818f", size: [0.78, 0.78],
       shape: ["8753336", "6676263", "6997394", "2763794", "3456#54", "5375645", "4465654"]}
    - {<<: *raised, face: "#6a7796", ink: "#7b7c8d", size: [0.78, 0.78],
       shape: ["6563223", "4797253", "5#98382", "2874683", "2335944", "2354535", "3475666"]}
    - {<<: *raised, face: "#5a648c", ink: "#93919a", size: [0.78, 0.78],
       shape: ["33532.2", "2798333", "5#99342", ".885452", "23.3543", "2.233.4", "3453455"]}
    - {<<: *raised, face: "#505c84", ink: "#a29da4", size: [0.78, 0.78],
       shape: ["22532..", "2798322", "4#99333", "288534.", "23.2442", "2..23.3", "3343344"]}
