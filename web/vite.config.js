import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

// The browser then refuses other hosts, whatever a dependency may try. CodeMirror writes its own
// style sheet. The development server needs more than this allows.
const policy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const contentSecurityPolicy = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: policy } },
  ],
};

// Vite's own list leaves out what only workers import.
const WORKER_LICENSES = ['diff/LICENSE', 'naga-wasm/LICENSE-MIT'];

const workerLicenses = {
  name: 'worker-licenses',
  generateBundle() {
    for (const path of WORKER_LICENSES) {
      const source = readFileSync(new URL(`node_modules/${path}`, import.meta.url));
      this.emitFile({ type: 'asset', fileName: `licenses/${path.split('/')[0]}.txt`, source });
    }
  },
};

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy, workerLicenses],
  worker: { format: 'es' },
  build: { chunkSizeWarningLimit: 600, license: { fileName: 'licenses/page.md' } },
  server: { host: '127.0.0.1', fs: { allow: ['.', '../bindings/js'] } },
  preview: { host: '127.0.0.1' },
});
