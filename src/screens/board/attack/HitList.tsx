import {
  changedAttack,
  inputOfHit,
  isUnplaced,
  rolledTarget,
  type Target,
} from '../../../table/attacks/attack';
import { Dices, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { fairDie } from '../../../device/dice';
import { tableNow } from '../../../store/state';
import { characterView, type CharacterView } from '../../../table/views';
import type { Region } from '../../../engine/status';
import { Button } from '../../../ui/Button';
import { INPUT_LOOK } from '../../../ui/form/inputs';
import type { HitAsideProps } from '../../../widgets/attack/HitPad';
import { describeInput } from '../../../widgets/pad/inputs';

type HitListProps = Pick<HitAsideProps, 'attack' | 'selected' | 'onSelect' | 'onChange'>;

/** Each hit, with all that it will be played with. A tap on one puts it alone on the pad. */
export function HitList(props: HitListProps): ReactNode {
  const { attack, selected, onSelect } = props;
  const hits = attack.targets;
  const isBurst = hits.length > 1 && hits.every(({ log }) => log === hits[0]?.log);
  return (
    <>
      {hits.length > 1 && (
        <Button
          className="text-sm"
          aria-pressed={selected === undefined}
          onClick={() => onSelect(undefined)}
        >
          Set all {hits.length} hits
        </Button>
      )}
      <ol
        aria-label="Hits"
        className="-m-1 flex flex-col gap-1.5 p-1 empty:hidden md:tall:min-h-13 md:tall:overflow-y-auto"
      >
        {hits.map((hit, index) => {
          const view = characterView(tableNow(), hit.log);
          if (!view || (hits.length === 1 && view.status.regions.length === 0)) return null;
          const label = isBurst ? `Hit ${index + 1}` : view.character.name;
          return <HitRow key={index} {...props} {...{ hit, index, view, label }} />;
        })}
      </ol>
    </>
  );
}

interface HitRowProps extends HitListProps {
  hit: Target;
  index: number;
  view: CharacterView;
  label: string;
}

function HitRow(props: HitRowProps): ReactNode {
  const { attack, hit, index, view, label, selected, onSelect, onChange } = props;
  const { system, status } = view;
  const shape = system.actions.hit.input;
  const { location } = shape.fields;
  const input = inputOfHit(tableNow(), view, attack, hit);
  const isOneOfMany = attack.targets.length > 1;
  const isUnrolled = isUnplaced(system, attack, hit);
  const regionAt = (id: string): Region | undefined =>
    status.regions.find((region) => region.id === id);

  function reroll(): void {
    const { own, rolled } = rolledTarget(hit.log, system, fairDie);
    const targets = attack.targets.with(index, { ...hit, own: { ...hit.own, ...own }, rolled });
    onChange({ ...attack, targets });
  }

  function remove(): void {
    onSelect(undefined);
    onChange({ ...attack, targets: attack.targets.toSpliced(index, 1) });
  }

  return (
    <li className="flex flex-wrap items-center gap-1.5 text-sm">
      {isOneOfMany ? (
        <Button
          aria-pressed={index === selected}
          className="min-w-0! flex-1 basis-20 flex-col items-start! gap-0! px-1.5! py-0! text-left!"
          onClick={() => onSelect(index === selected ? undefined : index)}
        >
          <span className="max-w-full">{label}</span>{' '}
          <span className="text-xs leading-tight font-normal">{describeInput(shape, input)}</span>
        </Button>
      ) : (
        <span className="min-w-0 flex-1 basis-10 leading-tight font-semibold">{label}</span>
      )}
      {location?.kind === 'choice' && (
        <select
          aria-label={`Location for ${label}`}
          className={`${INPUT_LOOK} px-1! ${isOneOfMany ? 'w-28! font-display font-semibold' : 'w-44!'}`}
          value={isUnrolled ? '' : (input.location as string)}
          onChange={({ target }) =>
            onChange(changedAttack(attack, { location: target.value || undefined }, index))
          }
        >
          {isUnrolled && <option value="">Rolled</option>}
          {Object.entries(location.options).map(([id, name]) => (
            <option key={id} value={id}>
              {[regionAt(id)?.label ?? name, regionAt(id)?.rolls].filter(Boolean).join(' · ')}
            </option>
          ))}
        </select>
      )}
      {system.locationRoll && (
        <Button className="gap-0.5! px-1!" onClick={reroll}>
          <Dices aria-hidden size="1.2em" />
          <span className="sr-only">Roll the location for {label}</span> {hit.rolled}
        </Button>
      )}
      {isOneOfMany && (
        <Button look="quiet" aria-label={`Remove ${label}`} className="-mx-1.5" onClick={remove}>
          <X aria-hidden size="1.2em" />
        </Button>
      )}
    </li>
  );
}
