<script lang="ts">
  import { desk, t } from './desk.svelte';
</script>

<label>
  <input
    type="checkbox"
    checked={desk.screen.projected}
    onchange={({ currentTarget }) => desk.ask({ ask: 'projected', on: currentTarget.checked })}
  />
  {t('projected')}
</label>
