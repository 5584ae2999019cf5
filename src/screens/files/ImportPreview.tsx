import { useState, type ReactNode } from 'react';
import { counted } from '../../engine/words';
import type { Imported } from '../../files/foundry/document';
import type { Character } from '../../log/character';
import { systemIdOf, type LogId } from '../../log/ids';
import type { Party } from '../../log/party';
import { importCharacters } from '../../store/commands/imports';
import { useStore } from '../../store/state';
import { snapshotsOf, useSnapshots } from '../../store/views';
import { registry } from '../../systems/registry';
import { Button, ButtonRow } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { Switch } from '../../ui/inputs';
import { Segmented } from '../../ui/Segmented';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import { Preview, type PreviewEvents } from './Preview';

function isHere({ systemId, name }: Imported): boolean {
  return snapshotsOf<Character>('sheet').some(
    ({ log, record }) => record.present && record.name === name && systemIdOf(log) === systemId,
  );
}

export function ImportPreview({
  characters,
  onClose,
  onDone,
}: { characters: Imported[] } & PreviewEvents): ReactNode {
  const [duplicates] = useState(() => characters.map(isHere));
  const [ticks, setTicks] = useState(duplicates.map((isDuplicate) => !isDuplicate));
  const [party, setParty] = useState<LogId>('');
  const device = useStore((state) => state.device);
  const chosen = characters.filter((_, index) => ticks[index]);
  const parties = useSnapshots<Party>('party')
    .filter(({ record }) => record.present && record.gm === device)
    .filter(({ log }) => characters.some(({ systemId }) => systemId === systemIdOf(log)))
    .map(({ log, record }): [LogId, string] => [log, record.name]);

  async function confirm(): Promise<void> {
    const logs = await importCharacters(chosen, party);
    // What storage refused waits with the other unsaved work, under the banner at the top.
    onClose();
    if (!logs) return scrollTo(0, 0);
    notify(`Imported ${counted(logs.length, 'character')}`);
    onDone(logs.length === 1 ? paths.sheet(logs[0] as LogId) : paths.home);
  }

  return (
    <Preview title="From Foundry VTT">
      <Form onSubmit={confirm}>
        {characters.map((character, index) => (
          <div key={index} className="flex flex-col gap-1.5 border-b border-line/50 pb-3">
            <Switch
              label={character.name}
              hint={`${registry[character.systemId]?.name}${duplicates[index] ? '. You already have a character of this name: tick to add a second.' : ''}`}
              value={ticks[index] === true}
              onChange={(isTicked) => setTicks(ticks.with(index, isTicked))}
            />
            <Lines title="Read" lines={character.read} />
            <Lines title="Assumed" lines={character.assumed} />
            <Lines title="Skipped" lines={character.skipped} />
          </div>
        ))}
        {parties.length > 0 && (
          <Segmented
            label="Add to a party that plays by the same rules"
            showLabel
            options={[['', 'No party'], ...parties]}
            value={party}
            onChange={setParty}
          />
        )}
        <ButtonRow className="*:min-h-13">
          <Button onClick={onClose}>Cancel</Button>
          <Button once type="submit" look="primary" disabled={chosen.length === 0}>
            Import {counted(chosen.length, 'character')}
          </Button>
        </ButtonRow>
      </Form>
    </Preview>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-x-2 text-sm">
      <h3 className="w-16 font-semibold text-soft">{title}</h3>
      <ul className="min-w-0 flex-1 basis-48 list-disc pl-4">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
