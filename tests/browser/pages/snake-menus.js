// What stands between a player and a game of snake. A menu has show(score, best), hide(), and the `keys` that start.
import { card } from './snake-google-art.js';

const add = (parent, tag, style, fields = {}) => {
  const part = parent.appendChild(Object.assign(document.createElement(tag), fields));
  part.style.cssText = style;
  return part;
};

// Google's: the whole page is dimmed, under a card in the middle of the window.
function cardMenu(stage, start) {
  const veil = add(document.body, 'div', 'position: fixed; inset: 0; background: #000000b3; display: none; place-content: center');
  const picture = add(veil, 'canvas', 'border-radius: 8px', { width: 300, height: 330 });
  const row = add(veil, 'div', 'display: flex; gap: 12px; margin-top: 12px');
  const button = 'border-radius: 8px; background: #15c; color: #fff; font: 20px/64px Arial, sans-serif; text-align: center; cursor: pointer';
  add(row, 'div', `${button}; width: 224px`, { textContent: '▷\u2003Play', onclick: start });
  add(row, 'div', `${button}; width: 64px; font-size: 34px`, { textContent: '✱' });
  return {
    keys: [' ', 'Enter', 'r'],
    show(score, best) {
      card(picture.getContext('2d'), score, best);
      veil.style.display = 'grid';
      veil.animate({ opacity: [0, 1] }, 300);
    },
    hide() { veil.style.display = 'none'; },
  };
}

function textMenu(stage, start, key) {
  const sheet = add(stage, 'div', `position: absolute; inset: 0; background: #111; color: #eee; display: none;
    place-content: center; text-align: center; font: 16px monospace`);
  sheet.innerHTML = `<h2>SNAKE</h2><p>Press ${key?.trim() || 'Space'} to start<p>Arrows steer`;
  return { keys: [' ', 'Enter'], show() { sheet.style.display = 'grid'; }, hide() { sheet.style.display = 'none'; } };
}

// It never takes the focus, so no key presses it.
function buttonMenu(stage, start) {
  add(stage, 'button', 'position: absolute; left: 0; top: calc(100% + 8px); font-size: 11px', {
    textContent: 'Start', tabIndex: -1, onclick: start, onmousedown: (event) => event.preventDefault(),
  });
  return { keys: [], show() {}, hide() {} };
}

const noMenu = () => ({ keys: [' '], show() {}, hide() {} });

// Each takes the element that holds the canvas, what starts a game, and the key for that if it is not the usual one.
export const menus = { card: cardMenu, text: textMenu, button: buttonMenu, none: noMenu };
