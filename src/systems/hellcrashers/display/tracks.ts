/** The pain stages, the dying clock, and what is left of this fight's Injuries. */
import { keysOf } from '../../../engine/fields';
import type { Box, Track } from '../../../engine/status';
import {
  CLOCK_NAMES,
  INJURY_KINDS,
  INJURY_NAMES,
  INJURY_SEVERITY,
  INJURY_SPARES,
  ORDINALS,
  STAGES,
  STAGE_NAMES,
  STAGE_PENALTY,
  STAGE_SEVERITY,
  type ClockUnit,
  type InjuryKind,
  type Stage,
} from '../data/terms';
import { diceInWords } from '../data/words';
import { plain } from '../../../engine/words';
import type { Options } from '../options';
import { clockOf, stageAt, thresholdsOf } from '../rules/character';
import type { Sheet } from '../sheet';

const CLOCK_ADVICE: Record<ClockUnit, string> = {
  rounds: 'First aid turns rounds into hours, and a hospital turns them into days.',
  hours: 'A hospital turns hours into days. New damage starts the rounds again.',
  days: 'Daily healing must bring the damage under the threshold in time.',
};

export function tracks(sheet: Sheet, options: Options): Track[] {
  const clock = clockOf(sheet);
  return [
    { label: 'Damage', boxes: stageBoxes(sheet) },
    ...(clock ? [{ label: 'Dying clock', boxes: clockBoxes(sheet, clock) }] : []),
    ...(options.injuryLimit ? [injuryTrack(sheet)] : []),
  ];
}

export function stageEffect(stage: Stage): string {
  if (stage === 'dying') return 'Helpless, but can speak';
  return stage === 'fine' ? 'No penalty' : `All rolls ${diceInWords(STAGE_PENALTY[stage])}`;
}

/** Leaves out a pain stage that dying comes before. */
export function reachableStages(sheet: Sheet): Stage[] {
  const thresholds = thresholdsOf(sheet);
  return STAGES.filter((stage) => stage === 'dying' || thresholds[stage] < thresholds.dying);
}

function stageBoxes(sheet: Sheet): Box[] {
  const thresholds = thresholdsOf(sheet);
  const now = stageAt(sheet);
  return reachableStages(sheet).map((stage) => ({
    label: STAGE_NAMES[stage],
    band: `${thresholds[stage]}+`,
    value: stage === now ? `${sheet.damage}` : undefined,
    severity: STAGE_SEVERITY[stage],
    marked: stage === now && stage !== 'fine',
    current: stage === now,
    notes: [{ label: `From ${thresholds[stage]} damage`, value: stageEffect(stage) }],
  }));
}

function clockBoxes(sheet: Sheet, clock: NonNullable<Sheet['clock']>): Box[] {
  return keysOf(CLOCK_NAMES).map((unit) => ({
    label: CLOCK_NAMES[unit],
    value: unit === clock.unit ? `${clock.left}` : undefined,
    severity: 5,
    marked: unit === clock.unit,
    current: unit === clock.unit,
    notes: [
      { label: CLOCK_ADVICE[unit] },
      { label: 'The clock stops below', value: `${thresholdsOf(sheet).dying} damage` },
    ],
  }));
}

/** What the Injury with this many before it does to a hit. */
export function injuryEffect(kind: InjuryKind, earlier: number): string {
  const spared = INJURY_SPARES[kind][earlier];
  if (spared === undefined) return 'Kills';
  return spared === Infinity ? 'No damage' : `${spared} less`;
}

function injuryTrack(sheet: Sheet): Track {
  const boxes = INJURY_KINDS.flatMap((kind) =>
    ORDINALS.map((ordinal, earlier): Box => {
      const spared = INJURY_SPARES[kind][earlier];
      const offer = spared === undefined ? 'Kills' : spared === Infinity ? 'All' : plain(-spared);
      const isTaken = earlier < sheet.thisFight[kind];
      return {
        label: INJURY_NAMES[kind],
        value: isTaken ? 'Used' : offer,
        severity: INJURY_SEVERITY[kind],
        marked: isTaken,
        current: false,
        notes: [
          { label: `${ordinal} ${INJURY_NAMES[kind]} Injury`, value: injuryEffect(kind, earlier) },
        ],
      };
    }),
  );
  return { label: 'Damage spared by each Injury this fight', boxes };
}
