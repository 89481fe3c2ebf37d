import type { Request, Response } from 'express';
import * as v from 'valibot';
import { SECRET_HEADER } from '../protocol/players.ts';
import { HUMAN_DEVICES } from '../protocol/vocabulary.ts';
import { hashOf } from '../store/tag.ts';
import { Refused } from './refusal.ts';

export const secretSchema = v.message(
  v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/i), v.toLowerCase()),
  'must be 32 hex digits',
);
export const oneOf = <const Option extends string>(options: readonly Option[]): v.GenericSchema<Option> =>
  v.picklist(options, `must be one of ${options.join(', ')}`);
export const deviceSchema = oneOf(HUMAN_DEVICES);

export const bodyOf = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> =>
  v.object(entries, (issue) =>
    issue.path ? 'is missing' : 'must be a JSON object, sent as application/json',
  );

/** Refuses the request with the first fault. */
export function checked<Value>(
  schema: v.GenericSchema<unknown, Value>,
  given: unknown,
  whole = 'The body',
): Value {
  const parsed = v.safeParse(schema, given, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Refused('malformed', `${v.getDotPath(issue) ?? whole}: ${issue.message}`);
}

/** The hash of the secret that a request bears, if it does. The answer is then for nobody else. */
export function askerOf(request: Request, response: Response): string | undefined {
  const secret = request.get(SECRET_HEADER);
  if (secret === undefined) return undefined;
  response.set('Cache-Control', 'no-store');
  return hashOf(checked(secretSchema, secret, SECRET_HEADER));
}
