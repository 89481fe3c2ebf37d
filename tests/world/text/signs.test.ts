// Whatever the hall writes on its signs and screens is written whole, in every language.
import { afterEach, describe, expect, it } from 'vitest';
import hallTexts from '../../../assets/text/en/hall.json';
import { MODE_NAMES, RANKED_MODES } from '../../../engine/modes.ts';
import { HUMAN_DEVICES } from '../../../server/protocol/vocabulary.ts';
import { drawControls } from '../../../world/features/guide/controls-panel.ts';
import { drawRatings } from '../../../world/features/ratings/ratings-panel.ts';
import { drawScores } from '../../../world/features/scores/scores-panel.ts';
import { drawScoring } from '../../../world/features/scores/scoring-panel.ts';
import { PANELS } from '../../../world/floor-plan/layout.ts';
import { ACTIONS } from '../../../world/input/actions.ts';
import { KEYBOARD_PRESETS } from '../../../world/input/bindings.ts';
import { shapeOf } from '../../../world/input/controller-shape.ts';
import { Equipment } from '../../../world/input/equipment.ts';
import { GLYPH_EM } from '../../../world/render/glyph-painter.ts';
import { Sign } from '../../../world/render/sign.ts';
import { DEFAULT_SETTINGS } from '../../../world/storage/settings.ts';
import { CATALOGUES, LANGUAGES, setLanguage, t } from '../../../world/text/translate.ts';
import { DEVICES } from '../../support/input-profiles.ts';
import { displayOf, gameOf, setUpCabinets, versusWith } from '../cabinet/support.ts';
import { boxPainter, overlapping, recordingSign } from '../render/headless.ts';

afterEach(() => setLanguage('en'));

/** Capitals are wider than the other Latin letters. */
const painter = {
  ...boxPainter,
  paint: (grapheme) => ({ ...boxPainter.paint(grapheme), ...(/[A-Z]/.test(grapheme) && { advance: 34 }) }),
};

/** A hall's signage, which notes every text that it has drawn, and those that it had to cut or shrink. */
function proofreader() {
  const hall = setUpCabinets(painter);
  const [seen, cut, shrunk] = [new Set(), new Set(), new Set()];
  function read() {
    hall.update(0);
    for (const { text, glyphs, scale, style } of hall.signage.text.registry.labels) {
      seen.add(text);
      if (glyphs.map(({ grapheme }) => grapheme).includes('…')) cut.add(text);
      if (text && scale < style.height / GLYPH_EM) shrunk.add(text);
    }
  }
  return { ...hall, seen, cut, shrunk, read };
}

const reasonsIn = (keys) => keys.flatMap((key) => /^screen\.unranked\.(\w+)/.exec(key)?.[1] ?? []);
const STATES = [
  ...['choosing', 'countdown', 'playing', 'paused', 'lost', 'finished'].map((phase) => ({ phase })),
  ...[...HUMAN_DEVICES, 'bot'].map((device) => ({ player: { name: 'Aoi', device } })),
  ...reasonsIn(Object.keys(hallTexts)).map((unranked) => ({ unranked })),
  ...[0, 1, 8].flatMap((place) =>
    [true, false].map((ready) => ({
      phase: 'choosing',
      versus: versusWith({ ready, place, wins: 12, firstTo: 15 }),
    })),
  ),
  {
    phase: 'finished',
    versus: versusWith({ isInSet: true, place: 1, team: 1, multiplier: 0.75, speedCap: 1.25 }),
  },
  ...[null, 'own'].map((setPoint) => ({
    phase: 'countdown',
    versus: versusWith({ round: 29, setPoint, target: 1 }),
  })),
  { away: true },
  { source: 'replay' },
  { source: 'own' },
];
const CLEARS = Object.entries({ none: 4, mini: 2, full: 3 }).flatMap(([spin, most]) =>
  Array.from({ length: most }, (_, index) => index + 1).flatMap((lines) =>
    [true, false].map((perfect) => ({
      kind: 'clear',
      clear: { lines, spin, backToBack: true, ren: 12, points: 72_000 },
      rows: [0],
      perfect,
      type: 'T',
      attack: 30,
      surge: perfect ? 0 : 12,
    })),
  ),
);

/** The keyboard's presets, a standard and a raw pad, and each controller of the registry, alone and paired. */
function* everyEquipment() {
  const holding = (settings, use = undefined) => {
    const equipment = new Equipment(
      () => settings,
      () => {},
    );
    use?.(equipment);
    return equipment;
  };
  for (const keyboard of Object.values(KEYBOARD_PRESETS))
    yield [
      'keyboard',
      holding({ ...DEFAULT_SETTINGS, bindings: { ...DEFAULT_SETTINGS.bindings, keyboard } }),
    ];
  for (const buttons of [null, 10, 17])
    yield ['pad', holding(DEFAULT_SETTINGS, (held) => held.usePad(buttons))];
  for (const { profiles, layouts } of Object.values(DEVICES)) {
    const shapes = Object.entries(layouts)
      .filter(([, { gamepad }]) => gamepad?.axes.length > 0)
      .map(([side, { gamepad }]) =>
        shapeOf(profiles, side, { buttons: gamepad.buttons.length, axes: gamepad.axes.length }),
      );
    for (const main of shapes) {
      for (const off of [null, ...shapes.filter((other) => other !== main)])
        yield ['controller', holding(DEFAULT_SETTINGS, (held) => held.hold(main, off))];
    }
  }
}

describe.each(LANGUAGES)('in %s', (language) => {
  it('every text of the hall is drawn somewhere, and none is cut', () => {
    setLanguage(language);
    const { cabinets, signage, read, seen, cut } = proofreader();
    read();
    const showStates = (options) => {
      const game = gameOf({}, options);
      for (const state of STATES) {
        cabinets.show(0, displayOf(game, state));
        read();
      }
    };
    for (const mode of MODE_NAMES) showStates({ mode });
    const rivalry = { own: 1, knockedOut: false, isSeated: true, eye: null };
    for (const [rivals, aspect, own] of [
      [[0], 2, {}],
      [[0], 0.6, {}],
      [[0, 2], 2, { team: 1 }],
      [[0, 2], 2, { target: 0 }],
    ]) {
      cabinets.showRivals({ ...rivalry, rivals, aspect });
      cabinets.show(1, displayOf(gameOf({}, { mode: 'versus' }), { versus: versusWith(own) }));
      showStates({ mode: 'versus', rules: 'league' });
    }
    for (const event of [...CLEARS, { kind: 'makingRoom', lines: 12 }]) {
      cabinets.play(0, event, 0);
      read();
    }
    const allTime = HUMAN_DEVICES.map((device) => ({ name: 'Aoi', device, score: 1, time: 1 }));
    drawScores(new Sign(signage, PANELS.scores), { [RANKED_MODES[0]]: { allTime, today: [] } });
    for (const leaders of [[], [{ name: 'Aoi', place: 1, rating: 1662, provisional: true }]])
      drawRatings(new Sign(signage, PANELS.ratings), leaders);
    drawScoring(new Sign(signage, PANELS.scoring));
    drawControls(new Sign(signage, PANELS.controls), []);
    read();

    expect([...cut]).toEqual([]);
    const written = [...seen].join('\n');
    const isWritten = (key) =>
      CATALOGUES[language][key].split(/\{\w+\}/).every((part) => written.includes(part));
    expect(Object.keys(hallTexts).filter((key) => !isWritten(key))).toEqual([]);
  });

  it("the controls panel has every device's labels at full size, clear of each other", () => {
    setLanguage(language);
    const { signage, read, shrunk } = proofreader();
    const sign = new Sign(signage, PANELS.controls);
    read();
    const before = [...shrunk];
    const panels = new Map();
    for (const [family, equipment] of everyEquipment()) {
      const rows = ACTIONS.map((action) => [t(`action.${action}`), equipment.keysOf(family, action, 2)]);
      panels.set(
        rows.join(),
        rows.filter(([, keys]) => keys),
      );
    }
    expect(panels.size).toBeGreaterThan(15);
    for (const rows of panels.values()) {
      drawControls(sign, rows);
      read();
      const { sign: recording, labels } = recordingSign(PANELS.controls);
      drawControls(recording, rows);
      expect(overlapping(labels)).toEqual([]);
      expect(Math.min(...labels.map(({ y, height }) => y - height / 2))).toBeGreaterThan(
        -sign.frame.height / 2,
      );
    }
    expect([...shrunk]).toEqual(before);
  });
});
