<!-- @component A list and a checkbox, each of which shows what the app has stored. -->
<script>
  import { untrack } from 'svelte';
  import { setApp } from '../src/leader/app';
  import SettingChoice from '../src/leader/SettingChoice.svelte';
  import StoredCheckbox from '../src/StoredCheckbox.svelte';
  import { provideWording } from '../src/wording/context';
  import { MESSAGES } from './fixtures';

  const { app } = $props();
  untrack(() => provideWording(setApp(app).wording, () => MESSAGES));
</script>

<SettingChoice setting="audience" values={['children', 'teenagers', 'adults']} />
<StoredCheckbox checked={app.latest.screen.projected} save={(on) => app.requests.ask({ ask: 'no-printer', on })} />
