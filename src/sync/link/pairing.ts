// The player's device offers and the GM's answers, so each phone has a code of its own and a whole
// table can hold theirs up at once.
import { hex } from '@scure/base';
import { checksum, joinBytes } from '../packet/bytes';
import { MessageKind } from '../packet/message';
import { Refusal } from '../../input/refusal';
import { Connection, makeCertificate } from './connection';
import { FieldReader, packEndpoint, type Endpoint } from './endpoint';

const CHECKSUM_BYTES = 4;
/**
 * Ends an offer or an answer, to agree that the phone starts the encryption handshake. Firefox lets
 * a GM's device reach it before it has scanned the reply. A handshake started then goes unanswered,
 * and is retried ever more slowly, at last 25 seconds apart. Version 0.1.0 ignores this byte.
 */
const PHONE_STARTS = 1;

function saysPhoneStarts(fields: FieldReader): boolean {
  return !fields.isAtEnd && fields.byte() === PHONE_STARTS;
}

/** One side's half of a pairing: the connection that is waiting, and the code to show. */
export interface Pairing {
  connection: Connection;
  local: Endpoint;
  code: Uint8Array;
}

export async function makeOffer(): Promise<Pairing> {
  const connection = new Connection(await makeCertificate());
  const local = await connection.offer();
  return {
    connection,
    local,
    code: joinBytes([
      Uint8Array.of(MessageKind.offer),
      packEndpoint(local),
      Uint8Array.of(PHONE_STARTS),
    ]),
  };
}

export async function answerOffer(offerCode: Uint8Array): Promise<Pairing> {
  const fields = new FieldReader(offerCode.subarray(1));
  const offer = fields.endpoint();
  const doesPhoneStart = saysPhoneStarts(fields);
  const connection = new Connection(await makeCertificate());
  const local = await connection.answer(doesPhoneStart ? { ...offer, role: 'active' } : offer);
  const code = joinBytes([
    Uint8Array.of(MessageKind.answer),
    hex.decode(checksum(offerCode)),
    packEndpoint(local),
    Uint8Array.from(doesPhoneStart ? [PHONE_STARTS] : []),
  ]);
  return { connection, local, code };
}

/** The GM's endpoint, if this code answers our offer and not another phone's. */
export function readAnswer(offerCode: Uint8Array, answerCode: Uint8Array): Endpoint {
  const fields = new FieldReader(answerCode.subarray(1));
  if (hex.encode(fields.bytes(CHECKSUM_BYTES)).toUpperCase() !== checksum(offerCode)) {
    throw new Refusal(
      'wrong-step',
      'That reply is for another phone, or for an earlier code. Let the GM scan your code first.',
    );
  }
  const answer = fields.endpoint();
  return saysPhoneStarts(fields) ? { ...answer, role: 'passive' } : answer;
}
