// `npm install --global git+…` builds in a temporary clone, and by mistake links the global package
// to that clone. It then unpacks through the link and deletes the clone, which leaves nothing.
// This runs in between, before any package is installed, and puts a folder back in the link's place.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
const here = realpathSync('.');

if (prefix && name && basename(here).startsWith('git-clone')) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(installed) && realpathSync(installed) === here) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
