/** What is in force now, and what has been lost for longer. */
import type { Prompt, Severity, Step, Tag } from '../../../engine/status';
import { nameOf } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import { WITNESSING_DEATH } from '../data/deaths';
import { MAIMINGS } from '../data/maimings';
import { LETHAL, STANCE_NAMES, locationInWords } from '../data/terms';
import type { Options } from '../options';
import { fatigueLimit, fatigueThreshold, totalFatigue } from '../rules/character';
import type { Condition } from '../rules/conditions';
import { pointsInWords } from '../rules/harm';
import type { Sheet } from '../sheet';

function tag(isShown: unknown, label: string, why: string | Step[], severity?: Severity): Tag[] {
  const explanation = typeof why === 'string' ? [{ label: why }] : why;
  return isShown ? [{ label, severity, explanation }] : [];
}

export function conditions(sheet: Sheet, options: Options): Tag[] {
  if (sheet.dead) {
    const scene = sheet.injuries.find(({ box }) => box === LETHAL);
    return tag(scene, 'Death scene', [
      { label: scene?.effects ?? '' },
      { label: WITNESSING_DEATH },
    ]);
  }

  const { bleeding, burning, stunned, dazed, unconscious, unconsciousMinutes, infection } = sheet;
  const { stance, toxin } = sheet;
  const timeOut = unconscious ? counted(unconscious, 'round') : `${unconsciousMinutes} min`;
  const byCondition: [Condition, Tag[]][] = [
    [
      'bleeding',
      tag(
        bleeding,
        `Bleeding ${bleeding}`,
        `Blood loss rises by ${bleeding} each round until a Medicae −10 test staunches it.`,
        5,
      ),
    ],
    [
      'burning',
      tag(
        burning,
        `Burning · ${counted(burning, 'round')}`,
        'Burns rise by 1 each round. Each turn goes on running d5+1 m at random and testing Agility to put it out.',
        5,
      ),
    ],
    [
      'unconscious',
      sheet.outOfFight
        ? tag(
            true,
            'Out of this fight',
            'They burned Fate. They are unconscious and not a target until the fight ends.',
            5,
          )
        : tag(
            unconscious || unconsciousMinutes,
            `Unconscious · ${timeOut}`,
            'They wake when the time is up. Fatigue over the threshold can put them out again.',
            5,
          ),
    ],
    [
      'stunned',
      tag(
        stunned,
        `Stunned · ${counted(stunned, 'turn')}`,
        'No Action Points, and a further −20 to Evasion.',
        4,
      ),
    ],
    ['dazed', tag(dazed, `Dazed · ${counted(dazed, 'turn')}`, '−10 to all tests.')],
  ];
  const standUp = { label: 'Stand up', action: 'changeStance', input: { stance: 'standing' } };
  return [
    ...byCondition.flatMap(([condition, tags]) =>
      endedBy({ label: 'Remove', action: 'loseCondition', input: { condition } }, tags),
    ),
    ...tag(
      toxin,
      `Toxic ${toxin?.rating}`,
      'At the end of their next turn they test Toughness, or take d10 damage that ignores armour.',
      4,
    ),
    ...endedBy(standUp, tag(stance !== 'standing', STANCE_NAMES[stance], 'Until they get up.')),
    ...tag(sheet.favoured, 'Next test +10', 'They have spent a Fate point on it.', 0),
    ...fatigueTag(sheet, options),
    ...tag(
      infection,
      `Infected · ${counted(infection, 'day')}`,
      'Each day costs a point of Strength, Toughness and Willpower, and nothing heals.',
      4,
    ),
    ...sheet.traits.flatMap((trait) =>
      tag(trait.overloaded, `${nameOf(trait)} overloaded`, 'It is off until it is repaired.'),
    ),
  ];
}

function endedBy(end: Prompt, tags: Tag[]): Tag[] {
  return tags.map((each) => ({ ...each, end }));
}

function fatigueTag(sheet: Sheet, options: Options): Tag[] {
  const total = totalFatigue(sheet);
  const threshold = fatigueThreshold(sheet, options);
  const explanation = [
    { label: 'Ordinary Fatigue', value: `${sheet.fatigue}` },
    { label: 'Blood loss', value: `${sheet.bloodLoss}` },
    { label: 'Burns', value: `${sheet.burns}` },
    { label: 'Passes out over TB + 3', value: `${threshold}` },
    { label: 'Dies over three times that', value: `${fatigueLimit(sheet, options)}` },
  ];
  return tag(
    total,
    `Fatigue ${total} / ${threshold}`,
    explanation,
    total > threshold ? 4 : undefined,
  );
}

export function lastingCosts(sheet: Sheet): Tag[] {
  const [temporary, permanent] = [pointsInWords(sheet.tcd), pointsInWords(sheet.pcd)];
  return [
    ...tag(temporary, temporary, 'Temporary damage. Once Uninjured, it is bought back with XP.'),
    ...tag(permanent, `${permanent} for good`, 'Permanent damage, which never recovers.'),
    ...sheet.maimings.flatMap(maimingTag),
    ...tag(sheet.corruption, `Physical Corruption ${sheet.corruption}`, 'From Warp injuries.'),
    ...tag(
      sheet.moralCorruption,
      `Moral Corruption ${sheet.moralCorruption}`,
      'From what they saw.',
    ),
  ];
}

function maimingTag({ kind, location, replaced, healed }: Sheet['maimings'][number]): Tag[] {
  const { name, cost, replacement } = MAIMINGS[kind];
  const isMadeGood = replaced && (healed || kind !== 'leg');
  const explanation = [
    { label: 'Where', value: locationInWords(location) },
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
