// A stand-in for Google's Minesweeper on Medium: its colours and habits, with cells that we draw.
// A tutorial's picture lies on the first board until a click, a card dims the page soon after each game, and R starts the next.
// ?seed= repeats its boards. Logs `over` with `won`.
import { geometry, log } from './oracle.js';

const COLS = 18, ROWS = 14, CELL = 30, mines = 40;
const INKS = ['', '#1976d2', '#388e3c', '#d32f2f', '#7b1fa2', '#ff8f00', '#0097a7', '#424242', '#9e9e9e'];
const add = (parent, style, textContent = '') => parent.appendChild(Object.assign(document.createElement('div'), { style, textContent }));
document.body.style = 'background: #fff; margin: 0';
add(document.body, `margin-left: 60px; width: ${COLS * CELL}px; height: 60px; background: #4a752c`);
const board = add(document.body, `margin-left: 60px; width: ${COLS * CELL}px; display: flex; flex-wrap: wrap; user-select: none`);
const tutorial = add(document.body, 'position: absolute; left: 270px; top: 133px; width: 120px; height: 120px; border-radius: 16px;' +
  'background: #0009; color: #fff; font: 90px/120px sans-serif; text-align: center; pointer-events: none', '?');
const card = add(document.body, 'position: fixed; inset: 0; padding: 240px; background: #000b; color: #fff', 'Play again');
const all = [...Array(COLS * ROWS).keys()];
const column = (i) => i % COLS, row = (i) => Math.floor(i / COLS);
const near = all.map((i) => all.filter((j) => Math.abs(column(j) - column(i)) < 2 && Math.abs(row(j) - row(i)) < 2));
const cells = all.map(() => add(board, `width: ${CELL}px; font: bold 23px/${CELL}px "Liberation Sans", sans-serif; height: ${CELL}px; text-align: center`));
let mine, open, over, cardTimer;

function paint(i, faces, ink = '', mark = '') {
  Object.assign(cells[i].style, { background: faces[(column(i) + row(i)) % faces.length], color: ink });
  cells[i].textContent = mark;
}

function newGame() {
  [mine, open, over, card.hidden] = [new Set(), new Set(), false, true];
  clearTimeout(cardTimer);
  all.forEach((i) => paint(i, ['#aad751', '#a2d149']));
}

function reveal(i) {
  if (open.has(i)) return;
  open.add(i);
  const count = near[i].filter((j) => mine.has(j)).length;
  paint(i, ['#e5c29f', '#d7b899'], INKS[count], count || '');
  if (!count) near[i].forEach(reveal);
}

function dig(i) {
  tutorial.hidden = true;
  while (mine.size < mines) {
    const place = Math.floor(Math.random() * all.length);
    if (!near[i].includes(place)) mine.add(place);
  }
  if (mine.has(i)) paint(i, ['#db3236']); else reveal(i);
  if (mine.has(i)) add(cells[i], 'margin: 7.5px; height: 15px; border-radius: 50%; background: #8e2023');
  over = mine.has(i) || open.size === all.length - mines;
  if (!over) return;
  log('over', { won: !mine.has(i) });
  cardTimer = setTimeout(() => { card.hidden = false; }, 900);
}

cells.forEach((cell, i) => { cell.onclick = () => over || dig(i); });
addEventListener('keydown', (event) => event.key.toLowerCase() === 'r' && newGame());
newGame();
geometry(board, COLS, ROWS);
