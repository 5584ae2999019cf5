import * as v from 'valibot';
import { Refusal } from '../../input/refusal';
import { ADDRESSES_PATH, RELAY_PATH } from './protocol';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** A bare number or a local name has no certificate. */
const LOCAL_NETWORK = /^([\d.]+|\[.*\]|[^.]+|.+\.local)$/;

const OWN_HOST_MS = 3_000;

/** Where this copy of the app is served from. */
export function appUrl(): string {
  return new URL('.', location.href).href;
}

export function isLoopback(url: string): boolean {
  return LOOPBACK.test(new URL(url).hostname);
}

/** `URL.canParse` needs iOS 17. */
const anyUrl = v.pipe(v.string(), v.url());

/** The relay's socket, from its address as someone types it or copies it from a browser. */
export function relayUrlOf(typed: string): string {
  const text = typed.trim();
  const hasScheme = /^[a-z]+:\/\//i.test(text);
  const full = hasScheme ? text.replace(/^http/i, 'ws') : `wss://${text}`;
  if (!/^wss?:\/\/\S+$/i.test(full) || !v.is(anyUrl, full)) {
    throw new Refusal('That is not a server’s address. One looks like fleshwound.example.org.');
  }

  const { protocol, host, hostname, pathname } = new URL(full);
  const scheme = !hasScheme && LOCAL_NETWORK.test(hostname) ? 'ws:' : protocol;
  const folder = pathname.replace(new RegExp(`(/${RELAY_PATH}|/index\\.html)?/*$`), '');
  return `${scheme}//${host}${folder}/${RELAY_PATH}`;
}

/** The copy of the app that a relay serves. */
function appUrlOf(relayUrl: string): string {
  return new URL('.', relayUrl.replace(/^ws/, 'http')).href;
}

/** Browsers forbid this, and say only that the connection failed. */
export function refuseIfBlocked(relayUrl: string, page = location.href): void {
  if (!page.startsWith('https:') || !relayUrl.startsWith('ws:') || isLoopback(relayUrl)) return;
  throw new Refusal(
    `An app on https cannot use a server that has none. Open ${appUrlOf(relayUrl)} in the browser instead.`,
  );
}

/**
 * If this app was served by the `fleshwound` command, the addresses that it has for other devices.
 * The list is empty unless this is the computer that runs it.
 */
export async function askOwnHost(): Promise<string[] | undefined> {
  // On Wi-Fi with no internet, the host of an installed app may never answer.
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), OWN_HOST_MS);
  try {
    const response = await fetch(ADDRESSES_PATH, { signal: waiting.signal });
    return ((await response.json()) as { addresses?: string[] }).addresses;
  } catch {
    return undefined;
  }
}

/** The copy of the app that an invitation opens. Players keep their characters in the GM's copy. */
export function invitingAppUrl(relayUrl: string, ownAppUrl = appUrl()): string {
  const suitsPlayers =
    relayUrl.startsWith('wss:') && ownAppUrl.startsWith('https:') && !isLoopback(ownAppUrl);
  return suitsPlayers ? ownAppUrl : appUrlOf(relayUrl);
}
