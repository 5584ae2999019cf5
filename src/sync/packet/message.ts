import { fromNewerVersion } from '../../input/refusal';

/** The first byte of whatever a code, a file or a link carries. */
export const MessageKind = { offer: 1, answer: 2, packet: 3 } as const;

export function messageKindOf(message: Uint8Array): keyof typeof MessageKind {
  switch (message[0]) {
    case MessageKind.offer:
      return 'offer';
    case MessageKind.answer:
      return 'answer';
    case MessageKind.packet:
      return 'packet';
    default:
      throw fromNewerVersion();
  }
}
