import type { ReactNode } from 'react';
import type { Downtime } from '../../../engine/downtime/span';
import type { LogId } from '../../../log/ids';
import type { CharacterView } from '../../../table/views';
import { Hint, Problem } from '../../../ui/Page';
import { OwnCarer } from '../../../widgets/care/CarePicker';
import { headlineOf, outlookOf, severityOf } from '../../../widgets/care/prognosis-words';
import { treatmentsOf } from '../../../widgets/care/treatments';
import { usePrognosis } from '../../../widgets/care/use-prognosis';
import { Prompts } from '../../../widgets/pad/Prompts';
import { Headline } from '../../../widgets/status/Headline';
import { DeathClockLine } from '../../../widgets/rescue/DeathClockLine';

interface PatientProps {
  party: LogId;
  view: CharacterView;
  downtime: Downtime;
}

/** How they stand, what is ahead of them, and the treatments that can be given first. */
export function Patient({ party, view, downtime }: PatientProps): ReactNode {
  const { log, system, character, rules, status } = view;
  const blocked = system.recovery.blocked(character.sheet, rules.options);
  const isMending = !blocked && !system.recovery.isHealed(character.sheet, rules.options);
  const troubles = [...status.conditions, ...status.lasting];
  return (
    <li aria-label={character.name} className="flex flex-col gap-1.5 border-t border-line/30 py-2">
      <p className="flex flex-wrap justify-between gap-x-3 font-display text-xl font-semibold">
        <span className="min-w-0">{character.name}</span> <Headline view={view} />
      </p>
      {troubles.length > 0 && <Hint>{troubles.map(({ label }) => label).join(', ')}</Hint>}
      <DeathClockLine view={view} />
      {blocked && <Problem>{blocked}</Problem>}
      {isMending && <Outlook downtime={downtime} patient={log} />}
      {isMending && <OwnCarer log={party} downtime={downtime} patient={log} />}
      <Prompts view={view} prompts={treatmentsOf(view, downtime)} />
    </li>
  );
}

function Outlook({ downtime, patient }: { downtime: Downtime; patient: LogId }): ReactNode {
  const prognosis = usePrognosis(downtime, patient);
  return (
    <p aria-busy={!prognosis} className="text-sm">
      <strong data-severity={severityOf(prognosis, 0)} className="font-semibold text-tone">
        Prognosis: {prognosis ? `${headlineOf(prognosis)}.` : 'working…'}
      </strong>{' '}
      <span className="text-soft">{prognosis && outlookOf(prognosis)}</span>
    </p>
  );
}
