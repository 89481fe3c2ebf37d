import type { Mistake, Review } from '../../../engine/review/review.ts';
import { PALETTES } from '../../cabinet/themes.ts';
import { Fetched } from '../../net/fetched.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, note, picture, steps, tabs, text, type Menu, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { waitingRows } from '../../ui/waiting.ts';
import type { Play } from '../play/index.ts';
import type { Recording, Replays } from '../replays/index.ts';
import { moveDrawing } from './move-drawing.ts';
import type { Thinker } from './thinker.ts';

const PROGRESS_STEPS = 12;

export interface Subject {
  readonly recording: Recording;
  /** Whose games they are. */
  readonly player: number;
}

interface ReviewParts {
  readonly menus: Pick<Menus, 'page' | 'open'>;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly play: Pick<Play, 'practise'>;
  readonly replays: Pick<Replays, 'openAt'>;
}

/** For one opening. */
export class ReviewMenu {
  private shown = 0;
  private readonly review: Fetched<Review>;
  /** The round of each game that is reviewed. */
  private readonly rounds: readonly number[];

  constructor(
    private readonly parts: ReviewParts,
    private readonly thinker: Pick<Thinker, 'ask' | 'share'>,
    private readonly subject: Subject,
  ) {
    const games = subject.recording.rounds.flatMap(({ boards }, round) =>
      boards.flatMap(({ player, replay }) => (player === subject.player ? [{ round, replay }] : [])),
    );
    this.rounds = games.map(({ round }) => round);
    this.review = new Fetched(() =>
      thinker.ask(
        'review',
        games.map(({ replay }) => replay),
      ),
    );
  }

  readonly source = (): Menu => {
    const page = (rows: Menu['rows'], actions?: Row): Menu =>
      this.parts.menus.page(t('review.title'), rows, actions);
    const { value: review, error, isAwaited } = this.review;
    if (!review) {
      const progress = [
        note(t('review.thinking')),
        [steps(Math.floor(this.thinker.share * PROGRESS_STEPS), PROGRESS_STEPS)],
      ];
      return { ...page(error ? waitingRows(this.review) : progress), isWaiting: isAwaited };
    }
    const { mistakes, weighed, sound } = review;
    const summary = note(
      t('review.summary', {
        sound,
        weighed,
        name: this.subject.recording.players[this.subject.player]?.name ?? '',
      }),
    );
    if (mistakes.length === 0)
      return page(
        weighed > 0 ? [note(t('review.faultless'), 'good'), summary] : [note(t('review.noPieces'))],
      );
    const mistake = mistakes[this.shown];
    const ids = mistakes.map((_, index) => `mistake.${index}`);
    return {
      ...page(this.boardRows(mistake)),
      tabs: tabs(
        ids,
        ids[this.shown],
        (id) => this.nameOf(mistakes[ids.indexOf(id)]),
        (id) => (this.shown = ids.indexOf(id)),
      ),
      footer: [
        [text(t(`review.reason.${mistake.reason}`), { tone: 'bright' })],
        summary,
        this.deedsFor(mistake),
      ],
    };
  };

  private nameOf({ game, number }: Mistake): string {
    const isSet = this.subject.recording.rounds.length > 1;
    return t(isSet ? 'review.pieceInRound' : 'review.piece', { number, round: this.rounds[game] + 1 });
  }

  private boardRows(mistake: Mistake): Row[] {
    const theme = PALETTES[this.parts.settings.value.theme];
    const { played, best } = mistake;
    const labels = [
      t('review.played'),
      t(best.piece.type === played.piece.type ? 'review.best' : 'review.bestOther'),
    ];
    return [
      [text(labels[0], { tone: 'warning', size: 'small' }), text(labels[1], { tone: 'good', size: 'small' })],
      [played, best].map((move, index) => ({
        ...picture(moveDrawing(mistake, move, theme), labels[index]),
        isTall: true,
      })),
    ];
  }

  private deedsFor({ game, time, setup, position }: Mistake): Row {
    const { play, replays } = this.parts;
    const { recording, player } = this.subject;
    const watch = (): void => void replays.openAt(recording, { round: this.rounds[game], player, time });
    return [
      button('watch', t('review.watch'), watch, { icon: 'eye' }),
      button('tryAgain', t('review.tryAgain'), () => play.practise(setup, position.rules), {
        look: 'primary',
        icon: 'ccw',
      }),
    ];
  }
}
