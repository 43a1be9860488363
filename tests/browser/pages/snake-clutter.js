// Text, coloured boxes and something that never stops moving, all round a board.
import { seeded } from './oracle.js';

export function clutter(board) {
  const random = seeded(7);
  const box = () => `<span style="display:inline-block;margin:3px;width:${20 + random() * 90}px;height:${15 + random() * 30}px;` +
    `background:hsl(${random() * 360} 60% 55%)"></span> Snakes have no legs and many ribs.`;
  const boxes = () => Array.from({ length: 8 }, box).join(' ');
  board.insertAdjacentHTML('beforebegin', `<p>${boxes()} <progress></progress></p>`);
  board.insertAdjacentHTML('afterend', `<p>${boxes()}</p>`);
}
