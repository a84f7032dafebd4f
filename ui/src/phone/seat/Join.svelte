<!-- @component A phone that is not admitted: picking or typing a name, and waiting for the leader. -->
<script lang="ts">
  import type { SeatScene } from '../../protocol';
  import { isFound } from '../../search';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getConnection } from '../connection.svelte';

  const { scene, name }: { scene: Extract<SeatScene, { is: 'joining' | 'asking' }>; name: string | null } = $props();
  const connection = getConnection();
  const t = getSay();
  let typed = $state('');
  let refusal = $state('');
  let changing = $state(false);
  const names = $derived(scene.names.filter(({ label }) => isFound(label, typed)));

  async function join(player: number | null): Promise<void> {
    const fault = await connection.ask({ ask: 'join', player, name: typed });
    refusal = fault ? refused(fault, t) : '';
    changing = fault !== null;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void join(null);
  }
</script>

{#if scene.is === 'asking' && !changing}
  <main class="alone">
    <h2><bdi>{name}</bdi></h2>
    <p>{t('seat-asked')}</p>
    <button class="quiet" onclick={() => (changing = true)}>{t('seat-not-me')}</button>
    {#if scene.lookalikes.length}
      <section class="panel stack lookalikes">
        <p>{t('seat-are-you')}</p>
        {#each scene.lookalikes as { id, label } (id)}
          <button class="primary" onclick={() => join(id)}><bdi>{label}</bdi></button>
        {/each}
      </section>
    {/if}
  </main>
{:else if scene.is === 'joining' && scene.is_sent_away && !changing}
  <main class="alone">
    <p>{t('seat-sent-away')}</p>
    <button name="join-again" onclick={() => (changing = true)}>{t('seat-join-again')}</button>
  </main>
{:else}
  <main class="page">
    <form class="stack" {onsubmit}>
      <label for="name"><h2>{t(scene.names.length ? 'seat-pick-name' : 'seat-type-name')}</h2></label>
      <div class="row">
        <input id="name" maxlength="100" autocomplete="off" required bind:value={typed} />
        <button class="primary">{t('seat-join')}</button>
      </div>
    </form>
    {#if refusal}<p class="error" role="alert">{refusal}</p>{/if}
    <div class="cards">
      {#each names as { id, label } (id)}<button onclick={() => join(id)}><bdi>{label}</bdi></button>{/each}
    </div>
  </main>
{/if}

<style>
  input {
    flex: 1;
    width: 0;
  }
  .alone button {
    min-height: 44px;
  }
  .cards {
    --least: 130px;
  }
</style>
