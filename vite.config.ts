import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { oldestBrowsers } from './scripts/oldest-browsers.ts';
import { sitePlugin } from './scripts/site-plugin.ts';

const path = (file: string) => resolve(import.meta.dirname, file);

/** The pages, and the scripts that other people's pages import, share one set of chunks. */
const site: UserConfig = {
  root: path('web'),
  base: './',
  plugins: [sitePlugin()],
  // jsPDF would load these to draw HTML, which is never asked of it.
  resolve: { alias: [{ find: /^(canvg|dompurify|html2canvas)$/, replacement: path('web/ui/unused.ts') }] },
  worker: { format: 'es' },
  build: {
    outDir: path('dist/site'),
    assetsInlineLimit: 0,
    // The one large chunk holds the PDF's fonts, and loads only when a PDF is saved.
    chunkSizeWarningLimit: 1500,
    target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: [
        ...globSync('web/{,learn/}*.html').map(path),
        path('web/api/browser.ts'),
        path('web/shell/embed/elements.ts'),
        path('web/manual/manual.ts'),
      ],
      preserveEntrySignatures: 'exports-only',
      // Making the manual is rightly much of this build.
      checks: { bundlerTimings: false },
      output: {
        entryFileNames: ({ facadeModuleId }) =>
          facadeModuleId?.endsWith('.html') ? 'assets/[name]-[hash].js' : '[name].js',
        // Node finds the module and the built-in data by name.
        assetFileNames: ({ names }) => `assets/[name]${names[0]?.endsWith('.css') ? '-[hash]' : ''}[extname]`,
      },
    },
  },
};

const node: UserConfig = {
  ssr: { noExternal: true },
  plugins: [
    {
      name: 'native-deflate',
      enforce: 'pre',
      resolveId: (id, importer) =>
        id === 'fflate' && importer?.includes('fast-png') ? path('web/cli/native-deflate.ts') : undefined,
    },
  ],
  build: {
    outDir: path('dist/node'),
    target: 'node20',
    ssr: true,
    rolldownOptions: {
      input: { node: path('web/api/node.ts'), cli: path('web/cli/cli.ts') },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ mode }) => {
  const config = mode === 'node' ? node : site;
  return {
    ...config,
    publicDir: false,
    logLevel: 'warn',
    define: { EXPRISM_VERSION: JSON.stringify(manifest.version) },
    build: { ...config.build, emptyOutDir: true },
  };
});
