import { concatBytes } from '@noble/hashes/utils.js';
import { LIMITS } from '../../input/limits';
import {
  candidatesOf,
  readDescription,
  withCredentials,
  writeDescription,
  type Credentials,
  type Endpoint,
} from './endpoint';

/** Every browser takes messages of this size. */
const CHUNK_BYTES = 16 * 1024;
/** A channel closes itself when too much is waiting in it, so the rest waits here. */
const BUFFER_BYTES = 1024 * 1024;
const MORE_FOLLOWS = 0;
const LAST_CHUNK = 1;
/** Local addresses are known at once, but a browser with no network may never say that it is done. */
const GATHER_MS = 2_000;

export function makeCertificate(): Promise<RTCCertificate> {
  const algorithm: EcKeyGenParams = { name: 'ECDSA', namedCurve: 'P-256' };
  return RTCPeerConnection.generateCertificate(algorithm);
}

/** One WebRTC connection, which carries whole messages of any allowed size in order. */
export class Connection {
  onOpen?: () => void;
  /** Called for each chunk, so that a long message does not look like silence. */
  onSignOfLife?: () => void;
  onMessage?: (message: Uint8Array) => void;
  onClose?: () => void;
  remote?: Endpoint;
  hasOpened = false;

  private readonly peer: RTCPeerConnection;
  private readonly channel: RTCDataChannel;
  private readonly outgoing: Uint8Array<ArrayBuffer>[] = [];
  private incoming: Uint8Array[] = [];
  private incomingBytes = 0;

  constructor(readonly certificate: RTCCertificate) {
    // With no STUN or TURN server, nothing but the other device is ever contacted.
    this.peer = new RTCPeerConnection({ iceServers: [], certificates: [certificate] });
    this.channel = this.peer.createDataChannel('fleshwound', { negotiated: true, id: 0 });
    this.channel.binaryType = 'arraybuffer';
    this.channel.bufferedAmountLowThreshold = BUFFER_BYTES / 2;
    this.channel.addEventListener('open', () => {
      this.hasOpened = true;
      this.onOpen?.();
    });
    this.channel.addEventListener('close', () => this.onClose?.());
    this.channel.addEventListener('bufferedamountlow', () => this.flush());
    this.channel.addEventListener('message', (event: MessageEvent<ArrayBuffer>) =>
      this.receive(new Uint8Array(event.data)),
    );
  }

  /** Whether the other device is answering, even if the handshake is not over. */
  get isReaching(): boolean {
    const { iceConnectionState, connectionState } = this.peer;
    return ['connected', 'completed'].includes(iceConnectionState) && connectionState !== 'failed';
  }

  async offer(): Promise<Endpoint> {
    await this.peer.setLocalDescription(await this.peer.createOffer());
    return this.gather();
  }

  /** `agreed` is for answering a standby, which was told our credentials in advance. */
  async answer(offer: Endpoint, agreed?: Credentials): Promise<Endpoint> {
    this.remote = offer;
    await this.peer.setRemoteDescription(writeDescription('offer', offer));
    const { sdp = '' } = await this.peer.createAnswer();
    await this.peer.setLocalDescription({
      type: 'answer',
      sdp: agreed ? withCredentials(sdp, agreed) : sdp,
    });
    return this.gather();
  }

  async accept(answer: Endpoint): Promise<void> {
    this.remote = answer;
    await this.peer.setRemoteDescription(writeDescription('answer', answer));
  }

  /** A browser gives up on an address after some seconds of silence. This makes it try again. */
  knock(): void {
    for (const candidate of this.remote ? candidatesOf(this.remote) : []) {
      // A connection that is past mending refuses, and the standby is being tried as well.
      this.peer.addIceCandidate({ candidate, sdpMid: '0' }).catch(() => undefined);
    }
  }

  send(message: Uint8Array): void {
    for (let start = 0; start < message.length; start += CHUNK_BYTES) {
      const end = start + CHUNK_BYTES;
      const mark = end < message.length ? MORE_FOLLOWS : LAST_CHUNK;
      this.outgoing.push(concatBytes(Uint8Array.of(mark), message.subarray(start, end)));
    }
    this.flush();
  }

  close(): void {
    this.onOpen = this.onSignOfLife = this.onMessage = this.onClose = undefined;
    this.peer.close();
  }

  private async gather(): Promise<Endpoint> {
    await new Promise<void>((resolve) => {
      const check = (): void => {
        if (this.peer.iceGatheringState === 'complete') resolve();
      };
      this.peer.addEventListener('icegatheringstatechange', check);
      setTimeout(resolve, GATHER_MS);
      check();
    });
    return readDescription(this.peer.localDescription?.sdp ?? '');
  }

  private flush(): void {
    while (this.channel.readyState === 'open' && this.channel.bufferedAmount < BUFFER_BYTES) {
      const chunk = this.outgoing.shift();
      if (!chunk) return;
      this.channel.send(chunk);
    }
  }

  private receive(chunk: Uint8Array): void {
    this.onSignOfLife?.();
    this.incoming.push(chunk.subarray(1));
    this.incomingBytes += chunk.length - 1;
    if (this.incomingBytes > LIMITS.packedBytes + CHUNK_BYTES) {
      this.incoming = [];
      this.onClose?.();
      this.close();
    } else if (chunk[0] === LAST_CHUNK) {
      const message = concatBytes(...this.incoming);
      this.incoming = [];
      this.incomingBytes = 0;
      this.onMessage?.(message);
    }
  }
}
