import { fromNewerVersion, fromOlderVersion } from '../../input/refusal';

/** The first byte of whatever a code, a file or a link carries. Up to 0.2.0, pairing used 1 and 2. */
export const MessageKind = { packet: 3, offer: 4, answer: 5 } as const;

export function messageKindOf([first = 0]: Uint8Array): keyof typeof MessageKind {
  switch (first) {
    case MessageKind.offer:
      return 'offer';
    case MessageKind.answer:
      return 'answer';
    case MessageKind.packet:
      return 'packet';
    default:
      throw first === 1 || first === 2 ? fromOlderVersion() : fromNewerVersion();
  }
}
