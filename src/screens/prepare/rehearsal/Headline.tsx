import type { ReactNode } from 'react';
import { counted, percent, span } from '../../../engine/words';
import { MOST_QUIET_ROUNDS, MOST_ROUNDS } from '../../../table/rehearsal/fight';
import { chancesIn, marginOf, spreadOf, type Spread } from '../../../table/rehearsal/figures';
import { Hint, Problem } from '../../../ui/Page';
import type { Rehearsed } from './conduct';

interface HeadlineProps {
  rehearsed: Rehearsed;
  /** How many there will be. */
  fights: number;
  canMaim: boolean;
}

export function Headline({ rehearsed, fights, canMaim }: HeadlineProps): ReactNode {
  const { stage, outcomes, recovered } = rehearsed;
  const chances = outcomes.length > 0 ? chancesIn(outcomes) : undefined;
  const shown = (event: keyof NonNullable<typeof chances>): string | undefined =>
    chances && percent(chances[event]);
  const nearly =
    chances && chances.nearDeath > chances.dead ? `or nearly: ${shown('nearDeath')}` : undefined;
  const ended = outcomes.filter(({ ending }) => ending !== 'cutOff');
  const rounds = spreadOf(ended.map((each) => each.rounds));
  const recoveries = recovered.flatMap(({ recovery }) => recovery ?? []);
  const days = spreadOf(recoveries.flatMap((each) => each.days ?? []));
  const needingMore = recoveries.filter(({ needsMore }) => needsMore).length / recoveries.length;
  const besides = [
    chances?.spared && `In ${shown('spared')} someone lives only by spending Fate.`,
    chances?.dying &&
      `In ${shown('dying')} someone’s life is still in danger when the party has done all it can.`,
    needingMore && `In about ${percent(needingMore)} someone cannot heal without outside care.`,
  ];

  return (
    <div role="status" aria-busy={stage === 'fights'} className="flex flex-col gap-2">
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(7.5rem,1fr))] gap-2">
        <Figure label="The party wins" value={shown('won')} />
        {canMaim && <Figure label="Someone is maimed" value={shown('maimed')} />}
        <Figure label="Someone dies" value={shown('dead')} remark={nearly} />
        <Figure label="Rounds" {...spreadInWords(rounds, chances !== undefined)} />
        <Figure label="Days of recovery" {...spreadInWords(days, recovered.length > 0)} />
      </dl>
      {chances && chances.cutOff > 0 && (
        <Problem>
          {shown('cutOff')} of the fights were cut off, after {MOST_QUIET_ROUNDS} rounds in which
          nobody was hurt or {MOST_ROUNDS} in all. They count as neither won nor lost.
        </Problem>
      )}
      <p className="empty:hidden">{besides.filter(Boolean).join(' ')}</p>
      <Hint>{accuracyOf(outcomes.length, fights)}</Hint>
    </div>
  );
}

function spreadInWords(spread: Spread | undefined, isKnown: boolean): Partial<FigureProps> {
  if (!spread) return { value: isKnown ? '–' : undefined };
  const { low, median, high } = spread;
  return { value: `${median}`, remark: low < high ? `mostly ${span(low, high)}` : undefined };
}

function accuracyOf(played: number, fights: number): string {
  if (played === 0) return 'Playing the first fights…';
  const margin = `give or take ${counted(Math.round(100 * marginOf(played)), 'point')}`;
  const all = `${fights.toLocaleString('en')} fights`;
  return played < fights
    ? `From ${played} of ${all} so far, ${margin}…`
    : `From ${all}, ${margin}.`;
}

interface FigureProps {
  label: string;
  /** Absent while it is being worked out. */
  value?: string;
  remark?: string;
}

function Figure({ label, value = '…', remark }: FigureProps): ReactNode {
  return (
    <div className="flex flex-col justify-between gap-1 rounded-xl bg-control px-2.5 py-2">
      <dt className="text-sm leading-tight text-soft">{label}</dt>
      <dd className="flex flex-wrap items-baseline gap-x-2">
        <span className="font-display text-4xl leading-none font-semibold">{value}</span>{' '}
        {remark && <span className="text-sm text-soft">{remark}</span>}
      </dd>
    </div>
  );
}
