import { cipherOf, passOf, type Cipher, type RelayAccess } from './keys';
import { isDenial, type Denial, type DeviceMessage, type RelayMessage } from './protocol';

export interface ConnectionEvents {
  /** The relay has let the device in. From the start, it may hold less than it did before. */
  onEntered?(isFromStart: boolean): void;
  /** Packets that the relay has stored, oldest first. `own` is the one among them that was last sent. */
  onPackets?(packets: Uint8Array[], cursor: string, own?: Uint8Array): void;
  /** Everything in the room has been given, and packets can be sent. */
  onReady?(): void;
  /** The line is down. It is tried again by itself, unless the room was retired. */
  onLost?(denial?: Denial): void;
  /** The relay did not store the last packet. */
  onRefused?(denial: Denial): void;
  /** What another connection in the room has said, or nothing when it has gone. */
  onPresence?(seat: string, packet?: Uint8Array): void;
  onBeat?(): void;
  /** What the GM left in a room on closing it. `onLost('retired')` follows. */
  onFarewell?(packet: Uint8Array): void;
}

const MESSAGE_TOO_BIG = 1009;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8_000;
/** A device that is catching up gets large messages, which take a while on a slow line. */
const DOWNLOAD_MS = 120_000;
const CONNECT_MS = 5_000;
/** A dead line or a relay that hangs leaves the socket open, so a quiet relay is asked for a beat. */
const QUIET_MS = 2_000;
const ANSWER_MS = 3_000;
const SLOWEST_BYTES_PER_MS = 10;

/** One device's encrypted line to one room. It moves bytes, and knows nothing of what they say. */
export class RelayConnection {
  isReady = false;
  private readonly packets: Cipher;
  private readonly presence: Cipher;
  private readonly handover: Cipher;
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private hasAsked = false;
  /** The last packet sent, until it has come back. A beat that is asked for must wait behind it. */
  private travelling?: string;
  private hasEntered = false;
  private failures = 0;
  private isClosed = false;

  /** Only the packets after `cursor` are fetched. */
  constructor(
    private readonly access: RelayAccess,
    private readonly events: ConnectionEvents,
    private cursor = '',
  ) {
    this.packets = cipherOf(access.key, 'packets');
    this.presence = cipherOf(access.key, 'presence');
    this.handover = cipherOf(access.key, 'handover');
    this.connect();
  }

  /** Whether it is ready, and the last packet has been stored or refused. */
  get isFree(): boolean {
    return this.isReady && !this.travelling;
  }

  /** Nothing is queued: what has not come back when the line drops must be sent again. */
  send(packet: Uint8Array): void {
    if (!this.isReady) return;
    this.travelling = this.packets.seal(packet);
    this.post('add', this.travelling);
  }

  /** For the devices that are in the room now. The relay does not keep it. */
  say(packet: Uint8Array): void {
    if (this.hasEntered) this.post('say', this.presence.seal(packet));
  }

  /** Empties the room and closes it for good. The answer is `onLost('retired')`. */
  retire(farewell: Uint8Array): void {
    this.post('retire', this.access.ownerSecret ?? '', this.handover.seal(farewell));
  }

  /** After sleep a socket can look open and be dead, so ask for a beat, or retry at once. */
  wake(): void {
    if (this.isClosed) return;
    if (!this.socket) this.connect();
    else if (this.isReady) this.askForBeat();
  }

  close(): void {
    this.isClosed = true;
    this.disconnect();
  }

  private connect(): void {
    const socket = (this.socket = new WebSocket(this.access.url));
    const { proof, lock } = passOf(this.access);
    socket.addEventListener('open', () => this.post('enter', proof, lock, this.cursor));
    socket.addEventListener('message', ({ data }) => {
      if (socket === this.socket) this.read(String(data).split(' ') as RelayMessage);
    });
    socket.addEventListener('close', ({ code, reason }) => {
      if (socket !== this.socket) return;
      this.lose(code === MESSAGE_TOO_BIG ? 'too-big' : isDenial(reason) ? reason : undefined);
    });
    this.ifSilentFor(CONNECT_MS * (1 + Math.min(this.failures, 3)), () => this.lose());
  }

  private read(message: RelayMessage): void {
    if (message[0] === 'ready') this.isReady = true;
    if (this.isReady) this.ifSilentFor(QUIET_MS, () => this.askForBeat());
    else this.ifSilentFor(DOWNLOAD_MS, () => this.lose());
    const wasAsked = this.hasAsked;
    this.hasAsked = false;
    switch (message[0]) {
      case 'entered':
        this.hasEntered = true;
        if (message[1] === 'start') this.cursor = '';
        return this.events.onEntered?.(message[1] === 'start');
      case 'packets': {
        const lines = message[2].split('\n');
        const opened = lines.map((line) => this.packets.open(line));
        const own = opened.find((_, index) => lines[index] === this.travelling);
        if (own) this.travelling = undefined;
        this.cursor = message[1];
        return this.events.onPackets?.(
          opened.filter((packet) => packet !== undefined),
          this.cursor,
          own,
        );
      }
      case 'ready':
        this.failures = 0;
        return this.events.onReady?.();
      case 'refused':
        this.travelling = undefined;
        return this.events.onRefused?.(isDenial(message[1]) ? message[1] : 'bad-message');
      case 'said':
        return this.events.onPresence?.(message[1], this.presence.open(message[2]));
      case 'left':
        return this.events.onPresence?.(message[1]);
      case 'farewell': {
        const packet = this.handover.open(message[1]);
        return packet && this.events.onFarewell?.(packet);
      }
      case 'beat':
        this.post('pong');
        return wasAsked ? undefined : this.events.onBeat?.();
    }
  }

  private askForBeat(): void {
    this.hasAsked = true;
    this.post('ping');
    this.ifSilentFor(ANSWER_MS + (this.travelling?.length ?? 0) / SLOWEST_BYTES_PER_MS, () =>
      this.lose(),
    );
  }

  private post(...message: DeviceMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(message.join(' '));
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    this.isReady = this.hasEntered = false;
    this.travelling = undefined;
    socket?.close();
  }

  private lose(denial?: Denial): void {
    this.disconnect();
    if (denial === 'retired') {
      this.close();
    } else {
      // Spread out, so that a relay that restarts is not met by every device at once.
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS);
      this.ifSilentFor(delay * (0.5 + Math.random() / 2), () => this.connect());
    }
    this.events.onLost?.(denial);
  }

  /** There is one timer, so this replaces whatever was to happen. */
  private ifSilentFor(delayMs: number, task: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, delayMs);
  }
}
