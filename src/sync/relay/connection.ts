import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { base64, utf8 } from '@scure/base';
import { Doc } from 'yjs';
import { cipherOf, passOf, type Cipher, type RelayAccess } from './keys';
import { ADD, isDenial, PACKETS, RETIRE, roomOf, writePass, type Denial } from './protocol';

export interface ConnectionEvents {
  /** The room's packets are about to be given again from the first, and some may be gone. */
  onRestart?(): void;
  /** Packets that the relay has stored, oldest first. A device's own come back too. */
  onPackets?(packets: Uint8Array[]): void;
  /** Everything in the room has been given, and packets can be sent. */
  onReady?(): void;
  /** The link is down. It is tried again by itself, unless the room was retired. */
  onLost?(denial?: Denial): void;
  /** The relay did not store the last packet. */
  onRefused?(denial: Denial): void;
  /** The other devices that are in the room now. */
  onPresence?(devices: string[]): void;
}

const MESSAGE_TOO_BIG = 1009;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8_000;
/** Presence is renewed and echoed every 15 to 18 seconds, so a longer silence is a dead link. */
const SILENCE_MS = 25_000;
/** A whole room comes in one message, which takes a while on a slow line. */
const DOWNLOAD_MS = 120_000;
/** How long the relay gets to answer a new socket, a packet, or a device that has just woken. */
const ANSWER_MS = 5_000;
const SLOWEST_BYTES_PER_MS = 10;

/** One device's encrypted line to one room. It moves bytes, and knows nothing of what they say. */
export class RelayConnection {
  private readonly packets: Cipher;
  private readonly presence: Cipher;
  private document: Doc;
  private provider?: HocuspocusProvider;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private isClosed = false;

  constructor(
    private readonly access: RelayAccess,
    private readonly device: string,
    private readonly events: ConnectionEvents,
  ) {
    this.packets = cipherOf(access, 'packets');
    this.presence = cipherOf(access, 'presence');
    this.document = this.createDocument();
    this.connect();
  }

  get isReady(): boolean {
    return this.provider?.synced ?? false;
  }

  /** Nothing is queued: what has not come back when the link drops must be sent again. */
  send(packet: Uint8Array): void {
    if (!this.isReady) return;
    this.provider?.sendStateless(ADD + base64.encode(this.packets.seal(packet)));
    this.expectMessage(ANSWER_MS + packet.length / SLOWEST_BYTES_PER_MS);
  }

  /** Empties the room and closes it for good. The answer is `onLost('retired')`. */
  retire(): void {
    this.provider?.sendStateless(RETIRE + this.access.ownerSecret);
  }

  /** After sleep a socket can look open and be dead, so ask for an echo, or retry at once. */
  wake(): void {
    if (this.isClosed) return;
    if (!this.provider) return this.connect();
    if (!this.isReady) return;
    this.announce();
    this.expectMessage(ANSWER_MS);
  }

  close(): void {
    this.isClosed = true;
    this.disconnect();
    this.document.destroy();
  }

  private createDocument(): Doc {
    const document = new Doc();
    const room = document.getMap<Uint8Array>(PACKETS);
    room.observe(({ keysChanged }) => {
      const inOrder = [...keysChanged].sort((one, other) => Number(one) - Number(other));
      const opened = inOrder.map((key) => this.packets.open(room.get(key) as Uint8Array));
      this.events.onPackets?.(opened.filter((packet) => packet !== undefined));
    });
    return document;
  }

  // Each attempt has its own provider: the library's retries cannot be stopped once they are due.
  private connect(): void {
    const pass = passOf(this.access);
    const [resume] = this.document.store.clients.keys();
    const provider = new HocuspocusProvider({
      websocketProvider: new HocuspocusProviderWebsocket({
        url: this.access.url,
        messageReconnectTimeout: DOWNLOAD_MS,
      }),
      name: roomOf(pass),
      token: writePass({ ...pass, resume }),
      document: this.document,
      onMessage: () => this.expectMessage(this.isReady ? SILENCE_MS : DOWNLOAD_MS),
      onSynced: () => {
        this.failures = 0;
        this.expectMessage(SILENCE_MS);
        this.announce();
        this.events.onReady?.();
      },
      onStateless: ({ payload }) => isDenial(payload) && this.events.onRefused?.(payload),
      onAwarenessChange: () => this.reportPresence(),
      onClose: ({ event }) => {
        const reason = event.code === MESSAGE_TOO_BIG ? 'too-big' : event.reason;
        if (provider === this.provider) this.lose(isDenial(reason) ? reason : undefined);
      },
    });
    provider.awareness?.setLocalState(null);
    this.provider = provider;
    provider.attach();
    this.expectMessage(ANSWER_MS * (1 + Math.min(this.failures, 3)));
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    const { provider } = this;
    this.provider = undefined;
    provider?.destroy();
    provider?.configuration.websocketProvider.destroy();
  }

  private lose(denial?: Denial): void {
    this.disconnect();
    if (denial === 'stale') {
      this.document.destroy();
      this.document = this.createDocument();
      this.events.onRestart?.();
      return this.connect();
    }

    if (denial === 'retired') {
      this.close();
    } else {
      // Spread out, so that a relay that restarts is not met by every device at once.
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS);
      this.timer = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
    }
    this.events.onLost?.(denial);
  }

  private expectMessage(withinMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), withinMs);
  }

  private announce(): void {
    const device = base64.encode(this.presence.seal(utf8.decode(this.device)));
    this.provider?.awareness?.setLocalState({ device });
  }

  private reportPresence(): void {
    if (!this.provider?.awareness || !this.events.onPresence) return;
    const states = [...this.provider.awareness.getStates().values()];
    const devices = states.flatMap(({ device }) => this.readDevice(device));
    this.events.onPresence(devices.filter((device) => device !== this.device));
  }

  private readDevice(sealed: string): string[] {
    try {
      const device = this.presence.open(base64.decode(sealed));
      return device ? [utf8.encode(device)] : [];
    } catch {
      return [];
    }
  }
}
