// Our own snake. By default it looks and behaves like Google's; snake-options.js lists the options.
// Logs `menu` when one comes up, `start` for each game that is ready to steer, `score` for each meal, and `over` with won.
// All have score, length and load, which counts the reloads. With ?trace=1, `tick` also has head, heading and food.
import { flush, geometry, log, num, query, seeded } from './oracle.js';
import { surround } from './links-and-fields.js';
import { Clock, eachFrame } from './snake-clock.js';
import { clutter } from './snake-clutter.js';
import { googleLook } from './snake-google.js';
import { tiledLook } from './snake-looks.js';
import { menus } from './snake-menus.js';
import { habits, isGoogle, rules, style, timing } from './snake-options.js';
import { Game } from './snake-rules.js';

const MENU_DELAY_MS = 1400, FASTEST_TICK_MS = 60;
const load = Number(sessionStorage.loads ?? 0);
sessionStorage.loads = load + 1;
if (query.has('seed')) Math.random = seeded(num('seed') + 1000 * load);

const directions = {
  ...(habits.arrows && { ArrowUp: 'up', ArrowRight: 'right', ArrowDown: 'down', ArrowLeft: 'left' }),
  ...(habits.wasd && { w: 'up', d: 'right', s: 'down', a: 'left' }),
};
const canRestart = !['reload', 'never'].includes(habits.restart);
const restartKey = canRestart ? habits.restart : null;

const look = isGoogle ? googleLook(rules, style, timing.seed) : tiledLook(rules, style);
const stage = document.getElementById('root').appendChild(document.createElement('div'));
const canvas = stage.appendChild(Object.assign(document.createElement('canvas'), { width: look.size[0], height: look.size[1] }));
const pen = canvas.getContext('2d');
const menu = menus[habits.menu](stage, restart, restartKey);
const period = () => Math.max(timing.tick - game.score * timing.speedup, Math.min(timing.tick, FASTEST_TICK_MS));
const clock = new Clock(timing, period, step);
const drawsInFrames = look.animated || timing.catchUp || timing.fps || timing.stall;
const down = new Set();
let game = new Game(rules), shown = game, inMenu = false, menuTimer, best = 0, turns = 0;

const report = (type, fields) => log(type, { ...fields, score: game.score, length: game.body.length, load });

function draw(now) {
  const elapsed = clock.ticksSinceLast(now), lost = game.result === 'lost';
  look.draw(pen, shown, { now, best, running: clock.started, phase: lost ? 1 : Math.min(elapsed, 1), dead: lost ? elapsed : 0 });
  if (!lost || habits.death !== 'overlay') return;
  const [x, y, width, height] = look.board;
  pen.fillStyle = 'rgba(0, 0, 0, 0.55)';
  pen.fillRect(x, y, width, height);
  Object.assign(pen, { fillStyle: '#fff', font: `bold ${width / 8}px sans-serif`, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText('Game over', x + width / 2, y + height / 2);
}

const changed = () => drawsInFrames || draw(performance.now());

function showMenu() {
  inMenu = true;
  menu.show(game.score, best);
  report('menu');
}

function newGame() {
  if (game.result) shown = game = new Game(rules);
  inMenu = false;
  clearTimeout(menuTimer);
  menu.hide();
  clock.reset();
  report('start');
  changed();
  if (habits.run) clock.start();
}

function restart() {
  if (game.result ? canRestart : inMenu) newGame();
}

function afterGame() {
  const { death } = habits;
  if (death === 'menu' && habits.menu !== 'none' && canRestart) menuTimer = setTimeout(showMenu, MENU_DELAY_MS);
  if (game.result === 'won') return;
  if (death === 'alert' || death === 'confirm') {
    flush();
    down.clear(); // The dialog takes the keys' releases.
  }
  if (death === 'alert') alert('Game over');
  if (death === 'restart' || (death === 'alert' && habits.restart !== 'reload')) newGame();
  if (death === 'confirm' && confirm('Game over. Play again?')) {
    if (habits.restart === 'reload') location.reload();
    else restart();
  }
}

function step() {
  if (habits.poll === 'tick') down.forEach(steer);
  const before = { ...game };
  game.step();
  shown = timing.lag && !game.result ? before : game;
  if (habits.trace) report('tick', { head: game.body[0], heading: game.heading, food: game.food });
  if (game.score > before.score) report('score');
  changed();
  if (!game.result) return;
  clock.stop();
  best = Math.max(best, game.score);
  report('over', { won: game.result === 'won' });
  afterGame();
}

function steer(key) {
  if (!directions[key] || ++turns > habits.deaf) return;
  game.turn(directions[key]);
  clock.start();
}

function press(key) {
  if (game.result || inMenu) {
    if (restartKey ? key === restartKey : menu.keys.includes(key)) restart();
  } else if (habits.poll !== 'tick') {
    steer(key);
  } else if (directions[key]) {
    clock.start();
  }
}

addEventListener('keyup', (event) => down.delete(event.key));
addEventListener('keydown', (event) => {
  if (event.key.startsWith('Arrow') || event.key === ' ') event.preventDefault();
  down.add(event.key);
  if (habits.poll !== '1') press(event.key);
});
if (habits.poll === '1') {
  setInterval(() => {
    down.forEach(press);
    down.clear();
  }, 16);
}

// The oracle's rectangle is the board's, which may be less than the canvas.
function boardElement() {
  const [left, top, width, height] = look.board;
  const part = stage.appendChild(document.createElement('div'));
  part.style.cssText = `position: absolute; pointer-events: none; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  return part;
}

Object.assign(document.body.style, { background: look.page, color: look.text }, look.margin && { margin: look.margin });
Object.assign(stage.style, { position: 'relative', width: 'fit-content', border: look.border });
canvas.style.display = 'block';
if (habits.busy) clutter(stage);
if (habits.site) surround(stage);
if (habits.menu === 'none') newGame();
else showMenu();
draw(performance.now());
if (drawsInFrames) {
  eachFrame(timing, (now) => {
    clock.catchUp(now);
    draw(now);
  });
}
geometry(boardElement(), rules.cols, rules.rows);
