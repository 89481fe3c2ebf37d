import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SOFT, SPARK_KINDS } from '../../../world/cabinet/effects/spark-shader.ts';
import { STAGE_FLIGHT } from '../../../world/cabinet/stage/stage-screen.ts';
import { showBest, showKnockOut } from '../../../world/features/feats/shows.ts';
import { Celebrations } from '../../../world/hall/celebrations.ts';
import { ONE_FLASH } from '../../../world/render/flash-limit.ts';
import { billOf, displayOf, gameOf, setUpCabinets } from './support.ts';

const CABINETS = [0, 1, 2, 3, 4, 5, 6, 7];
const clearOf = (lines, spin, perfect) => ({
  ...{ kind: 'clear', type: 'T', perfect, rows: [0, 1, 2, 3].slice(0, lines) },
  clear: { lines, spin, backToBack: false, ren: 0, points: 100 },
});

/** Eight games, two of them on the stage too. It notes when anything is made bright, whether or not that asked. */
function busyHall() {
  const { cabinets } = setUpCabinets();
  const { flashes, sparks } = cabinets.kit;
  const celebrations = new Celebrations(flashes);
  const hall = { cabinets, now: 0, bright: [] };
  sparks.add = ({ kind, strength, start }) => {
    if (SPARK_KINDS[kind] < SPARK_KINDS.glint && strength > SOFT) hall.bright.push(start);
  };
  for (const cabinet of CABINETS) cabinets.show(cabinet, displayOf(gameOf()));
  cabinets.stage.show(billOf(3, 4));

  let flare = 0;
  hall.wait = (time) => {
    cabinets.update((hall.now += time));
    const shown = celebrations.at(hall.now);
    if (shown?.flare > flare)
      hall.bright.push(shown.seconds < 0.1 ? hall.now - 1000 * shown.seconds : hall.now);
    flare = shown?.flare ?? 0;
  };
  const clear = (event) => (cabinet) => {
    cabinets.play(cabinet, event, hall.now);
    const { glows } = cabinets.drawn[cabinet].picture;
    if (glows) hall.bright.push(hall.now);
    return glows;
  };
  const ask = (ahead) => () => flashes.allows(hall.now + ahead) && hall.bright.push(hall.now + ahead);
  hall.clears = {
    single: clear(clearOf(1, 'none', false)),
    tetris: clear(clearOf(4, 'none', false)),
    spin: clear(clearOf(2, 'full', false)),
    perfect: clear(clearOf(4, 'none', true)),
  };
  hall.feats = {
    best: (cabinet) => showBest(cabinets.effectsAt(cabinet), hall.now),
    knockOut: (cabinet) => showKnockOut(cabinets.effectsAt(cabinet), hall.now),
  };
  hall.others = {
    garbage: (cabinet) => cabinets.play(cabinet, { kind: 'garbageRose', lines: 2 }, hall.now),
    room: (cabinet) => cabinets.play(cabinet, { kind: 'makingRoom', lines: 9 }, hall.now),
    attack: (cabinet) => cabinets.attack(cabinet, (cabinet + 1) % 8, 4, hall.now),
    wave: (cabinet) => celebrations.add(cabinet, 'tetris', hall.now),
    record: (cabinet) => celebrations.add(cabinet, 'record', hall.now),
    stageSurge: ask(STAGE_FLIGHT),
    other: ask(0),
  };
  return hall;
}

const stepsOf = (...deeds) =>
  fc.array(fc.tuple(fc.nat(90), fc.nat(7), fc.constantFrom(...deeds.flatMap(Object.keys))), {
    minLength: 80,
  });

it('shows at most three flashes in any second, whatever happens anywhere', () => {
  const hall = busyHall();
  const deeds = { ...hall.clears, ...hall.feats, ...hall.others };
  fc.assert(
    fc.property(fc.option(fc.nat(7)), stepsOf(deeds), (focus, steps) => {
      hall.cabinets.focus = focus;
      hall.wait(5000);
      hall.bright = [];
      for (const [wait, cabinet, deed] of steps) {
        hall.wait(wait);
        deeds[deed](cabinet);
      }
      const onsets = [];
      for (const time of hall.bright.sort((a, b) => a - b))
        if (!(time - onsets.at(-1) < 2 * ONE_FLASH)) onsets.push(time);
      if (focus === null) expect(onsets.length).toBeGreaterThan(3);
      onsets.slice(3).forEach((time, index) => expect(time - onsets[index]).toBeGreaterThan(1000));
    }),
    { seed: 3, numRuns: 20, endOnFailure: true },
  );
});

it.each([
  ['at its cabinet', (cabinets) => (cabinets.focus = 3)],
  ['on the stage', (cabinets) => (cabinets.stage.isWatched = true)],
])('leaves the game that is followed %s the flash of each clear, at nearly three a second', (_, follow) => {
  const hall = busyHall();
  const deeds = { ...hall.clears, ...hall.feats, ...hall.others };
  follow(hall.cabinets);
  fc.assert(
    fc.property(stepsOf(deeds), (steps) => {
      hall.wait(5000);
      let due = hall.now;
      for (const [wait, cabinet, deed] of steps) {
        hall.wait(wait);
        if (deed in hall.others || (cabinet !== 3 && cabinet !== 4)) deeds[deed](cabinet);
        if (hall.now < due) continue;
        expect(hall.clears.tetris(3)).toBe(true);
        due = hall.now + 350;
      }
    }),
    { seed: 4, numRuns: 8, endOnFailure: true },
  );
});
