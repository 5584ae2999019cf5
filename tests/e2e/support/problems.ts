import type { BrowserContext } from '@playwright/test';

/** Names under `.test` are the ones that a spec maps to loopback, and 192.168.77 is its own Wi-Fi. */
const OWN_HOST = /^(127\.0\.0\.1|192\.168\.77\.\d+|localhost|.+\.test|)$/;

/** Notes in `problems` every uncaught error, policy violation and request to another host. */
export function watchForProblems(context: BrowserContext, problems: string[]) {
  const checkHost = (url: string) => {
    if (!OWN_HOST.test(new URL(url).hostname)) problems.push(`Request to another host: ${url}`);
  };
  context.on('request', (request) => checkHost(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
  context.on('weberror', (thrown) => problems.push(`Uncaught: ${thrown.error().stack}`));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) problems.push(message.text());
  });
}
