const RATE = 48_000;
const [LOWEST, HIGHEST] = [40, 16_000];
const [FLOOR, CEILING] = [-100, -35];
const [WIDTH, HEIGHT, MARGIN, TITLE] = [720, 200, 44, 22];
const COLOURS = [
  [8, 6, 28],
  [70, 18, 110],
  [185, 55, 110],
  [250, 145, 60],
  [255, 250, 200],
];

function colourOf(decibels) {
  const at = Math.min(0.999, Math.max(0, (decibels - FLOOR) / (CEILING - FLOOR))) * (COLOURS.length - 1);
  const [from, to] = COLOURS.slice(Math.floor(at));
  return [...from.map((value, i) => value + (to[i] - value) * (at % 1)), 255];
}

/** One spectrum for each column of pixels, by the browser's own analyser. */
async function spectraOf(channels) {
  const { length } = channels[0];
  const context = new OfflineAudioContext(1, length, RATE);
  const buffer = context.createBuffer(2, length, RATE);
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  const source = Object.assign(context.createBufferSource(), { buffer });
  const analyser = new AnalyserNode(context, { fftSize: 4096, smoothingTimeConstant: 0 });
  source.connect(analyser).connect(context.destination);
  source.start();
  const spectra = Array.from({ length: WIDTH }, () => new Float32Array(analyser.frequencyBinCount));
  spectra.forEach(async (spectrum, x) => {
    await context.suspend(((x + 0.5) / WIDTH) * buffer.duration);
    analyser.getFloatFrequencyData(spectrum);
    await context.resume();
  });
  await context.startRendering();
  return spectra;
}

const hertzAt = (y) => HIGHEST * (LOWEST / HIGHEST) ** (y / HEIGHT);

/** Adds a canvas to the page with each `[title, channels]`, two to a row. */
export async function drawSpectrograms(recordings) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.width = 2 * (MARGIN + WIDTH) + 10;
  canvas.height = Math.ceil(recordings.length / 2) * (TITLE + HEIGHT + 6);
  const pen = canvas.getContext('2d');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { fillStyle: 'white', font: '13px sans-serif', textBaseline: 'middle' });
  for (const [i, [title, channels]] of recordings.entries()) {
    const [left, top] = [
      MARGIN + (i % 2) * (MARGIN + WIDTH),
      TITLE + Math.floor(i / 2) * (TITLE + HEIGHT + 6),
    ];
    const image = new ImageData(WIDTH, HEIGHT);
    (await spectraOf(channels)).forEach((spectrum, x) => {
      for (let y = 0; y < HEIGHT; y++) {
        const [from, to] = [y + 1, y].map((edge) =>
          Math.round((hertzAt(edge) / (RATE / 2)) * spectrum.length),
        );
        image.data.set(colourOf(Math.max(...spectrum.subarray(from, to + 1))), 4 * (y * WIDTH + x));
      }
    });
    pen.putImageData(image, left, top);
    pen.fillText(title, left, top - TITLE / 2);
    for (const [hertz, label] of [
      [100, '100'],
      [1000, '1k'],
      [10_000, '10k'],
    ])
      pen.fillText(label, left - 30, top + (HEIGHT * Math.log(HIGHEST / hertz)) / Math.log(HIGHEST / LOWEST));
  }
}
