const MEGABYTE = 2 ** 20;

/** Explained for hosts in docs/hosting.md. The size of a message is fixed by the protocol. */
export const LIMITS = {
  partyBytes: 32 * MEGABYTE,
  /** The parties that have a device connected, together. */
  openBytes: 512 * MEGABYTE,
  parties: 500,
  /** A full relay makes room by dropping a party that nobody has opened for this long. */
  idleDays: 180,
  devicesPerParty: 32,
  sockets: 4_000,
  messagesPerTenSeconds: 500,
  socketsPerAddress: 100,
  connectsPerAddressPerMinute: 300,
  newPartiesPerAddressPerDay: 20,
};

export type Limits = typeof LIMITS;

/** Counts uses by name, and forgets them all at the end of each period. */
export class Allowance {
  private readonly used = new Map<string, number>();
  private periodEnd = 0;

  constructor(
    private readonly most: number,
    private readonly periodMs: number,
  ) {}

  take(name = ''): boolean {
    const now = performance.now();
    if (now >= this.periodEnd) {
      this.used.clear();
      this.periodEnd = now + this.periodMs;
    }
    const count = (this.used.get(name) ?? 0) + 1;
    this.used.set(name, count);
    return count <= this.most;
  }
}
