/** Formats 1 and 2 knew some things only by their words. These migrations give them ids and numbers. */
import { causeOf, type Entry } from '../entry';

export function healedHasId(entry: Entry): Entry {
  const { outcome } = entry;
  return outcome?.label === 'Healed' ? { ...entry, outcome: { ...outcome, id: 'healed' } } : entry;
}

/** A hit's damage was kept only at the start of its `detail`: "11 Impact". */
export function damageIsNumber(entry: Entry): Entry {
  const damage = Number.parseInt(entry.detail ?? '', 10);
  return Number.isNaN(damage) ? entry : { ...entry, damage };
}

/** The id of each is its name in lower case. */
const WFRP_CONDITIONS =
  /^(Stunned|Bleeding|Ablaze|Poisoned|Fatigued|Blinded|Deafened|Broken|Entangled|Surprised|Prone)$/i;

export function resolveRemovesById(entry: Entry): Entry {
  const cause = causeOf(entry);
  const name = cause?.input.name;
  if (cause?.action !== 'shakeOff' || typeof name !== 'string') return entry;
  const id = WFRP_CONDITIONS.test(name) ? name.toLowerCase() : name;
  return { ...entry, cause: { ...cause, input: { id } } };
}

/** The rules may word things otherwise since an update, and that is no reason to ask anything. */
export function areAlikeButForWords(...sheets: [unknown, unknown]): boolean {
  const [one, other] = sheets.map((sheet) =>
    JSON.stringify(sheet, (key, value: unknown) => (key === 'effects' ? '' : value)),
  );
  return one === other;
}
