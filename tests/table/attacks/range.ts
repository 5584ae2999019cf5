// A board on which attacks are played with typed dice.
import { expect } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { weaponsOf } from '../../../src/engine/fight';
import { weaponAttack, type Attack } from '../../../src/table/attacks/attack';
import { attackBatch } from '../../../src/table/attacks/batch';
import type { Batch } from '../../../src/table/batch';
import type { Answer } from '../../../src/table/play-batch';
import { newGm, type Device } from '../../support/table';

export const autogun = {
  name: 'Autogun',
  damage: '1d10+3',
  type: 'I',
  semi: 3,
  full: 10,
  clip: 30,
};
export const sword = { name: 'Sword', damage: '1d10', type: 'R', melee: true };
export const grenade = {
  name: 'Frag',
  damage: '2d10',
  type: 'X',
  blast: true,
  thrown: true,
  clip: 2,
};

/** Nothing gets through this, so no Resist roll comes between the dice that are under test. */
export const WALL = { T: 99, extraTB: 9, armour: { torso: { I: 99, E: 99, R: 99, X: 99 } } };

export type Typed = (number | string)[];

/** Types these dice and choices in turn, which must be exactly what the batch asks for. */
export function typing(device: Device, batch: Batch, typed: Typed) {
  const [answers, asked, left] = [[] as Answer[], [] as string[], [...typed]];
  for (;;) {
    const progress = device.attempt(batch, answers);
    if (progress.done) {
      expect(left, `left over after ${asked.join(', ')}`).toEqual([]);
      const steps = (id: string) =>
        progress.played.filter(({ request }) => request.actionId === id);
      const hits = steps('hit').map(
        ({ request }) => ({ ...request.input, on: request.view.character.name }) as any,
      );
      const [strike, defence] = [steps('strike')[0]?.result, steps('defend')[0]?.result];
      return { ...progress, asked, hits, strike, defence };
    }
    const { step, key, question } = progress.asked;
    asked.push(question.name);
    if (left.length === 0) throw new Error(`Asked for ${asked.join(', ')}.`);
    answers.push(...progress.found, { step, key, value: left.shift()! });
  }
}

export function attackBy(
  device: Device,
  attacker: string,
  targets: string[],
  changes: Partial<Attack> = {},
) {
  const view = device.view(attacker);
  return { ...weaponAttack(view, weaponsOf(view.character.sheet)[0]!, targets), ...changes };
}

/** Varn holds the weapon, and Korr is the target. */
export async function range(systemId: string, weapon: Data, varns: Data, korrs: Data) {
  const gm = await newGm(systemId);
  const varn = gm.join('Varn', { ...varns, weapons: [{ id: 'held', ...weapon }] });
  const korr = gm.join('Korr', korrs);
  const attack = (changes: Partial<Attack> = {}, targets = [korr]) =>
    attackBy(gm, varn, targets, changes);
  const play = (typed: Typed, changes: Partial<Attack> = {}, targets = [korr]) =>
    typing(gm, attackBatch(gm.party, attack(changes, targets)), typed);
  return { gm, varn, korr, attack, play, held: () => gm.sheet(varn).weapons[0] };
}

export const lit = (...ids: string[]) => ({
  chips: Object.fromEntries(ids.map((id) => [id, true])),
});
