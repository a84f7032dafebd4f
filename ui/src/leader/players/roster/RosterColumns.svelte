<!-- @component Lets the leader say what each of a roster's columns holds. -->
<script lang="ts">
  import type { Column, ColumnRole } from '../../../protocol';
  import { getSay } from '../../../wording/context';
  import { getApp } from '../../app';

  const ROLES: ColumnRole[] = [
    'ignore',
    'first',
    'last',
    'name',
    'nickname',
    'usual-last',
    'group',
    'age',
    'birth',
    'adult',
    'position',
  ];

  const { columns, onchange }: { columns: Column[]; onchange: (roles: ColumnRole[]) => void } = $props();
  const { latest } = getApp();
  const t = getSay();

  function correct(column: number, role: ColumnRole): void {
    const roles = columns.map(({ role }) => role);
    // Naming the first names' column anew swaps the two, which is the usual mistake in a guess.
    const displaced = role === 'first' || role === 'last' ? roles.indexOf(role) : -1;
    if (displaced >= 0) roles[displaced] = roles[column] ?? role;
    roles[column] = role;
    onchange(roles);
  }
</script>

<div class="cards">
  {#each columns as { heading, sample, role }, column (column)}
    <label class="column">
      <span><b><bdi>{heading}</bdi></b> <bdi class="hint">{sample}</bdi></span>
      <select value={role} onchange={({ currentTarget }) => correct(column, currentTarget.value as ColumnRole)}>
        {#each ROLES as value (value)}<option {value}>{t(`role-${value}`, latest.view.settings)}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  .cards {
    --least: 150px;
  }
  .column {
    flex-direction: column;
    align-items: stretch;
    gap: 2px;
  }
  .column span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (max-width: 799px) {
    .cards {
      --least: 130px;
    }
  }
</style>
