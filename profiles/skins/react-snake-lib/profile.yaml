format: 1
game: snake
description: The npm package react-snake-lib, in the colours of its README
inset: 0.25
looks:
  empty: {face: "#c0c0c0", stripes: [{sides: [left, top, right, bottom], colour: "#b1b0b0", width: 0.03}]}
  body: {face: "#3e3e3e"}
  head: {face: "#1a1a1a"}
  food: {face: "#ff6347"}
rules:
  queued_keys: true  # A turn moves the snake at once.
  idle: {ground: "#c0c0c0", mark: "#fafafa"}  # The Start button, plain or under the pointer.
controls:
  start: [{click: {at: [0.5, 0.5]}}]
  restart: [{click: {at: [0.5, 0.5]}}]
