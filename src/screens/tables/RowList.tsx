import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { spanOf, type Row, type Table } from '../../engine/system/tables';
import { showGore, useSetting } from '../../store/settings';

interface RowListProps {
  label: string;
  table: Table;
  rows: Row[];
  dice: string | undefined;
  /** Absent where the rows can only be looked at. */
  onEdit?: (index: number) => void;
}

export function RowList({ label, table, rows, dice, onEdit }: RowListProps): ReactNode {
  const isGory = useSetting(showGore);
  const Line = onEdit ? 'button' : 'div';
  return (
    <ul aria-label={label}>
      {rows.map((row, index) => (
        <li key={index} className="border-t border-line/30">
          <Line
            className="flex min-h-11 w-full items-baseline gap-2 py-1.5 text-left"
            onClick={onEdit && (() => onEdit(index))}
          >
            <span className="min-w-9 shrink-0 font-display text-xl font-semibold text-accent">
              {spanOf(table, rows, index, dice)}
            </span>{' '}
            <span className="flex min-w-0 grow flex-col">
              <span className="font-semibold">{row.name}</span>{' '}
              {isGory && <span className="text-sm text-soft">{row.story}</span>}{' '}
              <span className="text-sm">{table.effectsOf(row)}</span>
            </span>
            {onEdit && <Pencil aria-hidden size="1em" className="shrink-0 text-soft" />}
          </Line>
        </li>
      ))}
    </ul>
  );
}
