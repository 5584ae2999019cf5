/** The ways to attack, and how many hits each gives. */
import type { Mode } from '../../../engine/attacks';
import { keysOf, mapValues } from '../../../engine/fields';
import { tens } from '../../../engine/numbers';
import { counted, signed } from '../../../engine/words';
import type { Characteristic } from '../data/terms';
import type { Weapon } from '../gear';
import { current, traitWith } from '../rules/character';
import type { Sheet } from '../sheet';

interface ModeRules {
  label: string;
  modifier: number;
  /** The hits that a pass gives, before any limit. Without this, one. */
  hits?(degrees: number): number;
  /** The weapon's rate of fire that it uses. */
  rate?: 'semi' | 'full';
  /** The talent that allows it. */
  talent?: 'swiftAttack' | 'lightningAttack';
  /** The modifier to the Willpower test that each target makes against being Pinned. */
  pinning?: number;
  /** It hits with no attack roll, and so with no Degrees of Success. */
  isSure?: boolean;
}

const everySecondDegree = (degrees: number): number => 1 + Math.floor((degrees - 1) / 2);
const everyDegree = (degrees: number): number => degrees;
const suppressing = { modifier: -20, hits: everySecondDegree };

const RULES = {
  single: { label: 'Single', modifier: 10 },
  semi: { label: 'Semi-auto', modifier: 0, hits: everySecondDegree, rate: 'semi' },
  full: { label: 'Full auto', modifier: -10, hits: everyDegree, rate: 'full' },
  charge: { label: 'Charge', modifier: 20 },
  allOut: { label: 'All Out Attack', modifier: 30 },
  swift: {
    label: 'Swift Attack',
    modifier: 0,
    hits: everySecondDegree,
    rate: 'semi',
    talent: 'swiftAttack',
  },
  lightning: {
    label: 'Lightning Attack',
    modifier: -10,
    hits: everyDegree,
    rate: 'full',
    talent: 'lightningAttack',
  },
  called: { label: 'Called shot', modifier: -20 },
  suppressSemi: { label: 'Suppress, semi-auto', ...suppressing, rate: 'semi', pinning: -10 },
  suppressFull: { label: 'Suppress, full auto', ...suppressing, rate: 'full', pinning: -20 },
  spray: { label: 'Spray', modifier: 0, isSure: true },
  /** A blast that missed, where it lands. Its shot has been counted already. */
  stray: { label: 'Stray blast', modifier: 0, isSure: true },
} satisfies Record<string, ModeRules>;

export type ModeId = keyof typeof RULES;
export const MODES: Record<ModeId, ModeRules> = RULES;
export const MODE_NAMES = mapValues(MODES, ({ label }) => label);

export function testedWith({ characteristic, melee }: Weapon): Characteristic {
  if (characteristic !== 'usual') return characteristic;
  return melee ? 'CC' : 'RC';
}

/** The shots of one attack or, in melee, its most hits. */
export function rateOf(id: ModeId, weapon: Weapon, attacker: Sheet): number {
  const { rate, talent } = MODES[id];
  if (!rate) return 1;
  // A melee weapon with a rate of its own strikes that often in anyone's hands.
  const isByTalent = talent && (traitWith(attacker, talent) || weapon[rate] === 0);
  return Math.max(1, isByTalent ? tens(current(attacker, 'CC')) : weapon[rate]);
}

function isOpen(id: ModeId, weapon: Weapon, attacker: Sheet): boolean {
  const { rate, talent } = MODES[id];
  if (id === 'spray' || weapon.spray) return id === 'spray' && weapon.spray;
  if (id === 'stray') return weapon.blast;
  if (id === 'charge' || id === 'allOut') return weapon.melee;
  if (!rate) return !weapon.noSingle || weapon.semi + weapon.full === 0;
  if (!talent) return !weapon.melee && weapon[rate] > 0;
  return weapon.melee && (weapon[rate] > 0 || traitWith(attacker, talent) !== undefined);
}

function detailOf(id: ModeId, weapon: Weapon, attacker: Sheet): string {
  const { modifier, rate, isSure } = MODES[id];
  if (isSure) return 'No roll';
  const most = rateOf(id, weapon, attacker);
  const limit = weapon.melee ? `up to ${counted(most, 'hit')}` : counted(most, 'shot');
  return rate ? `${signed(modifier)} · ${limit}` : signed(modifier);
}

function spreadOf(id: ModeId, { blast, spray }: Weapon): Mode['spread'] {
  if (blast || spray) return 'area';
  if (MODES[id].pinning) return 'random';
  return MODES[id].rate && 'burst';
}

export function modes(weapon: Weapon, attacker: Sheet): Mode[] {
  // The ground does not roll to hit, and nor does someone who was given no skill.
  if (weapon.metres > 0 || (attacker[testedWith(weapon)] === 0 && !weapon.spray)) return [];
  return keysOf(MODES)
    .filter((id) => isOpen(id, weapon, attacker))
    .map((id) => ({
      id,
      label: id === 'single' && weapon.melee ? 'Standard Attack' : MODES[id].label,
      detail: detailOf(id, weapon, attacker),
      action: 'strike',
      input: { mode: id },
      spread: spreadOf(id, weapon),
      needsLocation: id === 'called',
      rare: id === 'called' || MODES[id].pinning !== undefined,
      hidden: id === 'stray',
    }));
}
