format: 1
game: snake
description: "The npm package react-game-snake, in the colours of its README"
rules:
  tail_entry: true
  spare_cells: 1
  late_food: true
controls:
  restart: [{key: r}]
inset: 0.25
looks:
  empty: {face: "#bdc3c7"}
  body: {face: "#3498db"}
  food: {face: "#9b59b6"}
