format: 1
game: minesweeper
description: Google's Minesweeper
# The bar is the same height at every pitch.
counter: {at: [0.5, 0], offset: [-3.6, -2], size: [3.6, 1.95]}
rules:
  first_click: opening
  flags_to_win: false
  sizes: {10x8: 10, 18x14: 40, 24x20: 99}
  tutorial: true
  settle: 250  # Flying tiles hide cells for a moment.
  click_interval: 20
controls:
  restart: [{key: R}]
  message: [{key: R}]  # The card at the end dims the whole page.
# Open ground has a dark green edge, and the digits' font varies.
tolerance: {face: 1.15, rim: 4, ink: 1.15, shape: 2}
looks:
  covered: [{face: "#aad751"}, {face: "#a2d149"}, {face: "#bcdf7a"}]  # The last is under the pointer.
  0: [{face: "#e5c29f"}, {face: "#d7b899"}]
  1:
    - {face: "#debd9c", ink: "#1976d2", size: [0.25, 0.56],
       shape: [".58", "98#", ".4#", ".4#", ".4#", ".4#", ".4#"]}
    - {face: "#debd9c", ink: "#1976d2", size: [0.31, 0.56],
       shape: ["277.", "487.", ".87.", ".87.", ".87.", ".87.", "5995"]}
  2:
    - {face: "#debd9c", ink: "#388e3c", size: [0.40, 0.56],
       shape: ["28#8.", "86296", "3..85", "..59.", ".492.", "3#4..", "8###9"]}
    - {face: "#debd9c", ink: "#388e3c", size: [0.35, 0.56],
       shape: ["66782", "5..97", "...97", "..492", ".37..", "4722.", "#####"]}
  3:
    - {face: "#debd9c", ink: "#d32f2f", size: [0.38, 0.56],
       shape: ["28#82", "76.78", "...87", ".4##3", "...69", "96.69", "38#83"]}
    - {face: "#debd9c", ink: "#d32f2f", size: [0.38, 0.56],
       shape: ["6677.", "4.2#5", "..3#3", ".487.", "...97", "5..97", "75782"]}
  4:
    - {face: "#debd9c", ink: "#7b1fa2", size: [0.42, 0.56],
       shape: ["..5#2", "..9#2", ".76#2", "382#2", "987#7", "455#6", "...#2"]}
    - {face: "#debd9c", ink: "#7b1fa2", size: [0.42, 0.56],
       shape: ["..3#2", "..7#2", ".54#2", "252#2", "855#5", "667#6", "..2#2"]}
  5:
    - {face: "#debd9c", ink: "#ff8f00", size: [0.38, 0.56],
       shape: ["4###7", "68...", "7865.", "46497", "...59", "97.88", "28#82"]}
    - {face: "#debd9c", ink: "#ff8f00", size: [0.38, 0.56],
       shape: ["6###3", "6222.", "622..", "345#4", "...88", "5..97", "85782"]}
    - {face: "#debd9c", ink: "#ff8f00", size: [0.38, 0.54],
       shape: [".8##8", "37542", "6#96.", "458#7", "...59", "32.27", "68632"]}
  6:
    - {face: "#debd9c", ink: "#0097a7", size: [0.38, 0.56],
       shape: [".489.", "4#4..", "8766.", "#8497", "#4.5#", "77.78", ".8#82"]}
    - {face: "#debd9c", ink: "#0097a7", size: [0.38, 0.56],
       shape: [".6764", "59..4", "872..", "98495", "97.79", "68.78", ".7683"]}
  7:
    - {face: "#debd9c", ink: "#424242", size: [0.40, 0.56],
       shape: ["#####", "...77", "...#2", "..68.", "..#4.", ".59..", ".95.."]}
    - {face: "#debd9c", ink: "#424242", size: [0.38, 0.56],
       shape: ["####7", "62263", "...8.", "..54.", "..9..", ".66..", "2#..."]}
  8:
    - {face: "#debd9c", ink: "#9e9e9e", size: [0.38, 0.56],
       shape: ["28#82", "87.86", "77285", "3#992", "95.77", "96.78", "38#82"]}
    - {face: "#debd9c", ink: "#9e9e9e", size: [0.38, 0.56],
       shape: ["38682", "77.96", "68.94", "2959.", "96.77", "96.77", "38582"]}
  flag:
    - {face: "#a6d44d", ink: "#dd3b07", size: [0.78, 0.78],
       shape: ["353.....", "4#9863..", "4####96.", "4#9852..", "483.....", "47......", "58......", "893....."]}
  mine:
    - &mine {face: "#db3236", ink: "#8e2023", size: [0.5, 0.5], shape: [".6#6.", "6###6", "#####", "6###6", ".6#6."]}
    - {<<: *mine, face: "#f4840d", ink: "#9f5608"}
    - {<<: *mine, face: "#f4c20d", ink: "#9f7e08"}
    - {<<: *mine, face: "#008744", ink: "#00582c"}
    - {<<: *mine, face: "#48e6f1", ink: "#2f969d"}
    - {<<: *mine, face: "#4885ed", ink: "#2f569a"}
    - {<<: *mine, face: "#b648f2", ink: "#762f9d"}
    - {<<: *mine, face: "#ed44b5", ink: "#9a2c76"}
