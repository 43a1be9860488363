format: 1
game: snake
description: Google's Snake
inset: 0.12
looks:
  empty:
    - {face: "#aad751"}
    - {face: "#a2d149"}
    - {face: "#95c04a"}  # In the snake's shadow.
    - {face: "#97db31"}  # This and the next two: the same on a display with a wide gamut.
    - {face: "#8ed427"}
    - {face: "#81bd2a"}
  body:  # With every shade between.
    - {face: "#5d76f4"}
    - {face: "#4e7cf6"}
    - {face: "#17439f"}
    - {face: "#6356fb"}  # With a wide gamut.
    - {face: "#5245da"}
  head: {face: "#4e7cf6", ink: "#ffffff"}
  food: [{face: "#e7471d"}, {face: "#de4226"}]
rules:
  smooth: true
  lead: 0.4  # The head's radius: a key acts on the cell that its centre is in.
  tail_entry: true
  queued_keys: true
  tick: 135
  chequers: [10x9, 17x15, 24x21]
controls:
  start: [{key: Space}]
  restart: [{key: Space}]
