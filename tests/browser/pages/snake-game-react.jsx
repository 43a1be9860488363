// ?seed= ; colours are the README's. The game has no settings: it is 20x20, wraps, runs from the moment it loads,
// and takes 100 ms a move less 2 for each meal. Its size follows the window's width.
// Logs `start`, `tick` with the grid, `score` and `over`, all read from the DOM.
import { log, geometry, rowsOf, watchDom } from './oracle.js';
import React from 'react';
import { createRoot } from 'react-dom/client';
import Snake from 'snake-game-react';

const SIZE = 20, START_LENGTH = 4;
const root = document.getElementById('root');
const kind = { 'rgb(36, 142, 194)': 'o', 'rgb(29, 53, 94)': '*' };
let last = { over: true };

watchDom(root, () => {
  const board = root.querySelector('.game-border');
  if (!board?.offsetWidth) return null;
  const score = Number(root.querySelector('.point-bar').textContent.match(/\d+/));
  const over = Boolean(board.querySelector('.game-splash')), length = START_LENGTH + score;
  if (last.score === undefined) geometry(board, SIZE, SIZE);
  if (last.over && !over) log('start');
  if (score > last.score) log('score', { score, length });
  if (over && !last.over) log('over', { won: false, score, length });
  last = { score, over };
  const cells = [...board.children].slice(0, SIZE * SIZE).map((cell) => kind[cell.style.backgroundColor] ?? '.');
  return { score, grid: rowsOf(cells, SIZE) };
});
createRoot(root).render(<Snake color1="#248ec2" color2="#1d355e" backgroundColor="#ebebeb" />);
