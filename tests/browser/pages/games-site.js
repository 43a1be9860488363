// A busy site: xp-stand-in in an iframe, among moving banners and a text field.
// Logs `stray` for any click or typing that reaches the site itself. With ?empty it is the same site with no
// game, for another tab: the link at the top left opens that.
import { log, query } from './oracle.js';

const banner = (hue) => `<div class="banner" style="filter: hue-rotate(${hue}deg)">Play more games!</div>`;

const game = `<iframe width="420" height="380" srcdoc="<body><script type=module src=xp-stand-in.js></script>"></iframe>`;
document.body.innerHTML = `
  <style>
    body { margin: 0 !important; height: 2000px; background: #eef; font: 16px sans-serif; }
    a { display: block; width: 300px; height: 120px; }
    iframe { border: 0; margin: 10px 30px; float: left; }
    .banner { height: 60px; margin: 6px; overflow: hidden; animation: slide 1s steps(10) infinite;
              background: repeating-linear-gradient(45deg, #f80 0 14px, #fd0 14px 28px); }
    @keyframes slide { to { background-position: 40px 0; text-indent: 80px; } }
  </style>
  <a href="?empty&title=elsewhere" target="_blank">More from this site</a>
  ${banner(0)}${query.has('empty') ? '' : game}${banner(120)}<input autofocus placeholder="Search">${banner(240)}`;

for (const type of ['mousedown', 'input']) {
  addEventListener(type, (event) => event.target.tagName !== 'A' && log('stray', { what: type }), true);
}
if (query.has('empty')) {
  addEventListener('keydown', (event) => event.ctrlKey || log('stray', { what: event.key }), true);
  log('elsewhere');
}
