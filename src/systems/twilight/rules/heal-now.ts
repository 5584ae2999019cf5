import type { Verdict } from '../../../engine/action';
import { choice } from '../../../engine/fields';
import { healNowAction } from '../../../engine/fight';
import { LOCATION_NAMES, SERIOUS, type Location } from '../data/terms';
import { sheetShape, type Play, type Sheet } from '../sheet';
import { comeRound } from './character';
import { easeStun } from './time';
import { levelAt, wounded } from './tracks';

export const healNow = healNowAction({
  sides: [6, 10],
  fields: { site: choice('Where', { worst: 'The worst wound', ...LOCATION_NAMES, stun: 'Stun' }) },
  isHurt: (sheet: Sheet) => sheet.stun > 0 || wounded(sheet).length > 0,
  restore(play: Play, points, { site }) {
    const place = site === 'worst' ? (wounded(play.sheet)[0] ?? 'stun') : site;
    const damageThere = (): number =>
      place === 'stun' ? play.sheet.stun : play.sheet.damage[place];
    const [name, before] = [place === 'stun' ? 'Stun' : LOCATION_NAMES[place], damageThere()];
    if (place === 'stun') easeStun(play, points);
    else healLocation(play, place, points);
    return report(play, name, before, damageThere());
  },
});

function healLocation({ sheet, options }: Play, location: Location, points: number): void {
  if (points === 0) return;
  sheet.damage[location] = Math.max(0, sheet.damage[location] - points);
  if (levelAt(sheet, options, location) < SERIOUS) {
    sheet.care[location] = { ...sheetShape.initial.care[location] };
  }
  comeRound(sheet, options);
}

function report(play: Play, name: string, before: number, after: number): Verdict {
  const change =
    before > 0 ? `${name} ${before} → ${after}` : `${name}: there is no damage to heal`;
  play.stakes(change);
  play.gain(change, after < before ? 0 : undefined);
  return after < before
    ? { id: 'damageRemoved', label: 'Damage removed', severity: 0, succeeded: true }
    : { id: 'noChange', label: 'No change' };
}
