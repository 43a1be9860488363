// Colours, as arrays of red, green and blue, and the shapes that the snake's looks share.
export const clamp = (value) => Math.min(Math.max(value, 0), 1);
export const mix = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);
export const css = (colour) => `rgb(${colour.map(Math.round)})`;
export const hex = (text) => text.match(/\w\w/g).map((pair) => parseInt(pair, 16));

export function fill(pen, colour, trace) {
  pen.fillStyle = colour;
  pen.beginPath();
  trace();
  pen.fill();
}

export const disc = (pen, [x, y], radius, colour) => fill(pen, colour, () => pen.arc(x, y, radius, 0, 2 * Math.PI));
export const oval = (pen, [x, y], [wide, high], colour, angle = 0) =>
  fill(pen, colour, () => pen.ellipse(x, y, wide, high, angle, 0, 2 * Math.PI));
export const box = (pen, rectangle, corner, colour) => fill(pen, colour, () => pen.roundRect(...rectangle, corner));
export const polygon = (pen, points, colour) => fill(pen, colour, () => points.forEach((point) => pen.lineTo(...point)));

export function line(pen, points, width, colour) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.beginPath();
  points.forEach((point) => pen.lineTo(...point));
  pen.stroke();
}

export function write(pen, words, [x, y], size, colour, textAlign = 'center') {
  Object.assign(pen, { fillStyle: colour, font: `${size}px Arial, sans-serif`, textAlign, textBaseline: 'middle' });
  pen.fillText(words, x, y);
}

// Runs draw() with the origin moved, and with `scale` as its unit.
export function at(pen, [x, y], { scale = 1, angle = 0 }, draw) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

export function chequer(pen, { cols, rows }, even, odd) {
  pen.fillStyle = even;
  pen.fillRect(0, 0, cols, rows);
  pen.fillStyle = odd;
  for (let y = 0; y < rows; y++) for (let x = 1 - (y % 2); x < cols; x += 2) pen.fillRect(x, y, 1, 1);
}
