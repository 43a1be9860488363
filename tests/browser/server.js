// Serves one page on a free loopback port, and appends what it posts to /log to a file.
// pages/NAME.js is a plain module; pages/NAME.jsx is bundled with the npm packages.
const fs = require('fs');
const http = require('http');
const path = require('path');
const { installPackages } = require('./packages.js');

const pages = path.join(__dirname, 'pages');
const olderReact = { 'react-game-snake': { react: 'react16', 'react-dom': 'react-dom16' } };

function bundle(page) {
  const packages = installPackages();
  const modules = path.join(packages, 'node_modules');
  return require(path.join(modules, 'esbuild')).buildSync({
    absWorkingDir: packages, nodePaths: [modules], entryPoints: [path.join(pages, `${page}.jsx`)],
    bundle: true, write: false, alias: olderReact[page] ?? {}, define: { 'process.env.NODE_ENV': '"production"' },
  }).outputFiles[0].text;
}

// Every file that may be asked for, by its path in the URL.
function filesOf(page) {
  const names = fs.readdirSync(pages);
  const files = new Map(names.filter((name) => name.endsWith('.js'))
    .map((name) => [`/${name}`, fs.readFileSync(path.join(pages, name))]));
  if (names.includes(`${page}.jsx`)) files.set(`/${page}.js`, bundle(page));
  if (!files.has(`/${page}.js`)) throw new Error(`There is no page ${page}: ${pages} has ${names.join(', ')}.`);
  return files.set('/', `<!doctype html><meta charset="utf-8"><title>${page}</title><link rel="icon" href="data:,">` +
    `<body style="margin:40px"><div id="root"></div><script type="module" src="${page}.js"></script>\n`);
}

// Resolves to the page's address.
exports.serve = (page, events) => new Promise((resolve) => {
  const files = filesOf(page);
  fs.writeFileSync(events, '');
  const server = http.createServer((request, response) => {
    const name = request.url.split('?')[0];
    if (request.method === 'POST' && name === '/log') {
      const chunks = [];
      request.on('data', (chunk) => chunks.push(chunk)).on('end', () => {
        fs.appendFileSync(events, Buffer.concat(chunks));
        response.writeHead(204).end();
      });
    } else if (files.has(name)) {
      response.writeHead(200, { 'content-type': name === '/' ? 'text/html' : 'text/javascript' }).end(files.get(name));
    } else {
      response.writeHead(404).end();
    }
  });
  server.listen(0, '127.0.0.1', () => resolve(`http://127.0.0.1:${server.address().port}/`));
});
