/** Wounds, and the Critical Wounds that an actor already has. */
import { keysOf, type Data } from '../../../engine/fields';
import { tens } from '../../../engine/numbers';
import { LOCATION_NAMES, SIZE_WORDS, type Location } from '../../../systems/wfrp/data/terms';
import { at, isOn, itemsOf, nameOf, numberIn, plainName, rootOf, textAt } from '../shared/document';
import type { Reader } from '../shared/reader';
import { PLACES } from './items';
import { SIZES, sizeNamed, type Size } from './names';
import type { Score } from './skills';
import { levelOf, type Talents } from './talents';

/** The stored maximum is trusted, since scripts can change it in ways that cannot be followed here. */
export function readWounds(reader: Reader, score: Score, talents: Talents): Data {
  const label = 'Maximum Wounds';
  const stored = numberIn(at(reader.root, 'status.wounds.max')) ?? 0;
  const formula = woundsByFormula(reader, score, talents);
  const isAutomatic = isOn(
    at(reader.root, 'settings.autoCalc.wounds') ?? at(reader.actor, 'flags.autoCalcWounds'),
  );
  const base = stored > 0 ? stored : formula;
  // Where Foundry works the maximum out, it does so after the effects, and stores the result.
  const total = isAutomatic ? base : reader.changed(base, 'status.wounds.max', label);
  const most = Math.max(1, reader.within(total, 999, label));
  if (stored <= 0) {
    reader.assumed.push(
      'The file has no maximum Wounds: they are worked out from size and characteristics.',
    );
  } else if (isAutomatic && stored !== formula) {
    reader.doubt(
      label,
      `The file has ${stored}, which is used, but size and characteristics give ${formula}.`,
    );
  }

  const given = numberIn(at(reader.root, 'status.wounds.value'));
  // A sheet that Foundry has never worked out holds 0 of 0.
  const isKnown = given !== undefined && (stored > 0 || given > 0);
  if (!isKnown) reader.assumed.push('The file has no Wounds left: none are lost.');
  const left = isKnown ? reader.within(given, most, 'Wounds left') : most;
  reader.read.push(`Wounds ${left} of ${most}`);
  const usual = tens(score('s')) + 2 * tens(score('t')) + tens(score('wp'));
  return { maxWounds: most === usual ? null : most, lost: most - left };
}

function woundsByFormula(reader: Reader, score: Score, talents: Talents): number {
  const bonus = (key: string, name: string): number =>
    tens(score(key)) +
    reader.value(`characteristics.${key}.bonusMod`, `${name} Bonus`) +
    reader.value(`characteristics.${key}.calculationBonusModifier`, `${name} Bonus for Wounds`);
  const [SB, TB, WPB] = [bonus('s', 'Strength'), bonus('t', 'Toughness'), bonus('wp', 'Willpower')];
  const hardy = levelOf(talents('hardy')) * TB;
  const average = SB + 2 * TB + WPB + hardy;
  const bySize: Record<Size, number> = {
    tiny: 1 + hardy,
    ltl: TB + hardy,
    sml: 2 * TB + WPB + hardy,
    avg: average,
    lrg: 2 * average,
    enor: 4 * average,
    mnst: 8 * average,
  };
  return bySize[sizeOf(reader, talents)];
}

/** In steps from Average. */
export function readSize(reader: Reader, talents: Talents): number {
  const sizes = keysOf(SIZES);
  const size = sizes.indexOf(sizeOf(reader, talents)) - sizes.indexOf('avg');
  if (size !== 0) reader.read.push(`Size: ${SIZE_WORDS[size]}`);
  return size;
}

function sizeOf(reader: Reader, talents: Talents): Size {
  const [trait] = talents('size');
  const written =
    trait && (textAt(rootOf(trait), 'specification.value') || nameOf(trait).replace(/.*\(/, ''));
  const named = sizeNamed(written ?? '');
  if (trait && !named)
    reader.doubt(nameOf(trait), 'Its size is not known, so the character’s own is used.');
  return (
    named ??
    (talents('small').length > 0 ? 'sml' : sizeNamed(textAt(reader.root, 'details.size.value'))) ??
    'avg'
  );
}

/** Their number counts towards death. Foundry's own are rolled, and so have no value. */
export function readCriticals(reader: Reader): Data[] {
  const criticals = itemsOf(reader.actor, 'critical');
  reader.list(
    'assumed',
    'Critical Wounds, each of value 1 and with no effect, until marked healed',
    criticals,
  );
  reader.list('skipped', 'Injuries and diseases', itemsOf(reader.actor, 'injury', 'disease'));
  return criticals.map((item) => ({ name: nameOf(item), location: locationOf(item), value: 1 }));
}

function locationOf(item: Data): Location {
  const key = textAt(rootOf(item), 'location.key');
  const words = plainName(textAt(rootOf(item), 'location.value'));
  return (
    keysOf(PLACES).find((location) => PLACES[location] === key) ??
    keysOf(PLACES).find(
      (location) => words && plainName(LOCATION_NAMES[location]).includes(words),
    ) ??
    'body'
  );
}
