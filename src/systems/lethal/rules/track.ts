/** Every change to the seven boxes, so that the chart and the healing clocks follow it. */
import type { Sheet } from '../sheet';
import { injuryStatus, type BoxNumber } from './character';

export function writeInBox(sheet: Sheet, box: number, damage: number): void {
  changeTrack(sheet, () => {
    sheet.boxes[box as BoxNumber] += damage;
  });
}

/** Points come off the top box only, and any surplus is lost. Gives how many came off. */
export function restore(sheet: Sheet, points: number): number {
  const top = injuryStatus(sheet) as BoxNumber;
  const restored = Math.min(points, sheet.boxes[top]);
  changeTrack(sheet, () => {
    sheet.boxes[top] -= restored;
  });
  return restored;
}

/** As `restore`, but a surplus carries on to the next box that holds damage. */
export function restoreThrough(sheet: Sheet, points: number): number {
  let restored = 0;
  while (restored < points && injuryStatus(sheet) > 0)
    restored += restore(sheet, points - restored);
  return restored;
}

/** The top box's damage joins the box below, or goes if it was box 1. */
export function improveByOne(sheet: Sheet): void {
  const top = injuryStatus(sheet) as BoxNumber;
  changeTrack(sheet, () => {
    if (top > 1) sheet.boxes[(top - 1) as BoxNumber] += sheet.boxes[top];
    sheet.boxes[top] = 0;
    for (const injury of sheet.injuries) if (injury.box === top) injury.box = Math.max(1, top - 1);
  });
}

function changeTrack(sheet: Sheet, change: () => void): void {
  const before = injuryStatus(sheet);
  change();
  sheet.injuries = openInjuries(sheet);
  if (injuryStatus(sheet) === before) return;

  sheet.daysUntreated = 0;
  sheet.daysUntested = 0;
  if (injuryStatus(sheet) > 0) return;
  sheet.spared = false;
  sheet.maimings = sheet.maimings
    .filter(({ kind }) => kind !== 'hip')
    .map((maiming) => ({ ...maiming, healed: true }));
}

/** The injuries whose box still holds damage. */
export function openInjuries(sheet: Sheet): Sheet['injuries'] {
  return sheet.injuries.filter(({ box }) => sheet.boxes[box as BoxNumber] > 0);
}
