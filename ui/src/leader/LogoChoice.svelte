<!-- @component Chooses the logo. Any picture that the browser can read becomes the small PNG that an event stores. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const LONGEST_SIDE = 400;
  const LARGEST_FILE = 20_000_000;
  const { latest, commands, feedback } = getApp();
  const t = getSay();
  let chooser: HTMLInputElement;

  async function asLogo(file: File): Promise<string> {
    const picture = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
    const width = Math.max(1, Math.round(picture.width * scale));
    const height = Math.max(1, Math.round(picture.height * scale));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    if (context) context.imageSmoothingQuality = 'high';
    context?.drawImage(picture, 0, 0, width, height);
    return canvas.toDataURL('image/png').replace('data:image/png;base64,', '');
  }

  async function take(): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    const logo = file.size > LARGEST_FILE ? null : await asLogo(file).catch(() => null);
    chooser.value = '';
    if (logo) await commands.run({ do: 'logo', logo });
    else feedback.showRefusal({ code: 'bad-logo' });
  }
</script>

<div class="row spread">
  {t('logo-label')}
  <input type="file" name="logo" accept="image/png,image/jpeg" hidden bind:this={chooser} onchange={take} />
  {#if latest.guidance.paper.has_logo}
    <button onclick={() => commands.run({ do: 'logo', logo: null })}>{t('logo-remove')}</button>
  {:else}
    <button onclick={() => chooser.click()}>{t('logo-choose')}</button>
  {/if}
</div>
