'use strict';
const byId = id => document.getElementById(id);
const sources = document.querySelectorAll('script.frame');
const frameAt = index => JSON.parse(sources[index].textContent);
const colours = {open: '#19e05e', guess: '#ffa000', flag: '#ff3b3b', unflag: '#ffffff', chord: '#00c2e0',
                 route: '#2b87ff', unread: '#ff2be6'};
const clicks = ['open', 'flag', 'unflag', 'chord'];
const canvas = byId('picture');
const pen = canvas.getContext('2d');
let current = 0;
let timer = null;

function cellBox(frame, [x, y]) {
  return [frame.columns[x], frame.rows[y], frame.columns[x + 1] - frame.columns[x], frame.rows[y + 1] - frame.rows[y]];
}

function markCell(frame, cell, colour) {
  const [x, y, width, height] = cellBox(frame, cell);
  const line = Math.min(width, height) / 10;
  pen.fillStyle = colour + '66';
  pen.fillRect(x, y, width, height);
  // White beside the colour shows on a board of any colour.
  for (const [style, inset] of [['#fff', line], [colour, line / 2]]) {
    Object.assign(pen, {strokeStyle: style, lineWidth: line});
    pen.strokeRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
  }
}

function drawReading(frame) {
  frame.grid.forEach((row, y) => [...row].forEach((symbol, x) => {
    const [left, top, width, height] = cellBox(frame, [x, y]);
    const side = Math.min(width, height) * 0.4;
    Object.assign(pen, {strokeStyle: '#2b87ff44', lineWidth: side / 20});
    pen.strokeRect(left, top, width, height);
    if (symbol === '~') markCell(frame, [x, y], colours.unread);
    if (symbol === '.' || symbol === '#') return;
    pen.fillStyle = '#181c26cc';
    pen.fillRect(left + width - side, top + height - side, side, side);
    Object.assign(pen, {fillStyle: '#fff', font: `bold ${side * 0.9}px sans-serif`, textAlign: 'center'});
    pen.fillText(symbol, left + width - side / 2, top + height - side * 0.17);
  }));
}

// A step across the edge of a board that wraps is left out.
function drawRoute(frame) {
  const centres = frame.route.map(cell => cellBox(frame, cell)).map(([x, y, w, h]) => [x + w / 2, y + h / 2]);
  const size = Math.min(...cellBox(frame, [0, 0]).slice(2));
  const path = new Path2D();
  frame.route.forEach(([x, y], i) => {
    const [lastX, lastY] = frame.route[i - 1] ?? [];
    if (Math.abs(x - lastX) + Math.abs(y - lastY) === 1) path.lineTo(...centres[i]);
    else path.moveTo(...centres[i]);
  });
  path.moveTo(...centres[0]);
  path.arc(...centres[0], size / 9, 0, 2 * Math.PI);
  for (const [colour, width] of [['#fff', size * 0.3], [colours.route, size * 0.18]]) {
    Object.assign(pen, {strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round'});
    pen.stroke(path);
  }
}

const colourName = (frame, click) => (click === 'open' && frame.guess ? 'guess' : click);

// Small cells leave room for only some of their numbers.
function drawLabels(frame, scale, margin) {
  Object.assign(pen, {fillStyle: '#a5adbd', font: `${margin * 0.44}px sans-serif`, textAlign: 'center'});
  const label = (edges, room, write) => {
    const every = [1, 2, 5, 10].find(step => step * (edges[1] - edges[0]) * scale >= room) ?? 20;
    for (let i = 0; i + 1 < edges.length; i += every) write(i, margin + (edges[i] + edges[i + 1]) / 2 * scale);
  };
  label(frame.columns, margin * 0.6, (x, place) => pen.fillText(x, place, margin * 0.7));
  label(frame.rows, margin * 0.5, (y, place) => pen.fillText(y, margin / 2, place + margin * 0.18));
}

function draw(frame, image) {
  const room = canvas.parentElement.getBoundingClientRect();
  const labels = 24;
  const fit = Math.min((room.width - labels) / image.width, (room.height - labels) / image.height, 6) * devicePixelRatio;
  const scale = fit >= 2 ? Math.floor(fit) : fit;
  const margin = Math.round(labels * devicePixelRatio);
  Object.assign(canvas, {width: image.width * scale + margin, height: image.height * scale + margin});
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  drawLabels(frame, scale, margin);
  pen.translate(margin, margin);
  pen.scale(scale, scale);
  pen.imageSmoothingEnabled = !Number.isInteger(scale);
  pen.drawImage(image, 0, 0);
  if (byId('deciding').checked) {
    for (const click of clicks) frame[click]?.forEach(cell => markCell(frame, cell, colours[colourName(frame, click)]));
    if (frame.route) drawRoute(frame);
  }
  drawMoves(frame);
  if (byId('reading').checked) drawReading(frame);
  frame.changed.forEach(cell => markCell(frame, cell, colours.unread));
}

function describe(frame) {
  const size = frame.grid.length ? `${frame.grid[0].length}x${frame.grid.length}` : '';
  const facts = [frame.frame, frame.profile, size, frame.mines && `${frame.mines} mines`,
                 'time' in frame && `${frame.time.toFixed(3)} s`, frame.masked && 'partly masked'];
  byId('about').textContent = facts.filter(Boolean).join(' \u00b7 ');
  byId('position').textContent = `${current + 1} / ${sources.length}`;
  const decision = frame.decision !== 'nothing' ? `Decided: ${frame.decision}.` : frame.route ? 'Following its plan.' : '';
  const showsDecision = !isReviewed || byId('deciding').checked;
  byId('decision').textContent = showsDecision ? decision : '';
  byId('problem').textContent = frame.difference ? `Differs: ${frame.difference}.` : frame.error ?? '';
  const used = clicks.filter(click => showsDecision && frame[click]?.length).map(click => colourName(frame, click));
  byId('key').replaceChildren(...[...used.map(name => [name, colours[name]]), ...reviewKey(frame)].map(([name, colour]) => {
    const [item, swatch] = ['span', 'i'].map(tag => document.createElement(tag));
    swatch.style.background = colour;
    item.append(swatch, name);
    return item;
  }));
  describeReview(frame);
}

function show(index) {
  const wanted = current = Math.max(0, Math.min(index, sources.length - 1));
  const frame = frameAt(current);
  byId('scrubber').value = current;
  describe(frame);
  if (!frame.png) return void (canvas.width = 0);
  const image = new Image();
  image.onload = () => {
    if (wanted !== current) return;
    draw(frame, image);
    canvas.dataset.frame = frame.frame;
  };
  image.src = `data:image/png;base64,${frame.png}`;
}

// A snake runs at its own pace; Minesweeper's frames are too close together to watch.
function setPlaying(playing) {
  clearTimeout(timer);
  timer = null;
  if (playing && current + 1 < sources.length) {
    const [frame, next] = [frameAt(current), frameAt(current + 1)];
    const pause = frame.game === 'snake' ? Math.min(next.time - frame.time, 1) * 1000 || 100 : 500;
    timer = setTimeout(() => { show(current + 1); setPlaying(true); }, pause);
  }
  byId('play').textContent = timer ? 'Pause' : 'Play';
}

function jump(index) {
  setPlaying(false);
  show(index);
}

function togglePlaying() {
  if (!timer && current + 1 === sources.length) show(0);
  setPlaying(!timer);
}

const firstDifference = [...sources].findIndex(source => source.textContent.includes('"difference":'));
const keys = {ArrowLeft: () => jump(current - 1), ArrowRight: () => jump(current + 1), Home: () => jump(0),
              End: () => jump(sources.length), ' ': togglePlaying, m: jumpToMistake};
Object.assign(byId('scrubber'), {max: sources.length - 1, oninput: event => jump(Number(event.target.value))});
Object.assign(byId('difference'), {hidden: firstDifference < 0, onclick: () => jump(firstDifference)});
byId('previous').onclick = keys.ArrowLeft;
byId('next').onclick = keys.ArrowRight;
byId('play').onclick = togglePlaying;
byId('reading').onchange = byId('deciding').onchange = onresize = () => show(current);
onkeydown = event => {
  const isForControl = event.key === ' ' && event.target.matches('button, [type=checkbox]');
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || isForControl) return;
  event.preventDefault();
  keys[event.key]();
};
setUpReview();
onhashchange = () => jump((parseInt(location.hash.slice(1)) || 1) - 1);
onhashchange();
