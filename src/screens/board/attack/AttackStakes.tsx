import { useMemo, type ReactNode } from 'react';
import { sum } from '../../../engine/numbers';
import { percent } from '../../../engine/words';
import { oddsOfAttack } from '../../../store/commands/board/attack-odds';
import { isUnplaced, type Attack } from '../../../store/commands/board/attacks';
import type { SheetRequest } from '../../../table/requests';
import { OddsBar } from '../../../widgets/pad/OddsBar';
import { Stakes } from '../../../widgets/pad/Stakes';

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

function WholeStakes({ attack, request, selected }: AttackStakesProps): ReactNode {
  const { view } = request;
  // The odds read the target's sheet from the store, so they begin afresh when its view changes.
  const { roll, odds, about, atRisk, name } = useMemo(
    () => ({ ...oddsOfAttack(attack, selected), name: view.character.name }),
    [attack, view, selected],
  );
  const rolls = roll?.outcomes.filter(({ succeeded }) => succeeded);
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
