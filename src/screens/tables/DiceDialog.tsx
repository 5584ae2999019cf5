import { type ReactNode } from 'react';
import { formulaFor } from '../../engine/system/tables';
import { diceIn } from '../../engine/written-dice';
import { rangeOf } from '../../files/tables/coverage';
import { TextDialog } from '../../ui/form/TextDialog';

interface DiceDialogProps {
  dice: string;
  /** The last row's number. */
  highest: number;
  onSave: (dice: string) => Promise<void>;
  onClose: () => void;
}

export function DiceDialog({ dice, highest, onSave, onClose }: DiceDialogProps): ReactNode {
  function check(typed: string): string | undefined {
    const read = diceIn(typed);
    if (!read) return 'Type dice such as d100 or 2d6.';
    const [lowest, most] = rangeOf(formulaFor(read, 0));
    if (lowest >= 1 && most <= highest) return undefined;
    return `That rolls ${lowest} to ${most}, but the rows run from 1 to ${highest}.`;
  }

  return (
    <TextDialog
      title="Change the dice"
      label="Rolled on"
      button="Save the dice"
      text={dice}
      check={check}
      onSave={(typed) => onSave(diceIn(typed) as string)}
      onClose={onClose}
    />
  );
}
