/** The worker's end of a job: it gathers the arguments, runs the job, and hands back its result. */
import { Refusal } from '../input/refusal';
import { putBack, withoutLongLists, type Piece } from './pieces';

/** Tells the page how far a job has got, or what it has found so far. */
export type Report<Progress = number> = (progress: Progress) => void;

/** A job is given its arguments, and after them its `Report`. */
export type AnyJob = (...given: never[]) => unknown;

export type Outcome = { outline: unknown; pieceCount: number } | { refusal: string };

export class Desk {
  /** Those of the next job's arguments, or of the last job's result. */
  private pieces: Piece[] = [];

  constructor(private readonly jobs: Promise<Record<string, AnyJob>>) {}

  give(piece: Piece): void {
    this.pieces.push(piece);
  }

  async run(name: string, given: unknown[], report?: Report<unknown>): Promise<Outcome> {
    for (const piece of this.pieces.splice(0)) putBack(given, piece);
    try {
      const job = (await this.jobs)[name] as (...given: unknown[]) => unknown;
      const result = await job(...given, (progress: unknown) => report?.(progress));
      return { outline: withoutLongLists(result, this.pieces), pieceCount: this.pieces.length };
    } catch (error) {
      // An error loses its class on the way to the page.
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  }

  take(): Piece {
    return this.pieces.shift() as Piece;
  }
}
