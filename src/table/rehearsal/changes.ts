/** Changes to an encounter that are worth a rehearsal of their own. */
import type { Data } from '../../engine/fields';
import { inSentence, listed } from '../../engine/words';
import { whyTooLarge, type Foes } from '../../log/records/encounters';
import { headcount } from '../foes';
import type { Culprit } from './casualties';
import type { Chances } from './figures';

export interface Change<Group extends Foes = Foes> {
  /** Begins a sentence: "Without the flamer". */
  label: string;
  /** What else it does, in a sentence. */
  detail?: string;
  groups: Group[];
}

const GROUPS_TRIED = 3;
const WEAPONS_TRIED = 2;
const WORRIES = ['dead', 'nearDeath', 'lost', 'maimed', 'down'] as const;
const WORTH_WORRYING = 0.1;

export type Worry = (typeof WORRIES)[number];

/** Changes are judged by the worst thing that happens often enough to show a difference. */
export function worryIn(chances: Chances): Worry {
  return WORRIES.find((worry) => chances[worry] >= WORTH_WORRYING) ?? 'down';
}

function resized<Group extends Foes>(groups: Group[], group: Group, count: number): Change<Group> {
  const { name } = group;
  if (count === 0)
    return { label: `Without the ${name}`, groups: groups.filter((each) => each !== group) };
  const fewer = `With only ${count} of the ${group.count} ${name}`;
  const more = group.count === 1 ? `With a second ${name}` : `With ${count} ${name}`;
  return {
    label: count < group.count ? fewer : more,
    groups: groups.with(groups.indexOf(group), { ...group, count }),
  };
}

/** Whoever has no other weapon is given that of the largest group. */
function without<Group extends Foes>(groups: Group[], weapon: string): Change<Group>[] {
  const others = ({ weapons }: Group): Data[] => weapons.filter(({ name }) => name !== weapon);
  const [usual] = groups.toSorted((one, other) => other.count - one.count).flatMap(others);
  if (!usual) return [];
  const disarmed = groups.filter((group) => group.weapons.length > 0 && others(group).length === 0);
  const names = listed(disarmed.map(({ name }) => name));
  return [
    {
      label: `Without the ${inSentence(weapon)}`,
      detail: names && `The ${names} will carry the ${inSentence(usual.name as string)} instead.`,
      groups: groups.map((group) => ({
        ...group,
        weapons: disarmed.includes(group) ? [usual] : others(group),
      })),
    },
  ];
}

/** `culprits` are those who did the most harm, the worst first. */
export function easierThan<Group extends Foes>(
  groups: Group[],
  culprits: Culprit[],
): Change<Group>[] {
  const weapons = [...new Set(culprits.map(({ weapon }) => weapon))];
  const worst = new Set(culprits.flatMap(({ foes }) => groups.filter(({ name }) => name === foes)));
  const halved = groups.map((group) => ({ ...group, count: Math.ceil(group.count / 2) }));
  const isSeveral = groups.filter(({ count }) => count > 1).length > 1;
  return [
    ...weapons.slice(0, WEAPONS_TRIED).flatMap((weapon) => without(groups, weapon)),
    ...[...worst].slice(0, GROUPS_TRIED).flatMap((group) => {
      // Taking away most of the foes altogether would be another fight.
      const isMain = group.count > headcount(groups) / 2;
      const thirds = [2, isMain ? 1 : 0].map((part) => Math.floor((group.count * part) / 3));
      const counts = [...new Set(thirds)].filter((count) => count > 0 || !isMain);
      return counts.map((count) => resized(groups, group, count));
    }),
    ...(isSeveral ? [{ label: 'With half of each group', groups: halved }] : []),
  ];
}

/** Half as many again of the largest group that is armed. */
export function harderThan<Group extends Foes>(groups: Group[]): Change<Group>[] {
  return groups
    .filter(({ weapons }) => weapons.length > 0)
    .toSorted((one, other) => other.count - one.count)
    .slice(0, 1)
    .map((group) => resized(groups, group, Math.ceil(group.count * 1.5)))
    .filter((change) => !whyTooLarge(change.groups));
}
