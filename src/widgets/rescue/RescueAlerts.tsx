import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { range } from '../../engine/numbers';
import { hasTried } from '../../engine/system/rescue';
import { percent } from '../../engine/words';
import { useCompanions } from '../../store/medics';
import { rescuesOf, whyHelpless, type Rescue } from '../../store/queries/rescues';
import { tableNow } from '../../store/state';
import { companionsOf, lifeSavers } from '../../table/medics';
import type { CharacterView } from '../../table/views';
import { Hint } from '../../ui/Page';
import { describeInput } from '../pad/inputs';
import { PromptButton } from '../pad/PromptButton';
import { Freshness } from '../party/Freshness';
import { Body } from '../status/Body';

const FEWEST_PIPS = 6;
const MOST_PIPS = 12;

interface RescueAlertsProps {
  /** The character whose screen this is. */
  view: CharacterView;
  /** Leaves out the picture, where the screen has other work to do. */
  isBrief?: boolean;
}

/** The death clock of each companion who is dying, and this character's way to save them. */
export default function RescueAlerts({ view, isBrief }: RescueAlertsProps): ReactNode {
  useCompanions(view);
  return companionsOf(tableNow(), view)
    .filter(({ status }) => status.deathClock)
    .map((patient) => <Alert key={patient.log} {...{ view, patient, isBrief }} />);
}

function Alert({
  view,
  patient,
  isBrief,
}: RescueAlertsProps & { patient: CharacterView }): ReactNode {
  const { system, character, status } = patient;
  const rescue = rescuesOf(patient).find(({ rescuer }) => rescuer?.log === view.log);
  const action = status.deathClock?.rescue?.action ?? lifeSavers(patient)[0]?.action ?? '';
  const plight = system.recovery.rescues[action]?.plight ?? 'is in danger';
  const headline = `${character.name} ${plight}`;
  const rounds = status.ongoing && status.deathClock?.rescue?.tries;

  return (
    <section
      aria-label={headline}
      data-severity={4}
      className="flex flex-col gap-2 rounded-2xl border-2 border-tone bg-panel p-2.5"
    >
      <div className="flex items-center gap-3">
        {!isBrief && <Body small of={status} className="h-24 shrink-0" />}
        <div className="flex min-w-0 grow flex-col gap-1">
          <h2
            className={clsx(
              'font-display leading-tight font-semibold',
              isBrief ? 'text-xl' : 'text-3xl',
            )}
          >
            {headline}
          </h2>
          <p className="flex flex-wrap justify-between gap-x-2 text-sm text-soft">
            <strong role="status" className="font-semibold text-tone">
              {status.deathClock?.text}
            </strong>{' '}
            <Freshness view={patient} />
          </p>
          {!isBrief && rounds ? <RoundsLeft rounds={rounds} /> : null}
        </div>
      </div>
      {hasTried(character.sheet, view.log) ? (
        <Hint>You have had your try this round.</Hint>
      ) : rescue ? (
        <RescueOffer patient={patient} rescue={rescue} />
      ) : (
        <Hint>{whyHelpless(view, patient)}</Hint>
      )}
    </section>
  );
}

/** A picture only: the words above it say the same. */
function RoundsLeft({ rounds }: { rounds: number }): ReactNode {
  return (
    <div aria-hidden className="flex gap-1">
      {range(1, Math.min(MOST_PIPS, Math.max(FEWEST_PIPS, rounds))).map((pip) => (
        <span
          key={pip}
          className={clsx('h-2 grow rounded-full', pip <= rounds ? 'bg-fill' : 'bg-control')}
        />
      ))}
    </div>
  );
}

function RescueOffer({ patient, rescue }: { patient: CharacterView; rescue: Rescue }): ReactNode {
  const { prompt, words, role, numbers, chance, chanceInTime = chance } = rescue;
  const hasMoreTries = percent(chanceInTime) !== percent(chance);
  const skill = numbers && describeInput(role.shape, numbers);
  return (
    <>
      <PromptButton
        look="primary"
        view={patient}
        prompt={prompt}
        className="min-h-13 min-[23rem]:text-lg"
      >
        {words.label} · {percent(chance)}
        {hasMoreTries && ` now, ${percent(chanceInTime)} in time`}
      </PromptButton>
      {skill && <Hint>Your {[skill, words.modifier].filter(Boolean).join(', ')}</Hint>}
    </>
  );
}
