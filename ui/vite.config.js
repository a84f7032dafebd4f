import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  build: {
    rolldownOptions: { input: ['index.html', 'board.html', 'phone.html'] },
    // The PDF viewer is this large, and is loaded only for a preview.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
});
