// Ways to draw a snake. Each draws in cells: the canvas is scaled so that a cell is 1 by 1.
import { seeded } from './oracle.js';

const mix = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);
const css = (colour) => `rgb(${colour.map(Math.round)})`;
const hex = (text) => text.match(/\w\w/g).map((pair) => parseInt(pair, 16));

function disc(pen, [x, y], radius, colour) {
  pen.fillStyle = css(colour);
  pen.beginPath();
  pen.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
  pen.fill();
}

function chequer(pen, { cols, rows }, even, odd) {
  pen.fillStyle = css(even);
  pen.fillRect(0, 0, cols, rows);
  pen.fillStyle = css(odd);
  for (let y = 0; y < rows; y++) for (let x = 1 - (y % 2); x < cols; x += 2) pen.fillRect(x, y, 1, 1);
}

// `progress` runs from 0 to 1 while the head glides into its cell and the tail out of its own.
function glidingSnake(pen, game, progress, front, back) {
  const { body, left } = game;
  const head = mix(body[1], body[0], progress);
  const path = [head, ...body.slice(1), ...(left ? [mix(left, body.at(-1), progress)] : [])];
  pen.lineCap = 'round';
  for (let i = path.length - 1; i > 0; i--) {
    pen.strokeStyle = css(mix(front, back, (i - 1) / Math.max(path.length, 12)));
    pen.lineWidth = 0.8 - (0.2 * i) / Math.max(path.length, 12);
    pen.beginPath();
    for (const [x, y] of [path[i], path[i - 1]]) pen.lineTo(x + 0.5, y + 0.5);
    pen.stroke();
  }
  const [dx, dy] = [body[0][0] - body[1][0], body[0][1] - body[1][1]];
  for (const side of [-0.29, 0.29]) {
    const eye = [head[0] - 0.3 * dx + side * dy, head[1] - 0.3 * dy + side * dx];
    disc(pen, eye, 0.29, front);
    disc(pen, eye, 0.19, hex('ffffff'));
    disc(pen, [eye[0] + 0.08 * dx, eye[1] + 0.08 * dy], 0.1, back);
  }
}

// Google Snake's colours and way of moving.
export const smoothLook = {
  page: '#578a34', pitch: 32, smooth: true, text: '#fff',
  draw(pen, game, progress) {
    chequer(pen, game.rules, hex('aad751'), hex('a2d149'));
    disc(pen, game.food, 0.4 + 0.03 * Math.sin(performance.now() / 150), hex('e7471d'));
    glidingSnake(pen, game, progress, hex('4e7cf6'), hex('17439f'));
  },
};

// Colours, pitch, ground, shapes and border, all by chance.
export function randomLook(seed) {
  const random = seeded(seed);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const used = [];
  const colour = () => {
    const next = [0, 0, 0].map(() => Math.floor(random() * 256));
    if (used.some((other) => Math.hypot(...other.map((value, i) => value - next[i])) < 90)) return colour();
    used.push(next);
    return next;
  };
  const [ground, body, food, page, frame] = [colour(), colour(), colour(), colour(), colour()];
  const head = pick(body, colour());
  const tail = pick(body, body, mix(body, hex('000000'), 0.3));
  const pattern = pick('plain', 'plain', 'chequer', 'lines');
  const shade = mix(ground, ground[1] > 128 ? hex('000000') : hex('ffffff'), pick(0.06, 0.12, 0.25));
  const pitch = 14 + Math.floor(random() * 22);
  const gap = pick(0, 1, 2) / pitch;
  const [bodyCorner, foodCorner, foodGap] = [pick(0, 0, 0.25, 0.5), pick(0, 0.5), pick(gap, 0.2)];
  const border = pick(0, 1, 4);

  const tile = (pen, [x, y], fill, corner, margin) => {
    pen.fillStyle = css(fill);
    pen.beginPath();
    pen.roundRect(x + margin, y + margin, 1 - 2 * margin, 1 - 2 * margin, corner);
    pen.fill();
  };
  return {
    page: css(border ? pick(page, ground) : page), border: `${border}px solid ${css(frame)}`, pitch, text: css(frame),
    draw(pen, game) {
      const { cols, rows } = game.rules;
      chequer(pen, game.rules, ground, pattern === 'chequer' ? shade : ground);
      for (let x = 0; pattern === 'lines' && x < Math.max(cols, rows); x++) {
        pen.fillStyle = css(shade);
        pen.fillRect(x, 0, 1 / pitch, rows);
        pen.fillRect(0, x, cols, 1 / pitch);
      }
      tile(pen, game.food, food, foodCorner, foodGap);
      game.body.forEach((cell, i) => tile(pen, cell, i ? mix(body, tail, i / game.body.length) : head, bodyCorner, gap));
    },
  };
}
