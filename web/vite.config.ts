/// <reference types="vitest/config" />
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { chunkNamer } from './chunks';
import { FACES, inkAttributes } from './src/lib/tiles/faces';

// `npm run dev` serves the client from its sources and hands the rest to a running `zhaniao serve`.
const server = process.env.ZHANIAO_URL ?? 'http://127.0.0.1:8000';

/** The tile art as SVG markup, for Python to draw hands with. The page never fetches it. */
const faces: Plugin = {
  name: 'faces',
  generateBundle() {
    const markup = Object.entries(FACES).map(([tile, inks]) => {
      const paths = inks.map((ink) =>
        Object.entries(inkAttributes(ink)).map(([name, value]) => `${name}="${value}"`),
      );
      return [tile, paths.map((attributes) => `<path ${attributes.join(' ')}/>`).join('')];
    });
    this.emitFile({
      type: 'asset',
      fileName: 'faces.json',
      source: JSON.stringify(Object.fromEntries(markup)),
    });
  },
};

export default defineConfig({
  plugins: [svelte(), faces],
  base: './',
  resolve: { alias: { $host: '/src/lib/transport/server.ts' } },
  build: {
    outDir: '../src/zhaniao/server/static',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses for scripts or styles.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    cssCodeSplit: false,
    rollupOptions: { output: { manualChunks: chunkNamer() } },
    // Old phones keep old web views. Older ones still are told so by public/old-browser.js.
    target: ['chrome93', 'safari15.4', 'firefox98'],
  },
  test: { include: ['src/**/*.test.ts'], pool: 'threads', maxWorkers: 1 },
  server: {
    fs: { allow: ['..'] },
    proxy: { '/api': { target: server }, '/words': { target: server }, '/ws': { target: server, ws: true } },
  },
});
