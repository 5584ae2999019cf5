import { useState, type ReactNode } from 'react';
import { formulaFor } from '../../engine/tables';
import { diceIn } from '../../files/tables/cells';
import { rangeOf } from '../../files/tables/coverage';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { TextInput } from '../../ui/inputs';
import { Problem } from '../../ui/Page';

interface DiceDialogProps {
  dice: string;
  /** The last row's number. */
  highest: number;
  onSave: (dice: string) => Promise<void>;
  onClose: () => void;
}

export function DiceDialog({ dice, highest, onSave, onClose }: DiceDialogProps): ReactNode {
  const [typed, setTyped] = useState(dice);
  const [problem, setProblem] = useState<string>();

  async function submit(): Promise<void> {
    const read = diceIn(typed);
    if (!read) return setProblem('Type dice such as d100 or 2d6.');
    const [lowest, most] = rangeOf(formulaFor(read, 0));
    if (lowest >= 1 && most === highest) return onSave(read);
    setProblem(`That rolls ${lowest} to ${most}, but the rows run from 1 to ${highest}.`);
  }

  return (
    <Dialog holdsWork={typed !== dice} title="Change the dice" onClose={onClose}>
      <Form onSubmit={submit}>
        <TextInput label="Rolled on" value={typed} onChange={setTyped} />
        {problem && <Problem>{problem}</Problem>}
        <Button type="submit" look="primary">
          Save the dice
        </Button>
      </Form>
    </Dialog>
  );
}
