#!/usr/bin/env node
// Opens a page of pages/ in Chromium on $DISPLAY, served from loopback, until it is terminated.
//
//   node launch.js react-game-snake 'cols=8&rows=8&tick=100&cell=20&seed=1'
//   node launch.js --install    only fetches the npm games
//   node launch.js --check      exits with 77, and says why, if there is no usable browser or Node is too old
//
// The page reports to $RUN/events.jsonl, the tests' oracle; it is ready at the first `geometry` line.
// Optional: RUN (a folder for the log and the browser's profile), SCALE (display scaling, 1),
// WINDOW (its size, 760,600), TABBED=1 (an ordinary window with tabs and an address bar),
// NATIVE=1 (a window on $WAYLAND_DISPLAY instead, at the desktop's own scale),
// BROWSER (a Chromium or Chrome program), CACHE (where the npm packages are kept).
const { spawn } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { installPackages } = require('./packages.js');

const NO_BROWSER = 77;
const OLDEST_NODE = '14.14';
const env = process.env;

function fail(message, code = 2) {
  console.error(message);
  process.exit(code);
}

function findProgram(name) {
  const places = name.includes('/') ? [name] : env.PATH.split(':').map((folder) => path.join(folder, name));
  return places.find((place) => fs.existsSync(place) && fs.statSync(place).isFile());
}

// A snap has a private /tmp and cannot reach a private X display. Ubuntu's is behind a wrapper script.
function isSnap(program) {
  const target = fs.realpathSync(program);
  if (program.startsWith('/snap/') || path.basename(target) === 'snap') return true;
  return fs.statSync(target).size < 65536 && fs.readFileSync(target, 'latin1').includes('/snap/');
}

// Ubuntu 22.04 has Node 12. So that it gets this far, this file and packages.js keep to its syntax.
function checkNode() {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    fail(`Node.js ${process.versions.node} is too old for the browser games: install ${OLDEST_NODE} or later.`, NO_BROWSER);
  }
}

// Debian's own Chromium comes first, because desktops set $BROWSER to whatever opens links.
function findBrowser() {
  const browser = ['chromium', env.BROWSER, 'chromium-browser', 'google-chrome']
    .filter(Boolean).map(findProgram).find((program) => program && !isSnap(program));
  return browser || fail('Chromium is missing or is a snap: set BROWSER to a Chromium or Chrome program.', NO_BROWSER);
}

function browserArguments(url, run) {
  return [
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
    `--ozone-platform=${env.NATIVE ? 'wayland' : 'x11'}`, '--disable-gpu', '--no-first-run', '--no-default-browser-check', '--test-type',
    '--password-store=basic', `--user-data-dir=${path.join(run, 'profile')}`,
    // Nothing but the page's own server is ever contacted.
    '--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic',
    '--disable-extensions', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ...(env.NATIVE ? [] : [`--force-device-scale-factor=${env.SCALE || 1}`]), '--window-position=20,20',
    `--window-size=${env.WINDOW || '760,600'}`, env.TABBED ? url : `--app=${url}`,
  ];
}

async function launch(page, query) {
  const program = findBrowser();
  if (!env.DISPLAY && !env.NATIVE) fail('DISPLAY is not set: start an X server such as Xvfb first.');
  const run = env.RUN || fs.mkdtempSync(path.join(os.tmpdir(), 'gridpilot-browser-'));
  fs.mkdirSync(run, { recursive: true });
  const events = path.join(run, 'events.jsonl');
  const { serve } = require('./server.js');
  const url = `${await serve(page, events)}?${query}`;

  const log = fs.openSync(path.join(run, 'browser.log'), 'w');
  const { WAYLAND_DISPLAY, ...x11Only } = env;
  const browser = spawn(program, browserArguments(url, run), {
    stdio: ['ignore', log, log],
    env: { ...(env.NATIVE ? env : x11Only), DBUS_SESSION_BUS_ADDRESS: 'disabled:', DBUS_SYSTEM_BUS_ADDRESS: 'disabled:' },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => browser.kill());
  browser.on('exit', (code) => {
    if (!env.RUN) fs.rmSync(run, { recursive: true, force: true, maxRetries: 5 });
    process.exit(code || 0);
  });
  console.log(`oracle: ${events}`);
}

async function main([first, query = '']) {
  if (!first) fail('Usage: node launch.js PAGE [QUERY] | --install | --check');
  checkNode();
  if (first === '--install') installPackages();
  else if (first === '--check') console.log(findBrowser());
  else await launch(first, query);
}

main(process.argv.slice(2)).catch((error) => fail(error.message));
