// The head of Google's snake: mouth, tongue, eyes, and the stars of a crash.
import { seeded } from './oracle.js';
import { BLUE, DARK_BLUE } from './snake-google-art.js';
import { at, clamp, disc, fill, line, polygon } from './snake-pen.js';

const MOUTH_MS = 340; // 17 frames of 20 ms, to open or to close.
const TONGUE_TICKS = 7, BLINK_TICKS = 4;
const SIDES = [-1, 1];

export class Face {
  constructor(seed) {
    this.random = seeded(seed); // Not Math.random, or the food's places would depend on the frames drawn.
    this.open = this.ticks = this.now = 0;
    this.licked = this.blinked = -Infinity;
  }

  update(game, { now, phase, dead }, centre, angle) {
    const [dx, dy] = game.food.map((value, axis) => value + 0.5 - centre[axis]);
    const [x, y] = game.food.map((value, axis) => value - game.body[0][axis]);
    const hungry = game.ticks > 0 && !game.result && Math.hypot(x, y) < 3 && x * Math.cos(angle) + y * Math.sin(angle) > -0.01;
    this.open = clamp(this.open + (hungry ? 1 : -1) * (now - this.now) / MOUTH_MS);
    if (game.ticks < this.ticks || game.result) this.licked = this.blinked = -Infinity;
    else if (game.ticks > this.ticks) this.chance(game.ticks);
    if (this.open) this.licked = -Infinity;
    Object.assign(this, { now, dead, centre, angle, ticks: game.ticks, time: game.ticks + phase });
    this.gaze = Math.atan2(dy, dx) - angle;
  }

  chance(tick) {
    if (this.random() < 0.06 && tick - this.licked > TONGUE_TICKS) this.licked = tick;
    if (this.random() < 0.05 && tick - this.blinked > BLINK_TICKS) this.blinked = tick;
  }

  // A shadow is the outline alone, in that colour.
  draw(pen, shadow) {
    at(pen, this.centre, { angle: this.angle }, () => {
      this.drawTongue(pen, shadow ?? '#c73104');
      disc(pen, [0, 0], 0.4, shadow ?? BLUE);
      for (const side of SIDES) {
        disc(pen, [-0.4, 0.3 * side], 0.3, shadow ?? BLUE);
        if (this.dead) disc(pen, [0.1, 0.3 * side], 0.3 + 0.08 * (1 - clamp(this.dead / 2)), shadow ?? BLUE);
      }
      if (this.open) this.drawMouth(pen, shadow);
      if (shadow) return;
      SIDES.forEach((side) => this.drawEye(pen, side));
      if (this.dead) this.drawStars(pen);
    });
  }

  drawTongue(pen, colour) {
    const share = (this.time - this.licked) / TONGUE_TICKS;
    if (share >= 1) return;
    const fork = 0.2 + 1.4 * Math.sin(Math.PI * share), wag = 0.1 * Math.sin(4 * Math.PI * share);
    for (const side of SIDES) line(pen, [[0, 0], [fork, wag], [fork + 0.17, wag + 0.1 * side]], 0.1, colour);
  }

  drawMouth(pen, shadow) {
    const radius = 0.4 + 0.35 * this.open;
    const half = (from, size, colour) => fill(pen, colour, () => pen.arc(from, 0, size, -Math.PI / 2, Math.PI / 2));
    half(0, radius, shadow ?? BLUE);
    if (shadow) return;
    half(0.07, 0.57 * this.open, DARK_BLUE);
    for (const side of SIDES) {
      const y = 0.33 * side * this.open;
      polygon(pen, [[0.07, y - 0.07], [0.07 + 0.17 * this.open, y], [0.07, y + 0.07]], '#fff');
    }
  }

  drawEye(pen, side) {
    const [x, y] = [-0.4, 0.3 * side];
    const blink = (this.time - this.blinked) / BLINK_TICKS;
    disc(pen, [0.11 - 0.2 * this.open, 0.24 * side], 0.04, DARK_BLUE); // A nostril.
    if (this.dead || (blink > 0.25 && blink < 0.75)) {
      line(pen, [[x, y - 0.17], [x, y + 0.17]], 0.04, DARK_BLUE);
      return;
    }
    disc(pen, [x, y], blink < 1 ? 0.14 : 0.2, '#fff');
    disc(pen, [x + 0.09 * Math.cos(this.gaze), y + 0.09 * Math.sin(this.gaze)], 0.1, DARK_BLUE);
  }

  drawStars(pen) {
    const share = this.dead / 4;
    if (share >= 1) return;
    const star = Array.from({ length: 10 }, (_, i) => [Math.sin, Math.cos].map((f) => f(i * Math.PI / 5) * (i % 2 ? 0.45 : 1)));
    for (const [x, y, scale] of [[-0.3, -1, 0.2], [-0.1, -1.4, 0.13], [-0.2, 0.9, 0.2], [-0.7, 0.8, 0.12]]) {
      at(pen, [x, y * (0.7 + share)], { scale, angle: 3 * share }, () => polygon(pen, star, '#fff'));
    }
  }
}
