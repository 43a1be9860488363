format: 1
game: snake
description: Google's Snake, with the blue snake and red apple
inset: 0.12
looks:
  empty: [{face: "#aad751"}, {face: "#a2d149"}, {face: "#95c04a"}]  # The last is in the snake's shadow.
  body: [{face: "#5d76f4"}, {face: "#4e7cf6"}, {face: "#17439f"}]  # With every shade between.
  head: {face: "#4e7cf6", ink: "#ffffff"}
  food: [{face: "#e7471d"}, {face: "#de4226"}]
rules:
  smooth: true
  tail_entry: true
  queued_keys: true
  tick: 135
controls:
  restart: [{key: Space}]
