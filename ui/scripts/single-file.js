// Builds the screens around the core in FOLDER/core, into FOLDER/Tablehop.html and the site in FOLDER/site.

import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { manual } from './manual.js';

const folder = resolve(process.argv[2]);
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

async function bundle(input, format) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [svelte(), manual],
    resolve: { alias: { 'tablehop-core': `${folder}/core/tablehop_browser.js` } },
    build: {
      write: false,
      assetsInlineLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { input, output: { format, codeSplitting: false } },
    },
  });
  const style = output.find(({ fileName }) => fileName.endsWith('.css'))?.source;
  return { code: output.find(({ isEntry }) => isEntry).code, style };
}

const sha256 = (text, encoding) => createHash('sha256').update(text).digest(encoding);

/** Packs bytes into the page as many short elements, which Chromium reads faster than one long script. */
function packed(id, bytes) {
  const pieces = gzipSync(bytes, { level: 9 })
    .toString('base64')
    .match(/.{1,60000}/g);
  return `<div id="${id}" hidden>${pieces.map((piece) => `<i>${piece}</i>`).join('')}</div>`;
}

const { code, style } = await bundle('src/shells/browser/main.ts', 'es');
// A `</script` would end the script's element, and a `<!--` would hide its end.
const script = code.replace(/<(?=!--|\/script)/gi, '\\x3C');
// From file:// a worker cannot be a module.
const pdfWorker = await bundle('node_modules/pdfjs-dist/legacy/build/pdf.worker.mjs', 'iife');
const pdfLibrary = await bundle('node_modules/pdfjs-dist/legacy/build/pdf.mjs', 'iife');
const body = [
  packed('core', readFileSync(`${folder}/core/tablehop_browser_bg.wasm`)),
  packed('pdf-library', pdfLibrary.code),
  packed('pdf-worker', pdfWorker.code),
  `<script type="module">${script}</script>`,
];
const icon = `data:image/svg+xml;base64,${readFileSync('../src-tauri/icons/icon.svg', 'base64')}`;
const licences = ['../LICENSE', ...readdirSync('../licences').map((name) => `../licences/${name}`)];
body.push(
  `<script id="licences" type="text/plain">${licences.map((file) => readFileSync(file, 'utf8')).join('\n')}</script>`,
);

/** The page's HTML. `own` is what the page may load from its own site, and the browser lets it reach nothing else. */
function page(own, links) {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script, 'base64')}' 'sha256-${sha256(pdfLibrary.code, 'base64')}' 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    'font-src data:',
    `img-src data: ${own}`,
    `worker-src blob: ${own}`,
    `manifest-src ${own || "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`,
    `<link rel="icon" href="${icon}" />`,
    ...links,
    `<style>${style}</style>`,
  ];
  const parts = { head, body };
  return readFileSync('browser/page.html', 'utf8').replace(/<!-- (head|body) -->/g, (_, part) =>
    parts[part].join('\n'),
  );
}

writeFileSync(`${folder}/Tablehop.html`, page('', []));

const site = `${folder}/site`;
const index = page("'self'", [
  '<link rel="manifest" href="manifest.webmanifest" />',
  '<link rel="apple-touch-icon" href="icon.png" />',
]);
mkdirSync(site, { recursive: true });
writeFileSync(`${site}/index.html`, index);
const serviceWorker = readFileSync('browser/service-worker.js', 'utf8');
writeFileSync(`${site}/service-worker.js`, serviceWorker.replace('VERSION', sha256(index, 'hex')));
copyFileSync('browser/manifest.webmanifest', `${site}/manifest.webmanifest`);
for (const file of ['icon.png', 'icon.svg']) copyFileSync(`../src-tauri/icons/${file}`, `${site}/${file}`);
