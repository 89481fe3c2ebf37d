import type { Player } from '../../protocol/entities.ts';
import { EARSHOT, MARKS, MOST_HEARD, packRelayed } from '../../protocol/voice.ts';
import type { VoiceLine } from '../core/voice-line.ts';
import { Shortlist } from './shortlist.ts';

/** Somebody on a voice line, with what they have wished. */
interface Party {
  readonly player: Player;
  readonly line: VoiceLine;
  readonly blocked: ReadonlySet<string>;
  readonly muted: ReadonlySet<string>;
  readonly wantsAll: boolean;
}

/** What the relay asks of its hall. */
export interface Whereabouts {
  /** Of their head. */
  placeOf(player: Player): { readonly x: number; readonly z: number };
  /** 0 for somebody who is in none. */
  matchOf(player: Player): number;
  isOnStage(player: Player): boolean;
  /** The hosts let screens hear. */
  isOnStream(): boolean;
}

interface Speech {
  /** Since the last bundle, oldest first. */
  readonly frames: Uint8Array[];
  heardAt: number;
  shownAt: number;
}

/** One speaker's part in this round of bundles. Each form is packed once, however many get it. */
interface Turn {
  readonly party: Party;
  readonly place: { readonly x: number; readonly z: number };
  readonly match: number;
  readonly toAll: boolean;
  readonly near: Uint8Array[];
  readonly carried: Uint8Array[];
  readonly shown: Uint8Array[];
}

/** More than this in one round is a backlog, whose oldest frames are too late to play. */
const MOST_FRAMES = 12;
/** A speaker keeps their place among the nearest through a stall this long. */
const SPEAKING_FOR = 300;
/** How often those who cannot hear a speaker are told that their mouth moves. */
const SHOWING_INTERVAL = 100;
const MOST_SHOWN = 16;
const NO_PACKET = new Uint8Array();
// Ranks, which come before any distance.
const [TO_ALL, RIVAL] = [-2, -1];

const isAudible = ({ muted, away }: Player): boolean => !muted && !away;

/** It is asked of every pair in every round, and most lists are empty. */
const names = (tags: ReadonlySet<string>, { player }: Party): boolean =>
  tags.size > 0 && tags.has(player.tag);

const isWithheld = (speaker: Party, listener: Party): boolean =>
  speaker === listener ||
  names(speaker.blocked, listener) ||
  names(listener.blocked, speaker) ||
  names(listener.muted, speaker);

/** Decides who hears whom, and gives each listener one bundle a round. A frame is kept for that round alone. */
export class Relay {
  readonly parties = new Map<Player, Party>();
  private readonly speeches = new Map<Player, Speech>();
  private readonly shortlist = new Shortlist<Turn>(MOST_HEARD + MOST_SHOWN);

  constructor(private readonly hall: Whereabouts) {}

  get speaking(): number {
    return this.speeches.size;
  }

  isSpeaking(player: Player, now: number): boolean {
    return now - (this.speeches.get(player)?.heardAt ?? -Infinity) <= SPEAKING_FOR;
  }

  take(player: Player, frame: Uint8Array, now: number): void {
    const speech = this.speeches.get(player) ?? { frames: [], heardAt: now, shownAt: -Infinity };
    this.speeches.set(player, speech);
    speech.heardAt = now;
    if (speech.frames.push(frame) > MOST_FRAMES) speech.frames.shift();
  }

  forget(player: Player): void {
    this.parties.delete(player);
    this.speeches.delete(player);
  }

  sendBundles(now: number): void {
    const turns: Turn[] = [];
    for (const [player, speech] of this.speeches) {
      if (now - speech.heardAt > SPEAKING_FOR || !isAudible(player)) this.speeches.delete(player);
      else turns.push(this.turnOf(this.parties.get(player)!, speech, now));
    }
    if (turns.every(({ near }) => near.length === 0)) return;
    for (const listener of this.parties.values()) {
      const parts = listener.player.screen
        ? this.partsForScreen(listener, turns)
        : this.partsFor(listener, turns);
      if (parts.length > 0) listener.line.send(Buffer.concat(parts));
    }
  }

  private turnOf(party: Party, speech: Speech, now: number): Turn {
    const { player } = party;
    const frames = speech.frames.splice(0);
    const [toAll, match] = [party.wantsAll && player.host, this.hall.matchOf(player)];
    const pack = (frame: Uint8Array, marks: number, packet = frame.subarray(1)): Uint8Array =>
      packRelayed({ speaker: player.netId, marks: frame[0] | marks, packet });
    const isShown = frames.length > 0 && now - speech.shownAt >= SHOWING_INTERVAL;
    if (isShown) speech.shownAt = now;
    return {
      ...{ party, match, toAll, place: this.hall.placeOf(player) },
      near: frames.map((frame) => pack(frame, 0)),
      carried:
        toAll || match ? frames.map((frame) => pack(frame, MARKS.carries | (toAll ? MARKS.toAll : 0))) : [],
      shown: isShown ? [pack(frames.at(-1)!, 0, NO_PACKET)] : [],
    };
  }

  /** A screen stands nowhere. It gets hosts, then the stage's players, then whoever began first. */
  private partsForScreen(screen: Party, turns: readonly Turn[]): Uint8Array[] {
    if (!this.hall.isOnStream()) return [];
    const rankOf = ({ party: { player } }: Turn): number =>
      player.host ? 0 : this.hall.isOnStage(player) ? 1 : 2;
    return turns
      .filter((turn) => !isWithheld(turn.party, screen))
      .sort((a, b) => rankOf(a) - rankOf(b))
      .slice(0, MOST_HEARD + MOST_SHOWN)
      .flatMap((turn, index) => (index < MOST_HEARD ? turn.near : turn.shown));
  }

  private partsFor(listener: Party, turns: readonly Turn[]): Uint8Array[] {
    const { shortlist, hall } = this;
    const { x, z } = hall.placeOf(listener.player);
    const ownMatch = hall.matchOf(listener.player);
    shortlist.length = 0;
    for (const turn of turns) {
      if (isWithheld(turn.party, listener)) continue;
      const { toAll, match, place } = turn;
      const distance = Math.sqrt((place.x - x) ** 2 + (place.z - z) ** 2);
      shortlist.offer(turn, toAll ? TO_ALL : match && match === ownMatch ? RIVAL : distance);
    }
    const parts: Uint8Array[] = [];
    for (let index = 0; index < shortlist.length; index++) {
      const turn = shortlist.items[index];
      const rank = shortlist.ranks[index];
      const isHeard = index < MOST_HEARD && rank < EARSHOT;
      for (const frame of !isHeard ? turn.shown : rank < 0 ? turn.carried : turn.near) parts.push(frame);
    }
    return parts;
  }
}
