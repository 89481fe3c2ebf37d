import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { LineCutter } from '../tbp/lines.ts';

/** What a program may print: characters on both streams, and lines on standard output. */
const OUTPUT = { characters: 2 ** 20, lines: 500, within: 1000 };
const MOST_UNREAD = 2 ** 18;
const STDERR_KEPT = 300;
/** The server's own settings, which may hold passwords. */
const NOT_PASSED_ON = /^(MINOHALL_.*|DATABASE_URL|REDIS_URL|PG[A-Z]+)$/;
const HAS_GROUPS = process.platform !== 'win32';

interface Listener {
  /** An error that it throws is a fault. */
  line(line: string): void;
  /** Called once at most, with the program killed. */
  fault(cause: string, stderr: string): void;
}

/** An operator's command, run by the shell and spoken to in lines. Nothing that it prints can hold up the server. */
export class GuestProgram {
  private readonly child: ChildProcessWithoutNullStreams | null = null;
  private printed = { since: 0, characters: 0, lines: 0 };
  private stderr = '';
  private isOver = false;

  constructor(
    command: string,
    private readonly listener: Listener,
  ) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_PASSED_ON.test(name)));
    try {
      // In a group of its own, so that whatever it starts can be killed with it.
      this.child = spawn(command, { shell: true, detached: HAS_GROUPS, env, windowsHide: true });
      this.listenTo(this.child);
    } catch (error) {
      queueMicrotask(() => this.fail(`it could not be started: ${(error as Error).message}`));
    }
  }

  send(message: object): void {
    const stdin = this.isOver ? null : this.child?.stdin;
    stdin?.write(`${JSON.stringify(message)}\n`);
    if (stdin && stdin.writableLength > MOST_UNREAD) this.fail('it does not read its input');
  }

  fail(cause: string): void {
    if (this.isOver) return;
    this.kill();
    this.listener.fault(cause, this.stderr);
  }

  kill(): void {
    const { child, isOver } = this;
    this.isOver = true;
    if (isOver || child?.pid === undefined) return;
    for (const stream of child.stdio) stream?.destroy();
    try {
      if (HAS_GROUPS) process.kill(-child.pid, 'SIGKILL');
      else spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']).on('error', () => child.kill());
    } catch {
      // It has ended by itself.
    }
  }

  private listenTo(child: ChildProcessWithoutNullStreams): void {
    child.on('error', ({ message }) => this.fail(`it could not be started: ${message}`));
    child.on('close', (code, signal) => this.fail(`it ended with ${signal ?? `code ${code}`}`));
    child.stdin.on('error', () => {});
    const cutter = new LineCutter();
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      try {
        this.count('characters', text.length);
        for (const line of cutter.cut(text)) {
          this.count('lines', 1);
          if (this.isOver) return;
          this.listener.line(line);
        }
      } catch (error) {
        this.fail((error as Error).message);
      }
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
      this.count('characters', text.length);
    });
    try {
      if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // It has ended, or the server is at a lower priority already.
    }
  }

  private count(what: 'characters' | 'lines', amount: number): void {
    const now = performance.now();
    if (now - this.printed.since > OUTPUT.within) this.printed = { since: now, characters: 0, lines: 0 };
    this.printed[what] += amount;
    if (this.printed[what] > OUTPUT[what])
      this.fail(`it printed more than ${OUTPUT[what]} ${what} in a second`);
  }
}
