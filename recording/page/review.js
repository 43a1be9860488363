// What `replay --review` adds to the page. It shares its names with page.js.
'use strict';
// From the best to the worst.
const verdicts = {
  safe: ['safe', '#19e05e'], forced_guess: ['forced guess', '#b48cff'], best_guess: ['best guess', '#2b87ff'],
  worse_guess: ['worse guess', '#ffa000'], needless_guess: ['guess while a cell was safe', '#ff3b3b'],
};
const betterMove = ['better move', '#00c2e0'];
const reviews = [...document.querySelectorAll('script.frame')].map(source =>
  (source.textContent.includes('"review":') ? JSON.parse(source.textContent).review : undefined));
const isReviewed = reviews.some(Boolean);
const movesOf = frame => frame.review?.moves ?? [];
const isMistake = review => review?.moves.some(move => move.better);
const worstOf = review => Object.keys(verdicts).findLast(name => review?.moves.some(move => move.verdict === name));

function drawMoves(frame) {
  for (const move of movesOf(frame)) {
    markCell(frame, move.cell, verdicts[move.verdict][1]);
    if (move.better) markCell(frame, move.better, betterMove[1]);
  }
}

function reviewKey(frame) {
  const used = Object.keys(verdicts).filter(name => movesOf(frame).some(move => move.verdict === name));
  return [...used.map(name => verdicts[name]), ...(isMistake(frame.review) ? [betterMove] : [])];
}

function describeReview(frame) {
  if (!isReviewed) return;
  const moves = movesOf(frame);
  const notable = moves.filter(move => moves.length === 1 || move.verdict !== 'safe' || move.hit);
  const others = moves.length - notable.length;
  const sentences = [...notable.map(move => move.text), others > 0 && `${others} ${others > 1 ? 'moves were' : 'move was'} safe.`];
  byId('verdicts').textContent = sentences.filter(Boolean).join(' ');
  byId('summary').textContent = reviews.slice(current).find(review => review?.summary)?.summary.text ?? '';
  byId('timeline').querySelector('[aria-current]')?.removeAttribute('aria-current');
  byId('timeline').children[current].setAttribute('aria-current', 'true');
}

function jumpToMistake() {
  const mistakes = reviews.flatMap((review, index) => (isMistake(review) ? [index] : []));
  if (mistakes.length) jump(mistakes.find(index => index > current) ?? mistakes[0]);
}

function setUpReview() {
  if (!isReviewed) return;
  byId('reading').checked = byId('deciding').checked = byId('summary').hidden = byId('timeline').hidden = false;
  Object.assign(byId('mistake'), {hidden: !reviews.some(isMistake), onclick: jumpToMistake});
  byId('timeline').classList.toggle('dense', reviews.length > 80);
  reviews.forEach((review, index) => {
    const worst = worstOf(review);
    const [name, colour] = verdicts[worst] ?? ['no move', ''];
    const mark = Object.assign(document.createElement('button'), {title: `${index + 1}: ${name}`, tabIndex: -1});
    mark.onclick = () => jump(index);
    mark.style.background = colour;
    mark.classList.toggle('notable', Boolean(worst) && worst !== 'safe');
    byId('timeline').append(mark);
  });
}
