// Every member knows a room's key, so the next key cannot be sent under it. Each device has a key
// pair of its own instead, and the GM seals the next key separately for each one that stays.
import { x25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { utf8 } from '@scure/base';
import type { LogId } from '../../log/ids';
import { writeSetting } from '../../store/commands/settings';
import { phonesOf, removedDevices } from '../../store/queries/devices';
import { entriesAbout } from '../../store/queries/shared';
import { readSetting, type Setting } from '../../store/settings';
import { tableNow, useStore } from '../../store/state';
import { partyRecordOrDeleted } from '../../table/views';
import { takePacket } from '../gate';
import { readPacket, writePacket } from '../packet';
import { peerOf } from '../presence';
import { signature } from '../sender';
import { cipherOf, type Cipher, type RelayAccess } from './keys';

/** In hexadecimal. */
interface KeyPair {
  secretKey: string;
  publicKey: string;
}

const deviceKeys: Setting<KeyPair | undefined> = { key: 'deviceKeys', initial: undefined };

/** Made on first use. */
export function ownKeys(): KeyPair {
  const stored = readSetting(deviceKeys);
  if (stored) return stored;
  const { secretKey, publicKey } = x25519.keygen();
  const made = { secretKey: bytesToHex(secretKey), publicKey: bytesToHex(publicKey) };
  void writeSetting(deviceKeys, made);
  return made;
}

/** The cipher that only this device and one other share, or nothing if their key is no true key. */
function cipherWith(publicKey = ''): Cipher | undefined {
  try {
    const secret = x25519.getSharedSecret(hexToBytes(ownKeys().secretKey), hexToBytes(publicKey));
    return cipherOf(bytesToHex(secret), 'handover');
  } catch {
    return undefined;
  }
}

/** What the GM leaves in a closed room: who was removed, and the next key for all the others. */
export async function writeFarewell(party: LogId, next?: RelayAccess): Promise<Uint8Array> {
  const entries = await entriesAbout(party, removedDevices(party));
  const handover: Record<string, string> = {};
  for (const device of phonesOf(party)) {
    const cipher = cipherWith(peerOf(party, device).publicKey);
    if (next && cipher) handover[device] = cipher.seal(utf8.decode(`${next.key} ${next.lock}`));
  }
  return writePacket({ party, ...signature(), publicKey: ownKeys().publicKey, handover, entries });
}

/** Stores who was removed, and gives the next room's access if this device is to have it. */
export async function takeFarewell(
  party: LogId,
  { url }: RelayAccess,
  message: Uint8Array,
): Promise<RelayAccess | undefined> {
  const packet = readPacket(message);
  const sealed = packet.handover?.[useStore.getState().device];
  const opened = sealed && cipherWith(packet.publicKey)?.open(sealed);
  const [key, lock] = opened ? utf8.encode(opened).split(' ') : [];
  if (key && lock) return { url, key, lock };

  if (partyRecordOrDeleted(tableNow(), party)) await takePacket(party, packet);
  return undefined;
}
