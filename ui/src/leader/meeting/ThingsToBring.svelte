<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest } = getApp();
  const t = getSay();
  const things = $derived([
    ['decks', 'cards'] as const,
    ['pencils', 'pencil'] as const,
    ['kit', 'file-document'] as const,
    ['guide', 'key'] as const,
    ['bell', 'bell'] as const,
    ...(latest.view.settings.audience === 'adults' ? [] : [['slips', 'email-outline'] as const]),
  ]);
</script>

<section class="panel bring">
  <h3>{t('bring-title')}</h3>
  <ul>
    {#each things as [thing, icon] (thing)}
      <li><Icon name={icon} />{t(`bring-${thing}`)}</li>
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
