import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../log/ids';
import { seatedMembers } from '../../store/parties';
import { useStore } from '../../store/state';
import { partyRecord, useCharacter } from '../../store/views';
import { Body } from '../../ui/Body';
import { ButtonRow, LinkButton } from '../../ui/Button';
import { Chips } from '../../ui/Chip';
import { Page } from '../../ui/Page';
import { Freshness } from '../exchange/Freshness';
import { openDeed } from '../hit/open-deed';
import { paths } from '../paths';
import { Missing } from '../shell/Missing';

export default function BoardScreen({ party }: { party: LogId }): ReactNode {
  const record = useStore((state) => partyRecord(party, state));
  const members = useStore(useShallow((state) => seatedMembers(party, state)));
  if (!record) return <Missing />;
  return (
    <Page
      title={record.fight ? `Round ${record.rounds - record.fight.roundsBefore + 1}` : record.name}
      back={paths.home}
    >
      <ButtonRow>
        <LinkButton to={paths.connect(party)}>Connect phones</LinkButton>
        <LinkButton to={paths.rules(party)}>Rules and house rules</LinkButton>
      </ButtonRow>
      <div className="columns-min-72 gap-3">
        {members.map((log) => (
          <Card key={log} log={log} />
        ))}
      </div>
    </Page>
  );
}

function Card({ log }: { log: LogId }): ReactNode {
  const view = useCharacter(log);
  if (!view) return null;
  const { character, status } = view;
  return (
    <article aria-label={character.name} className="flex gap-3 rounded-2xl bg-panel p-3">
      <Body
        small
        regions={status.regions}
        overall={status.severity}
        className="h-40"
        onTap={(region) =>
          openDeed(log, { action: 'hit', input: region ? { location: region.id } : {} })
        }
      />
      <div>
        <LinkButton to={paths.sheet(log)}>{character.name}</LinkButton>
        <p>{status.brief}</p>
        <Freshness view={view} />
        <Chips tags={status.conditions} />
      </div>
    </article>
  );
}
