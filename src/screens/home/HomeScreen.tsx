import { Settings } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Character } from '../../log/character';
import type { Snapshot } from '../../log/snapshot';
import { systemIdOf } from '../../log/ids';
import type { Party } from '../../log/party';
import { setDeleted } from '../../store/commands/characters';
import { useStore } from '../../store/state';
import { membersOf, useSnapshots } from '../../store/views';
import { relayedParties } from '../../sync/relay/state';
import { registry } from '../../systems/registry';
import { Button, ButtonRow, LinkButton } from '../../ui/Button';
import { Details } from '../../ui/Form';
import { Hint, Page, Panel } from '../../ui/Page';
import { HomeAdvice } from './HomeAdvice';
import { paths } from '../../widgets/paths';
import {
  CharacterList,
  ListLink,
  Portrait,
  useOwnCharacters,
} from '../../widgets/characters/CharacterList';
import { Welcome } from './Welcome';

const JoinedParties = lazy(() => import('../../widgets/party/JoinedParties'));

export function HomeScreen(): ReactNode {
  const device = useStore((state) => state.device);
  const allCharacters = useOwnCharacters();
  const heldParties = useSnapshots<Party>('party');
  const allParties = heldParties.filter(({ record }) => record.name && record.gm === device);
  const mayHaveJoined = heldParties.length > allParties.length || relayedParties().length > 0;
  const characters = allCharacters.filter(({ record }) => record.present);
  const parties = allParties.filter(({ record }) => record.present);
  const deleted = [...allCharacters, ...allParties].filter(({ record }) => !record.present);
  const [isBusy, setBusy] = useState(false);
  const isGm = parties.length > 0;
  const isEmpty = isBusy || characters.length + parties.length === 0;

  const settings = (
    <LinkButton to={paths.settings} look="quiet" aria-label="Settings">
      <Settings aria-hidden />
    </LinkButton>
  );
  return (
    <Page wide title="Fleshwound" tools={settings}>
      <HomeAdvice isEmpty={isEmpty} />
      <Suspense>{mayHaveJoined && <JoinedParties />}</Suspense>
      {isEmpty ? (
        <Welcome isBusy={isBusy} onBusy={setBusy} />
      ) : (
        <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
          {isGm && <Parties parties={parties} />}
          <Characters characters={characters} parties={parties} />
          {!isGm && <Parties parties={parties} />}
        </div>
      )}
      <LinkButton to={paths.files} look="quiet">
        Back up, restore or import
      </LinkButton>
      {deleted.length > 0 && (
        <Details title={`Deleted (${deleted.length})`}>
          {deleted.map(({ log, record }) => (
            <div key={log} className="flex items-center justify-between gap-2">
              <span className="min-w-0">{record.name}</span>
              <Button aria-label={`Restore ${record.name}`} onClick={() => setDeleted(log, false)}>
                Restore
              </Button>
            </div>
          ))}
        </Details>
      )}
    </Page>
  );
}

interface CharactersProps {
  characters: Snapshot<Character>[];
  parties: Snapshot<Party>[];
}

/** A GM reaches a party's members from its board, so here they are folded away. */
function Characters({ characters, parties }: CharactersProps): ReactNode {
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
  const members = useStore(useShallow((state) => membersOf(log, state)));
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
