// A Wi-Fi with no uplink, made of Linux network namespaces: one holds the access point (a bridge),
// and each device has its own. Nothing sent inside can leave the machine.
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

const SUBNET = '192.168.77';

export const NO_NAMESPACES =
  'Skipped: the live link is tested in a network namespace, and none can be made here (it needs Linux, unshare, nsenter and ip).';

/** In CI only the kernel may excuse these tests. A missing program fails them. */
export function canMakeNetwork() {
  const inNamespace = (script: string) => spawnSync('unshare', ['-rn', 'sh', '-c', script]);
  if (inNamespace('true').status !== 0) return false;
  const links = 'ip link add name air type bridge && ip link add name near type veth peer name far';
  const { status, stderr } = inNamespace(`${links} && nsenter --version`);
  if (status !== 0 && process.env.CI) {
    throw new Error(`Namespaces can be made here, but not a network in them: ${String(stderr)}`);
  }
  return status === 0;
}

/** A namespace lasts as long as a process in it. This one ends when the test's own process does. */
async function hold([command, ...rest]: string[]) {
  const holder = spawn(command!, [...rest, 'sh', '-c', 'echo ready; exec cat']);
  await once(holder.stdout, 'data');
  return holder;
}

function entering(holder: ChildProcess) {
  return ['nsenter', '-t', String(holder.pid), '-U', '-n', '--preserve-credentials'];
}

function ip(holder: ChildProcess, ...commands: string[]) {
  const [command, ...rest] = entering(holder);
  execFileSync(command!, [...rest, 'ip', '-batch', '-'], { input: commands.join('\n') });
}

export interface Host {
  /** Put before a command to run it on this host. */
  prefix: string[];
  /** Loses every packet, with no sign to the device that anything is wrong. */
  cutOff(): void;
  restore(): void;
  /** As a guest network does: isolated hosts cannot reach each other. */
  isolate(): void;
  changeAddress(): void;
}

export async function makeNetwork() {
  const accessPoint = await hold(['unshare', '-rn']);
  const holders = [accessPoint];
  let lastAddress = 1;
  ip(accessPoint, 'link add name air type bridge', 'link set air up');

  async function addHost(): Promise<Host> {
    const holder = await hold([...entering(accessPoint), 'unshare', '-n']);
    const port = `port${holders.push(holder)}`;
    const takeAddress = () =>
      ip(
        holder,
        'address flush dev wlan0',
        `address add ${SUBNET}.${++lastAddress}/24 dev wlan0`,
        `route replace default via ${SUBNET}.1`,
      );
    ip(
      accessPoint,
      `link add name ${port} type veth peer name wlan0 netns ${holder.pid}`,
      `link set ${port} master air up`,
    );
    ip(holder, 'link set lo up', 'link set wlan0 addrgenmode none', 'link set wlan0 up');
    takeAddress();
    return {
      prefix: entering(holder),
      cutOff: () => ip(accessPoint, `link set ${port} nomaster`),
      restore: () => ip(accessPoint, `link set ${port} master air`),
      isolate: () => ip(accessPoint, `link set ${port} type bridge_slave isolated on`),
      changeAddress: takeAddress,
    };
  }

  return { addHost, close: () => holders.forEach((holder) => holder.kill()) };
}
