import { useEffect, useState, type ReactNode } from 'react';
import { sum } from '../../../engine/numbers';
import { percent } from '../../../engine/words';
import type { SheetRequest } from '../../../store/commands/actions';
import { oddsOfAttack, type AttackOdds } from '../../../store/commands/board/attack-odds';
import { isUnplaced, type Attack } from '../../../store/commands/board/attacks';
import { Hint } from '../../../ui/Page';
import { OddsBar } from '../../../widgets/pad/OddsBar';
import { Stakes } from '../../../widgets/pad/Stakes';

/** Long enough for the next digit to be typed first. */
const PAUSE_MS = 120;

interface AttackStakesProps {
  attack: Attack;
  /** The hit that is on the pad. */
  request: SheetRequest;
  selected?: number;
}

export function AttackStakes(props: AttackStakesProps): ReactNode {
  const { attack, request } = props;
  const { hits, mode } = attack;
  const isPlain = hits.length === 1 && !mode && !hits.some((hit) => isUnplaced(attack, hit));
  return isPlain ? <Stakes request={request} /> : <WholeStakes {...props} />;
}

/** These take many runs of the rules, so they wait for a pause and are never shown out of date. */
function WholeStakes({ attack, request, selected }: AttackStakesProps): ReactNode {
  const [found, setFound] = useState<AttackOdds & { request: SheetRequest }>();
  useEffect(() => {
    const timer = setTimeout(
      () => setFound({ ...oddsOfAttack(attack, selected), request }),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [attack, request, selected]);
  if (found?.request !== request) return <Hint>Working out the odds…</Hint>;

  const { roll, odds, about, atRisk } = found;
  const { name } = request.view.character;
  const rolls = roll?.odds?.outcomes.filter(({ succeeded }) => succeeded);
  const toHit = rolls && sum(rolls.map(({ chance }) => chance));
  return (
    <>
      {atRisk.length > 0 && (
        <p data-severity={5} className="line-clamp-2 font-semibold text-tone">
          Could also kill{' '}
          {atRisk.map((each) => `${each.name} (${percent(each.chance)})`).join(', ')}
        </p>
      )}
      <p className="leading-snug">
        {toHit !== undefined && `${percent(toHit)} to hit. `}
        {about === 'attack' ? `The whole attack on ${name}:` : `One hit on ${name}:`}
      </p>
      <OddsBar odds={odds} />
    </>
  );
}
