import { InvalidArgumentError } from 'commander';
import { policyHost } from '../http/socket-sources.ts';
import { MAX_NAME_LENGTH } from '../protocol/limits.ts';

// Each of these reads the text of a flag or an environment variable, or says what it should have been.

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function origins(text: string, earlier: readonly string[] = []): string[] {
  const added = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => {
      const url = URL.parse(entry);
      if (url && /^https?:$/.test(url.protocol) && !entry.includes('*')) return url.origin;
      throw new InvalidArgumentError('It must be an origin such as https://example.com.');
    });
  return [...earlier, ...added];
}

/** Colyseus wants it without a scheme: the socket is as secure as the page. */
export function publicAddress(text: string): string {
  const address = text
    .trim()
    .replace(/^(http|ws)s?:\/\//i, '')
    .replace(/\/+$/, '');
  if (/^[^\s?#@/]+(\/[\w.~-]+)*$/.test(address) && URL.canParse(`ws://${address}`)) return address;
  throw new InvalidArgumentError('It must be host[:port][/path], such as halls.example.com/2.');
}

export function socketHosts(text: string, earlier: readonly string[] = []): string[] {
  const added = (text.match(/[^\s,]+/g) ?? [text]).map((entry) => {
    const host = policyHost(entry);
    if (host) return host;
    throw new InvalidArgumentError(
      'It must be a name or an IPv4 address, with or without a port, such as halls.example.com:8443 or *.example.com.',
    );
  });
  return [...earlier, ...added];
}

const MOST_GUEST_NAMES = 12;

/** The variable has one a line, since a command may hold commas. */
export function guestBots(
  text: string,
  earlier: ReadonlyMap<string, string> = new Map(),
): Map<string, string> {
  const bots = new Map(earlier);
  for (const line of text.trim().split(/\s*\n\s*/)) {
    const [, name, command] = /^([^=]*?)\s*=\s*(\S.*)$/.exec(line) ?? [];
    if (!command) throw new InvalidArgumentError('It must be NAME=COMMAND, such as "Rival=./rival --tbp".');
    if (!/^[\p{L}\p{N}][\p{L}\p{N} ._+-]*$/u.test(name) || [...name].length > MAX_NAME_LENGTH) {
      throw new InvalidArgumentError(
        `Its name must be 1 to ${MAX_NAME_LENGTH} letters, digits, spaces or any of . _ + -`,
      );
    }
    if (bots.has(name)) throw new InvalidArgumentError(`There is a guest bot called ${name} already.`);
    bots.set(name, command);
  }
  if (bots.size > MOST_GUEST_NAMES)
    throw new InvalidArgumentError(`A server offers ${MOST_GUEST_NAMES} guest bots at most.`);
  return bots;
}

/** Not for Commander to call, which would repeat a bad token in its error. */
export function metricsToken(text: string | undefined): string | undefined {
  const token = text?.trim();
  if (token === undefined || /^[!-~]+$/.test(token)) return token;
  throw new Error('--metrics-token (MINOHALL_METRICS_TOKEN) must be ASCII letters, digits or punctuation.');
}

/** Commander would take any value of a switch's variable, "false" too, as on. */
export function switchVariable(name: string): boolean {
  const text = process.env[name]?.trim() ?? '';
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off|)$/i.test(text)) return false;
  throw new Error(`${name} must be true or false.`);
}

/** Such a URL may hold a password, so it has no flag, which other users could see, and is never repeated. */
function urlVariable(name: string, schemes: string[], example: string): string | undefined {
  const text = process.env[name]?.trim();
  if (!text) return undefined;
  if (schemes.some((scheme) => text.startsWith(`${scheme}://`)) && URL.canParse(text.replace('@/', '@host/')))
    return text;
  throw new Error(`${name} must be a URL such as ${example}.`);
}

export const redisUrl = (): string | undefined =>
  urlVariable('REDIS_URL', ['redis', 'rediss'], 'redis://host:6379');

export const databaseUrl = (): string | undefined =>
  urlVariable('DATABASE_URL', ['postgres', 'postgresql'], 'postgres://user:password@host/minohall');
