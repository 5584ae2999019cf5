import { keysOf } from '../../engine/fields';
import { fromNewerVersion, fromOlderVersion } from '../../input/refusal';

/** The first byte of whatever a code, a file or a link carries. Up to 0.2.0, pairing used 1 and 2. */
export const MessageKind = { packet: 3, offer: 4, answer: 5 } as const;

export function messageKindOf([first = 0]: Uint8Array): keyof typeof MessageKind {
  const kind = keysOf(MessageKind).find((each) => MessageKind[each] === first);
  if (!kind) throw first === 1 || first === 2 ? fromOlderVersion() : fromNewerVersion();
  return kind;
}
