<!-- @component A part whose code comes separately. If that is lost on the way, the page is loaded again. -->
<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import { recall, remember } from '../memory';
  import { getSay } from '../wording/context';
  import { getConnection } from './connection.svelte';

  const { load, children }: { load: () => Promise<{ default: Part }>; children: Snippet<[Part]> } = $props();
  const connection = getConnection();
  const t = getSay();
  const AFTER_FAILING = 2000;
  const WHILE_STALLED = 20_000;
  /** How many reloads in a row have not helped. Each makes the wait before the next longer. */
  const reloads = recall<number>('reloads') ?? 0;
  let loaded = $state.raw<Part>();
  let hasFailed = $state(false);

  $effect(() => {
    load().then(
      (module) => {
        loaded = module.default;
        remember('reloads', 0);
      },
      () => (hasFailed = true),
    );
  });
  // A browser does not ask twice for a module. With the laptop out of reach, reloading would lose this page too.
  $effect(() => {
    if (loaded || connection.state !== 'open') return;
    const reload = (): void => {
      remember('reloads', reloads + 1);
      location.reload();
    };
    const timer = setTimeout(reload, (hasFailed ? AFTER_FAILING : WHILE_STALLED) * (reloads + 1));
    return () => clearTimeout(timer);
  });
</script>

{#if loaded}
  {@render children(loaded)}
{:else}
  <div class="alone" role="status">{t(hasFailed && reloads > 1 ? 'phone-not-started' : 'phone-connecting')}</div>
{/if}
