/** An invitation is a link with everything in its fragment, which a browser never sends to a host. */
import { concatBytes } from '@noble/hashes/utils.js';
import { base64urlnopad, hex, utf8 } from '@scure/base';
import * as v from 'valibot';
import type { LogId } from '../../log/ids';
import { logSchema } from '../../log/validity';
import { checksum } from '../packet/bytes';
import { Refusal } from '../../input/refusal';
import type { RelayAccess } from './keys';

export interface Invitation {
  party: LogId;
  access: RelayAccess;
}

const ROUTE = '/invite/';
const CHECK_END = 4;
const KEY_END = CHECK_END + 32;
const LOCK_END = KEY_END + 16;

const names = v.tuple([
  v.pipe(logSchema, v.startsWith('party:')),
  v.pipe(v.string(), v.regex(/^wss?:\/\//), v.url()),
]);

export function invitationLink(appUrl: string, { party, access }: Invitation): string {
  const { key, lock, url } = access;
  const body = concatBytes(hex.decode(key + lock), utf8.decode(`${party} ${url}`));
  return `${appUrl}#${ROUTE}${base64urlnopad.encode(concatBytes(hex.decode(checksum(body)), body))}`;
}

/** The app's own route for an invitation that is somewhere in this scanned or pasted text. */
export function invitationPath(text: string): string | undefined {
  return /#(\/invite\/[\w-]*(\/screen)?)/.exec(text)?.[1];
}

/** `code` is what follows the route. Throws a `Refusal`. */
export function readInvitation(code: string): Invitation {
  try {
    // A chat app may take the full stop after a link for a part of it.
    const bytes = base64urlnopad.decode(code.replace(/[^\w-].*/s, ''));
    const part = (start: number, end: number): string => hex.encode(bytes.subarray(start, end));
    v.assert(v.literal(checksum(bytes.subarray(CHECK_END))), part(0, CHECK_END).toUpperCase());
    const [party, url] = v.parse(names, utf8.encode(bytes.subarray(LOCK_END)).split(' '));
    return { party, access: { url, key: part(CHECK_END, KEY_END), lock: part(KEY_END, LOCK_END) } };
  } catch {
    throw new Refusal(
      'This invitation is cut off or mistyped. Scan it again, or copy the whole link.',
    );
  }
}
