import * as v from 'valibot';
import { wholeNumber } from '../../engine/replay.ts';
import type { JoinRequest } from '../protocol/join.ts';
import { outfitSchema } from '../protocol/outfit-schema.ts';
import { POSE_WORDS } from '../protocol/pose.ts';
import { AVATAR_COLOURS } from '../protocol/vocabulary.ts';
import { bodyOf, checked, deviceSchema, secretSchema } from './checks.ts';
import { Refused } from './refusal.ts';

const joinSchema: v.GenericSchema<JoinRequest> = bodyOf({
  build: v.string('must be text'),
  key: secretSchema,
  secret: secretSchema,
  hall: v.union(
    [v.picklist(['any', 'newPrivate']), v.object({ code: v.string() })],
    'must be "any", "newPrivate" or { "code": text }',
  ),
  profile: v.object({
    name: v.string('must be text'),
    colour: wholeNumber(0, AVATAR_COLOURS - 1),
    device: deviceSchema,
    outfit: v.optional(outfitSchema),
  }),
  pose: v.pipe(v.array(wholeNumber(0, 0xffff_ffff)), v.length(POSE_WORDS, 'must be six numbers')),
  screen: v.optional(v.boolean('must be true or false')),
});

export function parseJoinRequest(body: unknown, build: string): JoinRequest {
  // Before all else: another build's request may differ in any other way too.
  if (v.is(v.object({ build: v.string() }), body) && body.build !== build) {
    throw new Refused('outdated', 'This page is from another version of the server. Reload it.');
  }
  return checked(joinSchema, body);
}
