<!-- @component Keeps the browser's Back, which a swipe from the screen's edge is too, from taking a player out of the game. -->
<script lang="ts">
  import { closeOnBack } from '../../back-button.svelte';

  closeOnBack(() => {});
</script>
