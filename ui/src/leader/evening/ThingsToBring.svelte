<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest } = getApp();
  const t = getSay();
  const { printed, take_home, rings } = $derived(latest.evening.values);
  const things = $derived([
    { thing: 'decks', icon: 'cards', isNeeded: true },
    { thing: 'pencils', icon: 'pencil', isNeeded: true },
    { thing: 'kit', icon: 'file-document', isNeeded: printed },
    { thing: 'guide', icon: 'key', isNeeded: printed },
    { thing: 'bell', icon: 'bell', isNeeded: true },
    { thing: 'slips', icon: 'email-outline', isNeeded: take_home },
    { thing: 'helpers', icon: 'account-group', isNeeded: rings > 1 },
  ] as const);
</script>

<section class="panel bring">
  <h3>{t('bring-title', latest.evening.values)}</h3>
  <ul>
    {#each things.filter(({ isNeeded }) => isNeeded) as { thing, icon } (thing)}
      <li><Icon name={icon} />{t(`bring-${thing}`, latest.evening.values)}</li>
    {/each}
  </ul>
</section>

<style>
  li {
    display: flex;
    gap: 8px;
    margin-top: 6px;
  }
  li :global(svg) {
    color: var(--accent);
  }
</style>
