#!/usr/bin/env node
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serveApp } from './app';

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '4747' },
    host: { type: 'string', default: '127.0.0.1' },
  },
});
const app = serveApp(fileURLToPath(new URL('../dist', import.meta.url)));
createServer(app).listen(Number(values.port), values.host, () =>
  console.log(`Fleshwound is at http://${values.host}:${values.port}/`),
);
