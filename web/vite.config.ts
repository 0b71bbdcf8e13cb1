import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

// `npm run dev` serves the client from its sources and hands the rest to a running `zhaniao serve`.
const server = process.env.ZHANIAO_URL ?? 'http://127.0.0.1:8000';

export default defineConfig({
  plugins: [svelte()],
  base: './',
  build: {
    outDir: '../src/zhaniao/server/static',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses for scripts or styles.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Old phones keep old web views.
    target: ['chrome87', 'safari15', 'firefox98'],
  },
  server: {
    fs: { allow: ['..'] },
    proxy: { '/api': { target: server, ws: true } },
  },
});
