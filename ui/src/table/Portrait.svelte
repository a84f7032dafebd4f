<!-- @component A player's face. Each seat has a colour and a head of its own, and a bot is a robot. -->
<script lang="ts" module>
  export type Mood = 'calm' | 'glad' | 'glum' | 'shouting' | 'pied';
</script>

<script lang="ts">
  import { getSay } from '../wording/context';

  const { seat, isBot, mood = 'calm' }: { seat: number; isBot: boolean; mood?: Mood } = $props();
  const t = getSay();
  const COLOURS = [
    '#ffd45e',
    '#8fd3ff',
    '#ffa9c6',
    '#b9e87a',
    '#ffb070',
    '#cdb4ff',
    '#7fe3d2',
    '#f3e9d2',
    '#ff9188',
    '#aebfd6',
  ];
  /** What people have on their heads: a fringe, a cap, two buns, spikes and a woolly hat. */
  const HAIR = [
    'M13 50Q10 14 50 14Q90 14 87 50Q72 42 64 30Q44 46 13 50Z',
    'M14 42Q16 10 50 10Q82 10 85 34L99 37Q99 43 92 43Z',
    'M14 46Q12 34 17 30A13 13 0 1 1 34 17Q50 12 66 17A13 13 0 1 1 83 30Q88 34 86 46Q62 42 50 28Q38 42 14 46Z',
    'M15 42L12 18L28 22L33 4L47 16L60 2L68 19L86 14L85 42Q50 26 15 42Z',
    'M13 42Q14 16 43 13A8 8 0 1 1 57 13Q86 16 87 42Z',
  ];
  const HAIR_COLOURS = ['#7a3e12', '#c2410c', '#3a2a4d', '#1d63b8', '#8e3fa8', '#26211a', '#c2296b'];
  const MOUTHS: Record<Mood, string> = {
    calm: 'M38 73Q50 82 62 73',
    glad: 'M33 69Q50 96 67 69Z',
    glum: 'M38 79Q50 69 62 79',
    shouting: 'M50 67A9 10 0 1 0 50.1 67Z',
    pied: 'M40 84Q50 76 60 84',
  };
  const CREAM =
    'M50 24Q60 12 66 28Q86 20 80 42Q100 50 82 62Q92 76 74 76V88Q69 96 64 88V76H36V92Q30 100 25 92V74Q4 74 18 58Q2 42 24 40Q22 18 42 28Z';
</script>

<svg
  class="portrait"
  viewBox="0 0 100 100"
  role="img"
  aria-label={isBot ? t('bot') : undefined}
  aria-hidden={!isBot}
  fill={COLOURS[seat % COLOURS.length]}
>
  {#if isBot}
    <path d="M50 24V10" stroke="#fff" />
    <circle cx="50" cy="9" r="7" />
    <rect x="3" y="48" width="94" height="22" rx="5" />
    <rect x="13" y="24" width="74" height="70" rx="14" />
  {:else}
    <circle cx="50" cy="57" r="38" />
    <path d={HAIR[seat % HAIR.length]} fill={HAIR_COLOURS[seat % HAIR_COLOURS.length]} />
  {/if}
  {#if mood === 'pied'}<path d={CREAM} fill="#fff" /><circle cx="50" cy="66" r="6" fill="#d92626" />{/if}
  <path class="eyes" d="M36 52V57M64 52V57" />
  <path class={['mouth', mood]} d={MOUTHS[mood]} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--portrait-width, 2em);
    stroke: #26211a;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .eyes {
    stroke-width: 9;
  }
  .mouth {
    fill: none;
    stroke-width: 4.5;
  }
  .glad,
  .shouting {
    fill: #7a1a1a;
  }
</style>
