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
  faces: number[];
}

interface Throwing {
  name?: string;
  label?: string;
  /** The lowest die counts as this, if it shows less. */
  least?: number;
  /** Which totals the rest of the rule treats alike, so that the odds need follow only one of each. */
  gradeOf?: (total: number) => string | number;
  /** All that the rest of the rule takes from the dice before these. */
  soFar?: string;
  isOfHit?: boolean;
}

function worthOf(face: number, { proven, primitive }: DiceQualities): number {
  const raised = Math.max(face, proven);
  return primitive > 0 ? Math.min(raised, primitive) : raised;
}

function damageOf(
  faces: number[],
  formula: Formula,
  qualities: DiceQualities,
  least: number,
): RolledDamage {
  const { tearing, vengeful } = qualities;
  const kept = faces.toSorted((one, other) => one - other).slice(tearing ? 1 : 0);
  const worths = kept.map((face, index) =>
    worthOf(index === 0 ? Math.max(face, least) : face, qualities),
  );
  return {
    faces,
    total: Math.max(0, sum(worths) + formula.bonus),
    isFury: faces.some(
      (face) => (formula.sides === 10 && face === 10) || (vengeful > 0 && face >= vengeful),
    ),
  };
}

/** Asks for each die by itself. */
export function* rollDamageDice(
  play: Play,
  formula: Formula,
  qualities: DiceQualities,
  {
    name = 'damage',
    label = 'Damage',
    least = 0,
    gradeOf = (total) => total,
    soFar = '',
    isOfHit,
  }: Throwing,
): Procedure<RolledDamage> {
  const count = formula.count + (qualities.tearing ? 1 : 0);
  const faces: number[] = [];

  function gradeOfLast(face: number): string | number {
    const { total, isFury } = damageOf([...faces, face], formula, qualities, least);
    return isFury ? `Fury on ${total}` : gradeOf(total);
  }

  while (faces.length < count) {
    const worth = sum(faces.map((face) => worthOf(face, qualities)));
    // Only the die that is dropped, and the one that may be raised, count for more than their sum.
    const lowest = faces
      .toSorted((one, other) => one - other)
      .slice(0, Number(qualities.tearing) + Number(least > 1))
      .map((face, index) => (qualities.tearing && index === 0 ? face : Math.min(face, least)));
    const rolled = yield* roll({
      name,
      label: count > 1 ? `${label}, die ${faces.length + 1} of ${count}` : label,
      detail: qualities.tearing ? 'Tearing: the lowest die is dropped' : undefined,
      dice: { count: 1, sides: formula.sides },
      aboutAttack: true,
      isOfHit,
      namesDice: isOfHit,
      grade: faces.length === count - 1 ? gradeOfLast : undefined,
      soFar: `${soFar} ${worth} ${lowest.join()} ${damageOf(faces, formula, qualities, least).isFury}`,
    });
    faces.push(rolled);
  }

  const damage = damageOf(faces, formula, qualities, least);
  const isRaised = damage.total > damageOf(faces, formula, qualities, 0).total;
  const working = [
    `${formula.count}d${formula.sides}: rolled ${faces.join(', ')}`,
    qualities.tearing && `Tearing drops the ${Math.min(...faces)}`,
    isRaised && `the lowest counts as the ${least} Degrees of Success`,
    qualities.proven > 0 && `Proven ${qualities.proven}`,
    qualities.primitive > 0 && `Primitive ${qualities.primitive}`,
    formula.bonus !== 0 && signed(formula.bonus),
  ];
  play.note(working.filter(Boolean).join(', '), damage.total);
  return damage;
}
