// When a snake's ticks run and its frames are drawn. snake-options.js describes `timing`.
import { log, seeded } from './oracle.js';

export class Clock {
  // period() gives the present length of a tick.
  constructor(timing, period, onTick) {
    Object.assign(this, { timing, period, onTick });
    this.reset();
  }

  reset() {
    this.stop();
    this.started = false;
  }

  // By the wall clock the first step comes after a whole tick; by a timer it comes at once.
  start() {
    if (this.started) return;
    this.started = this.ticking = true;
    this.last = performance.now();
    if (!this.timing.catchUp) this.tickAfter(0);
  }

  stop() {
    this.ticking = false;
    clearTimeout(this.timer);
  }

  tickAfter(delay) {
    this.timer = setTimeout(() => {
      this.last = performance.now();
      this.tickAfter(this.period());
      this.onTick();
    }, delay);
  }

  catchUp(now) {
    while (this.timing.catchUp && this.ticking && now - this.last >= this.period()) {
      this.last += this.period();
      this.onTick();
    }
  }

  ticksSinceLast(now) {
    return this.started ? Math.max(now - this.last, 0) / this.period() : 0;
  }
}

// Calls onFrame(now) for each of the browser's frames that is neither dropped nor in a stall.
export function eachFrame({ fps, stall, stallEvery, seed }, onFrame) {
  const random = seeded(seed ** 3 * 7919); // Seeds in a row would draw much the same first gap.
  const gap = () => stallEvery * (0.5 + random());
  let due = 0, nextStall = stall ? performance.now() + gap() : Infinity;
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    const now = performance.now();
    if (now >= nextStall) {
      log('stall', { ms: stall });
      due = now + stall;
      nextStall = due + gap();
    }
    if (now < due) return;
    if (fps) due = Math.max(due + 1000 / fps, now + 500 / fps);
    onFrame(now);
  });
}
