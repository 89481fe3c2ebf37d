import { MODES } from '../../../engine/modes.ts';
import type { Choice } from '../../../server/protocol/vocabulary.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import { Drawing } from '../../render/mesh/drawing.ts';
import { Model } from '../../render/mesh/model.ts';
import { rectangle } from '../../render/mesh/shapes.ts';
import { effectsOf, REALM_WISHES } from '../../storage/settings.ts';
import { t } from '../../text/translate.ts';
import { picker, type Row } from '../../ui/menu.ts';
import type { Boards } from '../boards/index.ts';
import type { Music } from '../music/index.ts';
import type { Play } from '../play/index.ts';
import type { Seclusion } from '../seclusion/index.ts';
import type { Journey, JourneyParts } from './journey.ts';
import { REALM_SHADER } from './shader.ts';

interface Parts extends JourneyParts {
  readonly eachFrame: FrameEvents;
}

interface Travel {
  journey: Journey | null;
  fetch(): Promise<void>;
}

const RETRY_AFTER = 10_000;

/** Compiles the realms' one program now, and holds it for the models that come and go. */
function keepProgram({ graphics, vr }: Parts): void {
  const model = new Model();
  model.add(rectangle(1, 1), { colour: [0, 0, 0] });
  const keeper = new Drawing(graphics.scene, 'realms', model, REALM_SHADER);
  keeper.mesh.setEnabled(false);
  void keeper.ready();
  vr.events.on('change', () => void keeper.ready());
}

/** As a game goes on, the hall falls away into other places. All but their shader is fetched once a piece has landed. */
export function addJourney(
  parts: Parts,
  boards: Boards,
  play: Play,
  seclusion: Seclusion,
  music: Music,
): Travel {
  const { settings, eachFrame } = parts;
  const { seat } = play;
  keepProgram(parts);

  const realmRows = ({ mode }: Choice): Row[] => {
    if (!MODES[mode].endless || effectsOf(settings.value) === 'off') return [];
    const { relaxedRealm } = settings.value;
    return [
      [
        picker(
          'realm',
          t('journey.place'),
          REALM_WISHES,
          relaxedRealm,
          (wish) => t(`setting.realm.${wish}`),
          (wish) => settings.update({ relaxedRealm: wish }),
        ),
      ],
    ];
  };
  play.modeRows.push(realmRows);
  play.pauseRows.push(realmRows);

  let fetchesAt = 0;
  const travel: Travel = {
    journey: null,
    async fetch() {
      fetchesAt = Infinity;
      const code = await import(/* webpackChunkName: "journey" */ './journey.ts').catch(() => null);
      if (code) travel.journey = new code.Journey(parts, { boards, seat, seclusion, music });
      else fetchesAt = performance.now() + RETRY_AFTER;
    },
  };
  eachFrame.on('show', (now) => {
    if (travel.journey) return travel.journey.update(now);
    const game = seat.local?.game;
    if (!game?.tally.pieces || now < fetchesAt || effectsOf(settings.value) === 'off') return;
    if (game.mode.levelsByLines || game.mode.endless || settings.value.realm !== 'hall') void travel.fetch();
  });
  return travel;
}
