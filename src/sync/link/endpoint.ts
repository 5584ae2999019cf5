// A session description is over 500 bytes, but only about 70 differ from one data connection to the
// next. Those are the endpoint. The rest is written again on arrival.
import { base64nopad, hex, utf8 } from '@scure/base';
import { joinBytes } from '../packet/bytes';
import { damaged } from '../../input/refusal';

export interface Credentials {
  iceName: string;
  icePassword: string;
}

export interface Address {
  /** IPv4, IPv6, or the `UUID.local` name that a browser shows in place of either. */
  host: string;
  port: number;
}

export interface Endpoint extends Credentials {
  /** SHA-256 of the certificate. Only its holder can complete the handshake. */
  fingerprint: Uint8Array;
  addresses: Address[];
  /** Whether it starts the encryption handshake or waits for it. Unless this says, the answerer starts. */
  role?: 'active' | 'passive';
}

const FINGERPRINT_BYTES = 32;
const MAX_ADDRESSES = 4;
const CREDENTIAL = /^[A-Za-z0-9+/]{4,255}$/;

interface HostForm {
  pattern: RegExp;
  size: number;
  pack(host: string): Uint8Array;
  unpack(bytes: Uint8Array): string;
}

/** In order of preference. A form's place in this list is its number in a code. */
const HOST_FORMS: readonly HostForm[] = [
  {
    pattern: /^\d+(\.\d+){3}$/,
    size: 4,
    pack: (host) => Uint8Array.from(host.split('.'), Number),
    unpack: (bytes) => bytes.join('.'),
  },
  {
    pattern: /^[0-9a-f-]{36}\.local$/,
    size: 16,
    pack: (host) => hex.decode(host.slice(0, 36).replaceAll('-', '')),
    unpack: (bytes) =>
      hex.encode(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.+)/, '$1-$2-$3-$4-$5.local'),
  },
  {
    pattern: /^[0-9a-f]*(:[0-9a-f]*){2,7}$/,
    size: 16,
    pack: packIpv6,
    unpack: (bytes) => hex.encode(bytes).replace(/.{4}(?!$)/g, '$&:'),
  },
];

function packIpv6(host: string): Uint8Array {
  const [head = '', tail = ''] = host.split('::').map((half) =>
    half
      .split(':')
      .map((group) => group.padStart(4, '0'))
      .join(''),
  );
  return hex.decode(head + tail.padStart(32 - head.length, '0'));
}

function formNumber({ host }: Address): number {
  return HOST_FORMS.findIndex((form) => form.pattern.test(host));
}

export function readDescription(sdp: string): Endpoint {
  const attribute = (name: string): string => {
    const value = new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)?.[1];
    if (!value) throw new Error(`The browser’s session description has no ${name}`);
    return value;
  };
  const addresses = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, host = '', port]) => ({ host: host.toLowerCase(), port: Number(port) }))
    .filter((address) => formNumber(address) >= 0)
    .sort((a, b) => formNumber(a) - formNumber(b));
  return {
    fingerprint: hex.decode(attribute('fingerprint:sha-256 ').replaceAll(':', '')),
    iceName: attribute('ice-ufrag:'),
    icePassword: attribute('ice-pwd:'),
    addresses: addresses.slice(0, MAX_ADDRESSES),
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
    `a=setup:${endpoint.role ?? (type === 'offer' ? 'actpass' : 'active')}`,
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

export function randomCredentials(): Credentials {
  const letters = (bytes: number): string =>
    base64nopad.encode(crypto.getRandomValues(new Uint8Array(bytes)));
  return { iceName: letters(3), icePassword: letters(18) };
}

export function packCredentials({ iceName, icePassword }: Credentials): Uint8Array {
  return joinBytes(
    [iceName, icePassword].flatMap((text) => [Uint8Array.of(text.length), utf8.decode(text)]),
  );
}

export function packEndpoint(endpoint: Endpoint): Uint8Array {
  const addresses = endpoint.addresses.flatMap((address) => {
    const number = formNumber(address);
    const host = HOST_FORMS[number]?.pack(address.host);
    return host ? [Uint8Array.of(number, ...host, address.port >> 8, address.port & 0xff)] : [];
  });
  return joinBytes([
    endpoint.fingerprint,
    packCredentials(endpoint),
    Uint8Array.of(addresses.length),
    ...addresses,
  ]);
}

/** Reads the fields of a pairing message in turn, and refuses one that ends early. */
export class FieldReader {
  private offset = 0;

  constructor(private readonly source: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.offset === this.source.length;
  }

  bytes(count: number): Uint8Array {
    if (this.offset + count > this.source.length) throw damaged('it ends early');
    this.offset += count;
    return this.source.slice(this.offset - count, this.offset);
  }

  byte(): number {
    return this.bytes(1)[0] ?? 0;
  }

  credentials(): Credentials {
    return { iceName: this.credential(), icePassword: this.credential() };
  }

  endpoint(): Endpoint {
    const fingerprint = this.bytes(FINGERPRINT_BYTES);
    const credentials = this.credentials();
    const length = this.byte();
    if (length > MAX_ADDRESSES) throw damaged('it lists too many addresses');
    return { fingerprint, ...credentials, addresses: Array.from({ length }, () => this.address()) };
  }

  private credential(): string {
    const text = String.fromCharCode(...this.bytes(this.byte()));
    // It is written into a session description, where a line break would start a new attribute.
    if (!CREDENTIAL.test(text)) throw damaged('its password is not valid');
    return text;
  }

  private address(): Address {
    const form = HOST_FORMS[this.byte()];
    if (!form) throw damaged('its address is not valid');
    return { host: form.unpack(this.bytes(form.size)), port: this.byte() * 256 + this.byte() };
  }
}
