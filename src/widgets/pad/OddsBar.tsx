import type { ReactNode } from 'react';
import type { Odds } from '../../engine/odds';
import { percent } from '../../engine/words';

const METHOD_NOTES = {
  exact: '',
  'cut off': 'Long runs of exploding dice are cut off.',
  sampled: 'Estimated from sample rolls.',
};

/** Each outcome keeps room for its words, so the widths are only as true as that allows. */
export function OddsBar({ odds }: { odds: Odds }): ReactNode {
  const assumed = odds.assumes.length > 0 ? `If ${odds.assumes.join('; ')}.` : '';
  const note = `${METHOD_NOTES[odds.method]} ${assumed}`.trim();
  return (
    <div>
      <ul aria-label="Odds" className="flex flex-wrap gap-0.5 overflow-hidden rounded-lg">
        {odds.outcomes.map(({ label, brief, severity, chance }, index) => (
          <li
            key={index}
            data-severity={severity}
            style={{ flexGrow: chance * 100 }}
            className="bg-tone px-1.5 py-1 text-center text-[0.8125rem] font-semibold text-page"
          >
            {brief ?? label} {percent(chance)}
          </li>
        ))}
      </ul>
      {note && <p className="pt-0.5 text-xs text-soft">{note}</p>}
    </div>
  );
}
