<!-- @component The leader's link, which shows the app's own screens. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { App } from '../leader/app.svelte';
  import * as pages from '../leader/meeting-pages';
  import Window from '../leader/Window.svelte';
  import { onChange } from '../on-change.svelte';
  import type { PhoneScreen } from '../protocol';
  import { Drafts } from '../results/drafts.svelte';
  import { sendUnsent } from '../results/tally.svelte';
  import { LinkShell } from '../shells/link';
  import { getConnection } from './connection.svelte';

  const { screen }: { screen: Extract<PhoneScreen, { role: 'leader' }> } = $props();
  const connection = getConnection();
  const shell = new LinkShell(connection);
  const app = new App(shell, connection.wording);
  const drafts = new Drafts(app.fields);
  void app.connect();

  onChange(
    () => screen,
    (latest) => shell.take(latest),
  );
  $effect(() => {
    if (!connection.arrivals) return;
    untrack(() => app.screen.open && sendUnsent((entered) => app.enter(entered), drafts, app.guidance.results));
  });
</script>

<div><Window {app} {pages} /></div>

<style>
  div {
    flex: 1;
    min-height: 0;
    font-size: 1rem;
  }
</style>
