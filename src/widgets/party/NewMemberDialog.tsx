import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import { systemIdOf, type LogId } from '../../log/ids';
import { createCharacter } from '../../store/commands/characters';
import { useSystem } from '../../store/views';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { CharacterFields } from '../form/CharacterFields';
import { StartsEmpty } from '../form/FieldEditor';

interface NewMemberProps {
  party: LogId;
  /** The device that will play them, unless the GM keeps them. */
  player?: string;
  /** Given the character, if one was made and saved. */
  onClose: (made?: LogId) => void;
}

/** Makes a character under the party's rules, already in it. */
export function NewMemberDialog({ party, player = '', onClose }: NewMemberProps): ReactNode {
  const system = useSystem(systemIdOf(party));
  const [name, setName] = useState('');
  const [sheet, setSheet] = useState<Data>(system.sheet.initial);
  const create = (): Promise<void> =>
    createCharacter(systemIdOf(party), { name: name.trim(), sheet, party, player }).then(onClose);
  return (
    <Dialog wide title="New character" onClose={() => onClose()}>
      <Form onSubmit={create}>
        <StartsEmpty value>
          <CharacterFields {...{ system, name, sheet }} onName={setName} onSheet={setSheet} />
        </StartsEmpty>
        <Button once type="submit" look="primary" className="min-h-13">
          Create character
        </Button>
      </Form>
    </Dialog>
  );
}
