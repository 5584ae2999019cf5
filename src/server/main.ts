#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { localUrl, networkUrls } from './addresses';
import { serveApp } from './app';
import { greeting } from './greeting';
import { startHost } from './host';
import { CommandError, HELP, readOptions } from './options';

/** Relative to the built command, in dist-server/. */
const BUILT_APP = fileURLToPath(new URL('../dist', import.meta.url));

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return console.log(HELP);

  const { address } = await startHost(options, serveApp(BUILT_APP));
  console.log(greeting(localUrl(address), networkUrls(address), options.data));
}

try {
  await main();
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
