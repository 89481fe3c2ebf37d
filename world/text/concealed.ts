let pattern: RegExp | null = null;

/** From now on no sign or notice shows this code, though somebody has put it in a name or a title. Null is none. */
export function conceal(code: string | null): void {
  pattern = code ? new RegExp([...code].join('[\\s-]*'), 'gi') : null;
}

export const concealed = (text: string): string => (pattern ? text.replace(pattern, '•••••') : text);
