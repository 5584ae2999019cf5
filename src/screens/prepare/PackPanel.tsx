import { useState, type ReactNode } from 'react';
import { keysOf, mapValues } from '../../engine/fields';
import { writePack } from '../../files/pack';
import { LIBRARY_KINDS, type LibraryKind } from '../../log/records/library';
import { systemIdOf, type LogId } from '../../log/ids';
import { packOf } from '../../store/commands/board/packs';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { ButtonRow, LinkButton } from '../../ui/Button';
import { Switch } from '../../ui/form/inputs';
import { Hint, Panel } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { SaveFileButton } from '../../widgets/SaveFileButton';

export function PackPanel({ party }: { party: LogId }): ReactNode {
  const system = useSystem(systemIdOf(party));
  // Read so that the counts follow the party's library.
  useStore((state) => state.snapshots);
  const [leftOut, setLeftOut] = useState<Partial<Record<LibraryKind, boolean>>>({});
  const pack = packOf(party);
  const lists = keysOf(LIBRARY_KINDS).filter((list) => pack.contents[list].length > 0);

  function file(): File {
    const contents = mapValues(pack.contents, (items, list) => (leftOut[list] ? [] : items));
    const name = ['fleshwound', ...(pack.name.match(/[\p{L}\p{N}]+/gu) ?? []), 'pack'].join('-');
    return new File([writePack({ ...pack, contents }, system)], `${name}.json`, {
      type: 'application/json',
    });
  }

  return (
    <Panel title="Packs">
      <Hint>
        A pack is your library in a file, for another party or another GM. Whoever has the file can
        read all that is in it, even what is hidden from the players.
      </Hint>
      <div className="columns-min-36 gap-x-2 empty:hidden">
        {lists.map((list) => (
          <Switch
            key={list}
            label={`${LIBRARY_KINDS[list].heading} (${pack.contents[list].length})`}
            value={!leftOut[list]}
            onChange={(isIn) => setLeftOut({ ...leftOut, [list]: !isIn })}
          />
        ))}
      </div>
      <ButtonRow>
        {lists.some((list) => !leftOut[list]) && (
          <SaveFileButton file={file}>Save as a pack</SaveFileButton>
        )}
        <LinkButton to={paths.files}>Bring in a pack</LinkButton>
      </ButtonRow>
    </Panel>
  );
}
