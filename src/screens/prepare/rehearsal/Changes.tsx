import type { ReactNode } from 'react';
import { percent } from '../../../engine/words';
import { worryIn, type Worry } from '../../../table/rehearsal/changes';
import { chancesIn, marginOf } from '../../../table/rehearsal/figures';
import { Button } from '../../../ui/Button';
import { Hint } from '../../../ui/Page';
import type { Rehearsed, Tried } from './conduct';

const WORRY_WORDS: Record<Worry, string> = {
  dead: 'a death',
  nearDeath: 'a brush with death',
  lost: 'a defeat',
  maimed: 'a maiming',
  down: 'someone going down',
};

interface ChangesProps {
  rehearsed: Rehearsed;
  onMake(change: Tried): void;
}

export function Changes({ rehearsed, onMake }: ChangesProps): ReactNode {
  const { stage, outcomes, changes } = rehearsed;
  const before = chancesIn(outcomes);
  const worry = worryIn(before);
  const telling = changes
    .map((change) => ({ change, after: chancesIn(change.outcomes) }))
    .filter(({ after }) => Math.abs(after[worry] - before[worry]) > marginOf(outcomes.length));

  return (
    <div aria-busy={stage !== 'done'} className="flex min-w-0 flex-col gap-1.5">
      <h3 className="eyebrow">What would change it</h3>
      <ul aria-label="Changes" className="flex flex-col gap-1.5 empty:hidden">
        {telling.map(({ change, after }, index) => (
          <li
            key={index}
            className="flex items-center gap-2 rounded-xl border border-line px-2.5 py-1.5"
          >
            <p className="min-w-0 flex-1">
              <strong className="font-semibold">{change.label}</strong>, {WORRY_WORDS[worry]}{' '}
              {after[worry] < before[worry] ? 'falls' : 'rises'} from {percent(before[worry])} to{' '}
              <strong className="font-semibold">{percent(after[worry])}</strong>.{' '}
              <span className="block text-sm text-soft">
                The party wins {percent(after.won)}. {change.detail}
              </span>
            </p>
            <Button aria-label={`Do it: ${change.label}`} onClick={() => onMake(change)}>
              Do it
            </Button>
          </li>
        ))}
      </ul>
      {stage !== 'done' && <Hint>{changesInProgress(changes)}</Hint>}
      {stage === 'done' && telling.length === 0 && (
        <Hint>No one change to the number of foes or their weapons makes a clear difference.</Hint>
      )}
    </div>
  );
}

function changesInProgress(changes: Tried[]): string {
  if (changes.length === 0) return 'Other numbers and weapons are tried once the fights are in…';
  const played = Math.min(...changes.map(({ outcomes }) => outcomes.length));
  return `Still playing these, give or take ${Math.round(100 * marginOf(played))} points…`;
}
