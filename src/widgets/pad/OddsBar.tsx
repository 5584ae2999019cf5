import type { ReactNode } from 'react';
import type { Odds } from '../../engine/odds';
import { percent } from '../../engine/words';
import { sharesOf, type Share } from './odds-words';

const METHOD_NOTES = {
  exact: '',
  'cut off': 'Long runs of exploding dice are cut off.',
  sampled: 'Estimated from sample rolls.',
};

/** The bar is to scale, so the words go under it, where a slim chance has room for them too. */
export function OddsBar({ odds, label = 'Odds' }: { odds: Odds; label?: string }): ReactNode {
  const assumed = odds.assumes.length > 0 ? `If ${odds.assumes.join('; ')}.` : '';
  const note = `${METHOD_NOTES[odds.method]} ${assumed}`.trim();

  return (
    <div className="flex flex-col gap-0.5">
      <Shares shares={sharesOf(odds)} label={label} />
      {note && <p className="text-xs text-soft">{note}</p>}
    </div>
  );
}

export function Shares({ shares, label }: { shares: Share[]; label?: string }): ReactNode {
  return (
    <>
      <SharesBar shares={shares} />
      <ul aria-label={label} className="flex flex-wrap justify-between gap-x-3 leading-tight">
        {shares.map(({ words, severity, chance }, index) => (
          <li
            key={index}
            data-severity={severity}
            className="min-w-0 text-sm font-semibold text-tone"
          >
            {words} {percent(chance)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function SharesBar({ shares }: { shares: Share[] }): ReactNode {
  return (
    <span aria-hidden className="flex h-3 overflow-hidden rounded-sm">
      {shares.map(({ severity, chance }, index) => (
        <span
          key={index}
          data-severity={severity}
          style={{ flex: `${chance} 1 0` }}
          className="min-w-0.5 bg-line/60 shadow-[inset_2px_0_var(--panel)] first:shadow-none data-severity:bg-fill data-[severity=6]:hatched data-[severity=6]:shadow-[inset_0_0_0_1px_var(--tone)]"
        />
      ))}
    </span>
  );
}
