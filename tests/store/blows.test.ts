// A GM and a phone, each with the real store, which meet by codes.
import { inflateSync, strFromU8 } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { attackBy, autogun } from '../table/attacks/range';
import { meet, newSeat, newTable } from '../sync/seats';
import { showing } from '../support/table';

const party = 'party:wfrp:sump';

test('a reroll takes back what the board made of the first roll, and no number of the foe’s is sent', async () => {
  const gm = await newSeat();
  const { startChores } = await import('../../src/store/commands/board/chores');
  onTestFinished(startChores(() => {}));
  const phone = await newSeat();
  const { attackBatch } = await import('../../src/table/attacks/batch');
  const { lastBlowBy } = await import('../../src/table/attacks/post');
  const { targetsFor } = await import('../../src/table/attacks/targets');
  const { openChances } = await import('../../src/store/commands/reroll');

  const system = await gm.loadSystem('wfrp');
  await gm.amend(party, { name: 'The Sump Job', present: true, gm: gm.id });
  const sheet = {
    melee: 45,
    fate: 1,
    advantage: 1,
    weapons: [{ id: 'a', name: 'Axe', damage: 9, melee: true }],
  };
  const kell = (await phone.createCharacter('wfrp', { name: 'Kell', sheet }))!;
  await gm.scan(await phone.askToJoin(kell), party);
  // Surprised, the ogre makes no roll, and so the test needs none of the board's own dice.
  const ogres = {
    name: 'Ogre',
    count: 1,
    sheet: { T: 187, maxWounds: 173, dodge: 161, conditions: { surprised: 1 } },
  };
  await gm.save('Add', gm.newFoeEntries(gm.tableNow(), party, system, ogres));
  const [ogre] = gm.crowdOf(gm.tableNow(), party) as [string];
  const { group } = gm.view(ogre).character;
  await gm.showGroup(party, group, true);
  await gm.run(gm.initiativeBatch(party, { typed: { [kell]: 20, [group]: 10 } }));

  async function exchange() {
    await meet(party, phone, gm);
    // Each chore is queued by the one before it.
    for (let left = 10; left > 0; left--) await gm.enqueue(async () => {});
    await meet(party, phone, gm);
  }
  await exchange();

  const [{ log: seen }] = targetsFor(phone.view(kell))[0]!.foes as any;
  const saved: any = await phone.run(
    attackBatch(kell, attackBy(phone as any, kell, [seen])),
    showing({ attack: 90 }),
  );
  await exchange();
  expect(lastBlowBy(phone.tableNow(), kell)!.outcome).toBe('Ogre: no hit');
  expect(openChances(phone.tableNow(), saved, saved.played[0])).not.toEqual([]);

  await phone.reroll(saved, showing({ attackReroll: 12 }));
  await exchange();
  expect([lastBlowBy(phone.tableNow(), kell)!.outcome, gm.sheet(ogre).lost]).toEqual([
    'Ogre: hurt',
    1,
  ]);
  expect(
    (await gm.readEvents(ogre))
      .filter(({ entry }) => entry.cause && !entry.undone)
      .map(({ entry }) => entry.cause!.action),
  ).toEqual(['defend', 'hit']);

  await phone.undoLast();
  await exchange();
  expect([gm.sheet(ogre).lost, phone.sheet(kell).fortuneSpent]).toEqual([0, 0]);

  const received = (await phone.database.entries.toArray()).map(({ time: _, ...entry }) => entry);
  expect(JSON.stringify(received)).not.toMatch(/[:,[ ](187|173|161)\b|foe:/);
});

test('the packets for a phone hold none of a shown foe’s armour, numbers or rolls', async () => {
  const { party, gm, phones, meetAll } = await newTable([
    { RC: 40, weapons: [{ id: 'a', ...autogun }] },
  ]);
  const phone = phones[0]!;
  const { upkeepEntries } = await import('../../src/table/chores/upkeep');
  const { answerBatch } = await import('../../src/table/attacks/answer');
  const { attackBatch } = await import('../../src/table/attacks/batch');
  const { waitingBlows } = await import('../../src/table/attacks/post');
  const { targetsFor } = await import('../../src/table/attacks/targets');
  const sent: Uint8Array[] = [];
  const { scan } = phone;
  phone.scan = (packet) => (sent.push(gm.writePacket(packet)), scan(packet));

  const traits = [{ id: 'a', name: 'Secret hide' }];
  const sheet = { T: 187, Ag: 73, outAt: 0, armour: { torso: { I: 71 } }, traits };
  const ogres = { name: 'Ogre', count: 1, sheet };
  await gm.save('Add', gm.newFoeEntries(gm.tableNow(), party, gm.system, ogres));
  const [ogre] = gm.crowdOf(gm.tableNow(), party) as [string];
  await gm.showGroup(party, gm.view(ogre).character.group, true);
  await gm.save('Upkeep', upkeepEntries(gm.tableNow(), party), 'none');
  await meetAll();

  const [{ log: seen }] = targetsFor(phone.view(phone.log))[0]!.foes as any;
  const attack = attackBy(phone as any, phone.log, [seen]);
  await phone.run(attackBatch(phone.log, attack), showing({ attack: 45 }));
  await meetAll();
  const { id } = waitingBlows(gm.tableNow(), party)[0]!;
  await gm.run(answerBatch(party, id, {}), showing({ evade: 97 }));
  await meetAll();

  // A packet is a kind byte and then deflated JSON.
  const text = sent.map((bytes) => strFromU8(inflateSync(bytes.subarray(1)))).join('\n');
  const kept = JSON.stringify(await gm.database.entries.toArray());
  expect(text).toContain('Ogre: unhurt');
  const numbers = [187, 73, 71, 97].map((number) => new RegExp(`[:,[ ]${number}\\b`));
  for (const secret of [...numbers, /Secret hide/, /foe:/]) {
    expect(kept).toMatch(secret);
    expect(text).not.toMatch(secret);
  }
});
