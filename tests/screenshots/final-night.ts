import { STAGE } from '../../world/floor-plan/stage.ts';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { joinHall } from '../support/hall-client.ts';
import { answerCall, bracketHeardBy, callFor } from '../support/tournament-night.ts';
import { playOn, poseOf } from './cast.ts';

const FINALISTS = ['tspin_toast', 'みのねこ'];
const OTHERS = ['blockfox42', 'quadquokka', 'lagless_llama', 'ghostpiece', 'ren_ren_x9', 'mochi_9'];
const DEVICES = ['keyboard', 'headset', 'pad', 'touch'];

/** A private hall whose tournament has come to its grand final. The host has given the earlier results. */
export async function gatherForFinal({ url, build }) {
  const people = [];
  for (const [index, name] of [...FINALISTS, ...OTHERS].entries()) {
    const role = { device: DEVICES[index % 4], height: 9 + (index % 2) * 2, yaw: STAGE.yaw };
    const pose = poseOf({ ...role, ...pointOn(STAGE, 1.1 * (index - 4.5), 0, 5 + (index % 2)) });
    const hall = index === 0 ? 'newPrivate' : { code: people[0].last('welcome').hall };
    const profile = { name, colour: (5 + 3 * index) % 8, device: role.device };
    people.push(
      Object.assign(await joinHall(url, { build, hall, seed: index + 1, profile, pose }), { role }),
    );
  }
  const [host] = people;
  const ask = async (type, payload) => {
    const revision = bracketHeardBy(host)?.revision;
    host.send(type, payload);
    await host.until(() => bracketHeardBy(host)?.revision !== revision);
    // Within a host's share of changes.
    await new Promise((resolve) => setTimeout(resolve, 300));
  };
  await ask('planTournament', { title: 'Friday Night Cup', format: 'double', seeding: 'hand', wait: 300 });
  for (const { netId } of people) await ask('enterCompetitor', { player: netId });
  await ask('startTournament');
  for (;;) {
    const { id, part, sides, firstTo } = bracketHeardBy(host).fixtures.find(({ state }) => state === 'ready');
    if (part === 'final') break;
    await ask('correctResult', {
      fixture: id,
      wins: sides[0] < sides[1] ? [firstTo, id % 2] : [id % 2, firstTo],
    });
  }

  const finalists = people.slice(0, 2);
  let loser = null;
  const night = {
    host,
    finalists,
    code: host.last('welcome').hall,
    pace: 330,
    /** The finalists sit down. */
    async begin() {
      for (const player of finalists) {
        const call = await player.until(() => callFor(player)?.part === 'final' && callFor(player));
        answerCall(player, call);
        const { cabinet } = call.sides.find(({ tag }) => tag === player.player.tag);
        player.send('pose', poseOf({ ...player.role, ...CABINET_LAYOUTS[cabinet].playerSpot }));
      }
    },
    /** That finalist throws the next round. */
    async lose(player) {
      const rival = finalists.find((other) => other !== player);
      await player.until(() => player.local?.phase === 'playing');
      const { wins } = rival.board;
      loser = player;
      await rival.until(() => rival.board.wins > wins);
      loser = null;
    },
    async stop() {
      clearInterval(timer);
      await Promise.all(people.map((client) => client.leave()));
    },
  };
  const move = (player) => {
    if (player !== loser) return playOn(player, night.pace * (player === host ? 1 : 1.3));
    if (player.local.phase === 'playing') player.tap('hardDrop');
    player.frame();
  };
  const timer = setInterval(() => finalists.forEach(move), 50);
  return night;
}
