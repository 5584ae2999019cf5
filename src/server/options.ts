import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const DEFAULT_PORT = '4747';
const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';

export const HELP = `Usage: fleshwound [options]

Serves the Fleshwound app, and a relay that keeps a party's devices in step.

  --host [ADDRESS]  Let other devices in, on every network or on one address.
                    Without it, only this computer can connect.
  --port NUMBER     The port for both (default ${DEFAULT_PORT}; 0 picks a free one).
  --data FOLDER     Where parties are kept, encrypted (default ~/.fleshwound).
  -h, --help        Show this text.

At a table, run "fleshwound --host" and scan the code with the GM's device.`;

/** A failure that the person at the keyboard can mend, shown without a stack trace. */
export class CommandError extends Error {}

export interface Options {
  host: string;
  port: number;
  data: string;
  help: boolean;
}

/** `parseArgs` has no option whose value may be left out. */
function fillBareHost(words: string[]): string[] {
  return words.map((word, index) => {
    const isBare = word === '--host' && (words[index + 1] ?? '-').startsWith('-');
    return isBare ? `--host=${EVERY_ADDRESS}` : word;
  });
}

function parse(words: string[]): Omit<Options, 'port'> & { port: string } {
  try {
    return parseArgs({
      args: fillBareHost(words),
      options: {
        host: { type: 'string', default: LOOPBACK },
        port: { type: 'string', default: DEFAULT_PORT },
        data: { type: 'string', default: join(homedir(), '.fleshwound') },
        help: { type: 'boolean', short: 'h', default: false },
      },
    }).values;
  } catch (error) {
    throw new CommandError(`${(error as Error).message}\nSee "fleshwound --help".`);
  }
}

export function readOptions(words: string[]): Options {
  const { host, port, data, help } = parse(words);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new CommandError(`--port needs a whole number from 0 to 65535, not "${port}".`);
  }
  // An empty variable in a script must not open the relay to every network, or fill this folder.
  if (!host.trim()) throw new CommandError('--host was given an empty address.');
  if (!data.trim()) throw new CommandError('--data was given an empty folder name.');
  return { host, port: Number(port), data: resolve(data), help };
}
