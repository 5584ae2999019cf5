import { mapValues } from '../../../engine/fields';
import { locationInWords, type Location } from './terms';

interface MaimingFacts {
  name: string;
  /** What it costs until it is made good. */
  cost?: string;
  replacement?: string;
}

const FACTS = {
  brain: { name: 'Brain damage' },
  larynx: { name: 'Larynx gone', cost: 'mute', replacement: 'artificial voice' },
  fingers: { name: 'Fingers lost', replacement: 'bionic fingers' },
  arm: { name: 'Arm lost', replacement: 'bionic arm' },
  halfFertile: { name: 'Fertility halved', cost: 'needs a prosthetic', replacement: 'prosthetic' },
  infertile: { name: 'Infertile', cost: 'needs a prosthetic', replacement: 'prosthetic' },
  hip: { name: 'Hip broken', cost: 'no charging, running, sprinting or fleeing until healed' },
  leg: {
    name: 'Leg lost',
    cost: 'can only crawl until healed and given a bionic',
    replacement: 'bionic leg',
  },
};

export type MaimingKind = keyof typeof FACTS;
export const MAIMINGS: Record<MaimingKind, MaimingFacts> = FACTS;
export const MAIMING_NAMES = mapValues(MAIMINGS, ({ name }) => name);

export function isLimb(kind: MaimingKind): boolean {
  return kind === 'arm' || kind === 'leg';
}

/** What the blow that caused it does: "takes the left arm". */
export function lossInWords({ kind, location }: { kind: MaimingKind; location: Location }): string {
  const part = locationInWords(location);
  if (isLimb(kind)) return `takes the ${part}`;
  if (kind === 'fingers') return `takes fingers from the ${part}`;
  return `leaves lasting harm (${MAIMINGS[kind].name.toLowerCase()})`;
}
