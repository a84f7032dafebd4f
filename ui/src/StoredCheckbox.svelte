<!-- @component A checkbox for something that the app stores. It shows `checked` again if a change is not saved. -->
<script lang="ts">
  import { saveThenShowStored } from './stored-control';

  interface Props {
    checked: boolean;
    save: (checked: boolean) => unknown;
    disabled?: boolean;
    'aria-label'?: string;
  }

  const { checked, save, disabled, 'aria-label': label }: Props = $props();
  const onchange = saveThenShowStored<HTMLInputElement>(
    (box) => save(box.checked),
    (box) => (box.checked = checked),
  );
</script>

<input type="checkbox" aria-label={label} {checked} {disabled} {onchange} />
