// Tiles, counters and a face in the manner of the classic grey Minesweeper, drawn from shapes of our own.
export const CELL = 16, LIGHT = '#ffffff', FACE = '#c0c0c0', SHADOW = '#808080';

const INKS = ['', '#0000ff', '#008000', '#ff0000', '#000080', '#800000', '#008080', '#000000', '#808080'];
// Strokes for a flat pen that is 3 pixels wide and 2 high.
const DIGITS = ['',
  'M6 6L8.5 4V12M6 12H11',
  'M4.5 5.5L6 4H10.5L11.5 5V6.5L4.5 10.5V12H11.5',
  'M4.5 4H10.5L11.5 5V7L10.5 8H7.5H10.5L11.5 9V11L10.5 12H4.5',
  'M6.5 4L4.5 8H11.5M10.5 4V12',
  'M11.5 4H4.5V8H10.5L11.5 9V11L10.5 12H4.5',
  'M10.5 4H5.5L4.5 5V11L5.5 12H10.5L11.5 11V9L10.5 8H4.5',
  'M4.5 4H11.5V6L8.5 12',
  'M5.5 8L4.5 7V5L5.5 4H10.5L11.5 5V7L10.5 8H5.5L4.5 9V11L5.5 12H10.5L11.5 11V9L10.5 8'];
const SEGMENTS = {
  a: 'M1 0H10L7 3H4Z', b: 'M11 1V10L8 8V4Z', c: 'M11 11V20L8 17V13Z', d: 'M1 21H10L7 18H4Z',
  e: 'M0 11V20L3 17V13Z', f: 'M0 1V10L3 8V4Z', g: 'M1 10.5L3 9H8L10 10.5L8 12H3Z' };
const LIT = ['abcdef', 'bc', 'abdeg', 'abcdg', 'bcfg', 'acdfg', 'acdefg', 'abc', 'abcdefg', 'abcdfg'];

export function box(pen, colour, x, y, width, height) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

function fill(pen, colour, path) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

function stroke(pen, colour, width, path) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(new Path2D(path));
}

const disc = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export function bevel(pen, x, y, width, height, edge, upper, lower) {
  box(pen, lower, x, y, width, height);
  fill(pen, upper, `M${x} ${y}h${width}l${-edge} ${edge}L${x + edge} ${y + height - edge}l${-edge} ${edge}Z`);
  box(pen, FACE, x + edge, y + edge, width - 2 * edge, height - 2 * edge);
}

function picture(width, height, paint) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d'));
  return canvas;
}

const raised = (paint) => picture(CELL, CELL, (pen) => { bevel(pen, 0, 0, CELL, CELL, 2, LIGHT, SHADOW); paint(pen); });
const flat = (paint, ground = FACE) => picture(CELL, CELL, (pen) => {
  box(pen, SHADOW, 0, 0, CELL, CELL);
  box(pen, ground, 1, 1, CELL, CELL);
  paint(pen);
});

function mine(pen) {
  fill(pen, '#000', disc(8.5, 8.5, 4.6));
  stroke(pen, '#000', 1, 'M2 8.5H15M8.5 2V15M4 4L13 13M13 4L4 13');
  box(pen, LIGHT, 6, 6, 2, 2);
}

export const tiles = {
  numbers: DIGITS.map((path, number) => flat((pen) => {
    Object.assign(pen, { lineCap: 'square', lineJoin: 'round' });
    for (const shift of [-0.5, 1]) {
      pen.translate(shift, 0);
      stroke(pen, INKS[number], 2, path);
    }
  })),
  covered: raised(() => {}),
  flag: raised((pen) => { fill(pen, '#f00', 'M9 2.5V8.5L3.5 5.5Z'); fill(pen, '#000', 'M8 8H9V10L12 11.3V13H4V11.3L8 10Z'); }),
  question: raised((pen) => stroke(pen, '#000', 1.8, 'M6 6C6 2.7 10.2 2.7 10 5.8C10 7.5 8 7.5 8 10M8 11V13')),
  mine: flat(mine),
  blast: flat(mine, '#f00'),
  wrongFlag: flat((pen) => { mine(pen); stroke(pen, '#f00', 1.5, 'M2.5 3L14.5 15M14.5 3L2.5 15'); }),
};

export const counterDigits = LIT.map((lit) => picture(11, 21, (pen) => {
  for (const [name, path] of Object.entries(SEGMENTS)) fill(pen, lit.includes(name) ? '#f00' : '#400000', path);
}));

const face = (mouth) => picture(24, 24, (pen) => {
  bevel(pen, 0, 0, 24, 24, 2, LIGHT, SHADOW);
  fill(pen, '#ff0', disc(12, 12, 8));
  stroke(pen, '#000', 1, `${disc(12, 12, 8)}M9 8V11M15 8V11${mouth}`);
});
export const faces = { playing: face('M8 15H16'), won: face('M7 14Q12 20 17 14'), lost: face('M8 17Q12 12 16 17') };
