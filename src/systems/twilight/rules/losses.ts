/** Attribute points that were lost for good lower the base hit points only once they are accepted. */
import { noInput } from '../../../engine/fields';
import { choose } from '../../../engine/questions';
import { DEADLY, LEVEL_NAMES, LOCATION_NAMES, locationInWords } from '../data/terms';
import type { Level, Physical } from '../data/terms';
import type { Options } from '../options';
import { defineAction, type Sheet } from '../sheet';
import { comeRound, isUnconscious, natural } from './character';
import { stayConscious } from './shock';
import {
  bleeding,
  built,
  damagePastDeadly,
  deathMargin,
  levelAt,
  stunLevel,
  wounded,
} from './tracks';

/** AGL has no part in hit points, so its loss needs no accepting. */
export function lossesToAccept(sheet: Sheet): Physical[] {
  return (['STR', 'CON'] as const).filter((each) => natural(sheet, each) < built(sheet, each));
}

function withLossesAccepted(sheet: Sheet): Sheet {
  return { ...sheet, accepted: { ...sheet.lost } };
}

/** What the lower hit points would make worse: "Chest Critical → Deadly". */
export function worsenedByAccepting(sheet: Sheet, options: Options): string[] {
  const after = withLossesAccepted(sheet);
  const rise = (name: string, from: Level, to: Level): string[] =>
    to > from ? [`${name} ${from > 0 ? `${LEVEL_NAMES[from]} ` : ''}→ ${LEVEL_NAMES[to]}`] : [];
  const opened = bleeding(after, options).filter(
    (location) => !bleeding(sheet, options).includes(location),
  );
  return [
    ...wounded(sheet).flatMap((location) =>
      rise(
        LOCATION_NAMES[location],
        levelAt(sheet, options, location),
        levelAt(after, options, location),
      ),
    ),
    ...rise('Stun', stunLevel(sheet, options), stunLevel(after, options)),
    ...opened.map((location) => `The ${locationInWords(location)} starts to bleed`),
  ];
}

export const acceptLosses = defineAction({
  label: 'Accept the new hit points',
  hint: 'Works out base hit points from the lowered attributes.',
  input: noInput,
  applies: (sheet) => lossesToAccept(sheet).length > 0,
  *procedure(play) {
    const { sheet, options } = play;
    const after = withLossesAccepted(sheet);
    if (damagePastDeadly(after) > deathMargin(after)) {
      play.note('The lower hit points could not hold these wounds');
      return { id: 'healFirst', label: 'Heal first', severity: 4 };
    }

    const worse = worsenedByAccepting(sheet, options);
    const turnsDeadly = wounded(sheet).some(
      (location) =>
        levelAt(sheet, options, location) < DEADLY && levelAt(after, options, location) === DEADLY,
    );
    if (worse.length > 0) {
      const check = turnsDeadly ? ' They must pass [CON + WILL] to stay conscious.' : '';
      const answer = yield* choose({
        name: 'warning',
        label: 'Lower hit points make this worse',
        assumption: 'you wait',
        options: [
          { value: 'wait', label: 'Heal first', detail: 'Nothing changes.' },
          {
            value: 'accept',
            label: 'Accept them now',
            detail: `${worse.join('. ')}.${check}`,
            severity: turnsDeadly ? 5 : 4,
          },
        ],
      });
      if (answer === 'wait') return { id: 'healFirst', label: 'Heal first' };
    }

    for (const each of lossesToAccept(sheet)) {
      play.gain(`${each} ${built(sheet, each)} → ${natural(sheet, each)}`);
    }
    for (const change of worse) play.gain(change, 4);
    comeRound(sheet, options);
    sheet.accepted = after.accepted;
    if (turnsDeadly) yield* stayConscious(play);
    return turnsDeadly && isUnconscious(sheet, options)
      ? { id: 'deadlyUnconscious', label: 'Deadly, unconscious', brief: 'Unconscious', severity: 5 }
      : { id: 'hitPointsLowered', label: 'Hit points lowered' };
  },
});
