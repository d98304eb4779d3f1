/**
 * The app may load its own files and nothing else. The page carries this in a <meta>. A worker heeds only the header
 * of its own script, which the service worker and `nutgraf serve` add.
 */
export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
