<script lang="ts">
  import type { CardGame } from '../protocol';
  import { computerOf } from '../shell';
  import StoredCheckbox from '../StoredCheckbox.svelte';
  import StoredSelect from '../StoredSelect.svelte';
  import { getSay } from '../wording/context';
  import { refused } from '../wording/phrases';
  import { getApp } from './app';
  import SettingChoice from './SettingChoice.svelte';
  import Dialog from './Dialog.svelte';
  import PlanFields from './evening/PlanFields.svelte';
  import Questions from './evening/Questions.svelte';
  import Field from './Field.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import LogoChoice from './LogoChoice.svelte';
  import NumberSetting from './NumberSetting.svelte';
  import RotationSettings from './RotationSettings.svelte';
  import StorageNote from './StorageNote.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { shell, wording, latest, requests, commands, feedback } = getApp();
  const t = getSay();
  const { settings, stage, card_game, has_places } = $derived(latest.view);
  const { secrets } = $derived(latest.guidance);
  const { tables_planned } = $derived(latest.guidance.paper);
  const { languages, wording_folder, wording_warning } = $derived(latest.screen);
  /** A projected screen is not given the title. */
  const textSettings: ('title' | 'troop')[] = $derived(secrets ? ['title', 'troop'] : ['troop']);

  function nameOf(game: CardGame): string {
    return wording.sayer(() => [{ ...latest.screen.messages, variants: [game] }])('card-game');
  }

  async function saveSetup(): Promise<void> {
    const reply = await requests.ask({ ask: 'save-setup' });
    if (reply?.is === 'made') feedback.report(computerOf(shell).openMade(reply.file, true));
  }

  async function chooseFolder(ask: 'wording-folder' | 'copy-wording'): Promise<void> {
    const folder = await computerOf(shell).pick(ask === 'copy-wording' ? 'destination' : 'wording');
    if (folder) await requests.ask({ ask, folder });
  }
</script>

<Dialog title={t('settings')} {onclose}>
  {#each textSettings as name (name)}
    <Field kind="text" id={['text', name]} label={t(`setting-${name}`, settings)} saved={settings[name]} />
  {/each}
  <LanguageChoice />
  <SettingChoice setting="audience" values={['children', 'teenagers', 'adults']} />
  <NumberSetting setting="minutes" />
  <PlanFields />
  <Questions />
  <label class="spread">
    {t('setting-card-game')}
    <StoredSelect
      name="card_game"
      value={card_game}
      disabled={stage !== 'set-up'}
      save={(card_game) => commands.run({ do: 'card-game', card_game })}
    >
      {#each latest.screen.card_games as value (value)}<option {value}>{nameOf(value)}</option>{/each}
    </StoredSelect>
  </label>
  {#if !has_places && !latest.guidance.set_up.timing.by_the_clock}<NumberSetting setting="rounds" />{/if}
  <RotationSettings />
  {#if secrets}
    <label>
      <StoredCheckbox
        checked={secrets.shuffled}
        disabled={stage !== 'set-up'}
        save={(shuffled) => commands.run({ do: 'shuffle-rules', shuffled })}
      />
      {t('setting-shuffled')}
    </label>
  {/if}
  {#if shell.computer}
    <LogoChoice />
    <button onclick={saveSetup}>{t('setup-save')}</button>
    {#if secrets}<p class="hint">{t('setup-hint')}</p>{/if}
  {/if}
  <details>
    <summary>{t('setting-table-languages')}</summary>
    <div class="cards inside">
      {#each tables_planned as table (table)}
        <label class="spread">
          {t('table', { table })}
          <StoredSelect
            value={settings.table_languages[table] ?? ''}
            save={(tag) => commands.configure({ table_language: { table, tag: tag || null } })}
          >
            <option value="">{t('setting-event-language')}</option>
            {#each languages as { tag, name } (tag)}<option value={tag}>{name}</option>{/each}
          </StoredSelect>
        </label>
      {/each}
    </div>
  </details>
  {#if shell.computer}<details open={wording_folder !== null}>
      <summary>{t('wording-title')}</summary>
      <div class="stack inside">
        <p class="hint">
          <bdi>{wording_folder ? t('wording-in-use', { folder: wording_folder }) : t('wording-hint')}</bdi>
        </p>
        {#if wording_warning}<p class="warning" role="status">{refused(wording_warning, t)}</p>{/if}
        <div class="row">
          <button onclick={() => chooseFolder('copy-wording')}>{t('wording-copy')}</button>
          <button onclick={() => chooseFolder('wording-folder')}>{t('wording-choose')}</button>
          {#if wording_folder}
            <button onclick={() => requests.ask({ ask: 'wording-folder', folder: null })}>
              {t('wording-built-in')}
            </button>
          {/if}
        </div>
      </div>
    </details>{/if}
  {#if shell.storage}
    <StorageNote />
  {:else if shell.computer}
    <p class="hint"><bdi>{t('saved-in', { file: latest.event.path })}</bdi></p>
  {/if}
</Dialog>

<style>
  .inside {
    margin-top: 8px;
    --least: 240px;
  }
</style>
