// A link to one paired device, which outlives the connections that carry it.
//
// When it falls silent, it knocks at the addresses that it knows. If the other side has reloaded or
// moved, that is not enough, so each side also keeps a spare connection waiting and gives the other
// a standby: all that is needed to answer that spare without a scan.
//
// Both sides may answer a spare at once. The hub takes the first connection that opens and closes
// the rest, and the spoke follows to whichever one the hub speaks on.
import { concatBytes } from '@noble/hashes/utils.js';
import { Connection } from './connection';
import { packEndpoint, unpackEndpoint, type Credentials, type Endpoint } from './endpoint';

const BEAT_MS = 1_000;
/** A channel still says "open" after its network has gone, so only silence shows a dead link. */
const SILENT_BEATS = 3;
const FIRST_RETRY_BEATS = 8;
const LONGEST_RETRY_BEATS = 120;

const HEARTBEAT = 0;
const STANDBY = 1;
const CARGO = 2;

export type Side = 'hub' | 'spoke';

/** Survives a reload in IndexedDB. */
export interface Standby {
  certificate: RTCCertificate;
  offer: Endpoint;
}

/** A spare must know its answer's credentials before there is an answer, so they follow from its own. */
function agreedFor({ iceName, icePassword }: Endpoint): Credentials {
  return { iceName: `${iceName}+`, icePassword: `${icePassword}+` };
}

export interface LinkEvents {
  /** Also called with true when a new connection takes over, as messages may have been lost. */
  onLive(live: boolean): void;
  onMessage(message: Uint8Array): void;
  onStandby(standby: Standby): void;
  /** The link was to start from a standby, and this browser will not answer one. */
  onForbidden(): void;
}

export class Link {
  private current?: Connection;
  private spare?: Connection;
  /** Our answer to the pairing code, or to the other side's spare. */
  private attempt?: Connection;
  private standby?: Standby;
  private live = false;
  private silentBeats = 0;
  private beatsToRetry = 0;
  private retryBeats = FIRST_RETRY_BEATS;
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);

  constructor(
    private readonly side: Side,
    start: Connection | Standby,
    private readonly events: LinkEvents,
  ) {
    if (start instanceof Connection) {
      this.attempt = this.watch(start);
    } else {
      this.standby = start;
      this.mend();
    }
  }

  /** A message sent while the link is down is dropped: the two sides compare notes on its return. */
  send(message: Uint8Array): void {
    if (this.live) this.post(CARGO, message);
  }

  /** For when there is new reason to hope, such as a screen that has just woken. */
  hurry(): void {
    this.beatsToRetry = 0;
    this.retryBeats = FIRST_RETRY_BEATS;
  }

  close(): void {
    clearInterval(this.timer);
    this.closeAllBut(undefined);
    this.live = false;
  }

  private watch(connection: Connection): Connection {
    if (this.side === 'hub') connection.onOpen = () => this.hear(connection);
    connection.onSignOfLife = () => this.hear(connection);
    connection.onMessage = (message) => this.read(connection, message);
    connection.onClose = () => {
      if (connection === this.current) this.fallSilent();
    };
    return connection;
  }

  private hear(connection: Connection): void {
    this.silentBeats = 0;
    if (connection !== this.current) {
      this.closeAllBut(connection);
      this.post(HEARTBEAT);
      // The standby is a bonus: where a browser will not make one, the link still works.
      this.offerSpare(connection).catch(() => undefined);
    } else if (this.live) {
      return;
    }
    this.live = true;
    this.hurry();
    this.events.onLive(true);
  }

  private closeAllBut(kept: Connection | undefined): void {
    for (const other of [this.current, this.spare, this.attempt]) {
      if (other !== kept) other?.close();
    }
    this.current = kept;
    this.spare = this.attempt = this.standby = undefined;
  }

  private async offerSpare({ certificate, remote }: Connection): Promise<void> {
    if (!remote) return;
    const spare = (this.spare = this.watch(new Connection(certificate)));
    const offer = await spare.offer();
    await spare.accept({ fingerprint: remote.fingerprint, ...agreedFor(offer), addresses: [] });
    this.post(STANDBY, packEndpoint(offer));
  }

  private read({ certificate }: Connection, message: Uint8Array): void {
    const body = message.subarray(1);
    if (message[0] === CARGO) {
      this.events.onMessage(body);
    } else if (message[0] === STANDBY) {
      this.standby = { certificate, offer: unpackEndpoint(body) };
      this.events.onStandby(this.standby);
    }
  }

  private post(kind: number, body: Uint8Array = new Uint8Array()): void {
    this.current?.send(concatBytes(Uint8Array.of(kind), body));
  }

  /** Counts beats rather than reading the clock, so a page that was busy does not blame the network. */
  private beat(): void {
    this.post(HEARTBEAT);
    this.silentBeats += 1;
    if (!this.live) this.mend();
    else if (this.silentBeats > SILENT_BEATS) this.fallSilent();
  }

  private fallSilent(): void {
    if (!this.live) return;
    this.live = false;
    this.events.onLive(false);
  }

  private mend(): void {
    this.current?.knock();
    this.attempt?.knock();
    this.beatsToRetry -= 1;
    if (!this.standby || this.beatsToRetry > 0 || this.attempt?.isReaching) return;

    // Only a new connection notices that this device has a new address.
    this.beatsToRetry = this.retryBeats;
    this.retryBeats = Math.min(this.retryBeats * 2, LONGEST_RETRY_BEATS);
    this.attempt?.close();
    this.answerSpare(this.standby).catch((error: Error) => {
      // A browser may forbid an answer whose credentials were rewritten. Other failures can pass.
      if (error.name !== 'InvalidModificationError') return;
      this.standby = undefined;
      if (!this.current) this.events.onForbidden();
    });
  }

  private async answerSpare({ certificate, offer }: Standby): Promise<void> {
    this.attempt = this.watch(new Connection(certificate));
    await this.attempt.answer(offer, agreedFor(offer));
  }
}
