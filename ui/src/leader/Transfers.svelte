<!-- @component Moves that are proposed or accepted, as one sentence. -->
<script lang="ts">
  import type { Transfer } from '../protocol';
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const { title, transfers }: { title: string; transfers: Transfer[] } = $props();
  const { latest } = getApp();
  const t = getSay();

  function phrase({ id, from, to }: Transfer): string {
    const name = latest.label(id);
    return from === to ? t('mend-stay', { name, to }) : t('mend-move', { name, from, to });
  }
</script>

<b>{title}</b>
{transfers.map(phrase).join('; ')}.
