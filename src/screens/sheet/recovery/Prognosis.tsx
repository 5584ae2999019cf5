import { dequal } from 'dequal/lite';
import type { ReactNode } from 'react';
import { coerce } from '../../../engine/coerce';
import type { Data } from '../../../engine/fields';
import { SIMULATION_RUNS, type Prognosis as Forecast } from '../../../engine/downtime/prognosis';
import type { CharacterView } from '../../../store/views';
import { Hint, Panel } from '../../../ui/Page';
import { describeInput } from '../../../widgets/pad/inputs';
import { DaysAxis, DaysChart, axisEndFor } from './DaysChart';
import { headlineOf, outlookOf } from './prognosis-words';
import { usePrognosis } from './use-prognosis';

interface PrognosisProps {
  view: CharacterView;
  care: Data;
}

export function Prognosis({ view, care }: PrognosisProps): ReactNode {
  const { system, character, rules } = view;
  const isBlocked = system.recovery.blocked(character.sheet, rules.options) !== undefined;
  return (
    <Panel title="Prognosis">
      {isBlocked ? (
        <Hint>There will be a forecast once days can pass.</Hint>
      ) : (
        <Forecasts view={view} care={care} />
      )}
    </Panel>
  );
}

/** The care that is picked beside none. Where none is picked, typical good care stands in. */
function Forecasts({ view, care }: PrognosisProps): ReactNode {
  const { day, tended, goal } = view.system.recovery;
  const none = day.input.initial;
  const isPicked = !dequal(care, none);
  const given = isPicked ? care : coerce(day.input, tended.care);
  const withCare = usePrognosis(view, given);
  const without = usePrognosis(view, none);
  const end = axisEndFor([withCare, without]);
  const label = isPicked ? 'With this care' : tended.label;
  const detail = describeInput(day.input, given);

  return (
    <>
      <Hint>
        Days until {goal.toLowerCase()}, from {SIMULATION_RUNS} recoveries played by the rules.
      </Hint>
      <div aria-live="polite" aria-busy={!withCare || !without} className="flex flex-col gap-3">
        <Row
          {...{ label, end }}
          detail={detail === label ? '' : detail}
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
  severity: number;
}

function Row({ label, detail, forecast, end, severity }: RowProps): ReactNode {
  const isBleak = forecast && forecast.median === undefined;
  return (
    <div role="group" aria-label={label} data-severity={isBleak ? 5 : severity}>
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
