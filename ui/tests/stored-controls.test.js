import { mount, unmount } from 'svelte';
import { beforeEach, expect, test } from 'vitest';
import { createApp } from '../src/leader/app';
import { screenOf, settle, TestShell } from './fixtures';
import StoredControls from './StoredControls.svelte';

const REFUSED = { fault: { code: 'finished' } };
let shell, app, list, box;

function store(audience, projected = false) {
  shell.show({ ...screenOf({ settings: { audience } }), projected });
}

function choose(value) {
  list.value = value;
  list.dispatchEvent(new Event('change', { bubbles: true }));
}

beforeEach(async () => {
  shell = new TestShell();
  app = createApp(shell);
  await app.latest.connect();
  store('teenagers');
  const controls = mount(StoredControls, { target: document.body, props: { app } });
  await settle();
  list = document.querySelector('select');
  box = document.querySelector('input');
  return () => unmount(controls);
});

test('a refused change is taken off the screen', async () => {
  choose('adults');
  box.click();
  await settle();
  expect([list.value, box.checked]).toEqual(['adults', true]);
  expect((await shell.answer(REFUSED)).edit.command.setting).toEqual({ audience: 'adults' });
  expect(await shell.answer(REFUSED)).toEqual({ ask: 'no-printer', on: true });
  expect([list.value, box.checked]).toEqual(['teenagers', false]);
});

test('a change stays while the leader is asked about the paper, and goes if they cancel', async () => {
  choose('adults');
  await shell.answer({ reply: { is: 'would-outdate', warning: { pages: [], reseated: 0, reseated_if_kept: null } } });
  expect(list.value).toBe('adults');
  app.paperGuard.question.answer('cancel', false);
  await settle();
  expect(list.value).toBe('teenagers');
});

test('a change that is stored stays, and so does one from another window', async () => {
  box.click();
  store('children', true);
  await shell.answer();
  expect([list.value, box.checked]).toEqual(['children', true]);
});

test('a refusal does not take back a later change that is still on its way', async () => {
  choose('adults');
  choose('children');
  await shell.answer(REFUSED);
  expect(list.value).toBe('children');
  await shell.answer(REFUSED);
  expect(list.value).toBe('teenagers');
});
