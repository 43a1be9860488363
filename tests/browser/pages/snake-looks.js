// Snakes that are drawn as a tile for each cell: a plain one, or one by chance, with the habits in `style`.
// A look has `page`, `text` and `border` as CSS, the canvas's `size`, the `board`'s rectangle in it, and draw().
import { seeded } from './oracle.js';
import { at, box, chequer, css, hex, mix, write } from './snake-pen.js';

const plainSkin = (dark) => ({
  ground: hex(dark ? '000000' : 'f0ead6'), body: hex('2e9e44'), head: hex('2e9e44'), tail: hex('2e9e44'),
  food: hex('d83030'), page: hex('ffffff'), frame: hex('707070'), pattern: 'plain',
  pitch: 24, gap: 1 / 24, bodyCorner: 0, foodCorner: 0, foodGap: 1 / 24, border: 2,
});

// Colours, pitch, ground, shapes and border, all by chance.
function randomSkin(seed) {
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
  return {
    ground, body, head, tail, food, frame, shade, pattern, pitch, gap, bodyCorner, foodCorner, foodGap, border,
    page: border ? pick(page, ground) : page,
  };
}

function skinOf(style) {
  const skin = style.look === 'plain' ? plainSkin(style.page === 'dark') : randomSkin(Number(style.look));
  if (style.border === 'snake') Object.assign(skin, { frame: skin.body, border: 10 });
  if (style.page === 'snake') Object.assign(skin, { page: skin.body, frame: skin.body });
  if (style.page === 'dark') skin.page = hex('141414');
  if (style.food === 'snake') skin.food = skin.body;
  if (style.round) Object.assign(skin, { bodyCorner: 0.5, foodCorner: 0.5, gap: 0, foodGap: 0 });
  if (style.glide) skin.gap = 0;
  return skin;
}

// The head is on its way into its cell, and the tail out of the one it left. Neither glides across a wrap.
function glidingCells({ body, left }, phase) {
  const glide = (from, to) => (from && Math.hypot(from[0] - to[0], from[1] - to[1]) === 1 ? mix(from, to, phase) : to);
  return [glide(body[1] ?? left, body[0]), ...body.slice(1), glide(left, body.at(-1))];
}

export function tiledLook({ cols, rows, walls }, style) {
  const skin = skinOf(style), pitch = style.cell || skin.pitch, size = [cols * pitch, rows * pitch];
  const tile = (pen, [x, y], colour, corner, margin) =>
    box(pen, [x + margin, y + margin, 1 - 2 * margin, 1 - 2 * margin], corner, css(colour));

  function drawGround(pen) {
    chequer(pen, { cols, rows }, css(skin.ground), css(skin.pattern === 'chequer' ? skin.shade : skin.ground));
    for (let x = 0; skin.pattern === 'lines' && x < Math.max(cols, rows); x++) {
      pen.fillStyle = css(skin.shade);
      pen.fillRect(x, 0, 1 / skin.pitch, rows);
      pen.fillRect(0, x, cols, 1 / skin.pitch);
    }
    walls.forEach((cell) => tile(pen, cell, skin.frame, 0, 0));
  }

  function drawPieces(pen, game, phase) {
    const cells = style.glide ? glidingCells(game, phase) : game.body;
    tile(pen, game.food, skin.food, skin.foodCorner, skin.foodGap);
    for (let i = cells.length - 1; i >= 0; i--) {
      tile(pen, cells[i], i ? mix(skin.body, skin.tail, i / cells.length) : skin.head, skin.bodyCorner, skin.gap);
    }
  }

  return {
    page: style.page === 'chequered' ? 'repeating-conic-gradient(#a8d654 0 25%, #9ccb48 0 50%) 0 0 / 60px 60px' : css(skin.page),
    text: css(skin.frame), border: `${skin.border}px solid ${css(skin.frame)}`,
    size, board: [0, 0, ...size], animated: style.glide,
    draw(pen, game, { phase, running }) {
      at(pen, [0, 0], { scale: pitch }, () => {
        drawGround(pen);
        drawPieces(pen, game, running ? phase : 1);
      });
      if (style.score === 'field') write(pen, `Score: ${game.score}`, [6, 16], 20, css(skin.body), 'left');
    },
  };
}
