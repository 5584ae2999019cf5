/** Conditions by name, whether the rules know them or the table made them up. */
import { CONDITIONS, CONDITION_NAMES } from '../data/terms';
import type { Play } from '../sheet';

const MOST_STACKS = 99;

export function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

/** Takes stacks away where `change` is negative. Gives the number left. */
export function addStacks(play: Play, name: string, change: number): number {
  const { sheet } = play;
  const usual = CONDITIONS.find((key) => isSameName(CONDITION_NAMES[key], name));
  const other = sheet.others.find((each) => isSameName(each.name, name));
  const before = usual ? sheet.conditions[usual] : (other?.stacks ?? 0);
  const after = Math.min(MOST_STACKS, Math.max(0, before + change));
  if (after === before) return after;

  if (usual) sheet.conditions[usual] = after;
  else if (other) other.stacks = after;
  else sheet.others.push({ id: play.newId(), name, stacks: after });
  sheet.others = sheet.others.filter(({ stacks }) => stacks > 0);

  const shown = usual ? CONDITION_NAMES[usual] : (other?.name ?? name);
  if (after === 0) play.gain(`No longer ${shown}`, 0);
  else if (after < before) play.gain(`${shown} ${before} → ${after}`);
  else play.gain(`${shown} +${after - before}`, 4);
  return after;
}
