import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES, type Denial, type RelayMessage } from '../../sync/relay/protocol';

const POLICY_VIOLATION = 1008;

let seatCount = 0;

/** One device's connection, and how far it has been sent its room. */
export class Seat {
  readonly name = String(++seatCount);
  heardAt = performance.now();
  /** Where in the room's file the next packet for this device starts. */
  offset = 0;
  /** True while a page is on its way. The next waits for it, so a slow line uses little memory. */
  isBusy = false;
  isReady = false;

  /** `address` is whom the limits count this connection against, if anyone. */
  constructor(
    readonly socket: WebSocket,
    readonly address?: string,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Drops the message if the device is not reading, since it can do without any but a page. */
  tell(...message: RelayMessage): void {
    if (this.socket.bufferedAmount < 2 * MAX_MESSAGE_BYTES) this.socket.send(message.join(' '));
  }

  sendPage(message: RelayMessage, onSent: () => void): void {
    this.isBusy = true;
    this.socket.send(message.join(' '), () => {
      this.isBusy = false;
      if (this.isOpen) onSent();
    });
  }

  turnAway(denial: Denial): void {
    this.socket.close(POLICY_VIOLATION, denial);
  }
}
