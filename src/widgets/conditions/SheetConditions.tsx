import { type ReactNode } from 'react';
import { tableNow } from '../../store/state';
import { mayChange, type CharacterView } from '../../table/views';
import { ButtonRow } from '../../ui/Button';
import { Chip, Chips } from '../Chip';
import { ConditionButton } from './ConditionButton';
import { HealButton, canBeHealed } from './HealButton';
import { PointsButton } from './PointsButton';
import { Removal } from './Removal';
import { DueReminders } from './Reminders';

/** Looks like the chips beside it, and is still 44 px tall to the touch. */
const AS_CHIP =
  '-my-1.25 border-0! px-0! text-[0.8125rem] *:rounded-2xl *:px-2 *:py-1.5 *:ring-1 *:ring-line *:ring-inset';

/** The row of chips on a sheet: what is in force, the points held, and the ways to change both. */
export function SheetConditions({ view }: { view: CharacterView }): ReactNode {
  const { status, character } = view;
  const mayAct = mayChange(tableNow(), character) && !status.dead;
  return (
    <>
      <Chips
        tags={[...status.conditions, ...status.lasting.filter(({ isInjury }) => !isInjury)]}
        more={(condition, close) =>
          mayAct && (
            <ButtonRow className="empty:hidden">
              <Removal view={view} condition={condition} onTaken={close} />
            </ButtonRow>
          )
        }
      >
        <PointsButton view={view} className="-my-1.25 min-h-11 max-w-full">
          {(words) => <Chip label={words} />}
        </PointsButton>
        {mayAct && <ConditionButton view={view} look="quiet" className={AS_CHIP} />}
        {mayAct && canBeHealed(view) && <HealButton view={view} look="quiet" className={AS_CHIP} />}
      </Chips>
      {Boolean(status.reminders?.length) && <DueReminders view={view} />}
    </>
  );
}
