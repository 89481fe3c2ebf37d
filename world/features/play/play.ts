import { createNanoEvents } from 'nanoevents';
import type { ModeName } from '../../../engine/modes.ts';
import type { Setup } from '../../../engine/replay.ts';
import type { RuleSetName } from '../../../engine/rule-sets.ts';
import type { Choice } from '../../../server/protocol/vocabulary.ts';
import { t } from '../../text/translate.ts';
import { button, type Button, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { askFirst } from '../../ui/question.ts';
import type { Summary } from './own-game.ts';
import type { OwnSeat } from './own-seat.ts';
import { isPractice } from './practice.ts';
import type { Teaching } from './teaching.ts';

/** What the person can ask for at a cabinet, and where other features may add to its menus. */
export class Play {
  readonly events = createNanoEvents<{ playNow(): void }>();
  /** Each gives the cabinet menu its options for the modes that it knows. */
  readonly modeRows: ((choice: Choice) => Row[])[] = [];
  /** The same for the pause menu: what may be changed in mid-game. */
  readonly pauseRows: ((choice: Choice) => Row[])[] = [];
  /** For the cabinet menu, after the modes' own. */
  readonly cards: (() => Button)[] = [];
  /** For the same menu: ways to other menus, which share the row of its reminder so that all stays in view. */
  readonly links: (() => Button)[] = [];
  /** The person's best in a ranked mode, as far as it is known. */
  bestIn: (mode: ModeName) => number | undefined = () => undefined;
  /** For the results: under the headline figure, and under the buttons. */
  readonly resultRows: Record<'headline' | 'buttons', ((summary: Summary) => Row | false)[]> = {
    headline: [],
    buttons: [],
  };
  /** These may ask the person first. */
  beforeStanding = (stand: () => void): void => stand();
  beforeLeavingMatch = (leave: () => void): void => leave();
  /** True if something that waits for the person has taken their Play now. */
  takesPlayNow = (): boolean => false;

  constructor(
    readonly seat: OwnSeat,
    private readonly menus: Pick<Menus, 'open' | 'close' | 'closeAll' | 'main'>,
    readonly teaching: Teaching,
    /** What a flat screen has in its bar, and the main menu. Empty where there is a bar. */
    private readonly shortcuts: () => Row,
  ) {}

  playNow(): void {
    if (this.takesPlayNow()) return;
    this.menus.closeAll();
    this.events.emit('playNow');
    this.seat.sit(null);
  }

  /** Also retries. */
  readonly start = (): void => this.teaching.before(() => this.seat.start());

  /** Opens a position in practice, at the person's cabinet or else at any. */
  practise(setup: Setup, rules: RuleSetName): void {
    this.turnTo(() => this.seat.startFrom(setup, rules));
  }

  /** Leaves whatever the person is at for a game that `begin` asks for, after asking if that costs them anything. */
  turnTo(begin: () => void): void {
    const { seat, menus, teaching } = this;
    if (!seat.isOnline()) return;
    const go = (): void =>
      teaching.before(() => {
        menus.closeAll();
        this.events.emit('playNow');
        // The server would grant no second game, so the way to it is through the queue.
        if (seat.own.options && seat.isWanted) seat.stand();
        begin();
      });
    if (seat.isInMatch) return this.beforeLeavingMatch(go);
    const isUnderWay = seat.activity === 'playing' || seat.activity === 'paused';
    if (!isUnderWay || isPractice(seat.display!.choice.mode)) return go();
    askFirst(
      menus,
      () => ({ title: t('pause.endQuestion'), warning: t('pause.endWarning'), deed: t('pause.end') }),
      go,
    );
  }

  readonly resume = (): void => {
    this.menus.closeAll();
    this.seat.resume();
  };

  /** The ways out of every menu at a cabinet. */
  seatRow(): Row {
    const stand = (): void => this.beforeStanding(() => this.seat.stand());
    return [...this.waysRow(), button('stand', t('cabinet.stand'), stand, { icon: 'leave' })];
  }

  /** The way to the main menu; in a headset, to chat too. */
  waysRow(): Row {
    const shortcuts = this.shortcuts();
    return shortcuts.length > 0 ? shortcuts : [this.menus.main.link()];
  }
}
