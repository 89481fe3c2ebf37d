import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Field } from '../../engine/field.ts';
import { readReplayFile } from '../../engine/replay-file.ts';
import { runMatch } from '../../engine/run-match.ts';
import { readSnapshot } from '../support/boards.ts';
import { chromiumPath } from '../support/chromium.ts';
import { startDelayingProxy } from '../support/delaying-proxy.ts';
import { joinHall } from '../support/hall-client.ts';
import { clearLine } from '../support/headset-play.ts';
import { gameOf, placePiece, steadyHands, topOut } from '../support/keyboard-play.ts';
import { useHall } from './hall.ts';

const playingRound = (visitor, round) =>
  visitor.until((wanted) => {
    const { seat } = window.minohall;
    return seat.display?.versus?.round === wanted && seat.local?.phase === 'playing' && !seat.result;
  }, round);

/** Has the page note what it shows after each round, since a breather waits for no test. */
const takeNotes = (visitor, cabinets) =>
  visitor.read((both) => {
    const { connection, roster, boards } = window.minohall;
    window.notes = {};
    connection.events.on('state', () => {
      const set = roster.sets.get(roster.myBoard?.match);
      if (!set || set.phase === 'round' || set.round in window.notes) return;
      const rows = both.map((cabinet) => [...boards.shownAt(cabinet).snapshot.rows]);
      window.notes[set.round] = [set.showings.toJSON(), rows];
    });
  }, cabinets);

describe.skipIf(!chromiumPath)('versus', () => {
  const hall = useHall();

  /** They keep the other cabinets busy for as long as the test lasts. */
  async function crowd(count) {
    const people = await Promise.all(
      Array.from({ length: count }, () => joinHall(hall.server.url, { build: hall.server.build })),
    );
    const playing = setInterval(() => people.forEach((person) => person.frame()), 200);
    onTestFinished(() => clearInterval(playing));
    return people;
  }

  test('a keyboard and an emulated headset play a first-to-3 through 150 ms of delay, a reload and a queue', async () => {
    const proxy = await startDelayingProxy(hall.server.url, { delay: 150 });
    onTestFinished(() => proxy.stop());
    const keys = await hall.visitor({ url: proxy.url, bare: true });
    const headset = await hall.visitor({ url: proxy.url, headset: { stereo: false, drawing: false } });
    const players = [keys, headset];
    const [spectator, waiter, ...others] = await crowd(8);
    await steadyHands(keys);
    await headset.enterVr();

    const guest = await headset.read(() => window.minohall.roster.me.netId);
    await keys.read(
      (player) => window.minohall.body.events.emit('pick', { kind: 'person', cabinet: -1, player }),
      guest,
    );
    await keys.choose('challenge');
    await headset.until(() => document.querySelector('#challenge'));
    await headset.headset.click('right', 'b-button');
    for (const name of ['challenged', 'yes']) await headset.choose(name);
    for (const player of players) await player.doing('lobby');
    const cabinets = await Promise.all(
      players.map((player) => player.read(() => window.minohall.seat.cabinet)),
    );
    expect(cabinets).toEqual([3, 4]);
    for (const player of players) await takeNotes(player, cabinets);
    await keys.page.keyboard.press('Enter');
    await headset.choose('ready');
    await headset.choose('understood');
    await keys.doing('playing');

    // The others have a set of their own, whose games are slow to end.
    await Promise.all(others.map((other) => other.sit()));
    others[0].send('openMatch', { firstTo: 15 });
    const match = await others[0].until(() => others[0].board.match);
    for (const other of others) other.send('joinMatch', { match });
    await others[0].until(
      () => others[0].entities('board').filter((board) => board.match === match).length === 6,
    );
    for (const other of others) other.ready();
    await others[0].until(() => others[0].local);
    const fidgeting = setInterval(() => others.forEach((other) => other.local && other.tap('left')), 5000);
    onTestFinished(() => clearInterval(fidgeting));
    waiter.send('sit', { cabinet: null });

    const watched = () => spectator.entities('set')[0];
    const boardsAfter = [];
    async function agreeOn(round) {
      await spectator.until(() => watched().showings.length === 2 * round);
      const boards = cabinets.map((at) => spectator.entities('board').find(({ cabinet }) => cabinet === at));
      const rows = boards.map((board) => [...readSnapshot(board).rows]);
      boardsAfter.push(rows);
      expect(waiter.player.queuePlace).toBe(1);
      const seen = [watched().showings.toJSON(), rows];
      for (const player of players) {
        await player.until((wanted) => window.notes[wanted], round);
        expect(await player.read((wanted) => window.notes[wanted], round)).toEqual(seen);
      }
    }
    async function dropUntilOut(player) {
      while (await gameOf(player)) await player.headset.click('right', 'trigger');
    }

    await playingRound(headset, 1);
    await clearLine(headset, 'stick');
    await topOut(keys);
    await agreeOn(1);

    await playingRound(keys, 2);
    await placePiece(keys);
    await keys.until(() => {
      const { boards, roster } = window.minohall;
      return boards.syncedAt(roster.me.cabinet).snapshot.pieces > 0;
    });
    await keys.page.reload();
    await keys.arrived();
    await takeNotes(keys, cabinets);
    await playingRound(keys, 2);
    const attacks = () => spectator.heard('attack').filter(({ from }) => from === cabinets[0]).length;
    while (attacks() === 0) await placePiece(keys, 'medium');
    await headset.until(() => window.minohall.seat.local?.log.length > 0);
    await dropUntilOut(headset);
    await agreeOn(2);

    for (const round of [3, 4]) {
      for (const player of players) await playingRound(player, round);
      await placePiece(keys);
      await dropUntilOut(headset);
      await agreeOn(round);
    }
    expect(watched().contenders.toJSON()).toMatchObject([
      { device: 'keyboard', wins: 3, place: 1 },
      { device: 'headset', wins: 1, place: 2 },
    ]);

    const spectatorsShowings = watched().showings.toJSON();

    // Whoever gives way to the queue keeps the way to the replay.
    await waiter.until(() => waiter.player.cabinet >= 0);
    if (cabinets[1] === waiter.player.cabinet) {
      await headset.doing('walking');
      await headset.headset.click('right', 'b-button');
      await headset.choose('lastMatch');
    } else await headset.choose('replay');
    await headset.doing('replay');
    const id = await headset.read(() => window.minohall.replays.viewer.recording.id);
    await headset.close();
    await keys.page.goto(`${proxy.url}/?probe&resolution=0.25&replay=${id}`);
    await keys.arrived();
    await keys.doing('replay');
    const downloading = keys.page.waitForEvent('download');
    await keys.choose('download');
    const file = readReplayFile(readFileSync(await (await downloading).path()));
    const { rounds } = runMatch(file);
    const stored = rounds.flatMap(({ boards }, round) =>
      boards.map(({ player, place, result: { time, pieces } }) => ({
        round: round + 1,
        contender: player,
        place,
        time,
        pieces,
      })),
    );
    expect(spectatorsShowings).toMatchObject(stored);
    expect(
      rounds.map(({ boards }) => boards.map(({ result }) => [...Field.parse(result.rows).rows.slice(0, 24)])),
    ).toEqual(boardsAfter);
    expect(file.rounds[1].boards[1].replay.events.some(([, kind]) => kind === 'garbage')).toBe(true);
  }, 300_000);
});
