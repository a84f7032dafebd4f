<!-- @component The key that presses a button. A touch screen does not show it. -->
<script lang="ts">
  const { key }: { key: string } = $props();
</script>

<kbd aria-hidden="true">{key}</kbd>

<style>
  kbd {
    padding: 0 0.3em;
    font: inherit;
    font-size: 0.85em;
    border: 1px solid;
    border-radius: 4px;
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
</style>
