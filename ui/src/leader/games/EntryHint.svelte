<!-- @component One line on the results: how to type them, or that there is no need. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest, drafts } = getApp();
  const t = getSay();
  const hint = $derived.by(() => {
    const { results, missing } = latest.guidance.games;
    const howTo = t(`entry-${drafts.entryFor(results)}-hint`);
    if (results.game !== latest.view.game || latest.view.stage === 'talk') return howTo;
    if (latest.isOnPhones) return t('entry-phones-hint');
    if (latest.guidance.practice) return t('entry-practice-hint');
    if (!missing.length) return t('games-all-in');
    return latest.evening.next?.is === 'talk' ? t('games-last') : howTo;
  });
</script>

<p class="hint entry-hint" role="status">{hint}</p>
