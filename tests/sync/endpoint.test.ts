import encodeQR from 'qr';
import { describe, expect, test } from 'vitest';
import { toText } from '../../src/sync/codes/text';
import { diagnose } from '../../src/sync/link/diagnosis';
import {
  packEndpoint,
  readDescription,
  unpackEndpoint,
  writeDescription,
} from '../../src/sync/link/endpoint';
import { messageKindOf } from '../../src/sync/packet/message';

const HIDDEN = '1f4712db-ea17-4bcf-a596-105139dfd8bf.local';

function description(...candidates: string[]) {
  return [
    'v=0',
    ...candidates.map((candidate) => `a=candidate:7 1 ${candidate}`),
    'a=ice-ufrag:aB+9',
    'a=ice-pwd:0123456789abcdefghij/+KL',
    `a=fingerprint:sha-256 ${Array(32).fill('A7').join(':')}`,
  ].join('\r\n');
}

const travel = (sdp: string) => unpackEndpoint(packEndpoint(readDescription(sdp)));

describe('an endpoint', () => {
  const usual = description('udp 2122260223 192.168.1.20 54321 typ host generation 0');

  test('fits a code of 37 modules with an answer’s header, and is the same when written out again', () => {
    const packed = packEndpoint(readDescription(usual));
    expect(packed).toHaveLength(81);
    const answer = toText(Uint8Array.of(...Array(5).fill(0), ...packed));
    expect(encodeQR(answer, 'raw', { ecc: 'low', border: 4 })).toHaveLength(37 + 8);
    expect(readDescription(writeDescription('offer', travel(usual)).sdp!)).toEqual(
      readDescription(usual),
    );
  });

  test('keeps local UDP addresses of every form, IPv4 first', () => {
    const sdp = description(
      'UDP 1 fd00::1:a 1000 typ host',
      'tcp 1 10.0.0.2 9 typ host tcptype active',
      `udp 1 ${HIDDEN} 2000 typ host`,
      'udp 1 203.0.113.1 4000 typ srflx',
      'udp 1 10.0.0.2 65535 typ host',
    );
    expect(travel(sdp).addresses).toEqual([
      { host: '10.0.0.2', port: 65535 },
      { host: HIDDEN, port: 2000 },
      { host: 'fd00::1:a', port: 1000 },
    ]);
  });

  test('is refused when cut anywhere', () => {
    const packed = packEndpoint(readDescription(usual));
    for (let length = 0; length < packed.length; length++) {
      expect(() => unpackEndpoint(packed.subarray(0, length))).toThrow(/ends early/);
    }
  });

  test('cannot add lines to the session description', () => {
    const packed = packEndpoint({ ...readDescription(usual), iceName: 'abcd\r\na=x' });
    expect(() => unpackEndpoint(packed)).toThrow(/damaged/);
  });

  test('cannot name a host that the browser would have to look up', () => {
    const addresses = [{ host: 'example.invalid', port: 1 }];
    const packed = packEndpoint({ ...readDescription(usual), addresses });
    expect(unpackEndpoint(packed).addresses).toEqual([]);
  });
});

test.each([1, 2])('a pairing code of kind %i, from 0.2.0, says who must update', (kind) => {
  expect(() => messageKindOf(Uint8Array.of(kind))).toThrow(/older Fleshwound.*keeps its changes/);
});

test.each([
  [[], ['10.0.0.2'], /This device is not on a network/],
  [['10.0.0.2'], [], /other device is not on a network/],
  [[HIDDEN], [HIDDEN], /Allow the camera/],
  [['10.0.0.2'], ['192.168.1.4'], /different networks/],
  [['10.0.0.2', '192.168.1.3'], ['192.168.1.4'], /keeps its devices apart/],
  [[HIDDEN], ['192.168.1.4'], /keeps its devices apart/],
])('a failed pairing of %j with %j names its likely cause', (ours, theirs, cause) => {
  const addresses = (hosts: string[]) => hosts.map((host) => ({ host, port: 1 }));
  expect(diagnose(addresses(ours), addresses(theirs))).toMatch(cause);
});
