/** Every kind of batch, so that one which was half entered can be found by its name after a reload. */
import type { AnyKind } from '../../table/batch';
import { putAwayBatch } from '../../table/foes';
import { answerCallsBatch, callTestBatch } from '../../table/several/calls';
import { conditionsBatch } from '../../table/several/conditions';
import { actionBatch } from '../../table/single-action';
import { gameNightBatch } from '../../table/time/game-night';
import { timeBatch } from '../../table/time/pass';
import { initiativeBatch } from '../../table/turns/arrange';
import { endFightBatch } from '../../table/turns/fight';
import { ownInitiativeBatch } from '../../table/turns/initiative';
import { carryOnBatch, endRoundBatch, nextTurnBatch } from '../../table/turns/turns';
import { allAttackBatch } from '../../table/attacks/all-attack';
import { answerBatch, dismissBatch } from '../../table/attacks/answer';
import { attackBatch } from '../../table/attacks/batch';
import { playAgainBatch } from '../../table/settle/answers';
import { replayBatch } from '../../table/history/replay';

export const BATCH_KINDS: AnyKind[] = [
  actionBatch,
  allAttackBatch,
  answerBatch,
  attackBatch,
  answerCallsBatch,
  callTestBatch,
  carryOnBatch,
  conditionsBatch,
  dismissBatch,
  endFightBatch,
  endRoundBatch,
  gameNightBatch,
  initiativeBatch,
  nextTurnBatch,
  ownInitiativeBatch,
  playAgainBatch,
  replayBatch,
  putAwayBatch,
  timeBatch,
];
