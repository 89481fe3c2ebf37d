// Schemas whose messages say what is wanted. None quotes its input, which may be megabytes long.
import * as v from 'valibot';
import { ROW_PATTERN } from './row.ts';

export const trueOrFalse = v.boolean('must be true or false');

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function oneOf<const Options extends v.PicklistOptions>(
  options: Options,
): v.PicklistSchema<Options, string> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

export function matching(pattern: RegExp, message: string): v.GenericSchema<string> {
  return v.pipe(v.string(message), v.regex(pattern, message));
}

export function record<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, (issue) => (issue.path ? 'is missing' : 'must be a JSON object'));
}

export function rowsSchema(most: number): v.GenericSchema<string[]> {
  return v.pipe(
    v.array(matching(ROW_PATTERN, 'a row must be ten of _, X or a piece letter'), 'must be a list of rows'),
    v.maxLength(most, `at most ${most} rows`),
  );
}

/** Throws an error of the form "title: path: fault". `whole` stands for an empty path. */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  title: string,
  whole: string,
): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Error(`${title}: ${v.getDotPath(issue) ?? whole}: ${issue.message}`);
}
