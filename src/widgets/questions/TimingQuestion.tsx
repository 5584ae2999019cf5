import { useMemo, type ReactNode } from 'react';
import type { LogEvent } from '../../log/fold';
import type { TimingDoubt } from '../../log/rival-times';
import type { Moment } from '../../log/records/time';
import { retiming } from '../../store/commands/reviews';
import { Details } from '../../ui/Details';
import { signatureOf } from '../history/EventRow';
import { AnswerChoice, Asking } from './Answers';

export function TimingQuestion({
  event,
  doubt,
}: {
  event: LogEvent;
  doubt: TimingDoubt;
}): ReactNode {
  const { copy, options, likely } = doubt;
  const [own] = options as [Moment];
  const gmFights = [...new Set(options.map(({ fight }) => fight))].filter((id) => id !== own.fight);
  // One of each answer is in plain view, and the other rounds wait behind a tap.
  const main = [
    likely,
    likely.fight === own.fight ? (options.find(({ fight }) => fight !== own.fight) ?? own) : own,
  ];
  const others = options.filter((option) => !main.includes(option));

  function choice(moment: Moment): ReactNode {
    const nth =
      gmFights.length > 1 ? ` ${gmFights.indexOf(moment.fight) + 1} of ${gmFights.length}` : '';
    const words =
      moment.fight === own.fight
        ? {
            label: gmFights.length > 0 ? 'A different fight' : `On day ${moment.date + 1}`,
            detail: `On day ${moment.date + 1}. Its rounds count as well as the GM’s.`,
          }
        : {
            label: 'The same fight',
            detail: `The phone’s part began in round ${moment.round} of the GM’s fight${nth}. Each round counts once.`,
          };
    return <Retiming key={options.indexOf(moment)} {...{ event, doubt, moment }} {...words} />;
  }

  return (
    <>
      <Asking
        title={
          gmFights.length > 0
            ? 'Was this the same fight as the GM’s?'
            : 'On which day was this fight?'
        }
      >
        A phone played part of a fight while it was out of touch, beginning with “
        {copy.first.summary}” ({signatureOf(copy.first)}). The GM was keeping time on the board
        meanwhile.
      </Asking>
      {main.map(choice)}
      {others.length > 0 && (
        <Details title="It began at another time">{others.map(choice)}</Details>
      )}
    </>
  );
}

interface RetimingProps {
  event: LogEvent;
  doubt: TimingDoubt;
  moment: Moment;
  label: string;
  detail: string;
}

function Retiming({ event, doubt, moment, ...words }: RetimingProps): ReactNode {
  const answer = useMemo(() => retiming(event, doubt.copy, moment), [event, doubt, moment]);
  return <AnswerChoice {...words} answer={answer} />;
}
