import type { LogId } from '../../log/ids';
import { isRemoved } from '../../store/queries/devices';
import { useStore } from '../../store/state';
import type { Packet } from '../packet';
import { Receipts } from '../receipts';
import { meetSender } from '../sender';
import { BEAT_MS } from './protocol';

/** A device speaks at every beat, so one that has missed two is asleep or cut off. */
const SILENCE_MS = 2.5 * BEAT_MS;

interface Neighbour {
  receipts: Receipts;
  timer?: ReturnType<typeof setTimeout>;
}

/** The other devices that are in a room just now. */
export class Neighbours {
  private readonly bySeat = new Map<string, Neighbour>();

  constructor(private readonly party: LogId) {}

  has(seat: string): boolean {
    return this.bySeat.has(seat);
  }

  /** Throws a `Refusal` for a device that must update. */
  hear(seat: string, packet: Packet): void {
    const { party } = this;
    const neighbour = this.bySeat.get(seat) ?? { receipts: new Receipts(party) };
    this.bySeat.set(seat, neighbour);
    clearTimeout(neighbour.timer);
    neighbour.timer = setTimeout(() => this.forget(seat), SILENCE_MS);

    // This device's other tab has a seat too.
    if (packet.from === useStore.getState().device || isRemoved(party, packet.from)) return;
    meetSender(party, packet, 'live');
    neighbour.receipts.hear(packet);
  }

  forget(seat: string): void {
    const neighbour = this.bySeat.get(seat);
    clearTimeout(neighbour?.timer);
    neighbour?.receipts.close();
    this.bySeat.delete(seat);
  }

  forgetAll(): void {
    for (const seat of this.bySeat.keys()) this.forget(seat);
  }
}
