import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { contentSecurityPolicy } from './policy';

const A_YEAR = 365 * 24 * 60 * 60;

/** Serves the built app. Its files are listed once, and a request can only name one of those. */
export function serveApp(folder: string): RequestListener {
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const policy = `${contentSecurityPolicy(page)}; frame-ancestors 'none'`;

  const files = sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      const hasHashInName = path.startsWith('/assets/');
      response.setHeader(
        'Cache-Control',
        hasHashInName ? `public, max-age=${A_YEAR}, immutable` : 'no-cache',
      );
      response.setHeader('Content-Security-Policy', policy);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });

  return (request, response) => {
    // sirv would end the process over a backwards range, or a file that a rebuild has removed.
    delete request.headers.range;
    response.once('pipe', (file) => file.once('error', () => response.destroy()));
    files(request, response);
  };
}
