<!-- @component Those who ask to join. Where a name is taken, or is like one on the list, the leader says who this is. -->
<script lang="ts">
  import type { UnseatedPhone, RoomRequest } from '../protocol';
  import { getSay } from '../wording/context';

  const { guests, ask }: { guests: UnseatedPhone[]; ask: (request: RoomRequest) => unknown } = $props();
  const t = getSay();
  const unquestioned = $derived(
    guests.filter(({ is_duplicate, lookalikes }) => !is_duplicate && !lookalikes.length).map(({ phone }) => phone),
  );
  const returning = $derived(guests.filter(({ is_returning }) => is_returning).map(({ phone }) => phone));
</script>

<section class="warning stack">
  <div class="row spread">
    <h2>{t('hall-knocking', { count: guests.length })}</h2>
    {#if returning.length > 1}
      <button name="reseat" class="primary" onclick={() => ask({ to: 'admit', phones: returning, namesake: false })}>
        {t('hall-reseat-all', { count: returning.length })}
      </button>
    {/if}
    {#if unquestioned.length > 1}
      <button class="primary" onclick={() => ask({ to: 'admit', phones: unquestioned })}>{t('hall-admit-all')}</button>
    {/if}
  </div>
  <ul class="cards">
    {#each guests as { phone, name, is_duplicate, has_rival, is_returning, lookalikes } (phone)}
      <li class={['row', { questioned: has_rival || lookalikes.length }]}>
        <span>
          <bdi>{name}</bdi>
          {#if is_duplicate}<b>{t(is_returning ? 'hall-returning' : 'hall-taken')}</b>{/if}
        </span>
        {#if has_rival}
          <button name="namesake" onclick={() => ask({ to: 'admit', phones: [phone], namesake: true })}>
            {t('hall-namesake', { name })}
          </button>
          <button name="same" onclick={() => ask({ to: 'admit', phones: [phone], namesake: false })}>
            {t('hall-same')}
          </button>
        {:else if lookalikes.length}
          {#each lookalikes as { id, label } (id)}
            <button name="identify" onclick={() => ask({ to: 'identify', phone, player: id })}>
              {t('hall-identify', { name: label })}
            </button>
          {/each}
          <button name="admit" onclick={() => ask({ to: 'admit', phones: [phone] })}>{t('hall-somebody-new')}</button>
        {:else}
          <button
            name="admit"
            aria-label="{t('hall-admit')}: {name}"
            onclick={() => ask({ to: 'admit', phones: [phone] })}
          >
            {t('hall-admit')}
          </button>
        {/if}
        <button aria-label="{t('hall-turn-away')}: {name}" onclick={() => ask({ to: 'disconnect', phone })}>✕</button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    --least: 220px;
  }
  li {
    flex-wrap: nowrap;
    gap: 4px;
    padding: 3px 3px 3px 8px;
    background: var(--card);
    border-radius: var(--radius);
  }
  span {
    flex: 1;
  }
  .questioned {
    grid-column: 1 / -1;
    flex-wrap: wrap;
  }
  .questioned span {
    flex-basis: 16em;
  }
</style>
