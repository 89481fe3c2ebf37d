// Schemas whose messages say what is wanted. None quotes its input, which may be megabytes long.
import * as v from 'valibot';
import { Fault, type Facts, type FaultCode } from './fault.ts';
import { ROW_PATTERN } from './row.ts';

/** What a value must be: in English for a message, and as a code with facts for any other language. */
export interface Rule {
  readonly code: FaultCode;
  readonly text: string;
  readonly facts?: Facts;
}

/** Where a fault is: as an English message names it, and as a path into the JSON, which is empty for the whole. */
interface Whereabouts {
  readonly title: string;
  readonly name: string;
  readonly path: string;
}

/** A schema can carry only a message, by which its rule is found again. */
const RULES = new Map<string, Rule>();

/** Gives the message for a schema. */
export function rule(code: FaultCode, text: string, facts?: Facts): string {
  RULES.set(text, { code, text, facts });
  return text;
}

const MISSING = rule('missing', 'is missing');
const AN_OBJECT = 'must be a JSON object';

/** JSON's types, as a message names them. */
const KINDS = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  null: 'null',
};
export type Kind = keyof typeof KINDS;

export function breach({ title, name, path }: Whereabouts, { code, text, facts }: Rule): Fault {
  return new Fault(code, `${title}: ${name}: ${text}`, { place: path, ...facts });
}

/** The fault of a value that is there, but is of another of JSON's types than the one wanted; otherwise null. */
export function wrongType(value: unknown, wanted: Kind, place: Whereabouts, text: string): Fault | null {
  const found = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  if (found === wanted || !(found in KINDS)) return null;
  return breach(place, {
    code: place.path ? 'wrongType' : 'notAnObject',
    text: `${text}, not ${KINDS[found as Kind]}`,
    facts: { wanted, found },
  });
}

export const trueOrFalse = v.boolean('must be true or false');

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = rule('wholeNumber', `must be a whole number from ${min} to ${max}`, { min, max });
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function oneOf<const Options extends v.PicklistOptions>(
  options: Options,
): v.PicklistSchema<Options, string> {
  const listed = options.join(', ');
  return v.picklist(options, rule('oneOf', `must be one of ${listed}`, { options: listed }));
}

export function matching(pattern: RegExp, message: string): v.GenericSchema<string> {
  return v.pipe(v.string(message), v.regex(pattern, message));
}

export function record<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, (issue) => (issue.path ? MISSING : AN_OBJECT));
}

export function rowsSchema(most: number): v.GenericSchema<string[]> {
  const row = matching(ROW_PATTERN, rule('row', 'a row must be ten of _, X or a piece letter'));
  return v.pipe(
    v.array(row, 'must be a list of rows'),
    v.maxLength(most, rule('tooManyRows', `at most ${most} rows`, { most })),
  );
}

/** Throws a fault of the form "title: path: rule". `whole` stands for an empty path. */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  title: string,
  whole: string,
): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const placeAt = (path: string | null): Whereabouts => ({ title, name: path ?? whole, path: path ?? '' });
  // To valibot a list is an object, with every field missing.
  if (Array.isArray(input)) throw wrongType(input, 'object', placeAt(null), AN_OBJECT);
  const [issue] = parsed.issues;
  const place = placeAt(v.getDotPath(issue));
  const text = issue.message;
  const wanted = issue.type !== 'picklist' ? issue.type : issue.expected?.includes('"') ? 'string' : 'number';
  const mistyped = wanted in KINDS && wrongType(issue.input, wanted as Kind, place, text);
  throw mistyped || breach(place, RULES.get(text) ?? { code: 'wrongValue', text });
}
