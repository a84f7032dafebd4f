import { mount } from 'svelte';
import '../base.css';
import { afterPaint } from '../after-paint';
import { createApp } from '../leader/app';
import LeaderWindow from '../leader/LeaderWindow.svelte';
import '../controls.css';
import { guardTaps } from '../tap-guard';
import { desktop } from './desktop';

async function start(): Promise<void> {
  const app = createApp(desktop);
  const connected = app.latest.connect();
  // Without the typeface, WebKit would first look for a stand-in at each size, which takes longer than loading it.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  await connected;
  guardTaps();
  // A window that is hidden paints nothing, so an event that is open already does not wait for that.
  const turnOfPages = app.latest.screen.open ? Promise.resolve() : afterPaint();
  const pages = turnOfPages.then(() => import('../leader/meeting-pages'));
  mount(LeaderWindow, { target: document.body, props: { app, pages } });
}

void start();
