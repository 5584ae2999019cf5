/** Rolling a hit's damage, with the qualities that act on its dice. */
import type { Formula } from '../../../engine/amount';
import { sum } from '../../../engine/numbers';
import { roll, type Procedure } from '../../../engine/questions';
import { signed } from '../../../engine/words';
import type { Weapon } from '../gear';
import type { Play } from '../sheet';

type DiceQualities = Pick<Weapon, 'tearing' | 'proven' | 'primitive' | 'vengeful'>;

export interface RolledDamage {
  total: number;
  isFury: boolean;
}

function worthOf(face: number, { proven, primitive }: DiceQualities): number {
  const raised = Math.max(face, proven);
  return primitive > 0 ? Math.min(raised, primitive) : raised;
}

function damageOf(faces: number[], formula: Formula, qualities: DiceQualities): RolledDamage {
  const { tearing, vengeful } = qualities;
  const kept = faces.toSorted((one, other) => one - other).slice(tearing ? 1 : 0);
  return {
    total: Math.max(0, sum(kept.map((face) => worthOf(face, qualities))) + formula.bonus),
    isFury: faces.some(
      (face) => (formula.sides === 10 && face === 10) || (vengeful > 0 && face >= vengeful),
    ),
  };
}

/**
 * Asks for each die by itself. `gradeOf` says which totals the rest of the hit treats alike, so
 * that the odds need follow only one of each.
 */
export function* rollDamageDice(
  play: Play,
  formula: Formula,
  qualities: DiceQualities,
  gradeOf: (total: number) => string,
): Procedure<RolledDamage> {
  const count = formula.count + (qualities.tearing ? 1 : 0);
  const faces: number[] = [];

  function gradeOfLast(face: number): string {
    const { total, isFury } = damageOf([...faces, face], formula, qualities);
    return isFury ? `Fury on ${total}` : gradeOf(total);
  }

  while (faces.length < count) {
    const worth = sum(faces.map((face) => worthOf(face, qualities)));
    const lowest = qualities.tearing ? Math.min(...faces) : 0;
    const rolled = yield* roll({
      name: 'damage',
      label: count > 1 ? `Damage, die ${faces.length + 1} of ${count}` : 'Damage',
      detail: qualities.tearing ? 'Tearing: the lowest die is dropped' : undefined,
      dice: { count: 1, sides: formula.sides },
      aboutAttack: true,
      grade: faces.length === count - 1 ? gradeOfLast : undefined,
      soFar: `${worth} ${lowest} ${damageOf(faces, formula, qualities).isFury}`,
    });
    faces.push(rolled);
  }

  const damage = damageOf(faces, formula, qualities);
  const working = [
    `${formula.count}d${formula.sides}: rolled ${faces.join(', ')}`,
    qualities.tearing && `Tearing drops the ${Math.min(...faces)}`,
    qualities.proven > 0 && `Proven ${qualities.proven}`,
    qualities.primitive > 0 && `Primitive ${qualities.primitive}`,
    formula.bonus !== 0 && signed(formula.bonus),
  ];
  play.note(working.filter(Boolean).join(', '), damage.total);
  return damage;
}
