import type { Player, Vote } from '../../../server/protocol/entities.ts';
import { VOTE_LIFE, VOTED_OUT_MINUTES } from '../../../server/protocol/order.ts';
import { t } from '../../text/translate.ts';
import { answerRow, BarQuestion, type QuestionWords } from '../../ui/bar-question.ts';
import { button, note, text, type Button, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Order } from './order.ts';
import type { Parts } from './parts.ts';
import { askFirst } from '../../ui/question.ts';

/** A public hall's votes: starting one, and answering in the bar or in a menu. None of it opens by itself. */
export class Voting {
  constructor(
    private readonly parts: Parts,
    private readonly order: Order,
  ) {
    const { connection, spawner, menus, messages, eachFrame, title } = parts;
    const strip = new BarQuestion('vote', (yes) => this.answer(yes));
    eachFrame.on('show', () => strip.show(order.runningVote && this.wordsOf(order.runningVote)));
    menus.main.add('people', () => order.runningVote !== null && [this.link()]);
    // In a headset's game it is then beside the well, and not behind a menu in front of it.
    menus.main.shortcuts.push(() => order.say === 'due' && this.link());
    connection.events.on('ballot', ({ yes }) => yes !== null && messages.notices.remove('vote'));
    connection.events.on('welcome', () => messages.notices.remove('vote'));
    title.calls.push(() => (order.say === 'due' ? 'title.vote' : null));
    spawner.registerPrefab('vote', (vote) => {
      let told: string | null = null;
      const tell = (): void => void (told !== (told = vote.outcome) && this.announce(vote));
      return { start: tell, update: tell, destroy() {} };
    });
  }

  cardRows({ netId }: Player): Row[] {
    const { menus, roster } = this.parts;
    const name = roster.listedNameOf(netId);
    const start = (): void =>
      askFirst(
        menus,
        () => ({
          title: t('vote.startQuestion', { name }),
          warning: t('vote.startWarning', { minutes: VOTED_OUT_MINUTES }),
          deed: t('vote.begin'),
        }),
        () => this.order.ask('startVote', { player: netId }),
      );
    const look = this.order.runningVote ? 'disabled' : null;
    return [[button('startVote', t('vote.start'), start, { icon: 'vote', look })]];
  }

  /** Its menu is about this vote alone, so that a late press answers no other. */
  private link(): Button {
    const { order } = this;
    const { menus, roster, director } = this.parts;
    const netId = order.runningVote?.netId;
    const menu: MenuSource = () => {
      const vote = order.runningVote;
      const place = director.activity.context === 'playing' ? 'beside' : undefined;
      if (!vote || vote.netId !== netId)
        return { ...menus.page(t('vote.menu'), [note(t('vote.over'))]), place };
      const words = this.wordsOf(vote);
      const { question, detail, mayAnswer } = words;
      const starter = roster.nameOf(vote.owner);
      const rows = [
        [text(question, { tone: 'bright' })],
        starter !== '' && note(t('vote.startedBy', { name: starter })),
        note(detail),
        !mayAnswer && note(t(order.say === 'given' ? 'vote.answered' : 'vote.noSay'), 'plain'),
      ];
      const choices = answerRow(words, (yes) => (menus.closeAll(), this.answer(yes)));
      return { ...menus.page(t('vote.menu'), rows, choices), place };
    };
    return menus.link('vote', t('vote.menu'), menu, 'vote');
  }

  private answer(yes: boolean): void {
    const vote = this.order.runningVote;
    if (vote) this.order.ask('vote', { vote: vote.netId, yes });
  }

  private nameIn(vote: Vote): string {
    return this.parts.roster.namerWith([vote])(vote);
  }

  private wordsOf(vote: Vote): QuestionWords {
    const left = vote.endsAt - this.parts.connection.clock.at(performance.now());
    const seconds = Math.max(0, Math.ceil(left / 1000));
    return {
      question: t('vote.question', { name: this.nameIn(vote) }),
      yes: t('vote.yes'),
      no: t('vote.no'),
      detail: t('vote.count', { yes: vote.yes, voters: vote.voters, seconds }),
      mayAnswer: this.order.say === 'due',
    };
  }

  private announce(vote: Vote): void {
    const { roster, messages, controls, sound } = this.parts;
    const name = this.nameIn(vote);
    const say = (words: string, life?: number): void => messages.mention(words, 'vote', life);
    if (vote.outcome) return say(t(vote.outcome === 'passed' ? 'vote.passed' : 'vote.failed', { name }));
    if (roster.me?.screen) return;
    sound.cue('chat');
    if (vote.tag === roster.me?.tag) return say(t('vote.onYou'));
    // A mouse or a finger has the strip in the bar, whose place a notice might take.
    if (controls.family === 'keyboard') return;
    if (this.order.say === 'due') say(t('vote.called', { name }), VOTE_LIFE);
    else say(t('vote.seen', { name }));
  }
}
