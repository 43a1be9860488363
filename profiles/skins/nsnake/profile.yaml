format: 1
game: snake
description: nSnake 3 in a terminal with a black background, in any font
tolerance: {face: 2}  # Terminals differ in their greens and reds.
looks:
  empty: {face: "#000000"}
  body: [{face: "#000000", ink: "#00ff00", size: [0.9, 0.45]}, {face: "#000000", ink: "#00c000", size: [0.9, 0.45]}]
  head: {face: "#000000", ink: "#00ff00", size: [1, 0.7]}
  food: [{face: "#000000", ink: "#ff0000"}, {face: "#000000", ink: "#c00000"}]
  wall: {face: "#585858", ink: "#ffffff"}  # A stipple, with every grey between.
rules:
  by_colour: true
  border: true
  tail_entry: true
  idle: {ground: "#000000", mark: "#00ff00"}  # The main menu.
controls:
  start: [{key: Return}]
  restart: [{key: Return}]
