// A Minesweeper whose looks and habits are drawn from ?look=N, for learning a skin that nobody has seen.
// ?cols= &rows= &mines= &seed= set the board. Any habit below can be forced by name, as in &restart=face.
// ?site=1 puts it among links and form fields.
// Logs `skin` with the habits, `start` for each new board, and `over` with won.
import { surround } from './links-and-fields.js';
import { geometry, log, num, query, seeded } from './oracle.js';

const cols = num('cols', 9), rows = num('rows', 9), mines = num('mines', 12);
const draw = seeded(num('look', 1) ** 5 * 7919); // Seeds in a row would draw much the same habits.
const between = (low, high) => low + Math.floor(draw() * (high - low + 1));
const pick = (...choices) => choices[between(0, choices.length - 1)];
const habit = (name, ...choices) => {
  const drawn = pick(...choices);
  return query.get(name) ?? drawn;
};
const hsl = (hue, saturation, light) => `hsl(${hue} ${saturation}% ${light}%)`;

const skin = {
  edge: habit('edge', 'bevel', 'line', 'gap', 'rounded', 'checker'),
  shading: habit('shading', 'flat', 'flat', 'cell', 'board'),
  hover: habit('hover', 'no', 'yes'),
  digits: habit('digits', 'coloured', 'coloured', 'plain'),
  loss: habit('loss', 'mines', 'mines', 'hit', 'everything'),
  win: habit('win', 'flags', 'still', 'needs-flags'),
  first: habit('first', 'safe', 'opening', 'any'),
  restart: habit('restart', 'F2', 'n', 'r', 'Enter', 'face', 'button'),
  marks: habit('marks', 'no', 'yes'),
  ending: habit('ending', 'quiet'), // or alert, or banner
  font: pick('sans-serif', 'serif', 'monospace'),
  pitch: between(18, 44),
};
const dark = draw() < 0.3, hue = between(0, 359), openHue = between(0, 359), inkHue = between(0, 359);
const saturation = between(0, 60), gap = ['gap', 'rounded'].includes(skin.edge) ? between(1, 4) : 0;
const coveredLight = between(40, 60), openLight = dark ? between(10, 22) : between(78, 94);
const inkOf = (digit) => hsl(inkHue + (skin.digits === 'plain' ? 0 : digit * 137), 80, dark ? 70 : 32);
const edges = {
  bevel: [`border: ${between(2, 3)}px outset ${hsl(hue, saturation, 80)}`, 'border: 1px solid #8888'],
  line: ['border: 1px solid #222', 'border: 1px solid #222'],
  rounded: ['border-radius: 18%', 'border-radius: 18%'],
}[skin.edge] ?? ['', ''];

document.head.append(Object.assign(document.createElement('style'), { textContent: `
  body { background: ${hsl(between(0, 359), 15, dark ? 4 : 99)}; color: #888; font-family: ${skin.font}; margin: 0 }
  #game { position: absolute; left: ${between(10, 90)}px; top: ${between(4, 30)}px; text-align: center }
  #board { display: grid; grid-template-columns: repeat(${cols}, ${skin.pitch}px); gap: ${gap}px; margin: 10px 0 }
  #board div { height: ${skin.pitch}px; box-sizing: border-box; display: grid; place-content: center; overflow: hidden;
    font: ${pick('bold', 'normal')} ${Math.round(skin.pitch * between(58, 78) / 100)}px/1 ${skin.font}; user-select: none; ${edges[0]};
    ${skin.shading === 'cell' ? 'background-image: linear-gradient(#fff3, #0002)' : ''} }
  #board div.open { ${edges[1]} }
  ${skin.hover === 'yes' ? '#board div:not(.open):hover { filter: brightness(1.2) }' : ''}
  #banner { position: absolute; inset: 38% 12%; background: #eee; color: #111; font-size: 24px; padding: 12px }` }));

const add = (parent, tag, fields) => parent.appendChild(Object.assign(document.createElement(tag), fields));
const game = add(document.body, 'div', { id: 'game' });
const face = add(game, skin.restart === 'face' ? 'button' : 'div', { style: 'font-size: 20px; height: 32px' });
const board = add(game, 'div', { id: 'board' });
const again = add(game, 'button', { textContent: 'New game', hidden: skin.restart !== 'button', style: 'float: right' });
const banner = add(game, 'div', { id: 'banner', textContent: 'Game over' });
const all = [...Array(cols * rows).keys()];
const cells = all.map(() => add(board, 'div'));
const column = (i) => i % cols, row = (i) => Math.floor(i / cols);
const around = all.map((i) => all.filter((j) => j !== i && Math.abs(column(j) - column(i)) < 2 && Math.abs(row(j) - row(i)) < 2));
const [NONE, FLAG] = [0, 1];
let mine, open, mark, result, hit;
const count = (i) => around[i].filter((j) => mine.has(j)).length;

function newGame() {
  mine = new Set(); open = new Set(); mark = all.map(() => NONE); result = hit = null;
  log('start');
}

function layMines(first) {
  const spared = { any: [], safe: [first], opening: [first, ...around[first]] }[skin.first];
  while (mine.size < mines) {
    const i = Math.floor(Math.random() * all.length);
    if (!spared.includes(i)) mine.add(i);
  }
}

function reveal(i) {
  if (open.has(i) || mark[i] === FLAG) return;
  if (!mine.size) layMines(i);
  if (mine.has(i)) { hit = i; return; }
  open.add(i);
  if (!count(i)) around[i].forEach(reveal);
}

function judge() {
  const flagged = skin.win !== 'needs-flags' || [...mine].every((i) => mark[i] === FLAG);
  if (hit === null && !(open.size === all.length - mines && flagged)) return;
  result = hit === null ? 'won' : 'lost';
  if (result === 'won' && skin.win === 'flags') mine.forEach((i) => { mark[i] = FLAG; });
  log('over', { won: result === 'won' });
  if (skin.ending === 'alert') setTimeout(() => alert(`You ${result}`), 50);
}

function paint(i) {
  const lost = result === 'lost';
  const mineShown = i === hit || (lost && skin.loss !== 'hit' && mine.has(i) && mark[i] !== FLAG);
  const isOpen = open.has(i) || mineShown || (lost && skin.loss === 'everything' && !mine.has(i));
  const shade = (skin.edge === 'checker' ? 4 * ((column(i) + row(i)) % 2) : 0) +
    (skin.shading === 'board' ? 6 * (column(i) / cols + row(i) / rows) - 6 : 0);
  const { style } = cells[i];
  cells[i].className = isOpen ? 'open' : '';
  cells[i].textContent = mineShown ? '✹' : isOpen ? count(i) || '' : ['', '⚑', '?'][mark[i]];
  style.backgroundColor = i === hit ? '#e33' : hsl(isOpen ? openHue : hue, saturation, (isOpen ? openLight : coveredLight) - shade);
  style.color = mineShown ? (dark ? '#ddd' : '#111') : isOpen ? inkOf(count(i)) : hsl(hue + 180, 90, 20);
}

const then = (change) => (event) => {
  change(event);
  all.forEach(paint);
  face.textContent = skin.restart === 'face' ? { won: '☻', lost: '☹' }[result] ?? '☺' : `${mines} mines`;
  banner.hidden = !(result && skin.ending === 'banner');
};
const whilePlaying = (move) => then((event) => {
  event.preventDefault();
  if (!result) { move(); judge(); }
});
cells.forEach((cell, i) => {
  cell.onclick = whilePlaying(() => reveal(i));
  cell.oncontextmenu = whilePlaying(() => { if (!open.has(i)) mark[i] = (mark[i] + 1) % (skin.marks === 'yes' ? 3 : 2); });
});
board.addEventListener('contextmenu', (event) => event.preventDefault());
if (skin.restart === 'face') face.onclick = then(newGame);
again.onclick = then(newGame);
addEventListener('keydown', then((event) => event.key === skin.restart && newGame()));

if (query.has('site')) surround(board);
log('skin', skin);
then(newGame)();
geometry(board, cols, rows);
