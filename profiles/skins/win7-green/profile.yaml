format: 1
game: minesweeper
description: Windows 7 Minesweeper, green
extends: win7-blue
