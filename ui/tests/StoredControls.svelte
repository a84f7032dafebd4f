<!-- @component Two of the leader's real controls: a list and a checkbox. -->
<script>
  import { untrack } from 'svelte';
  import { setApp } from '../src/leader/app';
  import SettingChoice from '../src/leader/SettingChoice.svelte';
  import Projected from '../src/leader/Projected.svelte';
  import { provideWording } from '../src/wording/context';
  import { MESSAGES } from './fixtures';

  const { app } = $props();
  untrack(() => provideWording(setApp(app).wording, () => MESSAGES));
</script>

<SettingChoice setting="audience" values={['children', 'teenagers', 'adults']} />
<Projected />
