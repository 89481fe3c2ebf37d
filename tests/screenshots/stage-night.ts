import { MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { CHEER_KINDS } from '../../server/protocol/vocabulary.ts';
import { joinHall } from '../support/hall-client.ts';
import { Attendee, bracketHeardBy, keepAttending } from '../support/tournament-night.ts';
import { planFor, poseOf } from './cast.ts';
import { gatherThrong, SPREADS } from './throng.ts';

const FINALISTS = [
  { name: 'tspin_toast', colour: 4, outfit: { body: 4, face: 5, hat: 0 } },
  { name: 'みのねこ', colour: 0, outfit: { body: 3, face: 6, hat: 5 } },
];
/** With the finalists and the photographer, the hall is full. */
const FANS = MAX_PEOPLE - 3;

/** A private hall with two finalists, of whom the first is its host, and an audience on its marks. */
export async function gatherAudience(server) {
  const { url, build } = server;
  const enter = (profile, hall, place, seed) =>
    joinHall(url, {
      build,
      hall,
      seed,
      profile: { device: 'keyboard', ...profile },
      pose: poseOf(place, 1.5),
    });
  const host = await enter(FINALISTS[0], 'newPrivate', { x: 0, z: 4, yaw: 0 }, 1);
  const code = host.last('welcome').hall;
  const finalists = [host, await enter(FINALISTS[1], { code }, { x: 1, z: 4, yaw: 0 }, 2)];
  const { people: fans, leave } = await gatherThrong(server, code, FANS, SPREADS.audience);

  /** By round: the finalist who throws it. A round that is not listed is played out. */
  let losers = [];
  const set = () => host.entities('set').find(({ phase }) => phase !== 'over');
  const stopAttending = keepAttending(
    finalists.map((finalist, index) => {
      finalist.placePiece = () => {
        const { game } = finalist.local;
        if (game.piece) finalist.tap(...planFor(game, 11 + index, finalist.random));
      };
      return new Attendee(finalist, {
        loses: () => losers[set()?.round - 1] === index,
        pace: 420 + 60 * index,
      });
    }),
  );

  return {
    host,
    fans,
    async bring(visitor) {
      await visitor.read((code) => void window.minohall.connection.join({ code }), code);
      await visitor.until((count) => window.minohall.roster.players.size > count, FANS);
      await visitor.read(() => window.minohall.visuals.crowd.closet.load());
    },
    /** Opens a tournament of the two, and resolves once the listed rounds have been lost. */
    async play(plan, lostBy) {
      const before = bracketHeardBy(host)?.id;
      await host.until(() => host.entities('call').length === 0);
      losers = lostBy;
      host.send('planTournament', { seeding: 'hand', ...plan });
      await host.until(() => bracketHeardBy(host)?.id !== before);
      for (const finalist of finalists) finalist.send('signUp');
      await host.until(() => bracketHeardBy(host).competitors.length === 2);
      host.send('startTournament');
      await host.until(() => set()?.round > lostBy.length || bracketHeardBy(host).phase === 'over', 120_000);
    },
    /** Keeps cheers and emotes in the air while `action` runs. */
    async cheering(action) {
      let turn = 0;
      const timer = setInterval(() => {
        const [{ left, right }] = host.entities('stage');
        const fan = fans[(turn * 7) % fans.length];
        const cheer = { cabinet: turn % 3 ? right : left, kind: CHEER_KINDS[turn % CHEER_KINDS.length] };
        if (turn++ % 2 === 0) fan.send('emote', { kind: turn % 4 === 1 ? 'wave' : 'dance' });
        if (cheer.cabinet >= 0) fan.send('cheer', { ...cheer, atStage: true });
      }, 130);
      await action().finally(() => clearInterval(timer));
    },
    async stop() {
      stopAttending();
      await Promise.all([...finalists.map((client) => client.leave()), leave()]);
    },
  };
}
