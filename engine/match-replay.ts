import * as v from 'valibot';
import { breach, checked, oneOf, record, rule, trueOrFalse, wholeNumber } from './checks.ts';
import { Fault } from './fault.ts';
import { MAX_GAME_TIME, MAX_GARBAGE_LINES } from './input.ts';
import { MALFORMED, parseReplay, REPLAY_VERSION, versionSchema, type Replay } from './replay.ts';
import { LONGEST_SET, MOST_ROUNDS, type SetLength } from './sets.ts';

const MOST_IN_A_MATCH = 8;
const DEVICES = ['keyboard', 'pad', 'touch', 'headset', 'bot'] as const;
/** In UTF-16 units: room for any name that a hall allows. */
const LONGEST_NAME = 100;

export interface MatchPlayer {
  readonly name: string;
  readonly device: (typeof DEVICES)[number];
  /** 1 or 2, or 0 without teams. */
  readonly team: number;
  /** In the set, from 1; 0 if it was called off. */
  readonly place: number;
}

/** `from` and `to` are indexes of players, and `time` is that of the attacker's game. */
export type Attack = readonly [time: number, from: number, to: number, lines: number];

export interface MatchRound<Game = Replay> {
  /** `place` is 0 in a round that was broken off. */
  readonly boards: readonly { readonly player: number; readonly place: number; readonly replay: Game }[];
  /** Only for showing: each game has its garbage in its own log. */
  readonly attacks: readonly Attack[];
}

/** A set of versus, round by round. The games of a round start together. */
export interface MatchReplay<Game = Replay> extends SetLength {
  readonly version: typeof REPLAY_VERSION;
  readonly players: readonly MatchPlayer[];
  readonly rounds: readonly MatchRound<Game>[];
}

function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
  min: number,
  max: number,
): v.GenericSchema<unknown, Item[]> {
  const message = rule('listLength', `must be a list of ${min} to ${max}`, { min, max });
  return v.pipe(v.array(item, message), v.minLength(min, message), v.maxLength(max, message));
}

const player = wholeNumber(0, MOST_IN_A_MATCH - 1);
const place = wholeNumber(0, MOST_IN_A_MATCH);
const attack = v.tuple(
  [wholeNumber(0, MAX_GAME_TIME), player, player, wholeNumber(1, MAX_GARBAGE_LINES)],
  'must be a list such as [5200, 0, 1, 4]',
);

const matchSchema = record({
  version: v.pipe(versionSchema, oneOf([REPLAY_VERSION])),
  firstTo: wholeNumber(1, LONGEST_SET),
  byTwo: v.optional(trueOrFalse, false),
  players: listOf(
    record({
      name: v.pipe(
        v.string('must be text'),
        v.transform((name) => name.slice(0, LONGEST_NAME)),
      ),
      device: v.optional(oneOf(DEVICES), 'keyboard'),
      team: v.optional(wholeNumber(0, 2), 0),
      place: v.optional(place, 0),
    }),
    2,
    MOST_IN_A_MATCH,
  ),
  rounds: listOf(
    record({
      boards: listOf(record({ player, place, replay: v.unknown() }), 1, MOST_IN_A_MATCH),
      attacks: v.optional(v.array(attack, 'must be a list'), []),
    }),
    1,
    MOST_ROUNDS,
  ),
});

/** A game's fault, with its place in the match. */
function parseGameAt(path: string, json: unknown): Replay {
  try {
    return parseReplay(json);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { code, message, facts } = error;
    const place = [path, facts.place].filter(Boolean).join('.');
    throw new Fault(
      code === 'notAnObject' ? 'wrongType' : code,
      message.replace(': the file:', ':').replace(MALFORMED, `${MALFORMED}: ${path}`),
      { ...facts, place },
    );
  }
}

/** Turns unchecked JSON into a match's replay, or throws a `Fault`. */
export function parseMatchReplay(json: unknown): MatchReplay {
  const match = checked(matchSchema, json, MALFORMED, 'the file');
  const rounds = match.rounds.map(({ boards, attacks }, round) => ({
    attacks,
    boards: boards.map((board, index) => {
      const path = `rounds.${round}.boards.${index}`;
      if (
        board.player >= match.players.length ||
        boards.findIndex(({ player }) => player === board.player) < index
      ) {
        const where = { title: MALFORMED, name: `${path}.player`, path: `${path}.player` };
        throw breach(where, {
          code: 'noSuchPlayer',
          text: 'must be a player who has no other board in the round',
        });
      }
      return { ...board, replay: parseGameAt(`${path}.replay`, board.replay) };
    }),
  }));
  return { ...match, rounds };
}

/** Each player's wins in the first `count` rounds. */
export function winsAfter({ players, rounds }: MatchReplay<unknown>, count = rounds.length): number[] {
  const winners = rounds.slice(0, count).flatMap(({ boards }) => boards.filter(({ place }) => place === 1));
  return players.map((_, index) => winners.filter(({ player }) => player === index).length);
}
