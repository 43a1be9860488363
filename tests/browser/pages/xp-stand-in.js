// A stand-in for Windows XP's Minesweeper: its rules and layout, with tiles that we draw.
// ?cols= &rows= &mines= &seed= ; F2 or the face starts a new game. Logs each `click`, and `over` with `won`.
// ?win=needs-flags counts a win only with every mine flagged, and ?loss=everything uncovers every cell.
// ?face= puts the face that many pixels from the left and takes F2 away, as on some web sites.
// ?chord=none ignores the middle button, as some of them do too.
import { log, num, query, geometry } from './oracle.js';
import { CELL, FACE, LIGHT, SHADOW, bevel, box, counterDigits, faces, tiles } from './xp-tiles.js';

const cols = num('cols', 30), rows = num('rows', 16), mines = num('mines', 99);
const LEFT = 12, TOP = 55, NONE = -1;
const canvas = Object.assign(document.createElement('canvas'), { width: cols * CELL + 24, height: rows * CELL + 67 });
const pen = canvas.getContext('2d'), faceLeft = num('face', (canvas.width - 24) >> 1);
const all = [...Array(cols * rows).keys()];
const near = all.map((i) => all.filter((j) => j !== i && Math.abs(j % cols - i % cols) < 2 &&
  Math.abs(Math.floor(j / cols) - Math.floor(i / cols)) < 2));
const NEXT_MARK = { covered: 'flag', flag: 'question', question: 'covered' };
let isMine, isOpen, marks, state, blast, pressed, started;

const count = (i) => near[i].filter((j) => isMine[j]).length;

function newGame() {
  isMine = all.map(() => false);
  isOpen = [...isMine];
  marks = all.map(() => 'covered');
  [state, blast, pressed, started] = ['playing', NONE, NONE, 0];
  for (let left = mines; left > 0;) {
    const i = Math.floor(Math.random() * all.length);
    if (!isMine[i]) left--;
    isMine[i] = true;
  }
  log('start');
}

function finish(result) {
  state = result;
  if (result === 'won') marks = all.map(() => 'flag');
  log('over', { won: result === 'won', seconds: (performance.now() - started) / 1000 });
}

function reveal(i) {
  if (isOpen[i] || marks[i] === 'flag' || state !== 'playing') return;
  if (!started && isMine[i]) {
    isMine[isMine.indexOf(false)] = true;
    isMine[i] = false;
  }
  started ||= performance.now();
  if (isMine[i]) {
    blast = i;
    return finish('lost');
  }
  isOpen[i] = true;
  if (count(i) === 0) near[i].forEach(reveal);
}

function judge() {
  const isDone = (i) => isOpen[i] || (isMine[i] && (query.get('win') !== 'needs-flags' || marks[i] === 'flag'));
  if (state === 'playing' && all.every(isDone)) finish('won');
}

function tileOf(i) {
  if (isOpen[i] || (state === 'lost' && query.get('loss') === 'everything' && !isMine[i])) return tiles.numbers[count(i)];
  if (i === blast) return tiles.blast;
  if (state === 'lost' && isMine[i] !== (marks[i] === 'flag')) return isMine[i] ? tiles.mine : tiles.wrongFlag;
  return i === pressed && marks[i] !== 'flag' ? tiles.numbers[0] : tiles[marks[i]];
}

function drawCounter(left, value) {
  box(pen, '#000', left, 16, 39, 23);
  [...String(Math.max(value, 0)).padStart(3, '0')].forEach((digit, place) =>
    pen.drawImage(counterDigits[digit], left + 1 + 13 * place, 17));
}

function draw() {
  box(pen, LIGHT, 0, 0, canvas.width, canvas.height);
  box(pen, FACE, 3, 3, canvas.width, canvas.height);
  bevel(pen, 9, 9, cols * CELL + 6, 37, 2, SHADOW, LIGHT);
  bevel(pen, LEFT - 3, TOP - 3, cols * CELL + 6, rows * CELL + 6, 3, SHADOW, LIGHT);
  drawCounter(17, mines - all.filter((i) => !isOpen[i] && marks[i] === 'flag').length);
  drawCounter(canvas.width - 58, started && Math.min(999, Math.ceil((performance.now() - started) / 1000)));
  pen.drawImage(faces[state], faceLeft, 16);
  for (const i of all) pen.drawImage(tileOf(i), LEFT + (i % cols) * CELL, TOP + Math.floor(i / cols) * CELL);
}

let drawQueued = false;
function redraw() {
  if (!drawQueued) requestAnimationFrame(() => { drawQueued = false; draw(); });
  drawQueued = true;
}

function cellAt({ offsetX, offsetY }) {
  const x = Math.floor((offsetX - LEFT) / CELL), y = Math.floor((offsetY - TOP) / CELL);
  return state !== 'playing' || x < 0 || y < 0 || x >= cols || y >= rows ? NONE : y * cols + x;
}

function chord(i) {
  const flags = near[i].filter((j) => !isOpen[j] && marks[j] === 'flag');
  if (isOpen[i] && flags.length === count(i)) near[i].forEach(reveal);
}

canvas.oncontextmenu = (event) => event.preventDefault();
canvas.onmousedown = (event) => {
  const i = cellAt(event);
  if (event.button === 0) pressed = i;
  if (event.button === 2 && i !== NONE && !isOpen[i]) marks[i] = NEXT_MARK[marks[i]];
  log('click', { cell: i });
  redraw();
};
canvas.onmouseup = (event) => {
  pressed = NONE;
  if (event.button === 0 && cellAt(event) !== NONE) reveal(cellAt(event));
  if (event.button === 1 && cellAt(event) !== NONE && query.get('chord') !== 'none') chord(cellAt(event));
  if (event.button === 0 && Math.abs(event.offsetX - faceLeft - 12) <= 12 && Math.abs(event.offsetY - 28) <= 12) newGame();
  judge();
  redraw();
};
addEventListener('keydown', (event) => {
  if (event.key === 'F2' && !query.has('face')) newGame();
  redraw();
});
setInterval(() => started && state === 'playing' && redraw(), 1000);

document.body.append(canvas);
newGame();
draw();
geometry(canvas, cols, rows);
