<!-- @component The checkbox by which the leader says that the room can see this screen, which hides the secrets. -->
<script lang="ts">
  import StoredCheckbox from '../StoredCheckbox.svelte';
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const { latest, requests } = getApp();
  const t = getSay();
</script>

<label>
  <StoredCheckbox checked={latest.screen.projected} save={(on) => requests.ask({ ask: 'projected', on })} />
  {t('projected')}
</label>
