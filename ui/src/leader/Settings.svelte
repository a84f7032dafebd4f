<script lang="ts">
  import type { CardGame } from '../protocol';
  import { getSay } from '../wording/context';
  import { getApp } from './app.svelte';
  import Choice from './Choice.svelte';
  import Dialog from './Dialog.svelte';
  import Field from './Field.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import LogoChoice from './LogoChoice.svelte';
  import NumberSetting from './NumberSetting.svelte';
  import StorageNote from './StorageNote.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const app = getApp();
  const t = getSay();
  const { settings, stage, card_game, has_places } = $derived(app.view);
  const { secrets, tables_planned } = $derived(app.guidance);
  const { languages, wording_folder } = $derived(app.screen);
  /** A projected screen is not given the title. */
  const textSettings: ('title' | 'troop')[] = $derived(secrets ? ['title', 'troop'] : ['troop']);

  function nameOf(game: CardGame): string {
    return app.wording.sayer(() => [{ ...app.screen.messages, variants: [game] }])('card-game');
  }

  async function saveSetup(): Promise<void> {
    const reply = await app.ask({ ask: 'save-setup' });
    if (reply?.is === 'made' && reply.files[0]) app.report(app.computer.openMade(reply.files[0], true));
  }

  async function chooseFolder(ask: 'wording-folder' | 'copy-wording'): Promise<void> {
    const folder = await app.computer.pick(ask === 'copy-wording' ? 'destination' : 'wording');
    if (folder) await app.ask({ ask, folder });
  }
</script>

<Dialog title={t('settings')} {onclose}>
  {#each textSettings as name (name)}
    <Field kind="text" id={['text', name]} label={t(`setting-${name}`)} saved={settings[name]} />
  {/each}
  <LanguageChoice />
  <label class="spread">
    {t('setting-card-game')}
    <select
      name="card_game"
      value={card_game}
      {@attach app.showing(card_game)}
      disabled={stage !== 'set-up'}
      onchange={({ currentTarget }) => app.run({ do: 'card-game', card_game: currentTarget.value as CardGame })}
    >
      {#each app.screen.card_games as value (value)}<option {value}>{nameOf(value)}</option>{/each}
    </select>
  </label>
  {#if !has_places && !app.guidance.timing.by_the_clock}<NumberSetting setting="rounds" />{/if}
  <Choice setting="ends" values={['circle', 'ladder']} />
  {#if secrets}
    <label>
      <input
        type="checkbox"
        checked={secrets.shuffled}
        {@attach app.showing(secrets.shuffled)}
        disabled={stage !== 'set-up'}
        onchange={({ currentTarget }) => app.run({ do: 'shuffle-rules', shuffled: currentTarget.checked })}
      />
      {t('setting-shuffled')}
    </label>
  {/if}
  {#if app.hasComputer}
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
          <select
            value={settings.table_languages[table] ?? ''}
            {@attach app.showing(settings.table_languages[table] ?? '')}
            onchange={({ currentTarget }) =>
              app.configure({ table_language: { table, tag: currentTarget.value || null } })}
          >
            <option value="">{t('setting-event-language')}</option>
            {#each languages as { tag, name } (tag)}<option value={tag}>{name}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
  </details>
  {#if app.hasComputer}<details open={wording_folder !== null}>
      <summary>{t('wording-title')}</summary>
      <div class="stack inside">
        <p class="hint">
          <bdi>{wording_folder ? t('wording-in-use', { folder: wording_folder }) : t('wording-hint')}</bdi>
        </p>
        <div class="row">
          <button onclick={() => chooseFolder('copy-wording')}>{t('wording-copy')}</button>
          <button onclick={() => chooseFolder('wording-folder')}>{t('wording-choose')}</button>
          {#if wording_folder}
            <button onclick={() => app.ask({ ask: 'wording-folder', folder: null })}>{t('wording-built-in')}</button>
          {/if}
        </div>
      </div>
    </details>{/if}
  {#if app.shell.storage}
    <StorageNote />
  {:else if app.hasComputer}
    <p class="hint"><bdi>{t('saved-in', { file: app.event.path })}</bdi></p>
  {/if}
</Dialog>

<style>
  .inside {
    margin-top: 8px;
    --least: 240px;
  }
</style>
