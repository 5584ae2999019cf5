import { useState, type ReactNode } from 'react';
import { keysOf } from '../../engine/fields';
import type { System } from '../../engine/system';
import { counted } from '../../engine/words';
import { PACK_LISTS, type PackItem, type PackList, type ReadPack } from '../../files/pack';
import type { Encounter } from '../../log/records/encounters';
import { systemIdOf, type LogId } from '../../log/ids';
import type { Party } from '../../log/records/party';
import type { LibraryItem } from '../../log/records/rules';
import { arrivalsOf, importPack, whyNoRoom } from '../../store/commands/board/packs';
import { lastPlace, readSetting } from '../../store/settings';
import { useStore } from '../../store/state';
import { useSnapshots, useSystem } from '../../store/views';
import { registry } from '../../systems/registry';
import { Button, ButtonRow } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { Switch } from '../../ui/inputs';
import { Hint, Problem } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { notify } from '../../ui/Toast';
import { describeEncounter } from '../../widgets/foes/words';
import { describeItem } from '../../widgets/form/offered';
import { paths } from '../../widgets/paths';
import { Preview, type PreviewEvents } from './Preview';

const STANDINGS = { new: 'New', same: 'Already here', differs: 'Differs from yours' };
const MOST_FAULTS_SHOWN = 20;

function describe(system: System, list: PackList, item: PackItem): string {
  if (list === 'encounters') return describeEncounter(item as unknown as Encounter);
  return describeItem(system, list, item as LibraryItem, system.options.initial);
}

export function PackPreview({
  pack,
  onClose,
  onDone,
}: { pack: ReadPack } & PreviewEvents): ReactNode {
  const system = useSystem(pack.systemId);
  const rulesName = registry[pack.systemId]?.name;
  // Read so that the preview follows the party's encounters as well.
  useSnapshots('gm');
  const device = useStore((state) => state.device);
  const parties = useSnapshots<Party>('party')
    .filter(
      ({ log, record }) =>
        record.present && record.gm === device && systemIdOf(log) === pack.systemId,
    )
    .map(({ log, record }): [LogId, string] => [log, record.name]);
  const [wanted, setWanted] = useState(() => readSetting(lastPlace));
  const [replaces, setReplaces] = useState(false);
  const [party = ''] = parties.find(([log]) => log === wanted) ?? parties[0] ?? [];

  const arrivals = arrivalsOf(pack, party, system);
  const countOf = (standing: string): number =>
    Object.values(arrivals)
      .flat()
      .filter((arrival) => arrival.standing === standing).length;
  const changes = countOf('new') + (replaces ? countOf('differs') : 0);
  const refusal = party
    ? whyNoRoom(pack, party, system)
    : `This device runs no party of ${rulesName}. Make one, then open the pack again.`;

  async function confirm(): Promise<void> {
    const wasSaved = await importPack(pack, party, system, replaces);
    // What storage refused waits with the other unsaved work, under the banner at the top.
    onClose();
    if (!wasSaved) return scrollTo(0, 0);
    notify(`Brought in ${counted(changes, 'item')}`);
    onDone(paths.prepare(party));
  }

  return (
    <Preview title={pack.name ? `Pack: ${pack.name}` : 'A pack'}>
      <Form onSubmit={confirm}>
        <Hint>
          {rulesName}. Players will see its weapons, armour and traits, and never its encounters.
        </Hint>
        {party && (
          <Segmented
            showLabel
            label="Bring it into"
            options={parties}
            value={party}
            onChange={setWanted}
          />
        )}
        {keysOf(PACK_LISTS)
          .filter((list) => arrivals[list].length > 0)
          .map((list) => (
            <div key={list}>
              <h3 className="eyebrow">{PACK_LISTS[list].heading}</h3>
              <ul>
                {arrivals[list].map(({ item, standing }, index) => (
                  <li key={index} className="border-t border-line/30 py-1">
                    <div className="flex flex-wrap items-baseline justify-between gap-x-3">
                      <span className="min-w-0 font-semibold">{item.name}</span>{' '}
                      <span className="text-sm">{STANDINGS[standing]}</span>
                    </div>
                    <Hint>{describe(system, list, item)}</Hint>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        {pack.leftOut.length > 0 && (
          <div>
            <Problem>Left out: {counted(pack.leftOut.length, 'part')} that cannot be read.</Problem>
            {pack.leftOut.slice(0, MOST_FAULTS_SHOWN).map((fault, index) => (
              <Hint key={index}>{fault}</Hint>
            ))}
          </div>
        )}
        {countOf('differs') > 0 && (
          <Switch
            label="Replace mine where they differ"
            hint="This cannot be undone. Otherwise yours are kept."
            value={replaces}
            onChange={setReplaces}
          />
        )}
        {refusal ? (
          <Problem>{refusal}</Problem>
        ) : (
          changes === 0 && <p>There is nothing new in this pack.</p>
        )}
        <ButtonRow className="*:min-h-13">
          <Button onClick={onClose}>{refusal || changes === 0 ? 'Close' : 'Cancel'}</Button>
          {!refusal && changes > 0 && (
            <Button once type="submit" look="primary">
              Bring in {counted(changes, 'item')}
            </Button>
          )}
        </ButtonRow>
      </Form>
    </Preview>
  );
}
