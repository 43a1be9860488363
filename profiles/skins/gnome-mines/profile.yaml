format: 1
game: minesweeper
description: GNOME Mines
# The side panel does not scale with the board.
counter: {at: [1, 0], offset: [0, -1], size: [20, 7], fraction: true}
rules:
  first_click: opening
  flags_to_win: false
  sizes: {8x8: 10, 16x16: 40, 30x16: 99}
  chord: left
  dialog_wait: 2000
controls:
  restart: [{key: Ctrl+R}]
  dialog: [{key: Escape}]  # The score is saved as the dialog closes.
  dialog_titles: ["Congratulations!"]
frame: ["#f6f5f4", "#2c2c2e"]  # The light style and the dark one, which also fills the gaps.
# The gap between cells keeps its width when the window is resized.
tolerance: {rim: 1.8, shape: 1.3}
# The tiles are of the theme "bgcolors". The figures add "default" and "classic", whose new boards are the same.
looks:
  covered: [covered-small.png, covered-large.png, covered-small-dark.png, covered-large-dark.png,
            &lost {face: "#888a85", stripes: &gaps [{sides: [left, top, right, bottom], colour: "#f6f5f4", width: 0.05}]},
            {<<: *lost, stripes: &dark [{sides: [left, top, right, bottom], colour: "#353535", width: 0.05}]}]
  0: [0-small.png, 0-large.png, 0-small-dark.png, 0-large-dark.png,
      &open {face: "#d9dbd6", stripes: *gaps}]
  1: [1-small.png, 1-large.png, 1-small-dark.png, 1-large-dark.png,
      &one {<<: *open, ink: "#2e3436", size: [0.33, 0.54],
       shape: ["4672.", "68#3.", ".3#3.", ".3#3.", ".3#3.", ".3#3.", "57#75", "77777"]},
      {<<: *one, stripes: *dark},
      {<<: *one, ink: "#4b6983"}, {<<: *one, ink: "#4b6983", stripes: *dark}]
  2: [2-small.png, 2-large.png, 2-small-dark.png, 2-large-dark.png,
      &two {<<: *open, ink: "#2e3436", size: [0.33, 0.54],
       shape: ["4786.", "55497", "...78", "..295", "..87.", ".87..", "79655", "78887"]},
      {<<: *two, stripes: *dark},
      {<<: *two, ink: "#46a046"}, {<<: *two, ink: "#46a046", stripes: *dark}]
  3: [3-small.png, 3-large.png, 3-small-dark.png, 3-large-dark.png,
      &three {<<: *open, ink: "#2e3436", size: [0.38, 0.54],
       shape: ["38985.", "3546#4", "...3#4", ".3##6.", "..57#3", "....96", "4546#5", "48985."]},
      {<<: *three, stripes: *dark},
      {<<: *three, ink: "#df421e"}, {<<: *three, ink: "#df421e", stripes: *dark}]
  4: [4-small.png, 4-large.png, 4-small-dark.png, 4-large-dark.png,
      &four {<<: *open, ink: "#2e3436", size: [0.38, 0.54],
       shape: ["...77.", "..6#9.", ".3979.", ".9369.", "67.69.", "8####8", "222792", "...47."]},
      {<<: *four, stripes: *dark},
      {<<: *four, ink: "#625b81"}, {<<: *four, ink: "#625b81", stripes: *dark}]
  5: [5-small.png, 5-large.png, 5-small-dark.png, 5-large-dark.png,
      &five {<<: *open, ink: "#2e3436", size: [0.33, 0.54],
       shape: ["58884", "68552", "662..", "6###3", "2..88", "...69", "65696", "5885."]},
      {<<: *five, stripes: *dark},
      {<<: *five, ink: "#884631"}, {<<: *five, ink: "#884631", stripes: *dark}]
  6: [6-small.png, 6-large.png, 6-small-dark.png, 6-large-dark.png,
      &six {<<: *open, ink: "#2e3436", size: [0.38, 0.54],
       shape: [".37982", "2#7352", "59.2..", "69##92", "7#3296", "6#..86", "3#54#5", ".4885."]},
      {<<: *six, stripes: *dark},
      {<<: *six, ink: "#9db8d2"}, {<<: *six, ink: "#9db8d2", stripes: *dark}]
  7: [7-small.png, 7-large.png, 7-small-dark.png, 7-large-dark.png,
      &seven {<<: *open, ink: "#2e3436", size: [0.33, 0.54],
       shape: ["67776", "56698", "..294", "..69.", "..97.", ".3#3.", ".78..", ".73.."]},
      {<<: *seven, stripes: *dark}]
  8: [8-small.png, 8-large.png, 8-small-dark.png, 8-large-dark.png,
      &eight {<<: *open, ink: "#2e3436", size: [0.38, 0.54],
       shape: [".5885.", "4#55#4", "4#..#4", ".7997.", "3#66#3", "68..86", "5#44#5", ".6886."]},
      {<<: *eight, stripes: *dark},
      {<<: *eight, ink: "#ffffff"}, {<<: *eight, ink: "#ffffff", stripes: *dark}]
  flag: [flag-small.png, flag-large.png, flag-lost-small.png, flag-lost-large.png,
         flag-small-dark.png, flag-large-dark.png, flag-lost-small-dark.png, flag-lost-large-dark.png,
         &flag {face: "#babdb6", stripes: *gaps, ink: "#363332", accent: "#d01c19", size: [0.58, 0.60],
          shape: ["4234442.", "322..28.", "2....272", "2....283", "2....243", "42247675", "....7667", "....7776"],
          accent_shape: ["...442..", "688##7..", "899##7..", "899##7..", "899##7..", "57732...", "........", "........"]},
         {<<: *flag, stripes: *dark}, {<<: *flag, face: "#888a85"}, {<<: *flag, face: "#888a85", stripes: *dark}]
  question: [question-small.png, question-large.png, question-lost-small.png, question-lost-large.png,
             question-small-dark.png, question-large-dark.png, question-lost-small-dark.png, question-lost-large-dark.png,
             &question {face: "#babdb6", stripes: *gaps, ink: "#313237", accent: "#21509b", size: [0.58, 0.60],
              shape: ["4234442.", "722..28.", "6....262", "6....283", "6....243", "62247675", "....7667", "....7776"],
              accent_shape: ["...342..", "383498..", "496378..", "4#7398..", "4#7698..", "277322..", "........", "........"]},
             {<<: *question, stripes: *dark}, {<<: *question, face: "#888a85"},
             {<<: *question, face: "#888a85", stripes: *dark}]
  mine: [mine-small.png, mine-large.png, mine-exploded-small.png, mine-exploded-large.png,
         mine-small-dark.png, mine-large-dark.png, mine-exploded-small-dark.png, mine-exploded-large-dark.png,
         &mine {<<: *lost, ink: "#171717", size: [0.62, 0.62],
          shape: ["...33...", ".658856.", ".575795.", "38536983", "38768983", ".5999#5.", ".658856.", "...33..."]},
         &hit {<<: *open, ink: "#2c1f14", accent: "#782101", size: [0.60, 0.60],
          shape: [".2.32...", ".243323.", "25..32..", "4..24.23", ".34.4.3.", "23..5.3.", "..32242.", "..3.5..."],
          accent_shape: ["........", ".33534..", "..7657..", "2764377.", ".544372.", ".564472.", "..657.2.", "........"]},
         {<<: *mine, stripes: *dark}, {<<: *hit, stripes: *dark}]
  wrong_flag: [wrong_flag-small.png, wrong_flag-large.png, wrong_flag-small-dark.png, wrong_flag-large-dark.png,
               {<<: *lost, ink: "#cc0000", size: [0.50, 0.62],
                shape: ["85....", "8##62.", "8###95", "8##83.", "872...", "82....", "82....", "92...."]},
               {<<: *flag, face: "#cc0000"}, {<<: *flag, face: "#cc0000", stripes: *dark}]
