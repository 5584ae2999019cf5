/** One fight, from initiative until a side is beaten and the party has seen to its own. */
import { isUp } from '../../engine/status';
import type { LogId } from '../../log/ids';
import type { Move, Played } from '../batch';
import type { BoardPlace } from '../turns/order';
import type { CharacterView } from '../views';
import type { Board } from './board';
import type { Sides } from './cast';
import { Casualties, harmIn, type Culprit } from './casualties';
import { assault, firstMove, rescuesBy, rolledOrder, urgentRescue, type Whims } from './tactics';

/** A fight is cut off after so many rounds in which nobody is hurt, or so many in all. */
export const MOST_QUIET_ROUNDS = 20;
export const MOST_ROUNDS = 100;
/** Nobody bleeds or burns for longer and lives, unless the rules set no end to it. */
const MOST_ROUNDS_AFTER = 60;

export type Ending = 'won' | 'lost' | 'cutOff';

export class RehearsedFight {
  readonly casualties: Casualties;
  private rounds = 1;
  private lastBloodyRound = 0;

  constructor(
    private readonly board: Board,
    private readonly sides: Sides,
    private readonly whims: Whims,
  ) {
    this.casualties = new Casualties(this.members());
  }

  members(): CharacterView[] {
    return this.sides.members.map(this.board.view);
  }

  /** Plays turn by turn until one side has nobody on their feet. */
  fight(combatants: BoardPlace[], mostRounds = MOST_ROUNDS): { ending: Ending; rounds: number } {
    const { board } = this;
    this.note(board.arrange(rolledOrder(combatants, this.whims.die)));
    for (;;) {
      const { round, now } = board.turn();
      const isEndless = round > Math.min(mostRounds, this.lastBloodyRound + MOST_QUIET_ROUNDS);
      const ending = this.ending() ?? (isEndless && 'cutOff');
      if (ending) return { ending, rounds: this.rounds };
      this.rounds = round;
      for (const { log } of now?.views ?? []) {
        this.takeTurn(log);
        const decided = this.ending();
        if (decided) return { ending: decided, rounds: round };
      }
      this.note(board.next(now?.id));
    }
  }

  /** Rounds go on for whoever is dying by them. Then each treatment that could save a life is tried once. */
  tendTheFallen(): void {
    const sinking = (): CharacterView[] => this.members().filter(({ status }) => status.ongoing);
    for (let round = 0; round < MOST_ROUNDS_AFTER && sinking().length > 0; round++) {
      for (const log of this.sides.members) this.help(log);
      for (const { log } of sinking()) this.take({ log, action: 'endRound' });
    }
    for (const log of this.sides.members) this.take({ log, action: 'endFight' });
    for (const patient of this.sides.members) {
      for (const helper of this.members()) {
        const rescues = rescuesBy(helper, this.board.view(patient));
        for (const rescue of rescues) this.take({ ...rescue, inFight: false });
      }
    }
  }

  private ending(): Ending | undefined {
    const stands = (log: LogId): boolean => isUp(this.board.view(log).status);
    if (!this.sides.members.some(stands)) return 'lost';
    return this.sides.foes.some(stands) ? undefined : 'won';
  }

  private takeTurn(log: LogId): void {
    const { board, sides } = this;
    if (this.help(log)) return;
    const attacker = board.view(log);
    if (!isUp(attacker.status)) return;
    const isMember = sides.members.includes(log);
    const deed = assault(attacker, isMember ? sides.foes : sides.members, board.view, this.whims);
    if (!deed || 'action' in deed) return this.take(deed);
    const culprit = { foes: attacker.character.name, weapon: deed.weapon?.name ?? '' };
    this.note(board.attack(deed), isMember ? undefined : culprit);
  }

  /** They see to themselves, and then to a friend. Gives whether that took their turn. */
  private help(log: LogId): boolean {
    const { board, sides } = this;
    if (!isUp(board.view(log).status)) return false;
    this.take(firstMove(board.view(log)));
    const rescue = sides.members.includes(log) && urgentRescue(board.view(log), this.members());
    if (rescue) this.take(rescue);
    return Boolean(rescue);
  }

  private take(move: Move | undefined): void {
    if (move) this.note(this.board.take(move));
  }

  /** Counts what these steps did to the party. Whoever they killed cheats death, if they can. */
  private note(played: Played[], by?: Culprit): void {
    for (const step of played) this.casualties.note(step, by);
    if (played.some((step) => harmIn(step) > 0)) this.lastBloodyRound = this.rounds;
    for (const log of this.sides.members) {
      const { status } = this.board.view(log);
      const escape =
        status.dead && played.some(({ request }) => request.view.log === log) && status.cheatDeath;
      if (!escape) continue;
      this.casualties.noteEscape(log);
      this.take({ log, action: escape.action, input: escape.input });
    }
  }
}
