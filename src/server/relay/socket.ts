import { IncomingMessage, MessageType } from '@hocuspocus/server';
import { WebSocket } from 'ws';
import { isRoom, type Denial } from '../../sync/relay/protocol';
import type { Allowance } from './limits';

const POLICY_VIOLATION = 1008;
const ASK_FOR_ROOM = 0;
/** Of what the relay needs, only a packet is larger than this. */
const SMALL_MESSAGE_BYTES = 1024;

type Verdict = 'pass' | 'ignore' | Denial;

/**
 * A socket that lets through only what a device has reason to send. Hocuspocus by itself queues
 * any amount before authentication, serves any number of rooms on a socket, and lets it broadcast.
 */
export class GuardedSocket extends WebSocket {
  messages?: Allowance;
  /** Set once the device has shown its pass. */
  isAdmitted = false;
  private room?: string;
  private hasAskedForRoom = false;
  /** Hocuspocus emits a queued message a second time. */
  private readonly passed = new WeakSet<Uint8Array>();

  refuse(denial: Denial): void {
    this.close(POLICY_VIOLATION, denial);
  }

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event === 'message') {
      const data = details[0] as Uint8Array;
      if (this.readyState !== WebSocket.OPEN) return false;
      const verdict = this.passed.has(data) ? 'pass' : this.judge(data);
      if (verdict !== 'pass') {
        if (verdict !== 'ignore') this.refuse(verdict);
        return false;
      }
      if (data.length <= SMALL_MESSAGE_BYTES) this.passed.add(data);
    }
    return super.emit(event, ...details);
  }

  private judge(data: Uint8Array): Verdict {
    if (!this.messages?.take()) return 'too-fast';
    try {
      return this.judgeMessage(new IncomingMessage(data), data.length <= SMALL_MESSAGE_BYTES);
    } catch {
      return 'bad-message';
    }
  }

  private judgeMessage(message: IncomingMessage, isSmall: boolean): Verdict {
    const room = message.readVarString();
    const type: MessageType = message.readVarUint();

    if (this.room === undefined) {
      this.room = room;
      return type === MessageType.Auth && isSmall && isRoom(room) ? 'pass' : 'bad-message';
    }
    if (room !== this.room) return 'bad-message';

    switch (type) {
      case MessageType.Stateless:
        return this.isAdmitted ? 'pass' : 'wrong-key';
      case MessageType.Sync:
        // Only the relay changes the document, and it sends the whole of it once to a socket.
        if (message.readVarUint() !== ASK_FOR_ROOM || this.hasAskedForRoom) return 'ignore';
        this.hasAskedForRoom = true;
        return isSmall ? 'pass' : 'bad-message';
      case MessageType.Awareness:
        // The provider repeats the whole table's presence back, which the relay already knows.
        return isSmall ? 'pass' : 'ignore';
      case MessageType.CLOSE:
        return isSmall ? 'pass' : 'bad-message';
      default:
        return 'bad-message';
    }
  }
}
