import { dequal } from 'dequal/lite';
import { useMemo, type ReactNode } from 'react';
import { coerce } from '../../../engine/coerce';
import {
  NO_CARE,
  carerInputOf,
  carersFor,
  planOf,
  skilledMembers,
} from '../../../engine/downtime/care';
import { SIMULATION_RUNS, type Prognosis as Forecast } from '../../../engine/downtime/prognosis';
import { careToday, type Downtime } from '../../../engine/downtime/span';
import type { Severity } from '../../../engine/status';
import type { CharacterView } from '../../../table/views';
import { Hint, Panel } from '../../../ui/Page';
import { headlineOf, outlookOf, severityOf } from '../../../widgets/care/prognosis-words';
import { usePrognosis } from '../../../widgets/care/use-prognosis';
import { describeInput } from '../../../widgets/pad/inputs';
import { DaysAxis, DaysChart, axisEndFor } from './DaysChart';

interface PrognosisProps {
  view: CharacterView;
  downtime: Downtime;
}

export function Prognosis({ view, downtime }: PrognosisProps): ReactNode {
  const { system, character, rules } = view;
  const isBlocked = system.recovery.blocked(character.sheet, rules.options) !== undefined;
  return (
    <Panel title="Prognosis">
      {isBlocked ? (
        <Hint>There will be a forecast once days can pass.</Hint>
      ) : (
        <Forecasts view={view} downtime={downtime} />
      )}
    </Panel>
  );
}

/** The care that is picked beside none. Where none is picked, typical good care stands in. */
function Forecasts({ view: { log, system }, downtime }: PrognosisProps): ReactNode {
  const { care, tended, goal } = system.recovery;
  const { isPicked, cared, uncared, detail } = useMemo(() => {
    const today = careToday(downtime)(log);
    const hasCarer = carersFor(downtime.plan, log, skilledMembers(downtime)).length > 0;
    const hasCare = hasCarer || !dequal(today, care.initial);
    return {
      isPicked: hasCare,
      cared: hasCare ? downtime : { ...downtime, plan: planOf(system, tended.care) },
      uncared: { ...downtime, plan: NO_CARE },
      detail: describeInput(care, hasCare ? today : coerce(care, tended.care)),
    };
  }, [downtime, log, system, care, tended]);
  const withCare = usePrognosis(cared, log);
  const without = usePrognosis(uncared, log);
  const end = axisEndFor([withCare, without]);
  const label = isPicked ? 'With this care' : tended.label;

  return (
    <>
      <Hint>
        Days until {goal.toLowerCase()}, from {SIMULATION_RUNS} recoveries played by the rules.
      </Hint>
      <div aria-live="polite" aria-busy={!withCare || !without} className="flex flex-col gap-3">
        <Row
          {...{ label, end }}
          // Typical care that has no carer is all in its label.
          detail={isPicked || carerInputOf(system) ? detail : ''}
          forecast={withCare}
          severity={0}
        />
        <Row label="Without care" end={end} forecast={without} severity={2} />
      </div>
      {end > 0 && <DaysAxis end={end} />}
    </>
  );
}

interface RowProps {
  label: string;
  detail?: string;
  forecast?: Forecast;
  end: number;
  severity: Severity;
}

function Row({ label, detail, forecast, end, severity }: RowProps): ReactNode {
  return (
    <div role="group" aria-label={label} data-severity={severityOf(forecast, severity)}>
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className="font-semibold">{label}</span>{' '}
        <span className="font-display text-2xl font-semibold text-tone">
          {forecast ? headlineOf(forecast) : 'Working…'}
        </span>
      </p>
      {detail && <Hint>{detail}</Hint>}
      {forecast && <Hint>{outlookOf(forecast)}</Hint>}
      {forecast?.early !== undefined && <DaysChart forecast={forecast} end={end} />}
    </div>
  );
}
