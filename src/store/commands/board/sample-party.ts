/** A party to try the board with: the system's sample characters, part way into a fight. */
import { inputFrom } from '../../../engine/action';
import { coerce } from '../../../engine/coerce';
import type { Data } from '../../../engine/fields';
import { weaponsOf } from '../../../engine/fight';
import { range } from '../../../engine/numbers';
import { playUnattended } from '../../../engine/play-action';
import { seededDie } from '../../../engine/seeded';
import type { Severity } from '../../../engine/status';
import { logId, type LogId } from '../../../log/ids';
import { loadSystem } from '../../../systems/registry';
import { creationEntry } from '../../../table/changes';
import type { NewEntry } from '../../../table/entries';
import { crowdOf, newFoeEntries } from '../../../table/foes';
import { partyCreationEntry, seatingEntry } from '../../../table/party';
import { entryOf, requestOn, viewAfter } from '../../../table/requests';
import { fightStartEntries } from '../../../table/turns/fight-start';
import { characterView, isInCrowd, type CharacterView } from '../../../table/views';
import { tableNow } from '../../state';
import { rolledTarget } from '../../../table/attacks/attack';
import { newId } from '../../command';
import { save } from '../../storage/save';

/** How badly each of the first few may be hurt. */
const MEMBERS_HURT: Severity[] = [4, 2, 1];
const FOES_HURT: Severity[] = [0, 3, 1];
const HARDEST_HIT = 40;
const TRIES_AT_EACH = 4;

export async function createSampleParty(systemId: string): Promise<LogId | undefined> {
  const system = await loadSystem(systemId);
  const party = logId('party', systemId, newId());
  const creations = system.samples.map((sample) =>
    creationEntry(logId('sheet', systemId, newId()), system, { ...sample, party }),
  );
  const members = creations.map(({ log }) => log);
  const weapons = weaponsOf(coerce(system.sheet, system.samples[0]?.sheet)).slice(0, 1);
  // The party comes first, so that the rest is signed by its GM.
  const founding = [partyCreationEntry(tableNow(), party, 'The sample party')];
  if (!(await save('Create the sample party', founding, 'none'))) return undefined;
  const cast = [
    ...creations,
    seatingEntry(party, members),
    ...newFoeEntries(tableNow(), party, system, { name: 'Raiders', count: 6, weapons }),
    ...fightStartEntries(tableNow(), party),
  ];
  if (!(await save('Fill the sample party', cast, 'none'))) return undefined;

  const hits = [
    ...crowdOf(tableNow(), party).flatMap((log, index) => wounding(log, FOES_HURT[index], index)),
    ...members.flatMap((log, index) => wounding(log, MEMBERS_HURT[index], index)),
  ];
  await save('The first blows', hits, 'none');
  return party;
}

/**
 * Tries ever harder hits under the real rules, and keeps the worst that hurts no more than `most`.
 * For a character it passes over any that needs tending at once, so that a newcomer
 * can explore at leisure.
 */
function wounding(log: LogId, most: Severity | undefined, seed: number): NewEntry[] {
  const view = characterView(tableNow(), log);
  if (!view || !most) return [];
  const { hit } = view.system.actions;
  const [force, field] =
    Object.entries(hit.input.fields).find(
      ([, { kind }]) => kind === 'amount' || kind === 'integer',
    ) ?? [];
  if (!force) return [];
  // Never 0, which in WFRP would still cost a Wound and read oddly in the log.
  const softest = (field?.kind === 'integer' && field.min) || 1;
  const die = seededDie(seed);
  const aimed = rolledTarget(log, view.system, die);
  const armed = armedFor(view, seed);

  let worst = { severity: 0, newEntries: [] as NewEntry[] };
  for (const step of range(0, HARDEST_HIT * TRIES_AT_EACH)) {
    const typed: Data = {
      ...armed,
      [force]: softest + Math.floor(step / TRIES_AT_EACH),
    };
    const request = requestOn(
      tableNow(),
      view,
      'hit',
      inputFrom(hit, view.character.sheet, { ...typed, ...aimed.own }),
    );
    const result = playUnattended(hit, request.situation, request.input, die);
    const after = viewAfter(tableNow(), request, result);
    const { severity, awake, ongoing, deathClock } = after.status;
    const isStable = awake && !ongoing && !deathClock;
    if (severity <= worst.severity || severity > most || !(isStable || isInCrowd(view))) continue;
    worst = { severity, newEntries: [entryOf(request, result)] };
    if (severity === most) break;
  }
  return worst.newEntries;
}

/** A hit's input with another weapon, or type of damage, for each seed. */
function armedFor({ system, character }: CharacterView, seed: number): Data {
  const { hit } = system.actions;
  const [name, field] =
    Object.entries(hit.input.fields).find(([, each]) => each.kind === 'choice' && each.remember) ??
    [];
  if (!name || field?.kind !== 'choice') return hit.input.initial;
  const picks = Object.keys(field.options);
  const picked = {
    ...hit.input.initial,
    [name]: picks[(seed + 1) % picks.length] ?? field.initial,
  };
  return hit.adjust?.(picked, character.sheet, name) ?? picked;
}
