// @vitest-environment node

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readManual } from '../scripts/manual.js';

const read = (file) => readFileSync(file, 'utf8');
const LANGUAGES = readdirSync('../templates');

function headingsIn(file) {
  const titles = [...read(file).matchAll(/^#+ (.*)$/gm)].map(([, title]) => title.toLowerCase());
  return titles.map((title) => title.replace(/[^\p{L}\d -]/gu, '').replaceAll(' ', '-'));
}

test('every link and picture in the docs leads somewhere', () => {
  const pages = readdirSync('../docs', { recursive: true }).filter((name) => name.endsWith('.md'));
  const files = ['../README.md', '../CONTRIBUTING.md', ...pages.map((name) => join('../docs', name))];
  const broken = files.flatMap((file) => {
    const links = [...read(file).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)];
    const isBroken = ([, path, heading]) => {
      const target = path ? join(dirname(file), path) : file;
      return !existsSync(target) || (heading && !headingsIn(target).includes(heading));
    };
    return links.filter(isBroken).map(([link]) => `${file}: ${link}`);
  });
  expect(broken).toEqual([]);
});

test('every language has every page of the leader, and Help can open each one that the app names', () => {
  const manual = readManual();
  const names = manual.en.map(({ name }) => name);
  for (const language of LANGUAGES) expect(manual[language].map(({ name }) => name)).toEqual(names);
  const named = read('src/leader/Menu.svelte').match(/[\w-]+\.md/g);
  expect(names).toEqual(expect.arrayContaining(named));
});

test.each(LANGUAGES)('each button that the leader is told of in %s has those words', (language) => {
  const plain = (text) => text.replaceAll('’', "'").replace(/\s+/g, ' ');
  const wording = readdirSync(`../templates/${language}`).map((name) => read(`../templates/${language}/${name}`));
  const messages = plain(wording.join());
  const pages = readdirSync(`../docs/leader/${language}`).map((name) => read(`../docs/leader/${language}/${name}`));
  // Words in bold that end in a full stop are a warning.
  const labels = [...pages.join().matchAll(/\*\*([^*]+)\*\*/g)].map(([, label]) => plain(label));
  expect(labels.length).toBeGreaterThan(50);
  expect(labels.filter((label) => !label.endsWith('.') && !messages.includes(label))).toEqual([]);
});
