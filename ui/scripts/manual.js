// Builds the leader's pages in docs/leader into the module `virtual:manual`.

import { Marked } from 'marked';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve(import.meta.dirname, '../../docs/leader');
const MODULE = 'virtual:manual';

const markdown = new Marked({
  renderer: {
    // A page's headings start at the third level, since the dialog's own title is the second.
    heading({ tokens, depth }) {
      return `<h${depth + 2}>${this.parser.parseInline(tokens)}</h${depth + 2}>`;
    },
    // Help holds only these pages, so a link that leads elsewhere is left as words.
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      return /^[\w-]+\.md$/.test(href) ? `<button data-page="${href}">${words}</button>` : words;
    },
    // The app itself is beside Help, and pictures of it would only make its file larger.
    image: () => '',
  },
});

function pagesIn(language) {
  return readdirSync(`${FOLDER}/${language}`)
    .sort()
    .map((name) => {
      const text = readFileSync(`${FOLDER}/${language}/${name}`, 'utf8');
      return { name, title: text.match(/^# (.*?)\r?$/m)[1], html: markdown.parse(text) };
    });
}

export function readManual() {
  return Object.fromEntries(readdirSync(FOLDER).map((language) => [language, pagesIn(language)]));
}

export const manual = {
  name: 'manual',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readManual())}` : undefined),
};
