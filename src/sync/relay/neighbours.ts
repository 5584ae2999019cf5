import type { LogId } from '../../log/ids';
import { isRemoved } from '../../store/queries/devices';
import { useStore } from '../../store/state';
import { noteClock } from '../clocks';
import type { Packet } from '../packet';
import { setLive } from '../presence';
import { Receipts } from '../receipts';
import { noteSender } from '../sender';
import { BEAT_MS } from './protocol';

/** A device speaks at every beat, so one that has missed two is asleep or cut off. */
const SILENCE_MS = 2.5 * BEAT_MS;

interface Neighbour {
  device: string;
  receipts: Receipts;
  timer?: ReturnType<typeof setTimeout>;
}

/** The other devices that are in a room just now, and which of them are live. */
export class Neighbours {
  private readonly bySeat = new Map<string, Neighbour>();
  private isInDoubt = false;

  constructor(private readonly party: LogId) {}

  has(seat: string): boolean {
    return this.bySeat.has(seat);
  }

  hear(seat: string, packet: Packet): void {
    const { party } = this;
    const { from: device } = packet;
    const neighbour = this.bySeat.get(seat) ?? {
      device,
      receipts: new Receipts(party, () => this.show()),
    };
    this.bySeat.set(seat, neighbour);
    clearTimeout(neighbour.timer);
    neighbour.timer = setTimeout(() => this.forget(seat), SILENCE_MS);

    // This device's other tab has a seat too.
    if (device === useStore.getState().device || isRemoved(party, device)) return;
    noteClock(packet, 'live');
    noteSender(party, packet, Date.now());
    neighbour.receipts.check(packet.versions);
  }

  /** Call after each change that is stored on this device. */
  check(): void {
    for (const { receipts } of this.bySeat.values()) receipts.check();
  }

  /** While the relay does not answer, nobody is live through it. */
  setInDoubt(isInDoubt: boolean): void {
    this.isInDoubt = isInDoubt;
    this.show();
  }

  forget(seat: string): void {
    const neighbour = this.bySeat.get(seat);
    clearTimeout(neighbour?.timer);
    neighbour?.receipts.close();
    this.bySeat.delete(seat);
    this.show();
  }

  forgetAll(): void {
    for (const seat of this.bySeat.keys()) this.forget(seat);
  }

  private show(): void {
    const live = [...this.bySeat.values()].filter(
      ({ receipts }) => receipts.isLive && !this.isInDoubt,
    );
    setLive(
      this.party,
      'relay',
      live.map(({ device }) => device),
    );
  }
}
