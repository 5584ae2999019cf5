import type { ReactNode } from 'react';
import { canCopy, copy } from '../../device/share';
import type { Row, Table } from '../../engine/system/tables';
import { tableAsCsv, tableAsTsv } from '../../files/tables/write';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/Toast';
import { SaveFileButton } from '../../widgets/SaveFileButton';

interface ExportButtonsProps {
  name: string;
  table: Table;
  rows: Row[];
  dice: string | undefined;
}

export function ExportButtons({ name, table, rows, dice }: ExportButtonsProps): ReactNode {
  const file = (): File =>
    new File([tableAsCsv(table, rows, dice)], `${name}.csv`, { type: 'text/csv' });

  async function copyCells(): Promise<void> {
    try {
      await copy(tableAsTsv(table, rows, dice));
      notify('Copied. Paste it into a spreadsheet.');
    } catch {
      notify('This browser would not copy it. Export it instead.');
    }
  }

  return (
    <>
      <SaveFileButton file={file}>Export</SaveFileButton>
      {canCopy() && <Button onClick={copyCells}>Copy</Button>}
    </>
  );
}
