// What other people's Minesweepers put between a player and the board.
const cover = (board, style, fields = {}) => {
  const part = board.parentNode.appendChild(Object.assign(document.createElement('section'), fields));
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = board;
  part.style.cssText = `position: absolute; left: ${offsetLeft + offsetWidth * 0.25}px; top: ${offsetTop + offsetHeight * 0.3}px;
    width: ${offsetWidth * 0.5}px; height: ${offsetHeight * 0.4}px; ${style}`;
  return part;
};

export const addTutorial = (board) => requestAnimationFrame(() => {
  const picture = cover(board, 'pointer-events: none; border-radius: 12%; background: conic-gradient(#234, #c63, #234)');
  board.addEventListener('mousedown', () => picture.remove(), { once: true });
});

// A card has the only button that starts a new game. Confetti falls for three seconds.
export function addCard(board, kind, words, newGame) {
  if (kind === 'confetti') {
    const dots = cover(board, 'pointer-events: none; background: radial-gradient(#f0f 15%, #0000 17%) 0 0 / 41px 37px');
    dots.animate({ backgroundPositionY: '400px' }, 3000).onfinish = () => dots.remove();
    return;
  }
  const card = cover(board, 'background: #fff; color: #111; font-size: 18px', { innerHTML: `<p>${words}</p><button>Play again</button>` });
  card.lastChild.onclick = () => { card.remove(); newGame(); };
}

export const delayed = (lag, handler) => () => { if (lag) setTimeout(handler, lag); else handler(); };

export function onHeldClick(cell, hold, handler) {
  let pressed;
  cell.onmousedown = (event) => { pressed = event.timeStamp; };
  cell.onclick = (event) => event.timeStamp - pressed >= hold && handler(event);
}
