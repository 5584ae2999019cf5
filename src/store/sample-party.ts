import { logId, type LogId } from '../log/ids';
import { loadSystem } from '../systems/registry';
import { amendment, creationDraft } from './characters';
import { newId } from './command';
import { partyDraft, seatingDraft } from './parties';
import { save } from './save';

/** The system's sample characters, in a fight that has just begun. */
export async function createSampleParty(systemId: string): Promise<LogId | undefined> {
  const system = await loadSystem(systemId);
  const party = logId('party', systemId, newId());
  const members = system.samples.map((sample) =>
    creationDraft(logId('sheet', systemId, newId()), system, { ...sample, party }),
  );
  const drafts = [
    partyDraft(party, 'The sample party'),
    ...members,
    seatingDraft(
      party,
      members.map(({ log }) => log),
    ),
    amendment(party, 'Fight started', { fight: { roundsBefore: 0 } }),
  ];
  return (await save('Create the sample party', drafts, 'none')) ? party : undefined;
}
