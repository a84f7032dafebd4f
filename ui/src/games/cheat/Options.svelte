<script lang="ts">
  import { getSay } from '../../wording/context';
  import type { OptionsProps } from '../definition';

  let { options = $bindable() }: OptionsProps = $props();
  const t = getSay();
</script>

<label><input type="checkbox" bind:checked={options.second_deck} /> {t('play-second-deck')}</label>
