import { sum } from '../../engine/numbers';

/** A room this small is stored sooner than the GM could answer. */
const SMALL_ROOM_BYTES = 100_000;
const PATIENCE_MS = 1_500;

/**
 * Decides when a device that is new to a party starts to store its room: once it has borrowed the
 * sheets from the GM, or else once it has the whole room. Part of a room would show old sheets.
 */
export class Newcomer {
  private hasRoom = false;
  private hasAnswer = false;

  constructor(private readonly start: () => void) {}

  wasAnswered(hasParty: boolean): void {
    this.hasAnswer = true;
    if (hasParty || this.hasRoom) this.start();
  }

  hasReadRoom(packets: Uint8Array[]): void {
    this.hasRoom = true;
    const isSmall = sum(packets.map(({ length }) => length)) < SMALL_ROOM_BYTES;
    if (isSmall || this.hasAnswer) this.start();
    else setTimeout(this.start, PATIENCE_MS);
  }
}
