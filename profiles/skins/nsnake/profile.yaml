format: 1
game: snake
description: nSnake 3 in a terminal with a black background
looks:
  empty: {face: "#000000"}
  body: {face: "#000000", ink: "#00ff00", size: [0.9, 0.45], shape: [".###.", "#...#", "#...#", "#...#", ".###."]}
  head: {face: "#000000", ink: "#00ff00"}
  food: {face: "#000000", ink: "#ff0000"}
  wall: {face: "#707070"}
rules:
  tail_entry: true
  border: true
controls:
  restart: [{key: Return}]
