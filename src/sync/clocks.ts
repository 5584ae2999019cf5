/** Measures how far another device's clock is from this one's, so that a wrong clock does no harm. */
import { writeSetting } from '../store/commands/settings';
import { readSetting } from '../store/settings';
import { clockLeads } from '../store/storage/settling';
import type { Packet } from './packet';

/** How long a packet may take to arrive. A difference that is smaller than this says nothing. */
const DELAYS_MS = { live: 3000, camera: 120_000 };

/** Call before the packet's entries are stored, since they are settled at once. */
export function noteClock({ from, sentAt }: Packet, way: keyof typeof DELAYS_MS): void {
  if (sentAt === undefined) return;
  const leads = readSetting(clockLeads);
  const known = Object.hasOwn(leads, from) ? (leads[from] as number) : 0;
  const lead = sentAt - Date.now();
  // A delay can only make a clock look slow.
  const isAsKnown = lead <= known + DELAYS_MS.live && lead >= known - DELAYS_MS[way];
  if (!isAsKnown) void writeSetting(clockLeads, { ...leads, [from]: lead });
}
