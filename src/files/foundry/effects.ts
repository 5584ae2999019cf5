/** Foundry's active effects. Only their plain additions are read: a script is never run. */
import type { Data } from '../../engine/fields';
import {
  at,
  countIn,
  isBlank,
  isOn,
  nameOf,
  numberIn,
  recordsAt,
  rootOf,
  textAt,
  type Account,
} from './document';

const ADD = 2;
const SCRIPT_PATHS = ['flags.wfrp4e.script', 'flags.wfrp4e.scriptData', 'system.scriptData'];

/** Gives the number stored at a path of the actor, with all that effects add to it. */
export type Values = (path: string, label: string) => number;

export function ownEffects(actor: Data): Data[] {
  return recordsAt(actor, 'effects').filter(({ disabled }) => !isOn(disabled));
}

/** Older versions copy an item's effects to the actor, and newer ones leave them on the item. */
function itemEffects(actor: Data): Data[] {
  const onActor = recordsAt(actor, 'effects');
  const origins = new Set(onActor.map((effect) => textAt(effect, 'origin').split('.').at(-1)));
  const names = new Set(onActor.map(nameOf));
  return recordsAt(actor, 'items')
    .filter(
      (item) => isInUse(rootOf(item)) && !(textAt(item, '_id') && origins.has(textAt(item, '_id'))),
    )
    .flatMap((item) => recordsAt(item, 'effects'))
    .filter(
      (effect) => !isOn(effect.disabled) && reachesOwner(effect) && !names.has(nameOf(effect)),
    );
}

function isInUse(item: Data): boolean {
  return !isOn(item.disabled) && isOn(item.equipped ?? item.worn ?? true);
}

/** As against an effect on a weapon's target, or on the item itself. */
function reachesOwner(effect: Data): boolean {
  const reach = at(effect, 'system.transferData') ?? at(effect, 'flags.wfrp4e.applicationData');
  const type = textAt(reach, 'type');
  if (!type) return isOn(effect.transfer);
  return type === 'document' && textAt(reach, 'documentType') !== 'Item';
}

function hasScript(effect: Data): boolean {
  return SCRIPT_PATHS.some((path) => textAt(effect, path) || recordsAt(effect, path).length > 0);
}

export function valuesOf(actor: Data, account: Account): Values {
  const effects = [...ownEffects(actor), ...itemEffects(actor)];
  const scripted = new Set(effects.filter(hasScript).map(nameOf));
  if (scripted.size > 0) account.skipped.push(`The scripts of ${[...scripted].join(', ')}.`);

  const changesAt = new Map<string, { name: string; change: Data }[]>();
  for (const effect of effects) {
    for (const change of recordsAt(effect, 'changes')) {
      const path = textAt(change, 'key').replace(/^(system|data)\./, '');
      const known = changesAt.get(path) ?? [];
      known.push({ name: nameOf(effect), change });
      changesAt.set(path, known);
    }
  }

  return (path, label) => {
    const stored = at(rootOf(actor), path);
    if (isBlank(stored) && /\.(initial|base)$/.test(path)) {
      account.assumed.push(`${label} has no starting value: it starts from 0.`);
    }
    let total = countIn(stored, label, account);
    for (const { name, change } of changesAt.get(path) ?? []) {
      const added = numberIn(change.mode) === ADD ? numberIn(change.value) : undefined;
      if (added === undefined)
        account.skipped.push(`${name}’s change to ${label}: it is not a plain addition.`);
      else account.read.push(`${name} adds ${added} to ${label}`);
      total += added ?? 0;
    }
    return total;
  };
}
