import type { IncomingMessage } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Adapters of containers, virtual machines and tunnels, which a phone at the table cannot reach. */
const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tailscale|wg)/i;

function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}

/** Whom to count a request against: nobody, if it began on this machine. */
export function visitorAddress({ socket, headers }: IncomingMessage): string | undefined {
  const peer = socket.remoteAddress ?? '';
  if (!isLoopback(peer)) return peer;
  // Only a proxy on this machine is believed, and only in the part that it added.
  return headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
}

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

function isEveryAddress(address: string): boolean {
  return address === '0.0.0.0' || address === '::';
}

/** Where to open the app on this machine. */
export function localUrl({ address, port }: AddressInfo): string {
  return urlOf(isEveryAddress(address) ? '127.0.0.1' : address, port);
}

/** Where other devices can open the app, the likeliest first. */
export function networkUrls(
  { address, port }: AddressInfo,
  adapters = networkInterfaces(),
): string[] {
  if (!isEveryAddress(address)) return isLoopback(address) ? [] : [urlOf(address, port)];
  return Object.entries(adapters)
    .sort(([one], [other]) => +VIRTUAL_ADAPTER.test(one) - +VIRTUAL_ADAPTER.test(other))
    .flatMap(([, assigned = []]) => assigned)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((assigned) => urlOf(assigned.address, port));
}
