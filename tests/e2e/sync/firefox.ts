import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { requirePackages } from '../../support/programs';
import type { Host } from './network';

const PROCESS = fileURLToPath(new URL('firefox-process.ts', import.meta.url));

/** A device that runs Firefox on one host of a test's own network. */
export async function startFirefox(host: Host, home: string) {
  requirePackages({ 'firefox-esr': 'firefox-esr' });
  const [command, ...rest] = [...host.prefix, process.execPath, '--import', 'tsx', PROCESS, home];
  const child = spawn(command!, rest, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  const failed = exited.then(() => [{ error: 'Firefox has gone' }]);
  async function answer() {
    const [{ value, error }] = await Promise.race([once(child, 'message'), failed]);
    if (error) throw new Error(error);
    return value;
  }
  await answer();

  /** Tries until the page has what the expression needs. */
  async function evaluate(expression: string, timeout = 30_000) {
    let value = '';
    await expect(async () => {
      child.send(expression);
      value = await answer();
    }).toPass({ timeout, intervals: [50] });
    return value;
  }
  const named = (selector: string, name: string) =>
    `[...document.querySelectorAll('${selector}')].find((each) =>
      (each.ariaLabel ?? each.textContent).trim() === ${JSON.stringify(name)} && !each.disabled)`;
  const field = (label: string) => `${named('label', label)}.control`;

  return {
    tap: (name: string) => evaluate(`${named('a, button, summary', name)}.click()`),
    fill: (label: string, text: string) =>
      evaluate(
        `${field(label)}.focus(), document.execCommand('insertText', false, ${JSON.stringify(text)})`,
      ),
    textOf: (label: string) => evaluate(`${field(label)}.value`),
    sees: (text: string, timeout?: number) =>
      evaluate(`document.body.innerText.match(${JSON.stringify(text)}).join()`, timeout),
    async close() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
