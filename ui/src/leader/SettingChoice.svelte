<!-- @component A setting with a few named values. The words for one are the message SETTING-VALUE. -->
<script lang="ts" generics="Name extends 'paper' | 'ends' | 'ties' | 'audience'">
  import type { Setting, Settings } from '../protocol';
  import StoredSelect from '../StoredSelect.svelte';
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  type Named = 'paper' | 'ends' | 'ties' | 'audience';
  type ValueId = { [Key in Named]: `${Key}-${Settings[Key]}` }[Named];

  const { setting, values }: { setting: Name; values: Settings[Name][] } = $props();
  const { latest, commands } = getApp();
  const t = getSay();
</script>

<label class="spread">
  {t(`setting-${setting as Named}`)}
  <StoredSelect
    name={setting}
    value={latest.view.settings[setting]}
    save={(value: string) => commands.configure({ [setting]: value } as Setting)}
  >
    {#each values as value (value)}<option {value}>{t(`${setting}-${value}` as ValueId)}</option>{/each}
  </StoredSelect>
</label>
