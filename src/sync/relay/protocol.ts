// What a device and the relay agree on. The relay imports nothing else from the app.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Where the relay listens, relative to the app. */
export const RELAY_PATH = 'relay';
/** Tells the app that its host is a relay, and at which addresses phones can reach it. */
export const ADDRESSES_PATH = 'relay.json';
/** The Yjs map that holds a room's sealed packets, keyed by their order of arrival. */
export const PACKETS = 'packets';

export const MAX_MESSAGE_BYTES = 2 ** 20;
/** What fits in a message once it is sealed and in base64. */
export const MAX_PACKET_BYTES = 750_000;

/** A device writes only through these stateless messages, so a room can only grow. */
export const ADD = 'add ';
export const RETIRE = 'retire ';

/** Why the relay turns a device away, or does not store its packet. */
const DENIALS = [
  'wrong-key',
  'retired',
  'stale',
  'bad-message',
  'too-big',
  'too-fast',
  'too-many-devices',
  'party-full',
  'relay-full',
  'disk-failed',
] as const;

export type Denial = (typeof DENIALS)[number];

export function isDenial(text: string): text is Denial {
  return DENIALS.includes(text as Denial);
}

/** What a device shows to enter a room. */
export interface Pass {
  /** Derived from the party key, which it does not reveal. */
  proof: string;
  /** The hash of a secret that only the GM's device holds. */
  lock: string;
  /** The Yjs client that wrote what the device already has, so that it is sent only the rest. */
  resume?: number;
}

export function writePass({ proof, lock, resume }: Pass): string {
  return [proof, lock, resume].join('.');
}

export function readPass(token: string): Pass {
  const [proof = '', lock = '', resume] = token.split('.');
  return { proof, lock, resume: resume ? Number(resume) : undefined };
}

function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** A room is named by the hash of its pass, so the relay needs no accounts and stores no secret. */
export function roomOf({ proof, lock }: Pass): string {
  return digest(`${proof}.${lock}`);
}

export function isRoom(name: string): boolean {
  return /^[0-9a-f]{64}$/.test(name);
}

export function lockOf(ownerSecret: string): string {
  return digest(ownerSecret).slice(0, 32);
}
