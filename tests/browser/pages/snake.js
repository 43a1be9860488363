// Our own snake. By default it has Google Snake's rules, colours and smooth movement; ?look=N draws it at random.
// ?cols= &rows= &tick= &seed= &length= &growth= &wrap=1 &buried=1 &queued=1 &wasd=1 &lag=1 &speedup=MS
// &death=overlay|frozen|alert|restart &restart=KEY &busy=1 (a page full of other things)
// &site=1 (links and form fields beside the board) &poll=1 (it sees only the keys that are down at a frame)
// &deaf=N (it takes only the first N turns)
// The snake waits for the first key. Logs `start`, `score` and `over` with won, score and length.
import { log, num, query, geometry, seeded } from './oracle.js';
import { surround } from './links-and-fields.js';
import { Game } from './snake-rules.js';
import { randomLook, smoothLook } from './snake-looks.js';

const rules = {
  cols: num('cols', 17), rows: num('rows', 15), length: num('length', 4), growth: num('growth', 1),
  wrap: num('wrap', 0), queued: num('queued', query.has('look') ? 0 : 1), buried: num('buried', 0),
};
const look = query.has('look') ? randomLook(num('look')) : smoothLook;
const keys = num('wasd', 0) ? { w: 'up', d: 'right', s: 'down', a: 'left' }
  : { ArrowUp: 'up', ArrowRight: 'right', ArrowDown: 'down', ArrowLeft: 'left' };
const death = query.get('death') ?? 'overlay';
const pitch = num('cell', look.pitch);
const canvas = Object.assign(document.createElement('canvas'), { width: rules.cols * pitch, height: rules.rows * pitch });
const pen = canvas.getContext('2d');
let game, shown, timer, lastStep, turns = 0;

const tick = () => Math.max(num('tick', 135) - game.score * num('speedup', 0), 60);

function draw() {
  pen.setTransform(pitch, 0, 0, pitch, 0, 0);
  look.draw(pen, shown, Math.min((performance.now() - lastStep) / tick(), 1));
  if (game.result !== 'lost' || death !== 'overlay') return;
  pen.resetTransform();
  pen.fillStyle = 'rgba(0, 0, 0, 0.55)';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { fillStyle: '#fff', font: `bold ${canvas.width / 8}px sans-serif`, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText('Game over', canvas.width / 2, canvas.height / 2);
}

function newGame() {
  shown = game = new Game(rules);
  timer = undefined;
  lastStep = -Infinity;
  log('start');
  draw();
}

function step() {
  const before = { ...game };
  game.step();
  shown = num('lag', 0) && !game.result ? before : game;
  if (game.result !== 'lost') lastStep = performance.now();
  if (game.score > before.score) log('score', { score: game.score, length: game.body.length });
  draw();
  if (!game.result) {
    timer = setTimeout(step, tick());
    return;
  }
  log('over', { won: game.result === 'won', score: game.score, length: game.body.length });
  if (game.result === 'won') return;
  if (death === 'alert') alert('Game over');
  if (death === 'alert' || death === 'restart') newGame();
}

function press(key) {
  if (game.result) {
    if (key === (query.get('restart') ?? ' ')) newGame();
  } else if (keys[key] && ++turns <= num('deaf', Infinity)) {
    game.turn(keys[key]);
    timer ??= setTimeout(step);
  }
}

const down = new Set();
addEventListener('keyup', (event) => down.delete(event.key));
addEventListener('keydown', (event) => {
  if (event.key.startsWith('Arrow') || event.key === ' ') event.preventDefault();
  if (num('poll', 0)) down.add(event.key);
  else press(event.key);
});
if (num('poll', 0)) {
  setInterval(() => {
    down.forEach(press);
    down.clear();
  }, 16);
}

// Text, coloured boxes and something that never stops moving, all round the board.
function clutter() {
  const random = seeded(7);
  const box = () => `<span style="display:inline-block;margin:3px;width:${20 + random() * 90}px;height:${15 + random() * 30}px;` +
    `background:hsl(${random() * 360} 60% 55%)"></span> Snakes have no legs and many ribs.`;
  const boxes = () => Array.from({ length: 8 }, box).join(' ');
  canvas.insertAdjacentHTML('beforebegin', `<p>${boxes()} <progress></progress></p>`);
  canvas.insertAdjacentHTML('afterend', `<p>${boxes()}</p>`);
}

Object.assign(document.body.style, { background: look.page, color: look.text });
canvas.style.border = look.border ?? 'none';
document.getElementById('root').append(canvas);
if (num('busy', 0)) clutter();
if (num('site', 0)) surround(canvas);
newGame();
if (look.smooth) requestAnimationFrame(function glide() { draw(); requestAnimationFrame(glide); });
geometry(canvas, rules.cols, rules.rows);
