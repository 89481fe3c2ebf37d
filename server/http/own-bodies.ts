import * as v from 'valibot';
import { DEFAULT_HANDLING } from '../../engine/handling.ts';
import { handlingSchema, wholeNumber } from '../../engine/replay.ts';
import { LINK_CODE_LENGTH } from '../protocol/devices.ts';
import { outfitSchema } from '../protocol/outfit-schema.ts';
import {
  DRILL_ID,
  LONGEST_BLOCKED_NAME,
  MOST_BLOCKS,
  MOST_DRILLS,
  type Following,
} from '../protocol/preferences.ts';
import { AVATAR_COLOURS } from '../protocol/vocabulary.ts';
import { bodyOf, deviceSchema } from './checks.ts';

const LONGEST_NAME = 1000;

const text = v.string('must be text');
const flag = v.boolean('must be true or false');
const device = v.optional(deviceSchema, 'keyboard');
const tag = v.pipe(text, v.maxLength(32));
const listOf = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(MOST_BLOCKS));
const people = listOf(v.object({ tag, name: v.pipe(text, v.maxLength(LONGEST_BLOCKED_NAME)) }));
const drills = v.optional(
  v.pipe(v.array(v.pipe(text, v.regex(DRILL_ID, "must be a drill's id"))), v.maxLength(MOST_DRILLS)),
);
const wholeFields = {
  name: v.pipe(text, v.maxLength(LONGEST_NAME)),
  colour: wholeNumber(0, AVATAR_COLOURS - 1),
  outfit: outfitSchema,
  handling: v.pipe(
    handlingSchema,
    v.transform((given) => ({ ...DEFAULT_HANDLING, ...given })),
  ),
};

/** As somebody typed or pasted it: of any width, spaced or hyphenated. */
export const linkCodeSchema = v.pipe(
  text,
  v.transform((typed) => typed.normalize('NFKC').replace(/[^\p{L}\p{N}]|ー/gu, '')),
  v.regex(new RegExp(`^\\d{${LINK_CODE_LENGTH}}$`), `must be ${LINK_CODE_LENGTH} digits`),
);

const following: v.GenericSchema<unknown, Following> = bodyOf({
  device,
  changes: v.optional(
    v.partial(v.object({ ...wholeFields, block: people, unblock: listOf(tag), drills })),
    {},
  ),
  start: v.optional(v.object({ ...wholeFields, blocked: people, drills })),
});

/** Of the requests under `/api/me`. */
export const BODIES = {
  following,
  device: bodyOf({ device }),
  privacy: bodyOf({ isPrivate: flag }),
  answer: bodyOf({ yes: flag }),
  key: bodyOf({ device, key: text }),
  id: bodyOf({ device, id: text }),
};
