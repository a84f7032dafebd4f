<!-- @component A setting with a few named values. The words for one are the message SETTING-VALUE. -->
<script lang="ts" generics="Name extends 'paper' | 'ends' | 'audience'">
  import type { Setting, Settings } from '../protocol';
  import { getSay } from '../wording/context';
  import { getApp } from './app.svelte';

  type Named = 'paper' | 'ends' | 'audience';
  type ValueId = { [Key in Named]: `${Key}-${Settings[Key]}` }[Named];

  const { setting, values }: { setting: Name; values: Settings[Name][] } = $props();
  const app = getApp();
  const t = getSay();
</script>

<label class="spread">
  {t(`setting-${setting as Named}`)}
  <select
    name={setting}
    value={app.view.settings[setting]}
    {@attach app.showing(app.view.settings[setting])}
    onchange={({ currentTarget }) => app.configure({ [setting]: currentTarget.value } as Setting)}
  >
    {#each values as value (value)}<option {value}>{t(`${setting}-${value}` as ValueId)}</option>{/each}
  </select>
</label>
