/** The client of the phone edition. `phone/build.py` builds it, and adds the rest of the site. */

import { mergeConfig, type Plugin } from 'vite';
import config from './vite.config';

// A static host sends no policy of its own. The worker is not bound by the page's.
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; manifest-src 'self'; " +
  "img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'";

const head: Plugin = {
  name: 'phone-head',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => ({
      html: html.replace('</head>', '<script type="module" src="/src/phone/main.ts"></script></head>'),
      tags: [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
        { tag: 'meta', attrs: { name: 'edition', content: 'EDITION' } },
        { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.json' } },
        { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' } },
      ].map((tag) => ({ ...tag, injectTo: 'head' as const })),
    }),
  },
};

export default mergeConfig(config, {
  plugins: [head],
  resolve: { alias: { $host: '/src/phone/host.ts' } },
  // Python is packed into the same folder meanwhile.
  build: { emptyOutDir: false },
  worker: { format: 'es' },
});
