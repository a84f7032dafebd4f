import { FluentBundle, FluentResource } from '@fluent/bundle';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MESSAGES, wordingOf } from './fixtures';

const sayer = (source, variants = []) => wordingOf(...[source].flat()).sayer(() => [{ ...MESSAGES, variants }]);

test('a card game gets the closest variant of a message, and a later source replaces an earlier one', () => {
  const sources = ['a = plain\na--places = places\nb = old\nc--cheat = cheat\nc--places = places', 'b = new'];
  const t = sayer(sources, ['cheat', 'places']);
  expect([t('a'), t('b'), t('c'), t('d')]).toEqual(['places', 'new', 'cheat', '⟨d⟩']);
});

test('a list is joined and counted', () => {
  const t = sayer('a = { $namesCount ->\n [one] { $names } moves\n *[other] { $names } move\n}');
  expect([t('a', { names: ['Al'] }), t('a', { names: ['Al', 'Bo'] })]).toEqual(['Al moves', 'Al, Bo move']);
});

test.each([
  ['Sam W.', 'Ask Sam W.'],
  ['{ $x } <b>', 'Ask { $x } <b>.'],
  ['محمد', 'Ask \u2068محمد\u2069.'],
  ['Al\u202e', 'Ask Al.'],
])('the name %s stays text, and leaves its sentence in order', (name, sentence) => {
  expect(sayer('a = Ask { $name }.')('a', { name })).toBe(sentence);
});

test('every message reads the same when parsed alone as with its whole file', () => {
  const files = readdirSync('../templates', { recursive: true }).filter((file) => file.endsWith('.ftl'));
  expect(files.length).toBeGreaterThan(40);
  for (const source of files.map((file) => readFileSync(`../templates/${file}`, 'utf8'))) {
    const resource = new FluentResource(source);
    const whole = new FluentBundle('en', { useIsolating: false });
    whole.addResource(resource);
    const t = sayer(source);
    expect(resource.body.map(({ id }) => t(id))).toEqual(
      resource.body.map(({ value }) => whole.formatPattern(value, {}, [])),
    );
  }
});
