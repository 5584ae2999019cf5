/** What the items of a `wfrp4e` actor have in common, in every version. */
import { isData, type Data } from '../../../engine/fields';
import type { Location } from '../../../systems/wfrp/data/terms';
import {
  at,
  bareName,
  isOn,
  numberIn,
  numberInName,
  recordsAt,
  rootOf,
  textAt,
} from '../shared/document';
import { transferOf, type Reaches } from '../shared/effects';

export const PLACES: Record<Location, string> = {
  head: 'head',
  body: 'body',
  leftArm: 'lArm',
  rightArm: 'rArm',
  leftLeg: 'lLeg',
  rightLeg: 'rLeg',
};

/** It was `worn` up to version 7. */
export function isEquipped(item: Data): boolean {
  return isOn(rootOf(item).equipped ?? rootOf(item).worn);
}

/** A creature's optional traits were listed on the actor, and are now switched off one by one. */
export function isSwitchedOn(item: Data, actor: Data): boolean {
  const { excludedTraits } = rootOf(actor);
  const isExcluded = Array.isArray(excludedTraits) && excludedTraits.includes(item._id ?? '');
  return !isExcluded && !isOn(rootOf(item).disabled);
}

/** Qualities and flaws by name, each with its rating or 0. Up to version 3 they were one text. */
export function qualitiesOf(item: Data): Map<string, number> {
  const root = rootOf(item);
  return new Map(
    ['qualities.value', 'flaws.value'].flatMap((path): [string, number][] => [
      ...textAt(root, path)
        .split(',')
        .filter(Boolean)
        .map((text): [string, number] => [bareName(text), numberInName(text) ?? 0]),
      ...recordsAt(root, path)
        // Of qualities that are alternatives, such as a halberd's, one is in use.
        .filter(({ group, active }) => numberIn(group) === undefined || isOn(active))
        .map((each): [string, number] => [
          bareName(textAt(each, 'name')),
          numberIn(each.value) ?? 0,
        ]),
    ]),
  );
}

/** A Durable item takes that many points of damage before it is any the worse. */
export function damagePastDurable(item: Data, damage: number): number {
  return Math.max(0, damage - (qualitiesOf(item).get('durable') ?? 0));
}

export function reachesActor(actor: Data): Reaches {
  return (effect, item) => {
    if (item && !isSwitchedOn(item, actor)) return false;
    const isDormant = item?.type === 'disease' && !isOn(at(rootOf(item), 'duration.active'));
    const transfer = transferOf(effect);
    if (isData(transfer)) {
      const { type = 'document', documentType = 'Actor', equipTransfer } = transfer;
      if (type !== 'document' || documentType !== 'Actor') return false;
      if (isDormant && isOn(at(effect, 'flags.wfrp4e.symptom'))) return false;
      const canBeWorn = item && (rootOf(item).equipped ?? rootOf(item).worn) !== undefined;
      return !(canBeWorn && isOn(equipTransfer) && !isEquipped(item));
    }

    // Up to version 7.0.
    const application = textAt(effect, 'flags.wfrp4e.effectApplication') || 'actor';
    if (!item) return application !== 'apply';
    if (isDormant || item.type === 'spell' || item.type === 'prayer') return false;
    return application === 'equipped' ? isEquipped(item) : application === 'actor';
  };
}
