import type { ReactNode } from 'react';

export function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-x-2 text-sm">
      <h3 className="w-16 font-semibold text-soft">{title}</h3>
      <ul className="min-w-0 flex-1 basis-48 list-disc pl-4">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
