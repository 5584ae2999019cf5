import type { ReactNode } from 'react';
import type { Content } from '../../log/entry';
import { showGore, useSetting } from '../../store/settings';
import { Chips } from '../Chip';
import { takeFocus } from '../../ui/focus';
import { Details } from '../../ui/Form';
import { Hint } from '../../ui/Page';
import { Steps } from '../Steps';

/** Longer working, such as weeks of healing, waits behind a tap. */
const MOST_STEPS_SHOWN = 14;

/** What came of an event, with its working. */
export function Outcome({ content, caption }: { content: Content; caption?: string }): ReactNode {
  const { summary, outcome, gains = [], steps = [] } = content;
  const isGory = useSetting(showGore);
  return (
    <>
      <div ref={takeFocus} tabIndex={-1} className="flex flex-col gap-1.5">
        <Hint>{caption ? `${caption} · ${summary}` : summary}</Hint>
        <h2
          data-severity={outcome?.severity}
          className="font-display text-4xl font-semibold text-tone"
        >
          {outcome?.label ?? summary}
        </h2>
        {isGory && outcome?.story && <p>{outcome.story}</p>}
        <Chips tags={gains} />
      </div>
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
