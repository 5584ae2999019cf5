/** Hits as a report tells them. */
import type { ToldHit } from '../../log/records/report';
import { harmfulHits, statusIn, type Part, type Side } from './fights';

export function hitsOn(side: Side, part: Part): ToldHit[] {
  const hits = harmfulHits(part);
  const regions = hits.length > 0 ? statusIn(side, part.after).regions : [];
  return hits.map(({ entry: { by, damage = 0, cause } }) => ({
    attacker: by?.attacker ?? '',
    weapon: by?.weapon ?? '',
    damage: Math.max(0, damage),
    target: part.name,
    place: regions.find(({ id }) => id === cause?.input.location)?.label ?? '',
  }));
}

/** The first, among equals. */
export function hardestOf(hits: ToldHit[]): ToldHit | undefined {
  return hits.filter(({ damage }) => damage > 0).toSorted((a, b) => b.damage - a.damage)[0];
}
