import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';

interface ItemRowProps {
  name: string;
  /** A few words after the name, such as "in reserve". */
  remark?: string | false;
  description: string;
  onOpen: () => void;
  onRemove: () => void;
}

/** One item of a list: a tap changes it, and the cross removes it. */
export function ItemRow({ name, remark, description, onOpen, onRemove }: ItemRowProps): ReactNode {
  return (
    <li className="flex items-center rounded-xl border border-line/50">
      <button
        type="button"
        aria-haspopup="dialog"
        className="min-h-11 min-w-0 grow px-2.5 py-1.5 text-left"
        onClick={onOpen}
      >
        <span className="sr-only">Change </span>
        <span className="font-semibold">{name}</span>
        {remark && ` · ${remark}`} <span className="block text-sm text-soft">{description}</span>
      </button>
      <Button once look="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X aria-hidden />
      </Button>
    </li>
  );
}
