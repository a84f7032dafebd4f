import { mount } from 'svelte';
import '../../base.css';
import BoardWindow from '../../board/BoardWindow.svelte';
import { createApp } from '../../leader/app';
import * as pages from '../../leader/meeting-pages';
import LeaderWindow from '../../leader/LeaderWindow.svelte';
import '../../controls.css';
import { guardTaps } from '../../tap-guard';
import { BOARD_HASH, boardShell } from './board-link';
import { keepSite } from './home-screen.svelte';
import { keepAwake } from './screen';
import { BrowserShell } from './shell';

async function start(): Promise<void> {
  if (location.hash === BOARD_HASH && window.opener) {
    mount(BoardWindow, { target: document.body, props: { shell: boardShell } });
    keepAwake(true);
  } else {
    guardTaps();
    const app = createApp(new BrowserShell());
    await app.latest.connect();
    mount(LeaderWindow, { target: document.body, props: { app, pages } });
  }
  document.getElementById('starting')?.remove();
  await keepSite();
}

void start();
