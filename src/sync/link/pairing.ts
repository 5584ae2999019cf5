// The player's device offers and the GM's answers, so each phone has a code of its own and a whole
// table can hold theirs up at once.
import { concatBytes } from '@noble/hashes/utils.js';
import { hex } from '@scure/base';
import { Refusal } from '../../input/refusal';
import type { LogId } from '../../log/ids';
import { checksum } from '../packet/bytes';
import { MessageKind } from '../packet/message';
import type { Partner } from '../session';
import { Connection, makeCertificate } from './connection';
import { causeOfFailure } from './diagnosis';
import { packEndpoint, unpackEndpoint, type Endpoint } from './endpoint';
import { startLink } from './links';

/** On a network that works, it takes well under a second. */
const CONNECT_MS = 6_000;
/** Time for the player to turn their phone round and scan the answer. */
const SCAN_MS = 20_000;

export interface PairingEvents {
  /** Gives the pairing up. A link that has come up by then stays. */
  signal: AbortSignal;
  onMet: (partner: Partner) => void;
  /** Nothing has happened for a while, and this is the likely cause. It may still connect. */
  onStuck: (cause: string) => void;
}

export interface Offer {
  code: Uint8Array;
  /** Throws a `Refusal` for the answer to another offer. */
  accept: (answerCode: Uint8Array) => Promise<void>;
}

/** Throws a `Refusal` that says why, where this device can have no link at all. */
export async function offerLink(events: PairingEvents): Promise<Offer> {
  const { connection, local } = await prepare(events.signal);
  const code = concatBytes(Uint8Array.of(MessageKind.offer), packEndpoint(local));
  const header = answerHeader(code);

  async function accept(answerCode: Uint8Array): Promise<void> {
    if (header.some((byte, index) => byte !== answerCode[index])) {
      throw new Refusal(
        'That reply is for another phone, or for an earlier code. Let the GM scan your code first.',
      );
    }
    const answer = unpackEndpoint(answerCode.subarray(header.length));
    if (connection.remote) return;
    watch(connection, local, undefined, events);
    await connection.accept(answer);
  }
  return { code, accept };
}

/** Gives the code to show. Throws as `offerLink` does. */
export async function answerOffer(
  offerCode: Uint8Array,
  party: LogId,
  events: PairingEvents,
): Promise<Uint8Array> {
  const { connection, local } = await prepare(events.signal, unpackEndpoint(offerCode.subarray(1)));
  watch(connection, local, party, events);
  return concatBytes(answerHeader(offerCode), packEndpoint(local));
}

function answerHeader(offerCode: Uint8Array): Uint8Array {
  return Uint8Array.of(MessageKind.answer, ...hex.decode(checksum(offerCode)));
}

/** A connection that waits for the other device, as the answer to its offer if there is one. */
async function prepare(
  signal: AbortSignal,
  offer?: Endpoint,
): Promise<{ connection: Connection; local: Endpoint }> {
  let connection: Connection | undefined;
  try {
    connection = new Connection(await makeCertificate());
    const local = await (offer ? connection.answer(offer) : connection.offer());
    if (local.addresses.length === 0) throw new Refusal(await causeOfFailure([], []));
    signal.throwIfAborted();
    signal.addEventListener('abort', () => connection?.hasOpened || connection?.close());
    return { connection, local };
  } catch (error) {
    connection?.close();
    if (error instanceof Refusal) throw error;
    throw new Refusal('This browser has no live links, or they are turned off.');
  }
}

function watch(
  connection: Connection,
  local: Endpoint,
  party: LogId | undefined,
  { signal, onMet, onStuck }: PairingEvents,
): void {
  const link = startLink(connection, party, onMet);
  signal.addEventListener('abort', () => connection.hasOpened || link.abort());
  async function check(): Promise<void> {
    const cause = await causeOfFailure(local.addresses, connection.remote?.addresses ?? []);
    if (!connection.hasOpened && !signal.aborted) onStuck(cause);
  }
  setTimeout(() => void check(), party ? SCAN_MS : CONNECT_MS);
}
