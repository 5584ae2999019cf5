// Plain JavaScript ciphers, because a page on plain http has no `crypto.subtle`.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { lockOf, type Pass } from './protocol';

/** All that a device needs to use a party's room on a relay. Secrets are in hexadecimal. */
export interface RelayAccess {
  /** The relay's `ws://` or `wss://` address. */
  url: string;
  key: string;
  lock: string;
  /** Only on the device that made the key. It closes the room when the key is changed. */
  ownerSecret?: string;
}

export interface Cipher {
  /** Gives base64. */
  seal(plain: Uint8Array): string;
  /** Gives nothing for bytes that were altered, or sealed with another key. */
  open(sealed: string): Uint8Array | undefined;
}

const KEY_BYTES = 32;

export function createAccess(url: string): RelayAccess {
  const ownerSecret = bytesToHex(randomBytes(KEY_BYTES));
  return { url, key: bytesToHex(randomBytes(KEY_BYTES)), lock: lockOf(ownerSecret), ownerSecret };
}

function derive(key: string, purpose: string): Uint8Array {
  return hkdf(sha256, hexToBytes(key), undefined, utf8ToBytes(`fleshwound ${purpose}`), KEY_BYTES);
}

export function passOf({ key, lock }: RelayAccess): Pass {
  return { proof: bytesToHex(derive(key, 'proof')), lock };
}

export function cipherOf(key: string, purpose: 'packets' | 'presence' | 'handover'): Cipher {
  const cipher = managedNonce(xchacha20poly1305)(derive(key, purpose));
  return {
    seal: (plain) => base64.encode(cipher.encrypt(plain)),
    open(sealed) {
      try {
        return cipher.decrypt(base64.decode(sealed));
      } catch {
        return undefined;
      }
    },
  };
}
