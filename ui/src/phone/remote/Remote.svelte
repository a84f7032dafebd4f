<!-- @component The leader's phone, or a helper's, which has only the results. -->
<script lang="ts">
  import Hall from '../../hall/Hall.svelte';
  import Links from '../../hall/Links.svelte';
  import type { PhoneRequest, PhoneScreen } from '../../protocol';
  import { line, refused, t } from '../line.svelte';
  import Meeting from './Meeting.svelte';
  import Results from './Results.svelte';

  const { screen }: { screen: Extract<PhoneScreen, { role: 'helper' | 'leader' }> } = $props();
  const leader = $derived(screen.role === 'leader' ? screen : null);
  const slips = $derived(screen.role === 'helper' ? screen.slips : screen.meeting?.slips);
  const tabs = $derived(leader ? (leader.meeting ? ['meeting', 'results', 'phones'] : ['phones']) : ['results']);
  let chosen = $state<string>();
  const tab = $derived(tabs.find((tab) => tab === chosen) ?? tabs[0]);
  let refusal = $state('');

  async function ask(request: PhoneRequest): Promise<boolean> {
    const fault = await line.ask(request);
    refusal = fault ? refused(fault) : '';
    return !fault;
  }
</script>

<header class="row bar">
  <h1>{slips?.open ? t('game', slips) : 'Tablehop'}</h1>
  {#if tabs.length > 1}
    <nav class="row push">
      {#each tabs as name (name)}
        <button {name} aria-pressed={name === tab} onclick={() => ([chosen, refusal] = [name, ''])}>
          {t(`remote-${name}`)}
        </button>
      {/each}
    </nav>
  {/if}
</header>
{#if refusal}<p class="error" role="alert">{refusal}</p>{/if}
<main class="page">
  {#if tab === 'meeting' && leader?.meeting}
    <Meeting meeting={leader.meeting} onPhones={leader.hall.mode === 'tournament'} {ask} />
  {:else if tab === 'phones' && leader}
    <Hall
      hall={leader.hall}
      {t}
      ask={(request) => ask({ ask: 'hall', request })}
      lead={(command) => ask({ ask: 'lead', command })}
    />
    <Links hall={leader.hall} {t} renew={(link) => ask({ ask: 'hall', request: { to: 'renew', link } })} />
  {:else if slips?.open}
    <Results {slips} />
  {:else}
    <p>{t('remote-not-yet')}</p>
  {/if}
</main>

<style>
  nav {
    gap: 4px;
    color: var(--ink);
  }
  nav button {
    min-height: 40px;
    padding: 4px 8px;
  }
  header {
    padding-inline: 6px;
  }
</style>
