import { d20 } from '../../../engine/dice';
import { totalOf, type Modifier } from '../../../engine/numbers';
import { roll, type Procedure } from '../../../engine/questions';
import { testModifiers } from '../../../engine/traits';
import { passedOrFailed } from '../../../engine/verdicts';
import { signed } from '../../../engine/words';
import { DIFFICULTIES, DIFFICULTY_NAMES, DIFFICULTY_PERCENT } from '../data/terms';
import type { Difficulty } from '../data/terms';
import type { Play, Sheet } from '../sheet';
import { natural } from './character';

export interface Task {
  die: string;
  label: string;
  /** What the asset is made of: "CON + WILL". */
  basis: string;
  asset: number;
  difficulty: Difficulty;
  /** Levels of difficulty. */
  harder?: number;
  /** Added to the target, after the difficulty. */
  modifiers?: Modifier[];
  /** Rolled twice, and the worse roll counts. */
  disadvantage?: boolean;
}

/** Nothing, where the task has shifted past Impossible. */
function shifted({ difficulty, harder = 0 }: Task): Difficulty | undefined {
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + harder];
}

export function targetOf(task: Task): number {
  const difficulty = shifted(task);
  if (!difficulty) return 0;
  const share = Math.floor((task.asset * DIFFICULTY_PERCENT[difficulty]) / 100);
  return Math.max(0, share + totalOf(task.modifiers ?? []));
}

export function* attempt(play: Play, task: Task): Procedure<boolean> {
  const target = targetOf(task);
  const difficulty = shifted(task);
  const name = difficulty ? DIFFICULTY_NAMES[difficulty] : 'past Impossible';
  const shift = task.harder ? ` (from ${DIFFICULTY_NAMES[task.difficulty]})` : '';
  const bonus = (task.modifiers ?? [])
    .map(({ label, value }) => `, ${label} ${signed(value)}`)
    .join('');
  play.note(`${task.label}: ${task.basis} ${task.asset}, ${name}${shift}${bonus}`, target);

  if (target < 1 || target >= d20.sides) {
    play.stakes(`${task.label}: ${name}, cannot ${target < 1 ? 'pass' : 'fail'}`);
    play.note('No roll could change this', target < 1 ? 'Failed' : 'Passed');
    return target >= 1;
  }

  play.stakes(
    `${task.label}: ${name} on ${task.basis} ${task.asset}${bonus}, so roll ${target} or under`,
  );
  if (!(yield* rollUnder(play, task, target))) return false;
  const again = { ...task, label: `${task.label}, again for disadvantage` };
  return !task.disadvantage || (yield* rollUnder(play, again, target));
}

function* rollUnder(play: Play, { die, label }: Task, target: number): Procedure<boolean> {
  const passes = (rolled: number): boolean => rolled <= target;
  const detail = `${target} or under`;
  const rolled = yield* roll({ name: die, label, detail, dice: d20, grade: passes });
  play.note(`Rolled ${rolled}`, passedOrFailed(passes(rolled)));
  return passes(rolled);
}

/** [CON + WILL]. The wounds that call for it do not also hinder it. */
export function endurance(sheet: Sheet, die: string, label: string): Task {
  const asset = natural(sheet, 'CON') + sheet.WILL;
  const modifiers = testModifiers(sheet, 'endurance');
  return { die, label, basis: 'CON + WILL', asset, difficulty: 'average', modifiers };
}
