// A look with Google Snake's layout, colours and way of moving, in our own drawing.
import { BLUE, DARK_BLUE, apple, header, hint } from './snake-google-art.js';
import { ends, spine, swingingExit } from './snake-google-body.js';
import { Face } from './snake-google-face.js';
import { at, box, chequer, clamp, css, disc, hex, line, mix } from './snake-pen.js';

const SURROUND = '#578a34', SHADOW = '#94bd46';
const HEADER = 70, MARGIN = [28, 25], FULL_FIELD = [544, 480];
const HINT_FADE_MS = 300;

// The colour is in full from length 12, and the narrowing from length 16.
const colourAt = (share, length) => css(mix(hex(BLUE), hex(DARK_BLUE), share * clamp((length - 1) / 11)));
const widthAt = (share, length) => 0.8 - 0.4 * share * clamp((length - 4) / 12);

// A stroke for each cell, from the tail to the head.
function drawBody(pen, { body: { length } }, { pointAt }, { head, tail }, shadow) {
  const shareAt = (place) => (place - head) / (tail - head || 1);
  for (let i = Math.min(Math.ceil(tail), length) - 1; i >= Math.floor(head); i--) {
    const [front, back] = [Math.max(i, head), Math.min(i + 1, tail)];
    const points = [0, 0.25, 0.5, 0.75, 1].map((share) => pointAt(back + (front - back) * share, i));
    const width = widthAt(shareAt((front + back) / 2), length);
    const gradient = pen.createLinearGradient(...points[0], ...points[4]);
    [back, front].forEach((place, stop) => gradient.addColorStop(stop, colourAt(shareAt(place), length)));
    line(pen, points, width, shadow ?? gradient);
  }
}

// Each meal runs to the tail, two segments a tick, and shrinks to the body's width.
function drawBulges(pen, { meals, ticks, body: { length } }, { pointAt }, { head, tail }, phase, shadow) {
  for (const meal of meals) {
    const place = head + 2 * (ticks - meal + phase), share = (place - head) / (tail - head);
    if (!(share < 1)) continue;
    const swelling = 0.3 * (1 - share) * clamp(place - head);
    disc(pen, pointAt(place), widthAt(share, length) / 2 + swelling, shadow ?? colourAt(share, length));
  }
}

// A new apple grows for a tick. Then it pulses every six ticks, and by more on a small board.
function appleScale({ meals, ticks, rules }, phase) {
  const age = ticks + phase - (meals.at(-1) ?? -1);
  return age < 1 ? age : 1 + (rules.cols <= 10 ? 0.4 : 0.25) * Math.sin(Math.PI * (age - 1) / 6) ** 2;
}

export function googleLook(rules, style, seed) {
  const pitch = style.cell, field = [rules.cols * pitch, rules.rows * pitch];
  // The three sizes share one frame of 600 pixels. Any other board gets a frame that fits it.
  const fits = field.every((side, axis) => side <= FULL_FIELD[axis] && side > FULL_FIELD[axis] - 20);
  const inner = fits ? FULL_FIELD : field;
  const size = [inner[0] + 2 * MARGIN[0], inner[1] + 2 * MARGIN[1] + HEADER];
  const corner = [(size[0] - field[0]) >> 1, (size[1] + HEADER - field[1] + 1) >> 1];
  const face = new Face(seed), exit = swingingExit();
  let firstKey = style.hint ? Infinity : -Infinity;

  function drawField(pen, game, moment) {
    const { phase, dead } = moment;
    const curve = spine(game, exit(game, phase)), places = ends(game, phase, dead);
    face.update(game, moment, curve.pointAt(places.head), curve.angleAt(places.head));
    chequer(pen, rules, '#aad751', '#a2d149');
    for (const [drop, shadow] of [[1 / 6, SHADOW], [0, undefined]]) {
      at(pen, [0, drop], {}, () => {
        rules.walls.forEach((cell) => box(pen, [...cell, 1, 1], 0, shadow ?? SURROUND));
        const scale = appleScale(game, phase);
        if (game.result !== 'won') at(pen, game.food.map((value) => value + 0.5), { scale }, () => apple(pen, shadow));
        drawBody(pen, game, curve, places, shadow);
        if (!game.result) drawBulges(pen, game, curve, places, phase, shadow);
        face.draw(pen, shadow);
      });
    }
  }

  function drawHint(pen, { now, running }) {
    if (running) firstKey = Math.min(firstKey, now);
    const scale = Math.min(inner[0] / FULL_FIELD[0], inner[1] / FULL_FIELD[1], 1);
    at(pen, [size[0] / 2, HEADER + MARGIN[1] + 0.215 * inner[1]], { scale }, () => {
      pen.globalAlpha = 1 - clamp((now - firstKey) / HINT_FADE_MS);
      if (pen.globalAlpha) hint(pen);
    });
  }

  return {
    page: '#fff', text: '#000', border: 'none', margin: '0', size, board: [...corner, ...field], animated: true,
    draw(pen, game, moment) {
      const { dead, now } = moment, shake = dead && dead < 2 ? 4 * (1 - dead / 2) : 0;
      box(pen, [0, 0, ...size], 0, SURROUND);
      const shaken = corner.map((value, axis) => value + Math.round(shake * Math.sin(now / (9 + 4 * axis))));
      at(pen, shaken, { scale: pitch }, () => drawField(pen, game, moment));
      header(pen, size[0], game.score, moment.best);
      drawHint(pen, moment);
    },
  };
}
