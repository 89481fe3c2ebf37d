import * as v from 'valibot';
import { DEFAULT_HANDLING, HANDLING_RANGES, type Handling } from '../../engine/handling.ts';
import { MODE_NAMES } from '../../engine/modes.ts';
import { RULE_SET_NAMES } from '../../engine/rule-sets.ts';
import { LONGEST_SET } from '../../engine/sets.ts';
import { OUTFIT_PARTS, WARDROBE } from '../../server/protocol/outfit.ts';
import { DEFAULT_TERMS, SPEED_CAPS } from '../../server/protocol/terms.ts';
import { AVATAR_COLOURS, DEFAULT_CHOICE, START_LEVELS } from '../../server/protocol/vocabulary.ts';
import { ACTIONS } from '../input/actions.ts';
import { DEFAULT_BINDINGS, FAMILIES } from '../input/bindings.ts';
import { LANGUAGES } from '../text/translate.ts';
import { amount, each, flag, oneOf, whole, words, type Shown } from './kinds.ts';

export const THEMES = ['udoris', 'sorbet', 'matte', 'neon', 'pixel', 'patterns'] as const;
export type ThemeName = (typeof THEMES)[number];

/** The places that a game can be played in, in the order in which a marathon comes to them. */
export const REALMS = ['sea', 'lanterns', 'clouds', 'orbit'] as const;
export type RealmName = (typeof REALMS)[number];

/** Where a game that does not travel by level is played. `tour` is each in turn. */
export const REALM_WISHES = ['hall', 'tour', ...REALMS] as const;

const EFFECT_LEVELS = ['full', 'calm', 'off'] as const;
export type EffectLevel = (typeof EFFECT_LEVELS)[number];

const VOLUME: Shown = { page: 'sound', step: 0.05, unit: 'percent' };
/** The board moves as the value does, and a drag would chase it. */
const BOARD_FIT: Shown = { page: 'headset', step: 0.1, stepsOnly: true };

/**
 * Every setting, in the order that it is stored and shown. One that names a page gets a dial there,
 * labelled by the text `setting.<path>`, and each of its options by `setting.<path>.<option>`.
 */
export const SETTINGS = v.object({
  name: v.optional(v.string(), ''),
  /** The occasion on which the person was asked for a name, if they have been. */
  nameAskedAt: v.optional(v.string(), ''),
  colour: whole(0, [0, AVATAR_COLOURS - 1]),
  outfit: each(OUTFIT_PARTS, (part) => whole(0, [0, WARDROBE[part] - 1])),
  language: oneOf('auto', ['auto', ...LANGUAGES], { page: 'general' }),
  theme: oneOf('udoris', THEMES, { page: 'look', first: true }),
  /** 0 hides it, and 1 nearly fills it in. */
  ghost: amount(0.5, [0, 1], { page: 'look', step: 0.1, unit: 'percent' }),
  grid: oneOf('faint', ['off', 'faint', 'strong'], { page: 'look' }),
  /** At a cabinet, nothing but its board is drawn. */
  focusView: flag(false, { page: 'look' }),
  effects: oneOf('full', EFFECT_LEVELS, { page: 'look' }),
  /** For the games that are neither a marathon nor relaxed. */
  realm: oneOf('hall', REALM_WISHES, { page: 'look' }),
  relaxedRealm: oneOf('tour', REALM_WISHES),
  reducedMotion: flag(false, { page: 'look' }),
  /** In practice, a finesse fault shows the shorter keys. */
  finesseTips: flag(true, { page: 'look' }),
  handling: each(Object.keys(HANDLING_RANGES) as (keyof Handling)[], (name) =>
    whole(DEFAULT_HANDLING[name], HANDLING_RANGES[name], { page: 'handling', unit: 'ms' }),
  ),
  bindings: each(FAMILIES, (family) => each(ACTIONS, (action) => words(DEFAULT_BINDINGS[family][action]))),
  volume: v.object({
    master: amount(0.8, [0, 1], VOLUME),
    music: amount(0.5, [0, 1], VOLUME),
    own: amount(1, [0, 1], VOLUME),
    others: amount(0.6, [0, 1], VOLUME),
    voices: amount(1, [0, 1], VOLUME),
  }),
  mono: flag(false, { page: 'sound' }),
  haptics: oneOf('strong', ['off', 'light', 'medium', 'strong'], { page: 'sound' }),
  voice: v.object({
    mode: oneOf('open', ['open', 'push']),
    sensitivity: amount(0.6, [0, 1]),
    /** The browser's id of a microphone; empty for the system's own. */
    device: v.optional(v.string(), ''),
  }),
  vr: v.object({
    scheme: oneOf('stick', ['stick', 'point'], { page: 'headset' }),
    /** The hand that points, turns and drops. */
    hand: oneOf('right', ['right', 'left'], { page: 'headset' }),
    posture: oneOf('standing', ['standing', 'seated'], { page: 'headset' }),
    /** From the eyes to the well. */
    boardDistance: amount(1.2, [0.8, 2], { ...BOARD_FIT, unit: 'metres' }),
    /** 1 is as built. */
    boardSize: amount(1, [0.7, 1.6], { ...BOARD_FIT, unit: 'percent' }),
    locomotion: oneOf('teleport', ['teleport', 'smooth'], { page: 'headset' }),
    turn: oneOf('snap', ['snap', 'smooth'], { page: 'headset' }),
    vignette: flag(true, { page: 'headset' }),
  }),
  /** What was last picked at a cabinet. */
  choice: v.object({
    mode: oneOf(DEFAULT_CHOICE.mode, MODE_NAMES),
    rules: oneOf(DEFAULT_CHOICE.rules, RULE_SET_NAMES),
    startLevel: oneOf<number>(DEFAULT_CHOICE.startLevel, START_LEVELS),
    vm: flag(DEFAULT_CHOICE.vm),
  }),
  /** Those of the last match that the person owned. */
  terms: v.object({
    rules: oneOf(DEFAULT_TERMS.rules, RULE_SET_NAMES),
    firstTo: whole(DEFAULT_TERMS.firstTo, [1, LONGEST_SET]),
    byTwo: flag(DEFAULT_TERMS.byTwo),
    speedCap: oneOf<number>(DEFAULT_TERMS.speedCap, SPEED_CAPS),
  }),
  /** For a stream: no hall's code is shown. */
  hideCode: flag(false),
  /** Players' tags. */
  blocked: words([]),
  muted: words([]),
  /** Each is a tag, a colon and a volume. */
  voiceVolumes: words([]),
  hintsSeen: words([]),
  /** The ids of those that are solved. */
  drills: words([]),
});

type Frozen<T> = { readonly [Field in keyof T]: Frozen<T[Field]> };
export type Settings = Frozen<v.InferOutput<typeof SETTINGS>>;
export type VrSettings = Settings['vr'];

/** Reduced motion means calm, at the most. */
export function effectsOf({
  effects,
  reducedMotion,
}: Pick<Settings, 'effects' | 'reducedMotion'>): EffectLevel {
  return reducedMotion && effects === 'full' ? 'calm' : effects;
}

export const DEFAULT_SETTINGS: Settings = v.getDefaults(SETTINGS);
