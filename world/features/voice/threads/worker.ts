import { framesIn, MARKS } from '../../../../server/protocol/voice.ts';
import type { SpokenFrame } from '../signal/chorus.ts';
import { EchoFinder } from '../signal/echo-finder.ts';
import { levelOf } from '../signal/level.ts';
import { SpeechGate } from '../signal/speech-gate.ts';
import { Codec } from './codec.ts';
import type { Captured, FromWorker, Speaking, ToWorker } from './messages.ts';

const LEVELS_INTERVAL = 50;
/** About a quarter of a second. Speech that cannot leave is dropped, and not sent late. */
const MOST_UNSENT_BYTES = 800;
const QUIET = 0.3;

const gate = new SpeechGate<{ samples: Float32Array; level: number }>();
const echoes = new EchoFinder();
let output: { readonly port: MessagePort; readonly codec: Codec } | null = null;
let socket: WebSocket | null = null;
let wishes = '';
let loudest: { own: number; speakers: Map<number, Speaking> } | null = null;
let work: Promise<unknown> = Promise.resolve();

const tell = (news: FromWorker): void => postMessage(news);

/** Opus is made asynchronously, and nothing may overtake that. */
function inTurn(task: () => unknown): void {
  work = work.then(task).catch((error: Error) => tell({ kind: 'failed', cause: error.message }));
}

/** The page is told of the loudest of each interval, and of nothing while all is silent. */
function levelsToTell(): NonNullable<typeof loudest> {
  if (loudest) return loudest;
  setTimeout(() => {
    tell({ kind: 'levels', levels: { ...loudest!, isSending: gate.isOpen } });
    loudest = null;
  }, LEVELS_INTERVAL);
  return (loudest = { own: 0, speakers: new Map() });
}

function speak({ samples, played }: Captured): void {
  const level = levelOf(samples);
  const levels = levelsToTell();
  levels.own = Math.max(levels.own, level);
  if (gate.sending === 'speech' && echoes.follow(played, level)) tell({ kind: 'echo' });
  for (const { frame, isLast } of gate.pass({ samples, level }, level)) {
    if (socket?.readyState !== WebSocket.OPEN || socket.bufferedAmount > MOST_UNSENT_BYTES) return;
    const marks = Math.round(frame.level * MARKS.loudness) | (isLast ? MARKS.isLast : 0);
    socket.send(Uint8Array.of(marks, ...output!.codec.encode(frame.samples)));
  }
}

async function listen(bundle: Uint8Array): Promise<void> {
  for (const { speaker, marks, packet } of framesIn(bundle)) {
    const samples = packet.length > 0 ? await output?.codec.decode(speaker, packet) : null;
    // What is heard is measured, since a pest could claim to be silent.
    const level = samples ? levelOf(samples) : (marks & MARKS.loudness) / MARKS.loudness;
    const { speakers } = levelsToTell();
    if (level >= (speakers.get(speaker)?.level ?? 0))
      speakers.set(speaker, { level, toAll: (marks & MARKS.toAll) > 0 });
    if (!samples) continue;
    const [isLast, carries] = [(marks & MARKS.isLast) > 0, (marks & MARKS.carries) > 0];
    output!.port.postMessage({
      speaker,
      samples,
      isLast,
      carries,
      isQuiet: level < QUIET,
    } satisfies SpokenFrame);
  }
}

function connect(url: string | null, call: number): void {
  socket?.close();
  socket = url === null ? null : new WebSocket(url);
  if (!socket) return;
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => {
    socket!.send(wishes);
    tell({ kind: 'open', call });
  };
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => inTurn(() => listen(new Uint8Array(data)));
  socket.onclose = ({ code }) => tell({ kind: 'closed', call, code });
}

async function useOutput(port: MessagePort, sampleRate: number): Promise<void> {
  const codec = await Codec.open(sampleRate);
  output?.port.close();
  output?.codec.close();
  output = { port, codec };
  port.onmessage = ({ data }: MessageEvent<Captured>) => speak(data);
}

onmessage = ({ data: order }: MessageEvent<ToWorker>): void => {
  if (order.kind === 'output') inTurn(() => useOutput(order.port, order.sampleRate));
  else if (order.kind === 'call') connect(order.url, order.call);
  else if (order.kind === 'wishes') {
    wishes = JSON.stringify(order.wishes);
    if (socket?.readyState === WebSocket.OPEN) socket.send(wishes);
  } else {
    if (order.sending === 'nothing' && !order.mayFinish) gate.shut();
    Object.assign(gate, { sending: order.sending, sensitivity: order.sensitivity });
  }
};
