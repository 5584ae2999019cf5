import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Character } from '../../log/records/character';
import type { Snapshot } from '../../log/fold/snapshot';
import { systemIdOf } from '../../log/ids';
import type { Party } from '../../log/records/party';
import { useStore } from '../../store/state';
import { registry } from '../../systems/registry';
import { membersOf } from '../../table/views';
import { ButtonRow, LinkButton } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { Hint, Panel } from '../../ui/Page';
import { paths } from '../../widgets/paths';
import { CharacterList, ListLink, Portrait } from '../../widgets/characters/CharacterList';

interface ListsProps {
  characters: Snapshot<Character>[];
  parties: Snapshot<Party>[];
}

export default function Lists({ characters, parties }: ListsProps): ReactNode {
  const isGm = parties.length > 0;
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      {isGm && <Parties parties={parties} />}
      <Characters characters={characters} parties={parties} />
      {!isGm && <Parties parties={parties} />}
    </div>
  );
}

/** A GM reaches a party's members from its board, so here they are folded away. */
function Characters({ characters, parties }: ListsProps): ReactNode {
  const members = characters.filter(({ record }) =>
    parties.some(({ log }) => log === record.party),
  );
  const others = characters.filter((snapshot) => !members.includes(snapshot));
  return (
    <Panel title="Characters">
      {characters.length === 0 && <Hint>Make one, or join your GM’s party and claim one.</Hint>}
      {others.length > 0 && <CharacterList snapshots={others} />}
      {members.length > 0 && (
        <Details title={`In your parties (${members.length})`}>
          <CharacterList snapshots={members} />
        </Details>
      )}
      <ButtonRow>
        <LinkButton to={paths.newCharacter}>New character</LinkButton>
        <LinkButton to={paths.connect()}>Join a party</LinkButton>
      </ButtonRow>
    </Panel>
  );
}

function Parties({ parties }: { parties: Snapshot<Party>[] }): ReactNode {
  return (
    <Panel title="Parties that you run">
      {parties.length === 0 && (
        <Hint>A party gives the GM one board for everyone, foes included.</Hint>
      )}
      <ul className="flex flex-col gap-2 empty:hidden">
        {parties.map((party) => (
          <PartyLink key={party.log} party={party} />
        ))}
      </ul>
      <LinkButton to={paths.newParty}>New party</LinkButton>
    </Panel>
  );
}

function PartyLink({ party: { log, record } }: { party: Snapshot<Party> }): ReactNode {
  const members = useStore(useShallow((state) => membersOf(state, log)));
  const about = [
    registry[systemIdOf(log)]?.name,
    record.fight ? 'In a fight' : `Day ${record.days + 1}`,
  ];
  return (
    <ListLink log={log} name={record.name} about={about.filter(Boolean).join(' · ')}>
      <span className="flex w-full flex-wrap justify-around gap-2 empty:hidden">
        {members.map((member) => (
          <Portrait key={member} isNamed log={member} />
        ))}
      </span>
    </ListLink>
  );
}
