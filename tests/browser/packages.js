// Installs package.json's packages once, outside the sources.
const { execFileSync } = require('child_process');
const crypto = require('crypto');
const fs = require('fs');
const path = require('path');

// Returns the folder that holds node_modules. Its name changes with package.json.
exports.installPackages = () => {
  const cache = process.env.CACHE || path.join(__dirname, '../../build/browser');
  const manifest = fs.readFileSync(path.join(__dirname, 'package.json'));
  const folder = path.resolve(cache, crypto.createHash('sha256').update(manifest).digest('hex').slice(0, 12));
  if (fs.existsSync(folder)) return folder;

  // Renamed when whole, so that neither an interrupted install nor two at once leave a broken one.
  fs.mkdirSync(cache, { recursive: true });
  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    for (const file of ['package.json', '.npmrc']) fs.copyFileSync(path.join(__dirname, file), path.join(draft, file));
    execFileSync('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error'], { cwd: draft, stdio: ['ignore', 2, 2] });
    if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return folder;
};
