/** What stops a hit before it lands, and what a weapon's qualities do to a victim who lives. */
import { d100 } from '../../../engine/dice';
import { tens, unlessZero } from '../../../engine/numbers';
import { roll, type Procedure } from '../../../engine/questions';
import { nameOf } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import { DAMAGE_TYPES, locationName } from '../data/terms';
import type { Play } from '../sheet';
import { loseArmour } from './armour';
import type { GradedBlow } from './blow';
import { current, traitWith, workingField } from './character';
import { stun } from './conditions';
import { isPassed, ownTest, percentileTest } from './percentile';

/** Gives the name of the field that stopped the hit, if one did. */
export function* tryField(play: Play, isMelee = false): Procedure<string | undefined> {
  const field = workingField(play.sheet, isMelee);
  if (!field) return undefined;
  const name = nameOf(field);
  play.stakes(`${name} on ${field.field}`);
  const rolled = yield* roll({
    name: 'field',
    label: name,
    detail: `${field.field} or under`,
    dice: d100,
    grade: (total) => total <= field.field,
  });
  const holds = rolled <= field.field;
  play.note(
    `${name} ${field.field}: rolled ${rolled}`,
    holds ? 'Stops the hit' : 'Lets it through',
  );
  if (holds && rolled <= field.overload) {
    field.overloaded = true;
    play.gain(`${name} overloads`, 4);
  }
  return holds ? name : undefined;
}

/** Between steps 10 and 11, in the order of the rules. */
export function* sufferQualities(play: Play, blow: GradedBlow, wasStunned: number): Procedure {
  const couldInjure = blow.category > 0;
  if (blow.corrosive) corrode(play, blow);
  if (blow.concussive !== null) yield* concuss(play, blow, blow.concussive);
  if (blow.shocking && couldInjure) yield* shock(play);
  if (blow.toxic !== null && couldInjure) {
    play.sheet.toxin = { rating: blow.toxic, location: blow.location, type: blow.type };
    play.gain(`Toxic ${blow.toxic} · tests at the end of their next turn`, 4);
  }
  if (play.sheet.stunned > wasStunned) yield* shakeOffStun(play, wasStunned);
}

function corrode(play: Play, { location, corrosion }: GradedBlow): void {
  const losses = DAMAGE_TYPES.map((type) => loseArmour(play.sheet, location, type, corrosion));
  const most = Math.max(...losses);
  if (most > 0) play.gain(`${locationName(location, play.sheet)} armour −${most}`);
}

function* concuss(play: Play, blow: GradedBlow, rating: number): Procedure {
  const { sheet } = play;
  const { failure } = yield* percentileTest(play, {
    die: 'concussive',
    label: `Concussive ${rating}`,
    modifiers: ownTest(sheet, 'T', ...unlessZero('Concussive', -10 * rating)),
    matters: (attempt) => attempt.failure,
    isAside: true,
  });
  if (failure > 0) stun(play, failure);

  const strength = tens(current(sheet, 'S'));
  if (blow.net <= strength || sheet.stance === 'prone') return;
  sheet.stance = 'prone';
  play.note(`Concussive: ${blow.net} is over Strength Bonus ${strength}`, 'Prone');
  play.gain('Prone');
}

function* shock(play: Play): Procedure {
  const { passed, failure } = yield* percentileTest(play, {
    die: 'shocking',
    label: 'Shocking',
    modifiers: ownTest(play.sheet, 'T'),
    matters: (attempt) => Math.ceil(attempt.failure / 2),
  });
  if (passed) return;
  play.sheet.fatigue += 1;
  play.gain('Fatigue +1');
  stun(play, Math.ceil(failure / 2));
}

function* shakeOffStun(play: Play, wasStunned: number): Procedure {
  const trait = traitWith(play.sheet, 'ironJaw');
  if (!trait) return;
  const { passed } = yield* percentileTest(play, {
    die: 'ironJaw',
    label: nameOf(trait),
    modifiers: ownTest(play.sheet, 'T'),
    matters: isPassed,
    isAside: true,
  });
  if (!passed) return;
  play.sheet.stunned = wasStunned;
  const left = wasStunned > 0 ? `Stunned stays at ${counted(wasStunned, 'turn')}` : 'not Stunned';
  play.gain(`${nameOf(trait)}: ${left}`, 0);
}
