/** What is in force now, and what has been lost for longer. */
import {
  conditionNamed,
  type Condition,
  type Severity,
  type Step,
  type Tag,
} from '../../../engine/status';
import { nameOf } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import { MAIMINGS } from '../data/maimings';
import { LETHAL, STANCE_NAMES, locationInWords } from '../data/terms';
import type { Options } from '../options';
import { fatigueLimit, fatigueThreshold, isUnconscious, totalFatigue } from '../rules/character';
import { pointsInWords } from '../rules/harm';
import type { Sheet } from '../sheet';
import type { Words } from '../words';

function tag(isShown: unknown, label: string, why: string | Step[], severity?: Severity): Tag[] {
  const explanation = typeof why === 'string' ? [{ label: why }] : why;
  return isShown ? [{ label, severity, explanation }] : [];
}

function condition(
  id: string,
  [name, detail]: [name: string, detail?: string],
  why: string | Step[],
  severity?: Severity,
): Condition {
  const explanation = typeof why === 'string' ? [{ label: why }] : why;
  return { ...conditionNamed(id, name, detail), explanation, severity };
}

export function conditions(sheet: Sheet, options: Options): Condition[] {
  if (sheet.dead) {
    const scene = sheet.injuries.find(({ box }) => box === LETHAL);
    const hazards = scene && [{ label: scene.effects }];
    return hazards ? [condition('deathScene', ['Death scene'], hazards)] : [];
  }

  const { stance, toxin, infection } = sheet;
  const standUp = { label: 'Stand up', action: 'changeStance', input: { stance: 'standing' } };
  return [
    ...removable(sheet),
    toxin !== null &&
      condition(
        'toxin',
        [`Toxic ${toxin.rating}`],
        'At the end of their next turn they test Toughness, or take d10 damage that ignores armour.',
        4,
      ),
    stance !== 'standing' && {
      ...condition(stance, [STANCE_NAMES[stance]], 'Until they get up.'),
      end: standUp,
    },
    sheet.cover > 0 && {
      ...condition(
        'cover',
        [`Cover ${sheet.cover}`],
        `It counts ${sheet.coverAll ? 'everywhere' : 'for the torso, groin and legs'}, but not against Spray. A hit on it that does more damage than that takes a point off.`,
        0,
      ),
      end: { label: 'Leave cover', action: 'takeCover', input: { points: 0 } },
    },
    sheet.reacted &&
      condition('reacted', ['Reaction used'], 'No Dodge or Parry until the round ends.'),
    sheet.favoured && condition('favoured', ['Next test +10'], 'It has cost a Fate point.', 0),
    totalFatigue(sheet) > 0 && fatigue(sheet, options),
    infection > 0 &&
      condition(
        'infected',
        ['Infected', counted(infection, 'day')],
        'Each day costs a point of Strength, Toughness and Willpower, and nothing heals.',
        4,
      ),
    ...sheet.traits
      .filter(({ overloaded }) => overloaded)
      .map((trait) =>
        condition(trait.id, [`${nameOf(trait)} overloaded`], 'It is off until it is repaired.'),
      ),
  ].filter((each) => each !== false);
}

/** The rules' own conditions, which a tap can end. */
function removable(sheet: Sheet): Condition[] {
  const { bleeding, burning, stunned, dazed, unconscious, unconsciousMinutes } = sheet;
  const timeOut = unconscious ? counted(unconscious, 'round') : `${unconsciousMinutes} min`;
  return [
    bleeding > 0 &&
      condition(
        'bleeding',
        [`Bleeding ${bleeding}`],
        `Blood loss rises by ${bleeding} each round until a Medicae −10 test staunches it.`,
        5,
      ),
    burning > 0 &&
      condition(
        'burning',
        ['Burning', counted(burning, 'round')],
        'Burns rise by 1 each round. Each turn goes on running d5+1 m at random and testing Agility to put it out.',
        5,
      ),
    isUnconscious(sheet) &&
      (sheet.outOfFight
        ? condition(
            'unconscious',
            ['Out of this fight'],
            'They burned Fate. They are unconscious and not a target until the fight ends.',
            5,
          )
        : condition(
            'unconscious',
            ['Unconscious', timeOut],
            'They wake when the time is up. Fatigue over the threshold can put them out again.',
            5,
          )),
    stunned > 0 &&
      condition(
        'stunned',
        ['Stunned', counted(stunned, 'turn')],
        'They cannot act, and take a further −20 to Evasion.',
        4,
      ),
    dazed > 0 && condition('dazed', ['Dazed', counted(dazed, 'turn')], '−10 to all tests.'),
  ]
    .filter((each) => each !== false)
    .map((each) => ({
      ...each,
      end: { label: 'Remove', action: 'loseCondition', input: { condition: each.id } },
    }));
}

function fatigue(sheet: Sheet, options: Options): Condition {
  const total = totalFatigue(sheet);
  const threshold = fatigueThreshold(sheet, options);
  const explanation = [
    { label: 'Ordinary Fatigue', value: `${sheet.fatigue}` },
    { label: 'Blood loss', value: `${sheet.bloodLoss}` },
    { label: 'Burns', value: `${sheet.burns}` },
    { label: 'Passes out over TB + 3', value: `${threshold}` },
    { label: 'Dies over three times that', value: `${fatigueLimit(sheet, options)}` },
  ];
  const severity = total > threshold ? 4 : undefined;
  return condition('fatigue', [`Fatigue ${total} / ${threshold}`], explanation, severity);
}

export function lastingCosts(sheet: Sheet, words: Words): Tag[] {
  const [temporary, permanent] = [pointsInWords(sheet.tcd, words), pointsInWords(sheet.pcd, words)];
  return [
    ...tag(temporary, temporary, 'Temporary damage. Once Uninjured, it is bought back with XP.'),
    ...tag(permanent, `${permanent} for good`, 'Permanent damage, which never recovers.'),
    ...sheet.maimings.flatMap((maiming) => maimingTag(maiming, sheet)),
    ...tag(sheet.corruption, `Physical Corruption ${sheet.corruption}`, 'From Warp injuries.'),
    ...tag(
      sheet.moralCorruption,
      `Moral Corruption ${sheet.moralCorruption}`,
      'From what they saw.',
    ),
  ];
}

function maimingTag(
  { kind, location, replaced, healed }: Sheet['maimings'][number],
  sheet: Sheet,
): Tag[] {
  const { name, cost, replacement } = MAIMINGS[kind];
  const isMadeGood = replaced && (healed || kind !== 'leg');
  const explanation = [
    { label: 'Where', value: locationInWords(location, sheet) },
    ...(cost && !isMadeGood ? [{ label: `Meanwhile: ${cost}` }] : []),
    ...(replacement ? [{ label: replaced ? 'Fitted' : 'Can be fitted', value: replacement }] : []),
  ];
  return tag(
    true,
    replaced && replacement ? `${name} · ${replacement}` : name,
    explanation,
    replaced ? undefined : 4,
  );
}
