/** Installs what `.ci/run` needs and this machine lacks, or says what to install. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { firefox } from '../other-browsers/firefox';
import { webkit } from '../other-browsers/webkit';
import { CHROMIUM_PACKAGES, launchOptions } from './chromium';
import { canInstallPackages, findProgram, requirePackages } from './programs';

const CONDA_FOLDER = resolve('node_modules/.cache/conda');

requirePackages({
  ...firefox.packages,
  ...webkit.packages,
  ...(canInstallPackages() && CHROMIUM_PACKAGES),
  ip: 'iproute2',
  unshare: 'util-linux',
  nginx: 'nginx-light',
  openssl: 'openssl',
  git: 'git',
});
// Finds Chrome or Chromium, and installs it if there is none.
launchOptions();

// Debian has no package of actionlint. `.ci/run` says so if conda-forge cannot supply it either.
if (!findProgram('actionlint') && !existsSync(`${CONDA_FOLDER}/bin/actionlint`)) {
  const words = ['create', '-qy', '-p', CONDA_FOLDER, '-c', 'conda-forge', 'actionlint'];
  spawnSync('micromamba', words, { stdio: 'inherit' });
}
