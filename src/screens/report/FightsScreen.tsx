import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { systemIdOf, type LogId } from '../../log/ids';
import { readCampaign } from '../../store/queries/reports';
import { useStore } from '../../store/state';
import { partyRecord } from '../../table/views';
import { Hint, Page } from '../../ui/Page';
import { Missing } from '../../widgets/Missing';
import { paths } from '../../widgets/paths';
import { useWorld } from '../../widgets/worlds/use-world';
import { ReportPage } from './ReportPage';
import { useReading } from './use-reading';

/** A party's past fights, or the casualty report of one of them. */
export default function FightsScreen(props: { party: LogId; fight?: string }): ReactNode {
  const { party, fight } = props;
  const isKnown = useStore((state) => partyRecord(state, party) !== undefined);
  useWorld(systemIdOf(party));
  if (!isKnown) return <Missing />;
  return fight ? <ReportPage key={fight} {...{ party, fight }} /> : <Campaign party={party} />;
}

function Campaign({ party }: { party: LogId }): ReactNode {
  const isGm = useStore((state) => partyRecord(state, party)?.gm === state.device);

  const fights = useReading(party, () => readCampaign(party))?.found;
  return (
    <Page title="Past fights" back={isGm ? paths.board(party) : '/'}>
      {!fights && <Hint>Reading the log…</Hint>}
      {fights?.length === 0 && <Hint>Each fight will be listed here once it has ended.</Hint>}
      <ol aria-label="Fights">
        {fights?.map(({ id, name, when, toll, severity }) => (
          <li key={id} className="border-t border-line/30">
            <Link
              to={paths.fights(party, id)}
              className="flex min-h-11 flex-wrap items-baseline gap-x-3 py-2 *:min-w-0"
            >
              <span className="font-display text-xl font-semibold">{name}</span>{' '}
              <span className="grow text-sm text-soft">{when}</span>{' '}
              <span data-severity={severity} className="font-semibold text-tone">
                {toll}
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </Page>
  );
}
