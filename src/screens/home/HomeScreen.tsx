import { Settings } from 'lucide-react';
import { lazy, Suspense, useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import type { Character } from '../../log/records/character';
import type { Party } from '../../log/records/party';
import { useStore } from '../../store/state';
import { useSnapshots, useOwnCharacters } from '../../store/views';
import { relayedParties } from '../../sync/relay/state';
import { LinkButton } from '../../ui/Button';
import { Page } from '../../ui/Page';
import { HomeAdvice } from './HomeAdvice';
import { paths } from '../../widgets/paths';
import { Welcome } from './Welcome';

const Lists = lazy(() => import('./Lists'));
const Deleted = lazy(() => import('./Deleted'));
const JoinedParties = lazy(() => import('../../widgets/party/JoinedParties'));

export function HomeScreen(): ReactNode {
  const device = useStore((state) => state.device);
  const allCharacters = useOwnCharacters();
  const heldParties = useSnapshots<Party>('party');
  const allParties = heldParties.filter(({ record }) => record.name && record.gm === device);
  const mayHaveJoined = heldParties.length > allParties.length || relayedParties().length > 0;
  const characters = allCharacters.filter(({ record }) => record.present);
  const parties = allParties.filter(({ record }) => record.present);
  const foes = useSnapshots<Character>('foe').filter(({ record }) => record.away === 'removed');
  const runsAParty = parties.length > 0;
  useEffect(() => {
    if (runsAParty)
      void import('../../store/queries/foes').then((queries) => queries.loadRemovedFoes());
  }, [runsAParty]);
  const deleted = [...allCharacters, ...allParties, ...foes].filter(
    ({ record }) => !record.present,
  );
  const [isBusy, setBusy] = useState(false);
  // Deferred, or React would hold the lists back for 300 ms however soon their code arrived.
  const isDrawn = useDeferredValue(true, false);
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
        <Suspense>{isDrawn && <Lists characters={characters} parties={parties} />}</Suspense>
      )}
      <LinkButton to={paths.files} look="quiet">
        Back up, restore or import
      </LinkButton>
      <Suspense>{deleted.length > 0 && <Deleted deleted={deleted} />}</Suspense>
    </Page>
  );
}
