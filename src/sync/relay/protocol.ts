// What a device and the relay agree on. The relay imports nothing else from the app.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Where the relay listens, relative to the app. */
export const RELAY_PATH = 'relay';
/** Tells the app that its host is a relay, and at which addresses phones can reach it. */
export const ADDRESSES_PATH = 'relay.json';

export const MAX_MESSAGE_BYTES = 2 ** 20;
/** What fits in a message once it is sealed and in base64. */
export const MAX_PACKET_BYTES = 750_000;

/** How often the relay asks each device whether it is still there. */
export const BEAT_MS = 10_000;

// A message is text: a verb and its words, with a space between each. Sealed bytes are in base64.

export type DeviceMessage =
  /** The first message. The cursor is the last one that the device was given, or empty. */
  | [verb: 'enter', proof: string, lock: string, cursor: string]
  /** Stores a packet at the end of the room. Nothing in a room is ever changed. */
  | [verb: 'add', sealed: string]
  /** Passes a packet to the devices that are in the room now, and does not store it. */
  | [verb: 'say', sealed: string]
  /** Erases the room and closes it for good. Whoever comes later is given only the farewell. */
  | [verb: 'retire', ownerSecret: string, farewell: string]
  /** Asks for a beat. */
  | [verb: 'ping']
  /** Answers a beat. */
  | [verb: 'pong'];

export type RelayMessage =
  /** `start` means that the cursor was empty, or does not fit what the room now holds. */
  | [verb: 'entered', from: 'cursor' | 'start']
  /** The next stored packets, one on each line, and the cursor that follows them. */
  | [verb: 'packets', cursor: string, lines: string]
  /** Every packet stored so far has been sent. */
  | [verb: 'ready']
  | [verb: 'refused', denial: Denial]
  /** A seat names one connection, for as long as it lasts. */
  | [verb: 'said', seat: string, sealed: string]
  | [verb: 'left', seat: string]
  | [verb: 'farewell', sealed: string]
  | [verb: 'beat'];

/** Why a relay turns a device away or does not store its packet. Each leaves the changes to be sent again. */
export const DENIAL_MESSAGES = {
  retired: 'This invitation no longer works. Ask the GM for a new invitation.',
  'wrong-key': 'The server did not accept this party’s key. Ask the GM for a new invitation.',
  'bad-message':
    'This device and the server run different versions of Fleshwound. Update the older one.',
  'too-big': 'One change is too large for the server. Pass it on by file, or by a live link.',
  'too-fast': 'The server asked this device to slow down. It will try again shortly.',
  'too-many-devices':
    'Too many devices are on the server. Close the app on one that is not in use.',
  'party-full':
    'This party has filled its space on the server. The GM can make a new invitation, which packs it smaller.',
  'relay-full': 'The server has no room for this party just now. Tell whoever runs it.',
  'disk-failed': 'The server cannot write to its disk. Tell whoever runs it.',
};

export type Denial = keyof typeof DENIAL_MESSAGES;

export function isDenial(text: string): text is Denial {
  return Object.hasOwn(DENIAL_MESSAGES, text);
}

/** What a device shows to enter a room. */
export interface Pass {
  /** Derived from the party key, which it does not reveal. */
  proof: string;
  /** The hash of a secret that only the GM's device holds. */
  lock: string;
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
