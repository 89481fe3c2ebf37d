import type { Player } from '../../../server/protocol/entities.ts';
import { MOST_TAGS } from '../../../server/protocol/voice.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Body } from '../../body/body.ts';
import type { Connection } from '../../net/connection.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Avatars } from '../avatars/index.ts';
import { Line } from './line.ts';
import type { Loudness } from './loudness.ts';
import { placingOf, placingOnStream } from './signal/placing.ts';
import type { Talk } from './talk.ts';
import type { FromWorker, Levels } from './threads/messages.ts';
import { Placings } from './threads/placings.ts';
import { Threads } from './threads/threads.ts';

export interface Parts {
  readonly connection: Connection;
  readonly roster: Pick<Roster, 'me' | 'isBlocked' | 'nameOf'>;
  readonly programme: Pick<Programme, 'stage'>;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly body: Pick<Body, 'eye' | 'yaw'>;
  readonly sound: Pick<Sound, 'audio'>;
  readonly messages: Pick<Messages, 'notify' | 'mention'>;
}

/** Longer than the wait for the next word of somebody who is out of earshot. */
const SPEAKING_FOR = 300;
/** A host who goes on after a shorter pause is not announced again. */
const ADDRESS_PAUSE = 20_000;
const RETRY_AFTER = 15_000;

/** From a level to how far a mouth opens. It is above 0 for as long as frames come. */
const opennessAt = (level: number): number => Math.min(1, Math.max(0.02, (level - 0.35) / 0.5));

/** Speaking and hearing, which is fetched once somebody in the hall has a microphone on. */
export class Conversation {
  private threads: Threads | null = null;
  private readonly line: Line;
  private readonly spokeAt = new Map<number, number>();
  private readonly placings = new Placings();
  /** What the worker's last orders were made from. */
  private ordered: readonly unknown[] = [];
  private addressedAt = -Infinity;
  private failedAt = -Infinity;

  constructor(
    private readonly parts: Parts,
    private readonly talk: Talk,
    private readonly loudness: Loudness,
    private readonly avatars: Pick<Avatars, 'headOf' | 'setSpeech'>,
    private readonly atMicrophones: readonly Player[],
  ) {
    this.line = new Line(parts.connection, {
      dial: (url, call) => this.threads?.order({ kind: 'call', url, call }),
      trouble: (what) => {
        parts.messages.notify(t(`voice.${what}`), 'voice', LONG_NOTICE);
        if (what === 'cutOff') talk.turnOff();
      },
    });
  }

  /** What the microphone takes in can reach the hall. */
  get isThrough(): boolean {
    return this.line.isOpen && Boolean(this.threads?.isCapturing);
  }

  isSpeaking(player: number): boolean {
    return this.spokeAt.has(player);
  }

  /** Brings the threads up to date with the page. It may be called at any time, and as often as is useful. */
  update(now: number): void {
    const { parts, talk } = this;
    this.spokeAt.forEach((at, player) => now - at > SPEAKING_FOR && this.spokeAt.delete(player));
    if (now - this.failedAt < RETRY_AFTER) return;
    const threads = (this.threads ??= new Threads((news) => this.hear(news)));
    const microphone = talk.microphone.state === 'on';
    threads.plugIn(parts.sound.audio?.voiceJack ?? null, microphone ? talk.microphone.stream : null);
    const facts = [threads, parts.settings.value, microphone, talk.toAll, talk.sending, talk.status];
    if (facts.some((fact, index) => fact !== this.ordered[index])) this.order(threads, microphone);
    this.ordered = facts;
    if (talk.mayListen) this.placeSpeakers();
    threads.place(this.placings);
    if (talk.mayListen) this.line.keepOpen(now);
    else if (parts.roster.me?.screen) this.line.rest();
  }

  private order(threads: Threads, microphone: boolean): void {
    const { talk } = this;
    const { blocked, muted, voice } = this.parts.settings.value;
    const [latestBlocked, latestMuted] = [blocked, muted].map((tags) => tags.slice(-MOST_TAGS));
    threads.order({
      kind: 'wishes',
      wishes: { microphone, toAll: talk.toAll, blocked: latestBlocked, muted: latestMuted },
    });
    threads.order({
      kind: 'gate',
      sending: talk.sending,
      mayFinish: talk.status === 'ready',
      sensitivity: voice.sensitivity,
    });
  }

  private placeSpeakers(): void {
    const { roster, body, settings, programme } = this.parts;
    const { eye, yaw } = body;
    for (let index = 0; index < this.atMicrophones.length; index++) {
      const player = this.atMicrophones[index];
      const { netId, tag } = player;
      const head = player !== roster.me && this.avatars.headOf(netId);
      // The server withholds them too, but what is on its way already must not be heard.
      if (!head || player.muted || roster.isBlocked(player) || this.loudness.isMuted(tag)) continue;
      const volume = settings.value.volume.voices * this.loudness.volumeOf(tag);
      const placing = roster.me?.screen
        ? placingOnStream(player, programme.stage, volume)
        : placingOf(head, eye, yaw, volume);
      this.placings.add(netId, placing, settings.value.mono);
    }
  }

  private hear(news: FromWorker): void {
    const now = performance.now();
    if (news.kind === 'levels') return this.show(news.levels, now);
    if (news.kind === 'open') this.line.opened(news.call, now);
    else if (news.kind === 'closed') this.line.closed(news.call, news.code, now);
    else if (news.kind === 'echo') this.talk.foundEcho();
    else this.fail(news.cause, now);
  }

  private show({ own, isSending, speakers }: Levels, now: number): void {
    const { roster, messages } = this.parts;
    const speak = (player: number, level: number): void => {
      this.spokeAt.set(player, now);
      this.avatars.setSpeech(player, opennessAt(level));
    };
    this.talk.level = own;
    if (isSending && this.line.isOpen && roster.me) speak(roster.me.netId, own);
    speakers.forEach(({ level, toAll }, player) => {
      speak(player, level);
      if (!toAll) return;
      if (now - this.addressedAt > ADDRESS_PAUSE)
        messages.mention(t('voice.addressing', { name: roster.nameOf(player) }), 'addressing');
      this.addressedAt = now;
    });
  }

  private fail(cause: string, now: number): void {
    this.line.hangUp();
    this.threads?.close();
    this.threads = null;
    if (this.failedAt < 0) this.parts.messages.notify(t('voice.failed', { cause }), 'voice', LONG_NOTICE);
    this.failedAt = now;
  }
}
