import { createHash } from 'node:crypto';

function inlineHashes(page: string, tag: 'script' | 'style'): string[] {
  const blocks = page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'));
  return [...blocks].map(
    ([, body = '']) => `'sha256-${createHash('sha256').update(body).digest('base64')}'`,
  );
}

/** The Content-Security-Policy of a built page, for its meta tag and for the command's header. */
export function contentSecurityPolicy(page: string): string {
  const sources = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...inlineHashes(page, 'script')],
    'style-src': ["'self'", ...inlineHashes(page, 'style')],
    'font-src': ["'self'"],
    'img-src': ["'self'", 'data:', 'blob:'],
    'media-src': ['blob:'],
    'manifest-src': ["'self'"],
    'worker-src': ["'self'"],
    // The user names the relay, so its host cannot be known here.
    'connect-src': ["'self'", 'ws:', 'wss:'],
    'base-uri': ["'none'"],
    'form-action': ["'none'"],
  };
  return Object.entries(sources)
    .map(([directive, allowed]) => [directive, ...allowed].join(' '))
    .join('; ');
}
