import { Skull } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Status } from '../../engine/status';
import { titleOf } from '../../log/content';
import type { Content } from '../../log/entry';
import { showGore, useSetting } from '../../store/settings';
import { afterPaint } from '../../device/after-paint';
import { tableNow } from '../../store/state';
import type { Played } from '../../table/batch';
import { viewAfter } from '../../table/requests';
import { takeFocus } from '../../ui/focus';
import { Details } from '../../ui/Details';
import { Hint } from '../../ui/Page';
import { Chips } from '../Chip';
import { Body } from '../status/Body';
import { Steps } from '../Steps';
import { useIsPainted } from './use-painted';

/** Longer working, such as weeks of healing, waits behind a tap. */
const MOST_STEPS_SHOWN = 14;

/** A verdict as the log keeps it. */
type Told = NonNullable<Content['outcome']>;

interface OutcomeProps {
  content: Pick<Content, 'summary' | 'outcome' | 'gains' | 'steps'>;
  caption?: string;
  /** For an event that has only just happened, which also shows how it leaves the character. */
  played?: Played;
}

/** What has just come of an action. */
export function FreshOutcome({ played, caption }: { played: Played; caption?: string }): ReactNode {
  const { verdict: outcome, gains, steps } = played.result;
  const content = { summary: titleOf(played.request), outcome, gains, steps };
  return <Outcome {...{ content, caption, played }} />;
}

/** What came of an event, with its working. */
export function Outcome({ content, caption, played }: OutcomeProps): ReactNode {
  const { summary, gains = [], steps = [] } = content;
  const verdict: Told = content.outcome ?? { label: summary };
  const after = useMemo(
    () => played && viewAfter(tableNow(), played.request, played.result),
    [played],
  );
  const story = useSetting(showGore) && verdict.story;
  const about = caption ? `${caption} · ${summary}` : summary;
  const isDeath = after?.status.dead && !played?.request.situation.sheet.dead;
  const status = played?.request.actionId === 'hit' ? after?.status : undefined;

  return (
    <>
      {isDeath ? (
        <div
          ref={takeFocusOncePainted}
          tabIndex={-1}
          data-severity={6}
          className="flex flex-col items-center gap-2 rounded-2xl border-2 border-tone bg-fill px-4 py-6 text-center text-on-fill transition-opacity duration-700 motion-reduce:transition-none starting:opacity-0"
        >
          <Skull aria-hidden size="3.5rem" strokeWidth={1.25} />
          <p className="max-w-full font-display text-2xl tracking-widest uppercase">
            {after?.character.name}
          </p>
          <h2 className="font-display text-5xl leading-none font-semibold">{verdict.label}</h2>
          {story && <p className="text-lg">{story}</p>}
          <p className="max-w-full text-sm opacity-80">{about}</p>
        </div>
      ) : (
        <div ref={takeFocusOncePainted} tabIndex={-1} className="flex gap-3">
          <div className="flex min-w-0 flex-1 flex-col gap-1.5">
            <Hint>{about}</Hint>
            <h2 className="font-display text-4xl leading-none font-semibold">
              <VerdictWords verdict={verdict} />
            </h2>
            {status && verdict.id !== status.id && (
              <p className="text-sm text-soft">
                Now{' '}
                <b data-severity={status.severity} className="text-tone">
                  {status.brief}
                </b>
              </p>
            )}
            {story && <p>{story}</p>}
            <Chips tags={gains} />
          </div>
          {status && (
            <Figure status={status} lit={played?.request.input.location as string | undefined} />
          )}
        </div>
      )}
      {isDeath && <Chips tags={gains} />}
      {steps.length > MOST_STEPS_SHOWN ? (
        <Details title="Show the working">
          <Steps steps={steps} />
        </Details>
      ) : (
        <Steps steps={steps} />
      )}
    </>
  );
}

/** Moving the focus has the browser lay out the page there and then, which holds up the result. */
function takeFocusOncePainted(element: HTMLElement | null): void {
  if (element) afterPaint(() => takeFocus(element));
}

/** It is most of a result's elements, so it follows the words by a frame. */
function Figure({ status, lit }: { status: Status; lit?: string }): ReactNode {
  const isDrawn = useIsPainted();
  return (
    <div className="h-[140px] w-[67px] shrink-0 max-[22rem]:hidden">
      {isDrawn && <Body small of={status} lit={lit} className="size-full" />}
    </div>
  );
}

/** "Heavy → Acute", where a hit stacked on earlier injuries. Otherwise the result alone. */
export function VerdictWords({ verdict }: { verdict: Told }): ReactNode {
  const { label, brief = label, severity, blow } = verdict;
  return (
    <>
      {blow && (
        <>
          <span data-severity={blow.severity} className="text-tone">
            {blow.label}
          </span>
          <span className="sr-only"> hit</span> →{' '}
        </>
      )}
      <span data-severity={severity} className="text-tone">
        {blow ? brief : label}
      </span>
    </>
  );
}
