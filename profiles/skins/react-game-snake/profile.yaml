format: 1
game: snake
description: The npm package react-game-snake, in the colours of its README
inset: 0.25
looks:
  empty: {face: "#bdc3c7"}
  body: {face: "#3498db"}
  food: {face: "#9b59b6"}
rules:
  tail_entry: true
  late_food: true
  spare_cells: 1  # It throws when one cell is left for the next food.
controls:
  restart: [{key: r}]  # Only needed when paused: after a death it starts again by itself.
