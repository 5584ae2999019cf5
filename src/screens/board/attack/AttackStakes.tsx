import { isUnplaced, type Attack } from '../../../table/attacks/attack';
import { tableFor } from '../../../table/attacks/odds';
import { tableNow } from '../../../store/state';
import { useWork } from '../../../widgets/use-work';
import { Hint } from '../../../ui/Page';
import type { Given } from '../../../worker/thread';
import { useMemo, type ReactNode } from 'react';
import { percent } from '../../../engine/words';
import type { SheetRequest } from '../../../table/requests';
import { OddsBar } from '../../../widgets/pad/OddsBar';
import { Stakes } from '../../../widgets/pad/Stakes';

interface AttackStakesProps {
  attack: Attack;
  /** The hit that is on the pad. */
  request: SheetRequest;
}

export function AttackStakes(props: AttackStakesProps): ReactNode {
  const { attack, request } = props;
  const { targets, mode } = attack;
  const isPlain =
    targets.length === 1 &&
    !mode &&
    !(request.view.log in attack.reactions) &&
    !targets.some((each) => isUnplaced(request.system, attack, each));
  return isPlain ? <Stakes request={request} /> : <WholeStakes {...props} />;
}

function WholeStakes({ attack, request }: AttackStakesProps): ReactNode {
  const { view } = request;
  const given = useMemo(
    (): Given<'oddsOfAttack'> => [tableFor(tableNow(), attack), attack, view.log],
    [attack, view],
  );
  const { toHit, odds, atRisk = [] } = useWork('oddsOfAttack', given).result ?? {};
  if (!odds) return <Hint>Working out the odds…</Hint>;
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
        The whole attack on {view.character.name}:
      </p>
      <OddsBar odds={odds} />
    </>
  );
}
