// Where the parts of Google's snake are drawn at a moment, in cells.
// A place on the snake is its distance back from the edge by which the head will leave its cell.
import { clamp, mix } from './snake-pen.js';
import { STEPS, cellAhead, exitOf } from './snake-rules.js';

// A step of more than a cell has gone round a wrapping board.
const stepBetween = (from, to) => to.map((value, axis) => value - from[axis]).map((d) => (Math.abs(d) > 1 ? -Math.sign(d) : d));

// In each cell the spine curves from the middle of the entry edge to the middle of the exit edge.
// `exit` is the head's, as a vector. pointAt() takes the cell's index too, because a wrap parts two cells' shared edge.
export function spine({ body, heading }, exit) {
  const entryOf = (i) => {
    if (i + 1 < body.length) return stepBetween(body[i + 1], body[i]);
    return i ? entryOf(i - 1) : STEPS[heading];
  };
  const pointAt = (place, i = Math.min(Math.floor(place), body.length - 1)) => {
    const share = 1 - (place - i), entry = entryOf(i), out = i ? entryOf(i - 1) : exit;
    return body[i].map((value, axis) => value + 0.5 + (share ** 2 * out[axis] - (1 - share) ** 2 * entry[axis]) / 2);
  };
  const angleAt = (place) => {
    const i = Math.min(Math.floor(place), body.length - 1);
    const [x, y] = mix(i ? entryOf(i - 1) : exit, entryOf(i), place - i);
    return Math.atan2(y, x);
  };
  return { pointAt, angleAt };
}

// The places of the head's centre and the tail's. `dead` is the time since a death, in ticks.
export function ends(game, phase, dead) {
  const facesWall = !cellAhead(game, exitOf(game));
  const rests = game.ticks > 0 && !game.left;
  const recoil = clamp(dead / 2);
  const head = 1 - Math.min(phase, facesWall ? 0.5 : 1) + recoil;
  const tail = game.body.length - 1 - (rests ? 1 : phase) + recoil;
  return { head, tail: Math.max(head, tail) };
}

// Follows the head's exit. After a key it swings to the new one in a quarter of a tick, or in what is left of it.
export function swingingExit() {
  let last = {};
  return (game, phase) => {
    const exit = exitOf(game);
    if (game.body !== last.body) last = { body: game.body, exit, since: -Infinity };
    if (exit !== last.exit) last = { body: game.body, exit, since: phase };
    const share = phase === 1 ? 1 : clamp((phase - last.since) / Math.min(0.25, 1 - last.since));
    return mix(STEPS[game.heading], STEPS[exit], share);
  };
}
