#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { BOT_LEVELS } from '../../engine/brain/ladder.ts';
import { ADDRESS_LIMITS } from '../http/limits.ts';
import { CABINETS, MAX_PEOPLE } from '../protocol/limits.ts';
import { VOICE_POLICIES } from '../protocol/voice.ts';
import { guestBots, origins, publicAddress, socketHosts, wholeNumber } from './values.ts';

const { version } = createRequire(import.meta.url)('minohall/package.json') as { version: string };

/** An empty variable counts as unset, as in a template that was left blank. */
function setting(flags: string, description: string, variable: string): Option {
  if (process.env[variable] === '') delete process.env[variable];
  return new Option(flags, description).env(variable);
}

const dataOption = (): Option =>
  setting('--data <folder>', 'where scores and the LAN certificate are kept', 'MINOHALL_DATA').default(
    'data',
  );

const program = new Command('minohall')
  .description('A multiplayer falling-block arcade hall for VR headsets and browsers.')
  .version(version)
  .showHelpAfterError('Run "minohall --help" for the commands and flags.');

// Each command loads its own code, so that the small ones start at once.
const serve = program
  .command('serve', { isDefault: true })
  .description('host halls (the default)')
  .action(async (flags) => (await import('./serve.ts')).serve(flags));

for (const option of [
  setting('--port <number>', 'for the page and its socket; 0 takes a free one', 'PORT')
    .argParser(wholeNumber(0, 65_535))
    .default(2567),
  setting('--host <address>', 'where to listen (default: 127.0.0.1, or 0.0.0.0 with --lan)', 'MINOHALL_HOST'),
  new Option('--lan', 'serve HTTPS to the local network, for headsets (env: MINOHALL_LAN)'),
  setting('--cert <file>', 'serve HTTPS with this PEM certificate chain', 'MINOHALL_CERT'),
  setting('--key <file>', 'the PEM private key of --cert', 'MINOHALL_KEY'),
  dataOption(),
  setting('--bots <number>', 'house bots in each hall; 0 for none', 'MINOHALL_BOTS')
    .argParser(wholeNumber(0, CABINETS))
    .default(3),
  setting(
    '--guest-bot <name=command>',
    'offer a Tetris Bot Protocol program as an opponent; may be repeated',
    'MINOHALL_GUEST_BOT',
  ).argParser(guestBots),
  setting('--voice <halls>', 'in which halls people may talk', 'MINOHALL_VOICE')
    .choices(VOICE_POLICIES)
    .default('all'),
  setting('--hall-size <number>', 'people that a hall takes at most', 'MINOHALL_HALL_SIZE')
    .argParser(wholeNumber(1, MAX_PEOPLE))
    .default(MAX_PEOPLE),
  setting('--max-halls <number>', 'halls that this process opens at most', 'MINOHALL_MAX_HALLS')
    .argParser(wholeNumber(1, 10_000))
    .default(200),
  setting(
    '--people-per-address <number>',
    'people that one address may have in halls',
    'MINOHALL_PEOPLE_PER_ADDRESS',
  )
    .argParser(wholeNumber(1, 1_000_000))
    .default(ADDRESS_LIMITS.people),
  new Option('--trust-proxy', "believe a reverse proxy's X-Forwarded headers (env: MINOHALL_TRUST_PROXY)"),
  setting(
    '--allow-origin <origin>',
    'let pages of this origin use the server; may be repeated',
    'MINOHALL_ALLOW_ORIGIN',
  ).argParser(origins),
  setting(
    '--public-address <address>',
    'where browsers reach this process, among several',
    'MINOHALL_PUBLIC_ADDRESS',
  ).argParser(publicAddress),
  setting(
    '--socket-host <host>',
    'let pages open sockets only to these hosts of the other processes; may be repeated',
    'MINOHALL_SOCKET_HOST',
  ).argParser(socketHosts),
  setting('--metrics-token <token>', 'show /metrics only to this bearer token', 'MINOHALL_METRICS_TOKEN'),
  setting('--site <folder>', 'serve another build of the page', 'MINOHALL_SITE'),
  setting('--log-level <level>', 'of the JSON log on standard error', 'MINOHALL_LOG_LEVEL')
    .choices(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info'),
]) {
  serve.addOption(option);
}

program
  .command('replay')
  .description("print a replay's result as JSON")
  .argument('<file>', 'a replay, as downloaded')
  .action(async (file) => (await import('./replay.ts')).printReplay(file));

program
  .command('bot')
  .description('speak the Tetris Bot Protocol on standard input and output')
  .option('--level <number>', 'its rung of the ladder', wholeNumber(1, BOT_LEVELS.length), BOT_LEVELS.length)
  .action(async ({ level }) => (await import('./bot.ts')).runBot(level, version));

program
  .command('backup')
  .description('copy the SQLite database, also while it is in use')
  .argument('<file>', 'the new file to write')
  .addOption(dataOption())
  .action(async (file, flags) => (await import('./upkeep.ts')).backup(file, flags));

program
  .command('remove-score')
  .description('delete a score and its replay')
  .argument('<replay>', "the replay's id, or a link to it")
  .option('--all', "delete all of that player's scores")
  .addOption(dataOption())
  .action(async (replay, flags) => (await import('./upkeep.ts')).removeScore(replay, flags));

program
  .command('prune')
  .description("delete old games that are in no table or tournament and are nobody's best")
  .option('--older-than <days>', 'how old a game must be', wholeNumber(0, 36_500), 90)
  .option('--undated', 'also delete versus replays that were stored without a date', false)
  .option('--tournaments', 'also delete old tournaments, with their links and replays', false)
  .option('--dry-run', 'count them, and delete nothing', false)
  .addOption(dataOption())
  .action(async (flags) => (await import('./upkeep.ts')).pruneGames(flags));

const URL_VARIABLES = `
Environment only, since they may hold passwords:
  REDIS_URL     share matchmaking with other processes
  DATABASE_URL  keep scores in PostgreSQL rather than SQLite`;
serve.addHelpText('after', URL_VARIABLES);
program.addHelpText('after', () => `\n${serve.helpInformation()}${URL_VARIABLES}`);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`minohall: ${(error as Error).message}`);
  process.exitCode = 1;
}
