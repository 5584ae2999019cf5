import { useState, type ReactNode } from 'react';
import { nameField } from '../../log/records/character';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { TextInput } from '../../ui/inputs';

interface NameDialogProps {
  title: string;
  name: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name, onSave, onClose }: NameDialogProps): ReactNode {
  const [typed, setTyped] = useState(name);
  return (
    <Dialog title={title} holdsWork={typed !== name} onClose={onClose}>
      <Form onSubmit={() => onSave(typed.trim()).then(onClose)}>
        <TextInput
          required
          label="Name"
          maxLength={nameField.maxLength}
          value={typed}
          onChange={setTyped}
        />
        <Button once type="submit" look="primary" className="min-h-13">
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
