/** What the Death Test and the Consciousness Test share: 4dF, its extremes, and Fudge Points. */
import { distributionOf, fudgeDice } from '../../../engine/dice';
import { sum, totalOf, type Modifier } from '../../../engine/numbers';
import { choose, roll, type Procedure } from '../../../engine/questions';
import { counted, percent, signed } from '../../../engine/words';
import { ABYSMAL, rung } from '../data/ladder';
import type { Options } from '../options';
import type { Play } from '../sheet';

const EXTREME = 4;
const PRICES = { before: 1, after: 2 };
const NOTHING_SPENT = 'no Fudge Point is spent';

export type Fate = 'triumph' | 'pass' | 'failure' | 'disaster';

export interface Peril {
  die: 'death' | 'consciousness';
  label: string;
  traitName: string;
  trait: number;
  difficulty: number;
  /** What each way of failing leaves them. */
  costs: Record<'failure' | 'disaster', string>;
}

/** What is tested, with each modifier named: "Stamina with Drunk −1". */
export function modified(
  name: string,
  value: number,
  modifiers: Modifier[],
): Pick<Peril, 'traitName' | 'trait'> {
  const named = modifiers.map((each) => `${each.label} ${signed(each.value)}`).join(', ');
  return { traitName: named ? `${name} with ${named}` : name, trait: value + totalOf(modifiers) };
}

function fateOf({ trait, difficulty }: Peril, options: Options, dice: number): Fate {
  const result = trait + dice;
  const swing = options.extremes === 'dice' ? dice : result - difficulty;
  if (swing >= EXTREME) return 'triumph';
  if (swing <= -EXTREME) return 'disaster';
  if (result >= difficulty) return 'pass';
  return result <= ABYSMAL ? 'disaster' : 'failure';
}

export function chanceOf(peril: Peril, options: Options, ...fates: Fate[]): number {
  return sum(
    distributionOf(fudgeDice).map(([dice, chance]) =>
      fates.includes(fateOf(peril, options, dice)) ? chance : 0,
    ),
  );
}

export function chanceToPass(peril: Peril, options: Options): number {
  return chanceOf(peril, options, 'triumph', 'pass');
}

export function* face(play: Play, peril: Peril): Procedure<Fate> {
  const { label, trait, difficulty } = peril;
  if (play.sheet.charmed) {
    play.note(`${label}: carried by this round’s +4`, 'Passed');
    play.stakes(`${label} carried by this round’s +4`);
    return 'pass';
  }

  const contest = `${rung(trait)} against ${rung(difficulty)}`;
  play.note(`${label}: ${peril.traitName}`, contest);
  play.stakes(`${label}, ${contest}`);
  if (yield* buysBefore(play, peril)) return 'pass';

  const grade = (dice: number): Fate => fateOf(peril, play.options, dice);
  const detail = `${contest}: ${neededInWords(difficulty - trait)}`;
  const dice = yield* roll({ name: peril.die, label, detail, dice: fudgeDice, grade });
  const fate = grade(dice);
  const hasPassed = fate === 'triumph' || fate === 'pass';
  const rolled = `Rolled ${signed(dice)}: ${rung(trait + dice)}`;
  play.note(rolled, hasPassed ? 'Passed' : 'Failed');
  if (hasPassed) return fate;
  return (yield* buysAfter(play, peril, fate, rolled)) ? 'pass' : fate;
}

function neededInWords(dice: number): string {
  if (dice >= EXTREME) return 'only +4 will do';
  return dice <= -EXTREME ? 'all but certain' : `${signed(dice)} or better`;
}

function* buysBefore(play: Play, peril: Peril): Procedure<boolean> {
  const { sheet, options } = play;
  if (sheet.fudgePoints < PRICES.before) return false;
  const odds = `${percent(chanceToPass(peril, options))} to pass`;
  const rescue = sheet.fudgePoints >= PRICES.after ? '2 points can undo' : 'Too few points to undo';
  const answer = yield* choose({
    name: 'spendBefore',
    showsOdds: true,
    assumption: NOTHING_SPENT,
    label: peril.label,
    detail: `${peril.traitName}: ${rung(peril.trait)} against ${rung(peril.difficulty)}`,
    options: [
      { value: 'keep', label: 'Roll 4dF', detail: `${odds}. ${rescue} a failure.` },
      { value: 'spend', label: 'Spend 1 Fudge Point', detail: passAndLeave(play, 'before') },
    ],
  });
  return answer === 'spend' && spend(play, 'before');
}

function* buysAfter(
  play: Play,
  peril: Peril,
  fate: keyof Peril['costs'],
  rolled: string,
): Procedure<boolean> {
  if (play.sheet.fudgePoints < PRICES.after) return false;
  const answer = yield* choose({
    name: 'spendAfter',
    assumption: NOTHING_SPENT,
    label: `Failed ${peril.label}`,
    detail: rolled,
    options: [
      {
        value: 'keep',
        label: 'Let it stand',
        detail: peril.costs[fate],
        severity: fate === 'disaster' ? 6 : 5,
      },
      {
        value: 'spend',
        label: 'Spend 2 Fudge Points',
        detail: passAndLeave(play, 'after'),
        severity: 0,
      },
    ],
  });
  return answer === 'spend' && spend(play, 'after');
}

function passAndLeave({ sheet }: Play, when: keyof typeof PRICES): string {
  return `A sure pass, with ${counted(sheet.fudgePoints - PRICES[when], 'point')} left.`;
}

function spend(play: Play, when: keyof typeof PRICES): true {
  const before = play.sheet.fudgePoints;
  play.sheet.fudgePoints -= PRICES[when];
  play.note(`${counted(PRICES[when], 'Fudge Point')} spent ${when} the roll`, 'Passed');
  play.gain(`Fudge Points ${before} → ${play.sheet.fudgePoints}`);
  return true;
}
