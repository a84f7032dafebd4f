<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  /** `onclick` is called as the phones' page opens. */
  const { onclick }: { onclick?: () => void } = $props();
  const { shell, latest, navigation } = getApp();
  const t = getSay();
  const room = $derived(latest.screen.room);
  const asking = $derived(room ? room.awaiting_admission.length + room.pairing_codes.length : 0);

  function open(): void {
    onclick?.();
    navigation.go('phones');
  }
</script>

{#if shell.phones || room}
  <button name="phones" aria-current={navigation.detour === 'phones' ? 'page' : undefined} onclick={open}>
    <Icon name="cellphone" />
    {t('page-phones')}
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
