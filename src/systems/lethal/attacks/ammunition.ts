/** Counting shots, reloading, and clearing a jam. */
import type { WeaponState } from '../../../engine/attacks';
import { group, text } from '../../../engine/fields';
import type { Weapon } from '../gear';
import { isPassed, ownTest, percentileTest } from '../rules/percentile';
import { defineAction, type Sheet } from '../sheet';

export function shotsLeft({ clip, spent }: Weapon): number {
  return clip > 0 ? Math.max(0, clip - spent) : Infinity;
}

export function weaponState(weapon: Weapon): WeaponState {
  const { id, clip, spent, jammed, thrown } = weapon;
  const left = shotsLeft(weapon);
  const shots = clip === 0 ? undefined : thrown ? `${left} left` : `${left} of ${clip}`;
  if (jammed) {
    return {
      shots,
      problem: 'Jammed',
      mend: { label: 'Clear the jam', action: 'clearJam', input: { id } },
    };
  }
  if (thrown) return { shots, problem: left === 0 ? 'None left' : undefined };
  const mend = { label: 'Reload', action: 'reload', input: { id } };
  return {
    shots,
    problem: left === 0 ? 'Empty' : undefined,
    mend: clip > 0 && spent > 0 ? mend : undefined,
  };
}

const input = group('Weapon', { id: text('Weapon', { hidden: true }) });

function weaponOn(sheet: Sheet, id: string): Weapon | undefined {
  return sheet.weapons.find((weapon) => weapon.id === id);
}

export const reload = defineAction({
  label: 'Reload',
  input,
  title: ({ id }, sheet) => `Reloads ${weaponOn(sheet, id)?.name ?? 'a weapon'}`,
  procedure({ sheet }, { id }) {
    const weapon = weaponOn(sheet, id);
    if (!weapon || weapon.jammed)
      return { id: 'cannotBeReloaded', label: 'Cannot be reloaded', succeeded: false };
    weapon.spent = 0;
    return { id: 'reloaded', label: 'Reloaded', severity: 0, succeeded: true };
  },
});

export const clearJam = defineAction({
  label: 'Clear the jam',
  hint: 'Clearing it empties the weapon.',
  input,
  *procedure(play, { id }) {
    const weapon = weaponOn(play.sheet, id);
    if (!weapon?.jammed) return { id: 'notJammed', label: 'Not jammed' };
    const { passed } = yield* percentileTest(play, {
      die: 'clearJam',
      label: 'Clear the jam',
      modifiers: ownTest(play.sheet, 'RC'),
      matters: isPassed,
    });
    if (!passed) return { id: 'stillJammed', label: 'Still jammed', severity: 4, succeeded: false };
    weapon.jammed = false;
    weapon.spent = weapon.clip;
    const { mend } = weaponState(weapon);
    if (weapon.clip > 0) play.gain(`${weapon.name} is empty`, 3);
    return {
      id: 'cleared',
      label: 'Cleared',
      severity: 0,
      succeeded: true,
      offers: mend && [mend],
    };
  },
});
