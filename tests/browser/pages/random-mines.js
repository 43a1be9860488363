// A Minesweeper whose looks and habits are drawn from ?look=N, for learning a skin that nobody has seen.
// ?cols= &rows= &mines= &seed= set the board. Any habit below can be forced by name, as in &restart=face.
// ?site=1 puts it among links and form fields. The habits that are never drawn are listed in `quirks`.
// Logs `skin` with the habits, `start` for each new board, and `over` with won.
import { surround } from './links-and-fields.js';
import { addCard, addTutorial, delayed, onHeldClick } from './mines-quirks.js';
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
  win: habit('win', 'flags', 'still', 'needs-flags'), // or only-flags
  first: habit('first', 'safe', 'opening', 'any'),
  restart: habit('restart', 'F2', 'n', 'r', 'Enter', 'face', 'button'),
  marks: habit('marks', 'no', 'yes'),
  ending: habit('ending', 'quiet'), // or alert, early-alert, banner, card (with its own button) or confetti
  font: pick('sans-serif', 'serif', 'monospace'),
  pitch: between(18, 44),
};
// `restart` may also be any other key, corner-face, arrow, reload (F5 alone) or never.
const quirks = {
  tutorial: query.has('tutorial'), // A picture lies on a new board until the first click.
  menu: query.has('menu'), // A start menu stands before the board.
  hold: num('hold', 0), // A shorter click is ignored, in milliseconds.
  lag: num('lag', 0), // So is the answer late.
  flag: query.get('flag') ?? 'right', // or shift
  chord: query.get('chord'), // left or middle
  counter: query.has('counter'), // The mines less the flags.
  texture: query.has('texture'), // No two covered cells are alike.
  spill: query.has('spill'), // Marks reach into the next cell.
  shift: query.has('shift'), // A line of text pushes the board down at the first click.
};
skin.pitch = num('pitch', skin.pitch);
if (query.has('seed')) Math.random = seeded(num('seed') + 1000 * (sessionStorage.loads = Number(sessionStorage.loads ?? -1) + 1));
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
  ${quirks.spill ? `#board div { overflow: visible; font-size: ${skin.pitch * 1.25}px }` : ''}
  #banner { position: absolute; inset: 38% 12%; background: #eee; color: #111; font-size: 24px; padding: 12px }` }));

const add = (parent, tag, fields) => parent.appendChild(Object.assign(document.createElement(tag), fields));
const game = add(document.body, 'div', { id: 'game' });
const hasFace = skin.restart.endsWith('face');
const header = add(game, 'div', { style: `height: 36px; text-align: ${skin.restart === 'corner-face' ? 'right' : 'center'}` });
const counter = add(header, 'span', { hidden: !quirks.counter, style: 'float: left; width: 70px; font: bold 22px sans-serif' });
const face = add(header, hasFace || skin.restart === 'arrow' ? 'button' : 'span', { style: 'font-size: 24px; line-height: 1' });
const notice = add(game, 'div', { textContent: 'Good luck', style: 'height: 23px' });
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
  if (quirks.tutorial) addTutorial(board);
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
  const flagged = !skin.win.endsWith('-flags') || [...mine].every((i) => mark[i] === FLAG);
  const cleared = open.size === all.length - mines || (skin.win === 'only-flags' && mine.size > 0);
  if (hit === null && !(cleared && flagged)) return;
  result = hit === null ? 'won' : 'lost';
  if (result === 'won' && skin.win === 'flags') mine.forEach((i) => { mark[i] = FLAG; });
  log('over', { won: result === 'won' });
  if (skin.ending === 'early-alert') { alert(`You ${result}`); newGame(); } // Before the last move is painted.
  if (skin.ending === 'alert') setTimeout(() => alert(`You ${result}`), 50);
  if (['card', 'confetti'].includes(skin.ending)) addCard(board, skin.ending, `You ${result}!`, then(newGame));
}

function chord(i) {
  if (open.has(i) && around[i].filter((j) => mark[j] === FLAG).length === count(i)) around[i].forEach(reveal);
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
  if (quirks.texture) style.backgroundImage = isOpen ? '' : `radial-gradient(circle at ${i * 37 % 100}% ${i * 59 % 100}%, #fff2, #0002)`;
  style.color = mineShown ? (dark ? '#ddd' : '#111') : isOpen ? inkOf(count(i)) : hsl(hue + 180, 90, 20);
}

const then = (change) => (event) => {
  change(event);
  all.forEach(paint);
  face.textContent = hasFace ? { won: '☻', lost: '☹' }[result] ?? '☺' : skin.restart === 'arrow' ? '↻' : 'Minesweeper';
  counter.textContent = mines - mark.filter((each) => each === FLAG).length;
  notice.hidden = !(quirks.shift && open.size);
  banner.hidden = !(result && skin.ending === 'banner');
};
const whilePlaying = (move) => delayed(quirks.lag, then(() => {
  if (!result) { move(); judge(); }
}));
cells.forEach((cell, i) => {
  const toggle = whilePlaying(() => { if (!open.has(i)) mark[i] = (mark[i] + 1) % (skin.marks === 'yes' ? 3 : 2); });
  const press = whilePlaying(() => (quirks.chord === 'left' && open.has(i) ? chord(i) : reveal(i)));
  onHeldClick(cell, quirks.hold, (event) => (quirks.flag === 'shift' && event.shiftKey ? toggle() : press()));
  if (quirks.flag === 'right') cell.oncontextmenu = toggle;
  if (quirks.chord === 'middle') cell.onauxclick = (event) => event.button === 1 && whilePlaying(() => chord(i))();
});
if (quirks.flag === 'right') board.addEventListener('contextmenu', (event) => event.preventDefault());
if (face.tagName === 'BUTTON') face.onclick = then(newGame);
again.onclick = then(newGame);
addEventListener('keydown', then((event) => {
  if (event.key === 'F5' && skin.restart !== 'reload') event.preventDefault();
  if (event.key === skin.restart) newGame();
}));
if (quirks.menu) {
  const start = add(document.body, 'button', { textContent: 'Start game', style: 'margin: 150px; font-size: 22px' });
  game.hidden = true;
  start.onclick = () => { game.hidden = false; start.remove(); };
}

if (query.has('site')) surround(board);
log('skin', skin);
then(newGame)();
geometry(board, cols, rows);
