<!-- @component Confetti, which falls onto the cloth and lies there. -->
<script lang="ts">
  import { fall } from './motion';

  const PIECES = 36;
  /** Stepping by these shares of a length spreads the pieces evenly, and in no pattern that shows. */
  const ACROSS = 0.7549;
  const DOWN = 0.5698;
  const percent = (steps: number): string => `${(steps % 1) * 100}%`;
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, piece (piece)}
    <i
      style:left={percent(piece * ACROSS)}
      style:top={percent(piece * DOWN)}
      style:rotate="{piece * 47}deg"
      {@attach fall(piece * 25)}
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }
  i {
    position: absolute;
    width: 0.45em;
    height: 0.8em;
    background: var(--gold);
  }
  i:nth-child(3n) {
    background: #ffa9c6;
  }
  i:nth-child(3n + 1) {
    background: #8fd3ff;
  }
</style>
