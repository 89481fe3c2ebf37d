import { MODES } from '../../../engine/modes.ts';
import type { Choice } from '../../../server/protocol/vocabulary.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Graphics } from '../../render/graphics.ts';
import { effectsOf, REALM_WISHES } from '../../storage/settings.ts';
import { t } from '../../text/translate.ts';
import { picker, type Row } from '../../ui/menu.ts';
import type { Boards } from '../boards/index.ts';
import type { Music } from '../music/index.ts';
import type { Play } from '../play/index.ts';
import type { Seclusion } from '../seclusion/index.ts';
import type { Journey, JourneyParts } from './journey.ts';
import { makeMaterials } from './materials.ts';

interface Parts extends JourneyParts {
  readonly graphics: Pick<Graphics, 'scene'>;
  readonly eachFrame: FrameEvents;
}

interface Travel {
  journey: Journey | null;
  fetch(): Promise<void>;
}

const RETRY_AFTER = 10_000;

/** As a game goes on, the hall falls away into other places. All but their materials is fetched once a piece has landed. */
export function addJourney(
  parts: Parts,
  boards: Boards,
  play: Play,
  seclusion: Seclusion,
  music: Music,
): Travel {
  const { settings, eachFrame } = parts;
  const { seat } = play;
  const materials = makeMaterials(parts.graphics.scene, parts.vr);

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
      if (code) travel.journey = new code.Journey(parts, { boards, seat, seclusion, music }, materials);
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
