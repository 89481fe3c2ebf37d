import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { planPiece } from '../support/planner/plan.ts';
import { packPose } from '../../server/protocol/pose.ts';
import { CHEER_KINDS } from '../../server/protocol/vocabulary.ts';
import { CABINET_LAYOUTS, PANELS } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { joinHall } from '../support/hall-client.ts';

/** Left to the photographer. */
export const FREE_CABINET = 4;

/**
 * The taps for a stack of about that height, since low ones make dull pictures. It opens at random, or one seed
 * would give everybody one board.
 */
export function planFor(game, height, random) {
  const style = game.tally.pieces < 4 ? 'easy' : game.field.height < height ? 'builder' : 'hard';
  return planPiece(game, style, random);
}

const PLAYERS = [
  { cabinet: 0, name: 'tspin_toast', device: 'pad', colour: 4, height: 11 },
  { cabinet: 1, name: 'blockfox42', device: 'keyboard', colour: 5, height: 8 },
  { cabinet: 2, name: 'みのねこ', device: 'headset', colour: 0, height: 12 },
  { cabinet: 3, name: 'quadquokka', device: 'keyboard', colour: 1, height: 10 },
  { cabinet: 5, name: 'lagless_llama', device: 'headset', colour: 2, height: 12 },
  { cabinet: 6, name: 'ghostpiece', device: 'touch', colour: 3, height: 9 },
  { cabinet: 7, name: 'ren_ren_x9', device: 'keyboard', colour: 6, height: 11 },
];

const overhead = (cabinet) => CABINET_LAYOUTS[cabinet].overhead.centre;
const byWall = (right) => pointOn(PANELS.wall, right, 0, 1);
const ONLOOKERS = [
  { name: 'wellwisher', device: 'headset', colour: 7, x: -1.95, z: 1.1, to: { x: 0.3, z: -4 }, waves: true },
  { name: 'pxpudding', device: 'keyboard', colour: 3, x: 2, z: 1.3, to: { x: -1, z: -3 } },
  { name: 'drop77', device: 'touch', colour: 1, x: 3.2, z: 1.15, to: overhead(4) },
  { name: 'bagof7', device: 'headset', colour: 5, ...byWall(-3.85), to: PANELS.wall.centre, waves: true },
  { name: 'mochi_9', device: 'pad', colour: 0, ...byWall(3.85), to: { x: -2, z: -2 } },
];

export function poseOf({ x, z, yaw, device, waves = false }, y = 1.3) {
  const head = { centre: { x, y, z }, yaw };
  const placed = (position, pitch) => ({
    position,
    rotation: Quaternion.RotationYawPitchRoll(yaw, pitch, 0),
  });
  const hand = (right, up, pitch) =>
    device === 'headset' ? placed(pointOn(head, right, up, -0.25), pitch) : null;
  return packPose({
    head: placed(head.centre, -0.06),
    left: hand(-0.27, -0.5, 0),
    right: waves ? hand(0.45, 0.1, -1.4) : hand(0.27, -0.45, 0),
  });
}

/** Steers each piece as it comes, and drops it after about `pace` milliseconds. */
export function playOn(player, pace) {
  player.frame();
  const { local, role, random } = player;
  if (local?.phase !== 'playing' || !local.game.piece) return;
  if (player.steered !== local.game.tally.pieces) {
    player.tap(...planFor(local.game, role.height, random).slice(0, -1));
    player.steered = local.game.tally.pieces;
    player.steeredAt = player.now() - pace * 0.4 * Math.random();
  } else if (player.now() - player.steeredAt > pace) player.tap('hardDrop');
}

/** Scripted clients that fill a hall: seven at the cabinets and a few on the floor. */
export async function gatherCast({ url, build }) {
  const enter = async (role, seed) => {
    const { name, colour, device } = role;
    const profile = { name, colour, device };
    return Object.assign(await joinHall(url, { build, seed, profile, pose: poseOf(role) }), { role });
  };
  const players = await Promise.all(
    PLAYERS.map((role, index) => enter({ ...role, ...CABINET_LAYOUTS[role.cabinet].playerSpot }, index + 1)),
  );
  const facing = ({ x, z, to }) => Math.atan2(to.x - x, to.z - z);
  const onlookers = await Promise.all(ONLOOKERS.map((role) => enter({ ...role, yaw: facing(role) }, 1)));
  for (const player of players) {
    await player.sit(player.role.cabinet);
    await player.play();
  }

  const cast = {
    players,
    onlookers,
    /** Milliseconds a piece. Any quicker, and the cabinets would say that the games are unranked. */
    pace: 160,
    /** Keeps cheers in the air over these cabinets while `action` runs. */
    async cheering(cabinets, action) {
      let turn = 0;
      const cheers = setInterval(() => {
        const cheer = {
          cabinet: cabinets[turn % cabinets.length],
          kind: CHEER_KINDS[turn % CHEER_KINDS.length],
        };
        onlookers[turn++ % 3].send('cheer', cheer);
      }, 330);
      await action().finally(() => clearInterval(cheers));
    },
    async stop() {
      clearInterval(timer);
      await Promise.all([...players, ...onlookers].map((client) => client.leave()));
    },
  };
  const timer = setInterval(() => players.forEach((player) => playOn(player, player.pace ?? cast.pace)), 20);

  // A first game puts a name and a score on the cabinets.
  const [first] = players;
  await first.until(() => first.local.game.tally.lines >= 40);
  await first.play();
  await first.until(() => first.local.game.tally.lines >= 8 && first.last('result'));
  cast.pace = 2400;
  return cast;
}
