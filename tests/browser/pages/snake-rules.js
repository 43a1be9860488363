// A game of snake with no screen, and with each quirk that browser snakes have as a switch.
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const same = (a, b) => a[0] === b[0] && a[1] === b[1];

export class Game {
  // rules: cols, rows, length, growth, wrap, queued (keys wait their turn), buried (food may lie under the snake).
  constructor(rules) {
    const row = rules.rows >> 1;
    this.rules = rules;
    this.body = Array.from({ length: rules.length }, (_, i) => [rules.length - 1 - i, row]);
    this.left = null; // The cell that the tail has just left.
    this.heading = 'right';
    this.turns = [];
    this.owed = this.score = 0;
    this.result = null;
    this.placeFood();
  }

  placeFood() {
    const { cols, rows, buried } = this.rules;
    const cells = Array.from({ length: cols * rows }, (_, i) => [i % cols, Math.floor(i / cols)]);
    const taken = buried ? this.body.slice(0, 1) : this.body;
    const free = cells.filter((cell) => !taken.some((part) => same(part, cell)));
    this.food = free[Math.floor(Math.random() * free.length)];
  }

  turn(direction) {
    this.turns = this.rules.queued ? [...this.turns, direction] : [direction];
  }

  step() {
    const { cols, rows, wrap, growth } = this.rules;
    const turn = this.turns.shift();
    if (turn && !same(STEPS[turn], STEPS[this.heading].map((step) => -step))) this.heading = turn;
    let [x, y] = this.body[0].map((value, axis) => value + STEPS[this.heading][axis]);
    if (wrap) [x, y] = [(x + cols) % cols, (y + rows) % rows];

    const eats = same([x, y], this.food);
    const grows = eats || this.owed > 0;
    const rest = grows ? this.body : this.body.slice(0, -1);
    if (x < 0 || y < 0 || x >= cols || y >= rows || rest.some((part) => same(part, [x, y]))) {
      this.result = 'lost';
      return;
    }
    this.left = grows ? null : this.body.at(-1);
    this.body = [[x, y], ...rest];
    this.owed += (eats ? growth : 0) - (grows ? 1 : 0);
    if (eats) this.score++;
    if (this.body.length === cols * rows) this.result = 'won';
    else if (eats) this.placeFood();
  }
}
