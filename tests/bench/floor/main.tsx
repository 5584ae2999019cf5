// The least that any React and Dexie page must do: read one row, and write one row and repaint.
import { Dexie } from 'dexie';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const database = new Dexie('floor', { chromeTransactionDurability: 'strict' });
database.version(1).stores({ rows: 'id' });
const rows = database.table('rows');

function Floor({ stored }: { stored: number }) {
  const [written, setWritten] = useState(stored);
  const [painted, setPainted] = useState(0);

  async function write() {
    await rows.put({ id: 1, count: written + 1 });
    setWritten(written + 1);
  }

  return (
    <main>
      <button onClick={write}>Write</button>
      <button onClick={() => setPainted(painted + 1)}>Repaint</button>
      <output>{`${written} ${painted}`}</output>
    </main>
  );
}

const row = await rows.get(1);
createRoot(document.querySelector('#root')!).render(<Floor stored={row?.count ?? 0} />);
