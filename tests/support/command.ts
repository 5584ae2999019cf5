import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const BUILT_COMMAND = fileURLToPath(new URL('../../dist-server/main.js', import.meta.url));

/** Starts a Node program, and waits until it prints the address that it serves. `prefix` picks its host. */
export async function startServer(words: string[], prefix: string[] = []) {
  const [command, ...rest] = [...prefix, process.execPath, ...words];
  const child = spawn(command!, rest, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const printed = await Promise.race([
    once(child.stdout, 'data').then(String),
    exited.then(([code]) => Promise.reject(new Error(`${words.join(' ')} ended with ${code}`))),
  ]);
  const url = /http:\S+/.exec(printed)![0];
  return {
    url,
    printed,
    port: Number(new URL(url).port),
    pid: child.pid!,
    /** With no chance to tidy up. */
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** The built `fleshwound` command, on loopback. */
export function startCommand(data: string, port = 0) {
  return startServer([BUILT_COMMAND, '--data', data, '--port', String(port)]);
}
