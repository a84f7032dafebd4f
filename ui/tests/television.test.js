// @vitest-environment node

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { expect, onTestFinished, test } from 'vitest';
import { tooNewInScript, tooNewInStyle } from '../scripts/too-new.js';

const OLDEST_TV = 94;
/** Methods of ours and of our libraries that have the name of something newer. */
const NAMESAKES = ['lost', 'capture', 'reportError', 'destroy', 'neg', 'isValid'];
/** What noble uses only where the browser has it. */
const OPTIONAL = ['toHex', 'fromHex'];

test('the check knows what a TV of 2023 lacks, and what it has', () => {
  const script = 'list.toSorted().at(-1); structuredClone(list); Object.hasOwn(list, 1); new URLPattern()';
  expect(tooNewInScript(script, OLDEST_TV)).toEqual(['toSorted', 'structuredClone', 'URLPattern']);
  expect(tooNewInScript(script, 120)).toEqual([]);
  expect(() => tooNewInScript('/a/v', OLDEST_TV)).toThrow();
  const style = `a:has(b):is(c) { scale: 2; width: min(1cqw, 1dvh, 1vw); color: oklch(0 0 0); grid-template-rows: subgrid }
    @container (width > 0) { a { gap: 0 } } @supports (translate: 0) { a { translate: 0 } }`;
  const lacking = [':has', 'scale', 'cqw', 'dvh', 'oklch()', 'grid-template-rows: subgrid', '@container'];
  expect(tooNewInStyle(style, OLDEST_TV)).toEqual(lacking);
  expect(tooNewInStyle('a { animation: svelte-1pk0svj-travel 2s; top: -.5svh }', OLDEST_TV)).toEqual(['svh']);
});

test('the board, as it is built and served, uses nothing that a TV of 2023 lacks', { timeout: 300_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'screens-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const build = ['node_modules/vite/bin/vite.js', 'build', '--manifest', '--logLevel=error', '--outDir', folder];
  execFileSync(process.execPath, build, { env: { PATH: process.env.PATH } });

  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const manifest = JSON.parse(read('.vite/manifest.json'));
  const filesOf = ({ file, css = [], imports = [] }) => [
    file,
    ...css,
    ...imports.flatMap((id) => filesOf(manifest[id])),
  ];
  const board = manifest['phone.html'].dynamicImports.find((id) => id.includes('Board'));
  const files = [...new Set(['phone.html', board].flatMap((id) => filesOf(manifest[id])))];
  expect(files.map(read).join()).toContain('board-welcome');
  const reachedFrom = (id, seen = new Set()) => {
    if (seen.has(id)) return seen;
    const { imports = [], dynamicImports = [] } = manifest[id];
    return [...imports, ...dynamicImports].reduce((all, next) => reachedFrom(next, all), seen.add(id));
  };
  const hasManual = (page) => [...reachedFrom(page)].some((id) => id.includes('manual'));
  expect(['index.html', 'phone.html'].map(hasManual), 'the manual tells the secret').toEqual([true, false]);
  const found = files.flatMap((file) =>
    (file.endsWith('.css') ? tooNewInStyle : tooNewInScript)(read(file), OLDEST_TV),
  );
  expect(found.filter((name) => ![...NAMESAKES, ...OPTIONAL].includes(name))).toEqual([]);
});
