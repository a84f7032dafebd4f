<!-- @component The one button that leads on. It says where to, and Space presses it. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { isTouch } from '../device';
  import { isSameMoment } from './moments';

  interface Props {
    /** Whether there is something else to do first, which is then the page's main button. */
    canWait?: boolean;
    /** Words and an action in place of the usual ones. */
    words?: string;
    onclick?: () => unknown;
  }

  const { latest, lead } = getApp();
  const { canWait = false, words, onclick = () => lead.next() }: Props = $props();
  const t = getSay();

  const usualWords = $derived.by(() => {
    const { next, cues } = latest.evening;
    if (!next || next.is === 'names') return '';
    if (next.is === 'game') return t('next-play', next);
    if (next.is !== 'talk') return t(`next-${next.is}`);
    if (latest.moment.is !== 'talk') return t('next-talk');
    const reveals = !cues.some(({ moment }) => isSameMoment(moment, next));
    if (reveals) return `${t(latest.guidance.secrets ? 'reveal' : 'talk-part')}…`;
    return t(next.step === 'answer' ? 'turn-answer' : 'next');
  });
</script>

<button name="next" class={['push', { primary: !canWait }]} aria-keyshortcuts="Space" onclick={() => onclick()}>
  {words ?? usualWords}
  <!-- Among the names, the cursor is in a field that takes the spaces. -->
  {#if !isTouch.current && latest.moment.is !== 'names'}<kbd aria-hidden="true">{t('cue-key')}</kbd>{/if}
</button>

<style>
  kbd {
    margin-left: 6px;
    padding: 0 8px;
    font: inherit;
    font-size: 0.8em;
    font-weight: 400;
    border: 1px solid;
    border-radius: 5px;
  }
</style>
