import { useState, type ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import { keysOf, type GroupField } from '../../engine/fields';
import type { System } from '../../engine/system';
import { counted } from '../../engine/words';
import type { ReadPack } from '../../files/pack';
import { systemIdOf, type LogId } from '../../log/ids';
import { isGear, kindShape, LIBRARY_KINDS, type LibraryItem } from '../../log/records/library';
import type { Party } from '../../log/records/party';
import { arrivalsOf, comingIn, type Arrival } from '../../store/commands/board/packs';
import { changeLibrary } from '../../store/commands/library';
import { whyNoRoom } from '../../table/library';
import { lastPlace, readSetting } from '../../store/settings';
import { tableNow, useStore } from '../../store/state';
import { useSnapshots, useSystem } from '../../store/views';
import { registry } from '../../systems/registry';
import { Button, ButtonRow } from '../../ui/Button';
import { Form } from '../../ui/form/Form';
import { Switch } from '../../ui/form/inputs';
import { Hint, Problem } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { notify } from '../../ui/Toast';
import { describeItem } from '../../widgets/library/describe';
import { paths } from '../../widgets/paths';
import { Preview, type PreviewEvents } from './Preview';

const STANDINGS = { new: 'New', same: 'Already here', differs: 'Differs from yours' };
const MOST_FAULTS_SHOWN = 20;

function describe(system: System, { kind, item }: Arrival): string {
  const whole = coerce(kindShape(system, kind) as GroupField, item) as LibraryItem;
  const words = describeItem(system, kind, whole, system.options.initial);
  return item.isPrivate && isGear(kind) ? `Hidden from players · ${words}` : words;
}

export function PackPreview({
  pack,
  onClose,
  onDone,
}: { pack: ReadPack } & PreviewEvents): ReactNode {
  const system = useSystem(pack.systemId);
  const rulesName = registry[pack.systemId]?.name;
  // Read so that the preview follows the private part of the library as well.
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
  const coming = comingIn(arrivals, replaces);
  const changes = coming.length;
  const refusal = party
    ? whyNoRoom(tableNow(), party, coming)
    : `This device runs no party of ${rulesName}. Make one, then open the pack again.`;

  async function confirm(): Promise<void> {
    // Players read the party's log, and a pack's name could give its encounters away.
    await changeLibrary(party, 'Brought in a pack', coming);
    // What storage refused waits with the other unsaved work, under the banner at the top.
    onClose();
    if (useStore.getState().unsaved.length > 0) return scrollTo(0, 0);
    notify(`Brought in ${counted(changes, 'item')}`);
    onDone(paths.prepare(party));
  }

  return (
    <Preview title={pack.name ? `Pack: ${pack.name}` : 'A pack'}>
      <Form onSubmit={confirm}>
        <Hint>
          {rulesName}. Players will see its gear, unless that is marked as hidden. They never see
          its foes or encounters.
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
        {keysOf(LIBRARY_KINDS)
          .filter((list) => pack.contents[list].length > 0)
          .map((list) => (
            <div key={list}>
              <h3 className="eyebrow">{LIBRARY_KINDS[list].heading}</h3>
              <ul>
                {arrivals
                  .filter(({ kind }) => kind === list)
                  .map((arrival, index) => (
                    <li key={index} className="border-t border-line/30 py-1">
                      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
                        <span className="min-w-0 font-semibold">{arrival.item.name as string}</span>{' '}
                        <span className="text-sm">{STANDINGS[arrival.standing]}</span>
                      </div>
                      <Hint>{describe(system, arrival)}</Hint>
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
        {arrivals.some(({ standing }) => standing === 'differs') && (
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
