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

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy],
  worker: { format: 'es' },
  build: { chunkSizeWarningLimit: 600, license: { fileName: 'licenses.md' } },
  server: { host: '127.0.0.1', fs: { allow: ['.', '../bindings/js'] } },
  preview: { host: '127.0.0.1' },
});
