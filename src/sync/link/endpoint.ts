// A session description is over 500 bytes, but only about 80 differ from one data connection to the
// next. Those are the endpoint. The rest is written again on arrival.
import { concatBytes } from '@noble/hashes/utils.js';
import { hex } from '@scure/base';
import { strFromU8, strToU8 } from 'fflate';
import { damaged } from '../../input/refusal';

export interface Credentials {
  iceName: string;
  icePassword: string;
}

export interface Address {
  host: string;
  port: number;
}

export interface Endpoint extends Credentials {
  /** SHA-256 of the certificate. Only its holder can complete the handshake. */
  fingerprint: Uint8Array;
  addresses: Address[];
}

const FINGERPRINT_BYTES = 32;
const MAX_ADDRESSES = 4;
/** In order of preference: IPv4, the name that a browser shows in place of an address, and IPv6. */
const HOST_FORMS = [/^\d+(\.\d+){3}$/, /^[0-9a-f-]{36}\.local$/, /^[0-9a-f]*(:[0-9a-f]*){2,7}$/];
/** These are written into a session description, where a line break would start a new attribute. */
const WORDS = /^([A-Za-z0-9+/]{4,255}) ([A-Za-z0-9+/]{4,255})((?: \S+ \d{1,5})*);$/;

/** A host of any other form would have the browser ask a name server. */
function usable(matches: Iterable<string[]>): Address[] {
  const all = [...matches].map(([, host = '', port]) => ({ host, port: Number(port) }));
  return HOST_FORMS.flatMap((form) => all.filter(({ host }) => form.test(host))).slice(
    0,
    MAX_ADDRESSES,
  );
}

export function readDescription(sdp: string): Endpoint {
  const attribute = (name: string): string => {
    const value = new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)?.[1];
    if (!value) throw new Error(`The browser’s session description has no ${name}`);
    return value;
  };
  const candidates = /^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gm;
  return {
    fingerprint: hex.decode(attribute('fingerprint:sha-256 ').replaceAll(':', '')),
    iceName: attribute('ice-ufrag:'),
    icePassword: attribute('ice-pwd:'),
    addresses: usable(sdp.toLowerCase().matchAll(candidates)),
  };
}

export function candidatesOf({ addresses }: Endpoint): string[] {
  return addresses.map(
    ({ host, port }, index) =>
      `candidate:${index + 1} 1 udp ${2_122_260_223 - index * 256} ${host} ${port} typ host`,
  );
}

export function writeDescription(
  type: 'offer' | 'answer',
  endpoint: Endpoint,
): RTCSessionDescriptionInit {
  const fingerprint = hex
    .encode(endpoint.fingerprint)
    .toUpperCase()
    .replace(/..(?!$)/g, '$&:');
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    'a=sctp-port:5000',
    // The offerer starts the encryption handshake, since Firefox can be reached before it has scanned
    // the answer. A handshake started then is retried ever more slowly, at last 25 seconds apart.
    `a=setup:${type === 'offer' ? 'active' : 'passive'}`,
    `a=ice-ufrag:${endpoint.iceName}`,
    `a=ice-pwd:${endpoint.icePassword}`,
    `a=fingerprint:sha-256 ${fingerprint}`,
    ...candidatesOf(endpoint).map((candidate) => `a=${candidate}`),
  ];
  return { type, sdp: `${lines.join('\r\n')}\r\n` };
}

export function withCredentials(sdp: string, { iceName, icePassword }: Credentials): string {
  return sdp
    .replace(/^a=ice-ufrag:\S+/m, `a=ice-ufrag:${iceName}`)
    .replace(/^a=ice-pwd:\S+/m, `a=ice-pwd:${icePassword}`);
}

/** For a code: the fingerprint's bytes, and then the rest in words. */
export function packEndpoint(endpoint: Endpoint): Uint8Array {
  const { fingerprint, iceName, icePassword, addresses } = endpoint;
  const words = [iceName, icePassword, ...addresses.flatMap(({ host, port }) => [host, port])];
  return concatBytes(fingerprint, strToU8(`${words.join(' ')};`));
}

export function unpackEndpoint(packed: Uint8Array): Endpoint {
  const words = strFromU8(packed.subarray(FINGERPRINT_BYTES));
  const [, iceName, icePassword, addresses = ''] = WORDS.exec(words) ?? [];
  if (!iceName || !icePassword) throw damaged('it ends early, or its password is not valid');
  return {
    fingerprint: packed.slice(0, FINGERPRINT_BYTES),
    iceName,
    icePassword,
    addresses: usable(addresses.matchAll(/ (\S+) (\d+)/g)),
  };
}
