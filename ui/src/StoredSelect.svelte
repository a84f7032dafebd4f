<!-- @component A list for something that the app stores. It shows `value` again if a change is not saved. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';
  import { saveThenShowStored } from './stored-control';

  interface Props {
    value: Value;
    save: (value: Value) => unknown;
    name?: string;
    disabled?: boolean;
    'aria-label'?: string;
    children: Snippet;
  }

  const { value, save, name, disabled, 'aria-label': label, children }: Props = $props();
  const onchange = saveThenShowStored<HTMLSelectElement>(
    (list) => save(list.value as Value),
    (list) => (list.value = value),
  );
</script>

<select {name} aria-label={label} {value} {disabled} {onchange}>{@render children()}</select>
