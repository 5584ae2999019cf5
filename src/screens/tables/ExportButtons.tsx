import type { ReactNode } from 'react';
import type { Row, Table } from '../../engine/tables';
import { tableAsCsv, tableAsTsv } from '../../tables/write';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/Toast';

interface ExportButtonsProps {
  name: string;
  table: Table;
  rows: Row[];
}

export function ExportButtons({ name, table, rows }: ExportButtonsProps): ReactNode {
  function exportFile(): void {
    const link = document.createElement('a');
    link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(tableAsCsv(table, rows))}`;
    link.download = `${name}.csv`;
    link.click();
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(tableAsTsv(table, rows));
      notify('Copied. Paste it into a spreadsheet.');
    } catch {
      notify('This browser would not copy it. Export it instead.');
    }
  }

  return (
    <>
      <Button onClick={exportFile}>Export</Button>
      <Button onClick={copy}>Copy</Button>
    </>
  );
}
