<!-- @component A card game's rules, in the words of its printed sheet. -->
<script lang="ts">
  import type { RuleText } from '../protocol';

  const { sheet }: { sheet: RuleText } = $props();
</script>

<article class="sheet">
  <p><b>{sheet.goal}</b></p>
  {#each sheet.sections as { heading, paragraphs }, index (index)}
    <h3>{heading}</h3>
    {#each paragraphs as paragraph, at (at)}<p>{paragraph}</p>{/each}
  {/each}
</article>

<style>
  h3 {
    margin-top: 0.7em;
    color: var(--felt);
  }
  p {
    margin-top: 0.3em;
    white-space: pre-line;
  }
</style>
