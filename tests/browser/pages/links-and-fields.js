// What a site puts beside its game. Logs `stray` when any of it is pressed or typed in, or the tab is left.
// With ?site=popup, one true button opens another tab, which logs `elsewhere` and then any input as `stray`.
import { log, query } from './oracle.js';

const away = 'href="/elsewhere" target="_blank"';
const asButton = 'display: inline-block; padding: 6px 16px; background: #27c; color: #fff; text-decoration: none';
const beside = `
  <p><a ${away}>More games</a>
  <p><input type="checkbox" id="sound"><label for="sound">Sound</label> <input type="radio"> <input type="range" style="width: 50px">
  <p><input value="10" size="4" style="text-align: center; font-size: 18px">
  <p><input placeholder="Your name" size="10" style="font-size: 16px">
  <p><select style="font-size: 16px"><option>Easy<option>Hard</select>`;
const below = `<a ${away} style="${asButton}">New game</a> <select style="height: 30px; width: 90px"><option>Blue</select>`;

function beElsewhere() {
  document.body.innerHTML = '<h1>Another site</h1><input autofocus>';
  for (const type of ['mousedown', 'keydown']) addEventListener(type, ({ key }) => log('stray', { what: type, key }), true);
  log('elsewhere');
}

function addPopupButton(board) {
  const button = Object.assign(document.createElement('button'), { textContent: 'Play again' });
  button.onclick = () => open('?site=elsewhere&title=elsewhere');
  board.after(button);
}

export function surround(board) {
  if (query.get('site') === 'elsewhere') return setTimeout(beElsewhere);
  if (query.get('site') === 'popup') return addPopupButton(board);
  const { left, top, right, bottom } = board.getBoundingClientRect();
  for (const [html, x, y] of [[beside, right + 16, top - 12], [below, left, bottom + 50]]) {
    const part = document.body.appendChild(Object.assign(document.createElement('div'), { innerHTML: html }));
    part.style.cssText = `position: absolute; left: ${x}px; top: ${y}px; text-align: left; font: 16px sans-serif`;
    for (const type of ['mousedown', 'input']) {
      part.addEventListener(type, ({ target }) => target.closest('a, input, label, select') && log('stray', { what: target.outerHTML }));
    }
  }
  return addEventListener('visibilitychange', () => document.hidden && log('stray', { what: 'left the tab' }));
}
