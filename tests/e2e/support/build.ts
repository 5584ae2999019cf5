import { execSync } from 'node:child_process';

/** Tests run on a fresh build. `SKIP_BUILD=1` reuses the last one while only a test is changing. */
export default function build() {
  if (!process.env.SKIP_BUILD)
    execSync('npm run build', { stdio: ['ignore', 'ignore', 'inherit'] });
}
