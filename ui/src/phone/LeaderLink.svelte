<!-- @component The leader's link, which shows the app's own screens. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { createApp } from '../leader/app';
  import * as pages from '../leader/meeting-pages';
  import LeaderWindow from '../leader/LeaderWindow.svelte';
  import { onChange } from '../on-change.svelte';
  import type { PhoneScreen } from '../protocol';
  import { sendUnsent } from '../results/tally.svelte';
  import { LinkShell } from './link-shell';
  import { getConnection } from './connection.svelte';

  const { screen }: { screen: Extract<PhoneScreen, { role: 'leader' }> } = $props();
  const connection = getConnection();
  const shell = new LinkShell(connection);
  const app = createApp(shell, connection.wording);
  const { latest, commands, drafts } = app;
  void latest.connect();

  onChange(
    () => screen,
    (newScreen) => shell.take(newScreen),
  );
  $effect(() => {
    if (!connection.arrivals) return;
    untrack(
      () =>
        latest.screen.open && sendUnsent((entered) => commands.enter(entered), drafts, latest.guidance.games.results),
    );
  });
</script>

<div><LeaderWindow {app} {pages} /></div>

<style>
  div {
    flex: 1;
    min-height: 0;
    font-size: 1rem;
  }
</style>
