<!-- @component Asks whether a typed name is somebody who is on the list and marked as not here. -->
<script lang="ts">
  import type { Person } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';

  interface Props {
    typed: Person;
    ids: number[];
    answer: (choice?: number | 'other') => void;
  }

  const { typed, ids, answer }: Props = $props();
  const { latest } = getApp();
  const t = getSay();
  const matches = $derived(latest.view.people.filter(({ id }) => ids.includes(id)));
  const fullName = ({ first, last }: Person): string => `${first} ${last}`.trim();
</script>

<Dialog title={t('absent-title', { name: fullName(typed) })} onclose={() => answer()}>
  {#each matches as person (person.id)}
    <div class="row">
      <button class="primary" data-first onclick={() => answer(person.id)}>
        {t('absent-return', { name: fullName(person) })}
      </button>
      <bdi class="hint">{person.group}</bdi>
    </div>
  {/each}
  {#snippet actions()}
    <button onclick={() => answer('other')}>{t('absent-other')}</button>
  {/snippet}
</Dialog>
