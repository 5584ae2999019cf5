/** Cover, which stays on a sheet until it is left or the fight ends. */
import { flag, group, integer } from '../../../engine/fields';
import type { Location } from '../data/terms';
import { defineAction, type Play, type Sheet } from '../sheet';

const BEHIND_COVER: Location[] = ['torso', 'groin', 'rightLeg', 'leftLeg'];

export function coverAt({ cover, coverAll }: Sheet, location: Location): number {
  return coverAll || BEHIND_COVER.includes(location) ? cover : 0;
}

export function wearCover(play: Play, force: number): void {
  const { sheet } = play;
  if (force <= sheet.cover) return;
  sheet.cover -= 1;
  play.gain(`Cover ${sheet.cover + 1} → ${sheet.cover}`);
}

export const takeCover = defineAction({
  label: 'Take cover',
  hint: 'Planks are 4, sandbags 8, a barricade 12 and rockcrete 16.',
  menu: 'sheet',
  input: group('Cover', {
    points: integer('Points', { max: 99 }),
    everywhere: flag('Hides all of them', {
      hint: 'Otherwise it hides the torso, groin and legs.',
    }),
  }),
  title: ({ points }) => (points > 0 ? 'Takes cover' : 'Leaves cover'),
  procedure({ sheet }, { points, everywhere }) {
    sheet.cover = points;
    sheet.coverAll = points > 0 && everywhere;
    return { id: 'cover', label: points > 0 ? `Cover ${points}` : 'In the open' };
  },
});
