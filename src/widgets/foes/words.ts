import type { Encounter, Foes } from '../../log/records/encounters';

export function countedFoes({ name, count }: Pick<Foes, 'name' | 'count'>): string {
  return count === 1 ? name : `${name} × ${count}`;
}

/** "Cultists × 6, Gunner. In reserve: Daemons × 3". */
export function describeEncounter({ groups }: Encounter): string {
  const [first, reserve] = [false, true].map((isHeld) =>
    groups
      .filter(({ inReserve }) => inReserve === isHeld)
      .map(countedFoes)
      .join(', '),
  );
  return [first, reserve && `In reserve: ${reserve}`].filter(Boolean).join('. ') || 'No foes yet';
}
