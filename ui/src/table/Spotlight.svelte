<!-- @component A game's big moment, over the whole cloth. It lasts as long as the table pauses, or until a tap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { lasts, onend, children }: { lasts: number; onend: () => void; children: Snippet } = $props();

  $effect(() => {
    const timer = setTimeout(onend, lasts);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onclick={onend} />

<!-- A screen reader has the news to tell it the same. -->
<div class="spotlight" aria-hidden="true"><div class="scene">{@render children()}</div></div>

<style>
  .spotlight {
    position: absolute;
    inset: 0;
    z-index: 4;
    container-type: size;
    background: #0b3520 radial-gradient(ellipse at 50% 45%, #1f7a48, #0b3520 75%);
  }
  .scene {
    --card-width: min(22cqh, 18cqw);
    --portrait-width: min(24cqh, 22cqw);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    height: 100%;
    padding: 0 6px;
    text-align: center;
  }
  /* The word that names the moment. */
  .scene :global(.shout) {
    font-size: min(13cqh, 9cqw);
    font-weight: 700;
    line-height: 1.1;
    color: var(--gold);
  }
  .scene :global(.together) {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: min(3cqw, 1em);
    max-width: 100%;
  }
</style>
