<!-- @component What network to bring for this many phones. -->
<script lang="ts">
  import type { Mode } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { networkFor, phonesExpected } from './advice';

  const { mode }: { mode: Mode } = $props();
  const { latest } = getApp();
  const t = getSay();
  const players = $derived(
    latest.screen.open?.view.people.filter(({ presence }) => presence.is !== 'away').length ?? 0,
  );
  const phones = $derived(phonesExpected(mode, players));
</script>

{t('phones-own-network', { network: networkFor(phones), phones })}
