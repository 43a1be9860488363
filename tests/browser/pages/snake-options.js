// The snake page's options, from its URL. Where a default is "A / B", A is Google's look's and B is the others'.
import { num, query } from './oracle.js';
import { twoBars } from './snake-rules.js';

// ?look=google (the default), plain, or a number, which draws the look at random. oracle.js reads ?seed= and ?title=.
const look = query.get('look') ?? 'google';
export const isGoogle = look === 'google';
const text = (name, google, others = google) => query.get(name) ?? (isGoogle ? google : others);
const number = (...nameAndDefaults) => Number(text(...nameAndDefaults));

// ?size=small|normal|large sets the board, and ?cols= &rows= &cell= (in pixels) override it.
const SIZES = { small: [10, 9, 53], normal: [17, 15, 32], large: [24, 21, 22], fine: [40, 40, 12] };
const [cols, rows, cell] = SIZES[text('size', 'normal', num('round', 0) ? 'fine' : 'normal')];
const board = { cols: num('cols', cols), rows: num('rows', rows) };

export const rules = {
  ...board,
  length: num('length', 4),
  growth: num('growth', 1), // Cells for each meal.
  grow: text('grow', 'late', 'now'), // The tail rests at the meal (now) or a tick later (late), or the head leaps (head).
  wrap: num('wrap', 0),
  buried: num('buried', 0), // Food may lie under the snake.
  queued: number('queued', 2, 0), // 0: the last key counts. 1: all wait their turn. 2: one acts, one more is stored.
  walls: num('walls', 0) ? twoBars(board) : [],
  fixedStart: isGoogle, // The head starts at a quarter of the width, and the food at three quarters.
};

export const timing = {
  tick: num('tick', 135), // In milliseconds, as are the others.
  speedup: num('speedup', 0), // Off the tick for each meal, down to 60.
  catchUp: number('catchup', 1, 0), // Ticks run in frames by the wall clock, so missed ones run at once.
  fps: num('fps', 0), // No more frames than this in a second.
  stall: num('stall', 0), // Now and then no frame is drawn for this long,
  stallEvery: num('stallevery', 3000), // after this long on average.
  seed: num('seed', 1),
  lag: num('lag', 0), // 1: the picture is a tick behind the game.
};

// card: Google's. text: words in place of the board. button: a small Start button, and no key starts. none.
const menu = text('menu', 'card', 'none');
export const habits = {
  menu,
  // menu (it returns after 1.4 s), overlay, frozen, alert, confirm (OK starts a game) or restart (at once).
  death: text('death', 'menu', ['card', 'text'].includes(menu) ? 'menu' : 'overlay'),
  // The one key that starts a game, in place of Space and a menu's Return; or reload (F5 alone), or never.
  restart: query.get('restart'),
  run: num('run', 0), // The snake sets off with no key.
  arrows: !num('wasd', 0),
  wasd: isGoogle || num('wasd', 0),
  poll: query.get('poll'), // 1: keys count if they are down at a frame. tick: only if they are down at a tick.
  deaf: num('deaf', Infinity), // Only the first N direction keys count.
  busy: num('busy', 0), // A page full of other things.
  site: num('site', 0), // Links and form fields beside the board.
  trace: num('trace', 0), // Logs each tick.
};

export const style = {
  look,
  cell: num('cell', isGoogle || query.has('size') || num('round', 0) ? cell : 0), // At 0 the look chooses.
  hint: num('hint', 1), // Google's square of keys lies on the board until the first direction key.
  // The rest are for the plain and the random looks.
  page: query.get('page'), // dark, chequered, or snake (in its colour).
  border: query.get('border'), // snake
  food: query.get('food'), // snake
  score: query.get('score'), // field: it is drawn inside the board.
  round: num('round', 0), // Round segments, by default on 40x40 cells of 12 pixels.
  glide: num('glide', 0),
};
