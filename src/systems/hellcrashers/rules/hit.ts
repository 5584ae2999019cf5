/** A hit, in the order of the rules. */
import type { Verdict } from '../../../engine/action';
import { damageTaken } from '../../shared/damage-taken';
import { choice, flag, group, keysOf, mapValues, integer } from '../../../engine/fields';
import type { ValueOf } from '../../../engine/fields';
import { choose, type Option, type Procedure } from '../../../engine/questions';
import type { Severity } from '../../../engine/status';
import { counted } from '../../../engine/words';
import {
  INJURY_KINDS,
  INJURY_NAMES,
  INJURY_SEVERITY,
  ORDINALS,
  STAGE_NAMES,
  STAGE_PENALTY,
  STAGE_SEVERITY,
  WEAPONS,
  type InjuryKind,
} from '../data/terms';
import { diceInWords } from '../data/words';
import { defineAction, type Play, type Sheet } from '../sheet';
import { clockOf, injuriesCounted, isDying, sparedBy, stageAt } from './character';
import { die, startClock } from './dying';
import { sufferInjury } from './injury';

export const hitInput = group('Hit', {
  successes: integer('Successes', { max: 99, required: true }),
  rating: integer('Rating', { initial: 1, max: 99, remember: true }),
  weapon: choice(
    'Weapon',
    { ...mapValues(WEAPONS, ({ name }) => name), other: 'Other' },
    { remember: true },
  ),
  firearm: flag('Firearm', { remember: true }),
  calledShot: flag('Called shot', { hint: 'Aimed anywhere but the chest, so it misses a vest.' }),
  /** Stands in for a foe's rating and successes, which are not told. */
  damage: integer('Damage', { max: 9999, hidden: true }),
});
type Attack = ValueOf<typeof hitInput>;

export const hit = defineAction({
  label: 'Take a hit',
  time: 'fight',
  input: hitInput,
  title: ({ weapon }) => (weapon === 'other' ? 'Hit' : `Hit: ${WEAPONS[weapon].name}`),
  adjust: matchWeapon,
  likeness: ['rating', 'successes', 'damage'],
  *procedure(play, input) {
    const type = input.firearm ? 'firearm' : 'other';
    const damage = damageTaken(play, damageAfterArmour(play, input), { type });
    if (damage === 0) return { id: 'noDamage', label: 'No damage', severity: 0 };

    const taken = yield* choose<'damage' | InjuryKind>({
      name: 'choice',
      label: `${damage} damage`,
      assumption: 'they take the damage',
      detail: 'Take it, or take an Injury in its place.',
      options: [
        { value: 'damage', label: 'Take the damage', ...outlook(play.sheet, damage) },
        ...INJURY_KINDS.map((kind) => injuryOption(play, kind, damage)),
      ],
    });
    return yield* taken === 'damage' ? takeDamage(play, damage) : takeInjury(play, taken, damage);
  },
});

/** A weapon's button sets the rating, and a typed rating lights the weapon that has it. */
function matchWeapon(input: Attack, _: Sheet, changed?: string): Attack {
  if (changed === 'weapon' && input.weapon !== 'other') {
    const { rating, firearm } = WEAPONS[input.weapon];
    return { ...input, rating, firearm };
  }
  if (changed !== 'rating' && changed !== 'firearm') return input;
  const weapon = keysOf(WEAPONS).find(
    (each) => WEAPONS[each].rating === input.rating && WEAPONS[each].firearm === input.firearm,
  );
  return { ...input, weapon: weapon ?? 'other' };
}

/** Steps 1 and 2. */
function damageAfterArmour(play: Play, input: Attack): number {
  const { armour } = play.sheet;
  const isTold = input.successes > 0 || input.damage === 0;
  const dealt = isTold ? input.rating * input.successes : input.damage;
  const product = isTold
    ? `Rating ${input.rating} × ${counted(input.successes, 'success', 'successes')}`
    : `Damage ${dealt}`;
  play.note(isTold ? product : 'Damage', dealt);
  play.tell(dealt, input.firearm ? 'firearm damage' : 'damage');

  const missesVest = armour === 'vest' && input.calledShot;
  if (missesVest) play.note('The called shot misses the vest');
  const stopped = missesVest ? 0 : { none: 0, vest: input.firearm ? 3 : 1, riot: 3 }[armour];
  const left = Math.max(0, dealt - stopped);
  const less = stopped > 0 ? ` − ${armour === 'riot' ? 'riot gear' : 'vest'} ${stopped}` : '';
  if (stopped > 0) play.note(`${dealt}${less}`, left);
  play.stakes(isTold || less ? `${product}${less} = ${left}` : product);
  return left;
}

/** Where this much more damage leaves them. */
function outlook(sheet: Sheet, damage: number): Required<Pick<Option, 'detail' | 'severity'>> {
  const total = sheet.damage + damage;
  const stage = stageAt(sheet, total);
  const penalty = STAGE_PENALTY[stage] < 0 ? `, ${diceInWords(STAGE_PENALTY[stage])}` : '';
  const restarts = damage > 0 && stage === 'dying' && clockOf(sheet)?.unit !== 'rounds';
  const change = damage > 0 ? `Damage ${sheet.damage} → ${total}` : `Damage stays at ${total}`;
  return {
    detail: `${change}: ${STAGE_NAMES[stage]}${penalty}${restarts ? ', with d6 rounds to live' : ''}.`,
    severity: STAGE_SEVERITY[stage],
  };
}

function injuryOption(play: Play, kind: InjuryKind, damage: number): Option<InjuryKind> {
  const { sheet, options } = play;
  const label = `${INJURY_NAMES[kind]} Injury`;
  const spared = sparedBy(sheet, options, kind);
  if (spared === undefined) {
    const detail = `This would be the third ${label} of the fight, and the third kills.`;
    return { value: kind, label: `${label}: you die`, detail, severity: 6 };
  }
  const { detail, severity } = outlook(sheet, Math.max(0, damage - spared));
  const cost = `Out of action, and the Injury ${kind === 'severe' ? 'is permanent' : 'will heal'}.`;
  const warning = injuriesCounted(sheet, options, kind) > 0 ? ' One more this fight kills.' : '';
  const worst = Math.max(severity, INJURY_SEVERITY[kind]) as Severity;
  return { value: kind, label, detail: `${detail} ${cost}${warning}`, severity: worst };
}

function* takeDamage(play: Play, damage: number): Procedure<Verdict> {
  const { sheet } = play;
  const clock = clockOf(sheet);
  if (damage > 0) {
    play.note(`Damage ${sheet.damage} + ${damage}`, sheet.damage + damage);
    sheet.damage += damage;
    play.gain(`Damage +${damage}`);
    if (isDying(sheet) && clock?.unit !== 'rounds') yield* startClock(play, 'rounds');
  }

  const stage = stageAt(sheet);
  if (STAGE_PENALTY[stage] < 0) play.gain(`All rolls ${diceInWords(STAGE_PENALTY[stage])}`);
  return { id: stage, label: STAGE_NAMES[stage], severity: STAGE_SEVERITY[stage] };
}

/** Steps 3 and 4. */
function* takeInjury(play: Play, kind: InjuryKind, damage: number): Procedure<Verdict> {
  const { sheet, options } = play;
  const label = `${INJURY_NAMES[kind]} Injury`;
  const spared = sparedBy(sheet, options, kind);
  if (spared === undefined) return die(play, `The third ${label} of a fight kills`);

  const left = Math.max(0, damage - spared);
  const ordinal = ORDINALS[injuriesCounted(sheet, options, kind)];
  play.note(`${ordinal} ${label}: ${spared === Infinity ? 'no damage' : `${spared} less`}`, left);
  sheet.thisFight[kind] += 1;

  const story = yield* sufferInjury(play, kind);
  const after = yield* takeDamage(play, left);
  if (isDying(sheet)) return { ...after, label: `${label}, dying`, brief: 'Dying', story };
  return { id: kind, label, brief: INJURY_NAMES[kind], severity: INJURY_SEVERITY[kind], story };
}
