import type { BotLevel } from '../../engine/brain/ladder.ts';
import type { Effort } from '../../engine/effort.ts';
import type { ModeName } from '../../engine/modes.ts';
import type { RuleSetName } from '../../engine/rule-sets.ts';
import type { PlayTotals } from '../protocol/players.ts';
import type { Device, HumanDevice } from '../protocol/vocabulary.ts';

/** One ranking: a mode's in a period, among the games of one kind of device or, if that is empty, of all. */
export interface Ladder {
  mode: ModeName;
  period: number;
  device: HumanDevice | '';
}

/** Times that end in `_at` are milliseconds since 1970. */
export interface Tables {
  /** Only those of whom something is stored. `id` is public, and `preferences` is JSON. */
  players: {
    player_hash: string;
    id: string;
    is_private: 0 | 1;
    preferences: string | null;
    first_at: number;
  };
  /** A device that has no row is a player by itself, whose hash is its own. */
  devices: {
    device_hash: string;
    player_hash: string;
    kind: HumanDevice;
    linked_at: number;
    seen_at: number;
  };
  /** Players who have been merged into another. Their links, halls and places on hosts' lists are now that one's. */
  aliases: { former_hash: string; id: string; player_hash: string; merged_at: number };
  recovery_keys: { key_hash: string; player_hash: string; made_at: number };
  /** `shower` and `enterer` are devices. */
  link_codes: {
    code: string;
    shower: string;
    address: string;
    enterer: string | null;
    check_number: number;
    outcome: 'linked' | 'refused' | null;
    ends_at: number;
  };
  /** Wrong codes, of one address or of everybody, in the stretch of time that ends then. */
  guesses: { guesser: string; ends_at: number; wrong: number };
  /** The last that each player gave. */
  names: { player_hash: string; name: string; given_at: number };

  /** `gzip` holds the public JSON form, so that serving a replay costs no work however long it is. */
  replays: { id: string; gzip: Uint8Array };
  scores: {
    replay_id: string;
    mode: ModeName;
    player_hash: string;
    /** The player's at the time. One in `names` is shown in its place. */
    name: string;
    device: HumanDevice;
    /** The score, or the time negated, so that more is better in every mode. */
    merit: number;
    score: number;
    time: number;
    lines: number;
    level: number;
    pieces: number;
    played_at: number;
    /** The server's calendar day at `played_at`, as YYYYMMDD. */
    day: number;
    /** `Workings` as JSON. Null for a game of an earlier release, until somebody looks at it. */
    workings: string | null;
  };
  /** Each player's best game on each ladder, so that a table costs the same however many games there are. */
  bests: Ladder &
    Pick<Tables['scores'], 'replay_id' | 'player_hash' | 'merit' | 'played_at'> & { band: number };
  /** How many players each band of a ladder has, so that a place is a short sum and a short count. */
  bands: Ladder & { band: number; players: number };
  /** Pruning takes nothing from these. */
  totals: PlayTotals & { player_hash: string; mode: ModeName };

  /** `id` is its replay's too, if it has one. */
  sets: { id: string; rules: RuleSetName; first_to: number; rated: 0 | 1; played_at: number };
  contenders: Effort & {
    set_id: string;
    position: number;
    /** Null for a bot, and for a player who has been deleted. */
    player_hash: string | null;
    name: string;
    device: Device;
    team: number;
    place: number;
    wins: number;
    rating_before: number | null;
    rating_after: number | null;
    played_at: number;
  };
  /** Each player's first win over each rung of the bots' ladder. Pruning takes nothing from these. */
  bot_wins: { player_hash: string; level: BotLevel; won_at: number };
  ratings: {
    player_hash: string;
    rating: number;
    deviation: number;
    volatility: number;
    band: number;
    sets: number;
    wins: number;
    rated_at: number;
  };

  /** Only private halls in which a host has changed something. `rules` is `HallRules` as JSON. */
  halls: { id: string; rules: string; changed_at: number };
  /** Every code that has replaced another, for good: a forgotten one would open an empty hall. */
  hall_codes: { code: string; hall_id: string };
  /** Who has a row in a private hall's own tables. */
  hall_people: { hall_id: string; player_hash: string; came_at: number };

  /** `record` is a `TournamentRecord` as JSON, without who its entries are. `champion` is a competitor's id. */
  tournaments: {
    id: string;
    hall_id: string;
    revision: number;
    title: string;
    is_started: 0 | 1;
    champion: number | null;
    created_at: number;
    changed_at: number;
    record: string;
  };
  /** Each is a `Who`, with its `look` as JSON. */
  competitors: {
    tournament_id: string;
    id: number;
    player_hash: string | null;
    name: string;
    look: string;
    rating: number | null;
  };
  /** Of sets that are under way. `round` is a `KeptRound` as JSON. */
  tournament_rounds: { tournament_id: string; replay_id: string; number: number; round: string };
  /** `competitor` is whose try it is, and null for a set. */
  tournament_replays: { replay_id: string; tournament_id: string; competitor: number | null };
  secrets: { name: 'hall codes'; value: string };
}
