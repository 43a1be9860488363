// Our drawings of the still things in Google Snake: the apple, the header's icons, the hint and the menu's card.
import { at, box, chequer, disc, line, oval, polygon, write } from './snake-pen.js';

export const BLUE = '#4e7cf6', DARK_BLUE = '#17439f';

// About its centre, in cells. A shadow is all in one colour.
export function apple(pen, shadow) {
  line(pen, [[0, -0.28], [0, -0.42]], 0.07, shadow ?? '#96694a');
  oval(pen, [0.21, -0.46], [0.17, 0.07], shadow ?? '#4cc22c', -0.1);
  disc(pen, [0, 0.1], 0.41, shadow ?? '#e7471d');
  if (!shadow) oval(pen, [-0.18, -0.11], [0.13, 0.08], '#ee7d5f', -0.9);
}

function trophy(pen) {
  const gold = '#fdc00a';
  line(pen, [[-12, 0], [-22, -8], [-23, -26], [23, -26], [22, -8], [12, 0]], 4, gold);
  box(pen, [-14, -28, 28, 38], [0, 0, 9, 9], gold);
  line(pen, [[0, 8], [0, 26]], 4, gold);
  line(pen, [[-8, 27], [8, 27]], 5, gold);
}

export function header(pen, width, score, best) {
  box(pen, [0, 0, width, 70], 0, '#4a752c');
  at(pen, [39, 35], { scale: 32 }, () => apple(pen));
  write(pen, score, [67, 40], 20, '#fff', 'left');
  if (best) {
    at(pen, [135, 36], { scale: 0.55 }, () => trophy(pen));
    write(pen, best, [162, 40], 20, '#fff', 'left');
  }
  at(pen, [width - 44, 35], {}, () => {
    polygon(pen, [[-10, -4], [-5, -4], [1, -10], [1, 10], [-5, 4], [-10, 4]], '#fff');
    line(pen, [[5, -9], [10, -4], [10, 4], [5, 9]], 2, '#fff');
  });
}

// 120 pixels square, about its centre.
export function hint(pen) {
  box(pen, [-60, -60, 120, 120], 16, 'rgba(0, 0, 0, 0.6)');
  [[-21, -34], [-2, -15], [-21, -15], [-40, -15]].forEach((key, i) => at(pen, key, { angle: i * Math.PI / 2 }, () => {
    box(pen, [-8, -8, 16, 16], 1, '#fff');
    polygon(pen, [[0, -5], [5, 4], [-5, 4]], '#41541d');
  }));
  line(pen, [[17, -18], [17, 20]], 13, '#fff');
  line(pen, [[1, 25], [22, 39]], 13, '#fff');
  box(pen, [11, 1, 38, 45], [6, 10, 18, 14], '#fff');
}

// 300 by 330 pixels.
export function card(pen, score, best) {
  box(pen, [0, 0, 300, 330], 0, '#4dc1f9');
  at(pen, [85, 81], { scale: 58 }, () => apple(pen));
  at(pen, [215, 80], {}, () => trophy(pen));
  write(pen, score, [85, 135], 28, '#fff');
  write(pen, best, [215, 135], 28, '#fff');
  at(pen, [0, 253], { scale: 26 }, () => chequer(pen, { cols: 12, rows: 3 }, '#8ecc39', '#a7d948'));
  polygon(pen, [[0, 226], [190, 213], [190, 253], [0, 253]], BLUE);
  box(pen, [170, 210, 43, 43], 17, BLUE);
  line(pen, [[130, 224], [136, 231], [210, 231]], 1.5, DARK_BLUE);
  for (const x of [138, 156]) {
    disc(pen, [x, 207], 12, BLUE);
    disc(pen, [x, 207], 8, '#fff');
    disc(pen, [x, 204], 4.5, DARK_BLUE);
  }
}
