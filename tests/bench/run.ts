// `npm run bench -- [PART ...] [--json]`. A part is a file NAME.bench.ts beside this one.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { Argument, Command } from 'commander';

export interface Figure {
  what: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

export interface Bench {
  name: string;
  run(): Promise<Figure[]>;
}

type Outcome = { name: string; figures: (Figure & { met?: boolean })[]; error?: string };

const SUFFIX = '.bench.ts';
const numbers = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Loaded only when chosen, so that a part runs without the others' browsers and servers. */
async function runPart(part: string): Promise<Outcome> {
  try {
    const bench: Bench = (await import(`./${part}${SUFFIX}`)).default;
    const figures = (await bench.run()).map((figure) => {
      const { value, atMost = Infinity, atLeast = -Infinity } = figure;
      if (Number.isNaN(value)) throw new Error(`No figure for: ${figure.what}`);
      const hasTarget = (figure.atMost ?? figure.atLeast) !== undefined;
      return hasTarget ? { ...figure, met: value >= atLeast && value <= atMost } : figure;
    });
    return { name: bench.name, figures };
  } catch (error) {
    console.error(error);
    return { name: part, figures: [], error: String(error) };
  }
}

function tableOf({ name, figures, error }: Outcome): string {
  const rows = figures.map(({ what, value, unit, atMost, atLeast, met }) => [
    what,
    `${numbers.format(value)} ${unit}`,
    Object.entries({ 'at least': atLeast, 'at most': atMost })
      .flatMap(([bound, limit]) => (limit === undefined ? [] : `${bound} ${numbers.format(limit)}`))
      .join(', '),
    met === undefined ? '' : met ? 'met' : 'MISSED',
  ]);
  const width = (column: number) => Math.max(...rows.map((row) => row[column].length));
  const lines = rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(width(column))).join('   ')}`.trimEnd(),
  );
  return ['', error ? `${name} failed: ${error}` : name, ...lines].join('\n');
}

const parts = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const command = new Command('npm run bench --')
  .description('Measures Minohall against its targets. Exits with 1 if a part fails to run.')
  .addArgument(new Argument('[parts...]', 'what to measure; all of it by default').choices(parts))
  .option('--json', 'print the figures as JSON')
  .parse();
const { json } = command.opts();

const hardware = {
  cpu: cpus()[0]?.model,
  cores: availableParallelism(),
  memoryGB: Math.round(totalmem() / 2 ** 30),
  platform: `${process.platform} ${process.arch}`,
  node: process.version,
  loadAtStart: loadavg()[0],
};
if (!json) {
  const { cpu, cores, memoryGB, platform, node, loadAtStart } = hardware;
  console.log(`${cpu}, ${cores} cores, ${memoryGB} GB, ${platform}, Node ${node}, load ${loadAtStart}`);
}

const outcomes: Outcome[] = [];
for (const part of command.args.length > 0 ? command.args : parts) {
  const outcome = await runPart(part);
  outcomes.push(outcome);
  if (!json) console.log(tableOf(outcome));
}
if (json) console.log(JSON.stringify({ hardware, parts: outcomes }, null, 2));
process.exitCode = outcomes.some(({ error }) => error) ? 1 : 0;
