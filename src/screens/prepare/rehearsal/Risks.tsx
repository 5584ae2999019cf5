import type { ReactNode } from 'react';
import type { Severity } from '../../../engine/status';
import { inSentence } from '../../../engine/words';
import { FATES, type Fate } from '../../../table/rehearsal/casualties';
import { risksIn } from '../../../table/rehearsal/figures';
import type { Outcome } from '../../../table/rehearsal/rehearse';
import { ChanceChart } from './ChanceChart';

const LOOKS: Record<Fate, { label: string; severity?: Severity }> = {
  unhurt: { label: 'No worse' },
  hurt: { label: 'Hurt', severity: 1 },
  down: { label: 'Down', severity: 2 },
  maimed: { label: 'Maimed', severity: 3 },
  spared: { label: 'Saved by Fate', severity: 4 },
  dying: { label: 'Life in danger', severity: 5 },
  dead: { label: 'Dead', severity: 6 },
};

export function Risks({ outcomes, names }: { outcomes: Outcome[]; names: string[] }): ReactNode {
  const risks = risksIn(outcomes);
  const [worst] = risks;
  // The rows keep the party's order, so that none jumps about while the figures sharpen.
  const rows = names.map((heading, index) => {
    const risk = risks.find(({ member }) => member === index);
    return {
      heading,
      outcomes:
        risk && FATES.map((fate) => ({ id: fate, ...LOOKS[fate], chance: risk.fates[fate] })),
    };
  });
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <h3 className="eyebrow">Who is at risk</h3>
      {worst?.culprit && (
        <p>
          <strong className="font-semibold">{names[worst.member]}</strong> is most at risk, chiefly
          from the {inSentence(worst.culprit.weapon)} of the {worst.culprit.foes}.
        </p>
      )}
      <ChanceChart label="The worst that befalls each character" rows={rows} />
    </div>
  );
}
