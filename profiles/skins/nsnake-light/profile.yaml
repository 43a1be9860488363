format: 1
extends: nsnake
description: nSnake 3 in a terminal with a white background, such as a plain xterm
looks:
  empty: {face: "#ffffff"}
  body: [{face: "#ffffff", ink: "#00ff00", size: [0.9, 0.45]}, {face: "#ffffff", ink: "#00c000", size: [0.9, 0.45]}]
  head: {face: "#ffffff", ink: "#00ff00", size: [1, 0.7]}
  food: [{face: "#ffffff", ink: "#ff0000"}, {face: "#ffffff", ink: "#c00000"}]
  wall: {face: "#a8a8a8", ink: "#000000"}
rules:
  idle: {ground: "#ffffff", mark: "#00ff00"}
