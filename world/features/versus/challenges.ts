import type { Challenge, Player } from '../../../server/protocol/entities.ts';
import { CHALLENGE_LIFE } from '../../../server/protocol/limits.ts';
import { t } from '../../text/translate.ts';
import { answerRow, BarQuestion, type QuestionWords } from '../../ui/bar-question.ts';
import { button, note, text, type Button, type MenuSource } from '../../ui/menu.ts';
import type { Company } from '../company/index.ts';
import type { OwnSeat } from '../play/index.ts';
import type { Matches } from './matches.ts';
import type { Parts } from './parts.ts';
import { summaryOf } from './terms-rows.ts';

/** Asking somebody to play, and answering in the bar or in a menu. None of it opens by itself. */
export class Challenges {
  private readonly open = new Set<Challenge>();

  constructor(
    private readonly parts: Parts,
    private readonly matches: Matches,
    private readonly seat: Pick<OwnSeat, 'activity'>,
  ) {
    const { spawner, menus, messages, eachFrame, title } = parts;
    const strip = new BarQuestion('challenge', (yes) => this.due && this.answer(this.due, yes));
    eachFrame.on('show', () => strip.show(this.due ? this.wordsOf(this.due) : null));
    menus.main.add('games', () => this.due !== undefined && [this.link(this.due)]);
    menus.main.shortcuts.push(() => this.due !== undefined && this.link(this.due));
    title.calls.push(() => (this.due ? 'title.challenge' : null));
    spawner.registerPrefab('challenge', (challenge) => {
      this.open.add(challenge);
      return {
        start: () => this.isDue(challenge) && this.announce(challenge),
        destroy: () => {
          this.open.delete(challenge);
          if (!this.due) messages.notices.remove('challenge');
        },
      };
    });
  }

  /** For a person's card. It is there in every state, so that the rows under it do not move. */
  button(
    { netId, cabinet }: Player,
    id = 'challenge',
    label = t(this.matches.isOwner ? 'challenge.invite' : 'challenge.ask'),
  ): Button {
    const { matches, seat } = this;
    const { roster } = this.parts;
    const offer = (words: string, press?: () => void, look: Button['look'] = null): Button =>
      button(id, words, () => press?.(), { icon: 'trophy', look: press ? look : 'disabled' });
    const sent = [...this.open].find(({ owner, to }) => owner === roster.me?.netId && to === netId);
    if (sent) return offer(t('challenge.sent', { label }), () => {}, 'selected');
    const theirs = roster.boards[cabinet]?.match ?? 0;
    if (theirs !== 0 && theirs === matches.own?.netId) return offer(t('challenge.together'));
    const isBusy = matches.isInSet || seat.activity === 'playing' || seat.activity === 'paused';
    if (isBusy && !matches.isOwner) return offer(label);
    return offer(label, () => matches.ask('challenge', { player: netId, terms: matches.usualTerms }));
  }

  /** For the lobby: everybody who could be asked. */
  inviteLink(company: Pick<Company, 'choiceOf'>): Button {
    const { matches } = this;
    const { menus, roster } = this.parts;
    const isOutside = ({ netId, cabinet }: Player): boolean =>
      netId !== roster.me?.netId && roster.boards[cabinet]?.match !== matches.own?.netId;
    const choice = company.choiceOf({
      admits: (person) => isOutside(person) && !roster.isBlocked(person),
      rowOf: (person, key) => [this.button(person, `invite.${key}`, matches.nameOf(person.netId))],
    });
    const menu: MenuSource = () => {
      const { rows, tabs } = choice();
      return {
        ...menus.page(t('challenge.inviteSomebody'), rows.length > 0 ? rows : [note(t('challenge.nobody'))]),
        tabs,
        keepsSize: true,
      };
    };
    return menus.link('invite', t('challenge.inviteSomebody'), menu, 'people');
  }

  /** The oldest that waits for the local person's answer. */
  private get due(): Challenge | undefined {
    for (const challenge of this.open) if (this.isDue(challenge)) return challenge;
    return undefined;
  }

  private isDue({ to, owner }: Challenge): boolean {
    const { roster } = this.parts;
    const host = roster.players.get(owner);
    return to === roster.me?.netId && host !== undefined && !roster.isBlocked(host);
  }

  private answer({ netId }: Challenge, yes: boolean): void {
    this.matches.ask('answerChallenge', { challenge: netId, yes });
  }

  private wordsOf(challenge: Challenge): QuestionWords {
    const left = challenge.endsAt - this.parts.connection.clock.at(performance.now());
    return {
      question: t('challenge.question', { name: this.matches.nameOf(challenge.owner) }),
      detail: t('challenge.detail', {
        terms: summaryOf(challenge),
        seconds: Math.max(0, Math.ceil(left / 1000)),
      }),
      yes: t('challenge.yes'),
      no: t('challenge.no'),
      mayAnswer: true,
    };
  }

  /** Its menu is about this challenge alone, so that a late press answers no other. */
  private link(challenge: Challenge): Button {
    const { menus, director } = this.parts;
    const menu: MenuSource = () => {
      const place = director.activity.context === 'playing' ? 'beside' : undefined;
      const current = [...this.open].find(({ netId }) => netId === challenge.netId);
      if (!current) return { ...menus.page(t('challenge.menu'), [note(t('notice.challengeGone'))]), place };
      const words = this.wordsOf(current);
      const choices = answerRow(words, (yes) => (menus.closeAll(), this.answer(current, yes)));
      const endsGame = this.seat.activity === 'playing' || this.seat.activity === 'paused';
      const rows = [
        [text(words.question, { tone: 'bright' })],
        note(words.detail),
        endsGame && note(t('challenge.endsGame'), 'warning'),
      ];
      return {
        ...menus.page(t('challenge.menu'), rows, choices),
        place,
      };
    };
    return menus.link('challenged', t('challenge.menu'), menu, 'trophy');
  }

  private announce({ owner }: Challenge): void {
    const { messages, controls, sound } = this.parts;
    sound.cue('chat');
    // A mouse or a finger has the question in the bar, whose place a notice might take.
    if (controls.family === 'keyboard') return;
    messages.mention(
      t('challenge.called', { name: this.matches.nameOf(owner) }),
      'challenge',
      CHALLENGE_LIFE,
    );
  }
}
