<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { shell, latest, navigation } = getApp();
  const t = getSay();
  const room = $derived(latest.screen.room);
  const asking = $derived(room ? room.awaiting_admission.length + room.pairing_codes.length : 0);
</script>

{#if shell.phones || room}
  <button
    name="phones"
    aria-current={navigation.page === 'phones' ? 'page' : undefined}
    onclick={() => navigation.go('phones')}
  >
    <Icon name="cellphone" />{t('page-phones')}
    {#if room}<span class={['badge', { asking }]}>
        {room.connected}{asking ? ` +${asking}` : ''}
      </span>{/if}
  </button>
{/if}

<style>
  button {
    flex: none;
    white-space: nowrap;
  }
  .badge {
    color: var(--ink);
  }
  .asking {
    color: var(--on-gold);
    background: var(--gold);
  }
</style>
