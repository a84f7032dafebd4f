<!-- @component Who has not yet been a newcomer, or met one. It helps the leader to judge whether to play on. -->
<script lang="ts">
  import type { Reach } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { reach }: { reach: Reach } = $props();
  const { latest } = getApp();
  const t = getSay();
  const { never_moved: unmoved, untouched } = $derived(reach);

  const namesOf = (ids: number[]): { names: string[] } => ({ names: ids.map((id) => latest.label(id)) });
</script>

<details class="reach">
  <summary>{t('reach', { unmoved: unmoved.length, untouched: untouched.length })}</summary>
  {#if unmoved.length}<p>{t('reach-unmoved', namesOf(unmoved))}</p>{/if}
  {#if untouched.length}<p>{t('reach-untouched', namesOf(untouched))}</p>{/if}
</details>
