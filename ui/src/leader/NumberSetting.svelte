<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import Field from './Field.svelte';
  import type { NumberSettingName } from './typed-fields';

  interface Props {
    setting: NumberSettingName;
    /** The value that applies when the field is empty. */
    placeholder?: string;
  }

  const { setting, placeholder }: Props = $props();
  const { latest } = getApp();
  const t = getSay();
</script>

<Field
  kind="number"
  id={['number', setting]}
  label={t(`setting-${setting}`)}
  saved={latest.view.settings[setting]}
  {placeholder}
/>
