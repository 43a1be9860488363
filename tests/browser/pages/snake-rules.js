// A game of snake with no screen, and with each quirk that browser snakes have as a switch.
export const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const REVERSE = { up: 'down', right: 'left', down: 'up', left: 'right' };
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const among = (cells, cell) => cells.some((other) => same(other, cell));
const cellsOf = ({ cols, rows }) => Array.from({ length: cols * rows }, (_, i) => [i % cols, Math.floor(i / cols)]);

// Two bars that touch neither an edge nor the starting row, so they make no dead end.
export function twoBars({ cols, rows }) {
  const [left, top] = [Math.max(cols >> 2, 1), Math.max(rows >> 2, 1)];
  const isBar = (y) => (y === top || y === rows - 1 - top) && y !== rows >> 1;
  return cellsOf({ cols, rows }).filter(([x, y]) => isBar(y) && x >= left && x < cols - left);
}

// The way that the head will leave its cell, unless another key comes.
export const exitOf = ({ turns: [turn], heading }) => (turn && turn !== REVERSE[heading] ? turn : heading);

// The cell that the head would enter, or null for a wall.
export function cellAhead({ body, rules: { cols, rows, wrap, walls } }, direction) {
  let [x, y] = body[0].map((value, axis) => value + STEPS[direction][axis]);
  if (wrap) [x, y] = [(x + cols) % cols, (y + rows) % rows];
  return x < 0 || y < 0 || x >= cols || y >= rows || among(walls, [x, y]) ? null : [x, y];
}

export class Game {
  // snake-options.js describes the rules.
  constructor(rules) {
    const { cols, rows, length, fixedStart } = rules;
    const [column, row] = [Math.max(length - 1, fixedStart ? cols >> 2 : 0), rows >> 1];
    this.rules = rules;
    this.body = Array.from({ length }, (_, i) => [column - i, row]);
    this.left = null; // The cell that the tail has just left.
    this.heading = 'right';
    this.turns = [];
    this.owed = this.score = this.ticks = 0;
    this.meals = []; // The tick of each.
    this.result = null;
    this.food = [(3 * cols) >> 2, row];
    if (!fixedStart || among(this.body, this.food)) this.placeFood();
  }

  placeFood() {
    const { buried, walls } = this.rules;
    const taken = [...walls, ...(buried ? this.body.slice(0, 1) : this.body)];
    const free = cellsOf(this.rules).filter((cell) => !among(taken, cell));
    this.food = free[Math.floor(Math.random() * free.length)];
  }

  turn(direction) {
    const { queued } = this.rules, facing = exitOf(this);
    if (queued !== 2) this.turns = queued ? [...this.turns, direction] : [direction];
    else if (direction !== facing && direction !== REVERSE[facing]) this.turns = [...this.turns.slice(0, 1), direction];
  }

  step() {
    const { cols, rows, walls, growth, grow } = this.rules;
    this.heading = exitOf(this);
    this.turns = this.turns.slice(1);
    const head = cellAhead(this, this.heading);
    const eats = head && same(head, this.food);
    const grows = (eats && grow === 'now') || this.owed > 0;
    const rest = grows ? this.body : this.body.slice(0, -1);
    if (!head || among(rest, head)) {
      this.result = 'lost';
      return;
    }
    this.ticks++;
    this.left = grows ? null : this.body.at(-1);
    this.body = [head, ...rest];
    this.owed += (eats ? growth : 0) - (grows ? 1 : 0);
    if (eats) this.eat();
    if (this.body.length === cols * rows - walls.length) this.result = 'won';
    else if (eats) this.placeFood();
  }

  // Growth at the head never kills: with no room ahead, it is left to the tail.
  eat() {
    this.score++;
    this.meals = [...this.meals, this.ticks];
    const ahead = cellAhead(this, this.heading);
    if (this.rules.grow !== 'head' || !ahead || among(this.body, ahead)) return;
    this.body = [ahead, ...this.body];
    this.owed--;
  }
}
