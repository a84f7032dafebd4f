<!-- @component Asks whether a typed name is somebody who is on the list already. -->
<script lang="ts">
  import type { Person } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import { fullName } from './full-name';

  interface Props {
    typed: Person;
    ids: number[];
    answer: (choice?: number | 'other') => void;
  }

  const { typed, ids, answer }: Props = $props();
  const { latest } = getApp();
  const t = getSay();
  const alike = $derived(ids.flatMap((id) => latest.view.people.find((person) => person.id === id) ?? []));
  // Somebody who is still expected is likelier to be at the door than somebody who is in the room.
  const absent = $derived(alike.filter(({ presence }) => presence.is === 'away'));
  const present = $derived(alike.filter(({ presence }) => presence.is !== 'away'));
</script>

<Dialog title={t('absent-title', { name: fullName(typed) })} startsOnClose={!absent.length} onclose={() => answer()}>
  {#each [...absent, ...present] as person (person.id)}
    {const isAbsent = $derived(absent.includes(person))}
    <div class="row">
      <button class={{ primary: isAbsent }} data-first={isAbsent ? '' : undefined} onclick={() => answer(person.id)}>
        {t(isAbsent ? 'absent-return' : 'present-already', { name: fullName(person) })}
      </button>
      <bdi class="hint">{person.group}</bdi>
    </div>
  {/each}
  {#snippet actions()}
    <button onclick={() => answer('other')}>{t('absent-other')}</button>
  {/snippet}
</Dialog>
