import { expect, test } from 'vitest';
import { refuseIfBlocked, relayUrlOf } from '../../src/sync/relay/address';
import { invitationLink, invitationPath, readInvitation } from '../../src/sync/relay/invitation';
import { createAccess } from '../../src/sync/relay/keys';

const { ownerSecret, ...access } = createAccess('wss://relay.example.org/relay');
const party = 'party:lethal:sump';
const link = invitationLink('https://example.org/app/', {
  party,
  access: { ...access, ownerSecret },
});
const code = link.split('/').at(-1)!;

test('an invitation is all in the fragment, and leaves out the GM’s own secret', () => {
  expect(link.split('#')[0]).toBe('https://example.org/app/');
  expect(readInvitation(code)).toEqual({ party, access });
  expect(Buffer.from(code, 'base64url').toString('hex')).not.toContain(ownerSecret);
});

test('an invitation is found in a message, whatever follows it', () => {
  expect(invitationPath(`Join us: <${link}>.\r\nSee you`)).toBe(`/invite/${code}`);
  expect(invitationPath('https://example.org/')).toBeUndefined();
  expect(readInvitation(`${code}).`)).toEqual({ party, access });
});

test('an invitation that is cut or changed anywhere is refused', () => {
  for (let index = 0; index < code.length; index++) {
    const changed =
      code.slice(0, index) + (code[index] === 'A' ? 'B' : 'A') + code.slice(index + 1);
    expect(() => readInvitation(code.slice(0, index))).toThrow('cut off');
    expect(() => readInvitation(changed)).toThrow('cut off');
  }
});

test.each([
  ['relay.example.org', 'wss://relay.example.org/relay'],
  [' HTTPS://Relay.Example.org/ ', 'wss://relay.example.org/relay'],
  ['wss://example.org/games/relay/', 'wss://example.org/games/relay'],
  ['https://example.org/games/index.html#/party', 'wss://example.org/games/relay'],
  ['192.168.1.20:4747', 'ws://192.168.1.20:4747/relay'],
  ['laptop.local:4747', 'ws://laptop.local:4747/relay'],
  ['localhost:4747', 'ws://localhost:4747/relay'],
  ['http://[::1]:4747', 'ws://[::1]:4747/relay'],
])('%j names the relay at %s', (typed, url) => {
  expect(relayUrlOf(typed)).toBe(url);
});

test.each(['', 'my laptop', 'ftp://example.org', 'javascript:alert(1)', 'example.org:port'])(
  '%j is not an address',
  (typed) => expect(() => relayUrlOf(typed)).toThrow('not a server’s address'),
);

test('an https app is told where to go for a relay on plain http', () => {
  const page = 'https://example.org/';
  expect(() => refuseIfBlocked('ws://192.168.1.20:4747/relay', page)).toThrow(
    'Open http://192.168.1.20:4747/',
  );
  expect(() => refuseIfBlocked('wss://relay.example.org/relay', page)).not.toThrow();
});
