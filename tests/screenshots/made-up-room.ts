/** Runs in the page. Paints a plain bright room where the emulator would show its cameras' picture. */
export function paintRoom(table) {
  const { device } = window.emulatedHeadset;
  const canvas = device.sem.environmentCanvas;
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  Object.assign(canvas.style, { position: 'fixed', inset: 0 });
  const pen = canvas.getContext('2d');
  const width = innerWidth / 2;
  const focal = innerHeight / 2 / Math.tan(device.fovy / 2);
  const level = (y, left, right, near, far) => [
    [left, y, near],
    [right, y, near],
    [right, y, far],
    [left, y, far],
  ];
  const wall = (z, left, right, low, high) => level(z, left, right, low, high).map(([x, , y]) => [x, y, z]);
  const faces = [
    ...Array.from({ length: 60 }, (_, board) => [
      ['#c9a578', '#c29d70', '#ceab80'][board % 3],
      level(0, board * 0.3 - 9, board * 0.3 - 8.69, 3, -2.6),
    ]),
    ['#fbfaf7', wall(-2.6, -9, 9, 0, 0.1)],
    ['#ffffff', wall(-2.6, -2.7, -1.1, 0.9, 2.2)],
    ['#cfe8fa', wall(-2.6, -2.62, -1.18, 0.98, 2.12)],
    ['#b9c4b0', wall(-2.6, 2.1, 3, 0, 2.05)],
  ];
  if (table) faces.push(['#f1ebe0', level(table.y, -1, 1, -0.25, table.far)]);

  const { x, y, z, w } = device.quaternion;
  const turn = new XRRigidTransform({ x: 0, y: 0, z: 0, w: 1 }, { x, y, z, w }).matrix;
  for (const eye of [0, 1]) {
    const seen = (point) => {
      const from = ['x', 'y', 'z'].map((axis, index) => point[index] - device.position[axis]);
      const [right, up, back] = [0, 4, 8].map((row) =>
        from.reduce((sum, part, i) => sum + part * turn[row + i], 0),
      );
      return [right - (eye - 0.5) * device.ipd, up, -back - 0.05];
    };
    pen.save();
    pen.beginPath();
    pen.rect(eye * width, 0, width, innerHeight);
    pen.clip();
    pen.fillStyle = '#e9e4da';
    pen.fill();
    for (const [colour, corners] of faces) {
      // What is behind the eye is cut away.
      const kept = corners.map(seen).flatMap((corner, index, all) => {
        const next = all[(index + 1) % all.length];
        const share = corner[2] / (corner[2] - next[2]);
        const crossing = corner.map((part, axis) => part + (next[axis] - part) * share);
        return [...(corner[2] > 0 ? [corner] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
      });
      pen.beginPath();
      for (const [right, up, ahead] of kept)
        pen.lineTo(
          (eye + 0.5) * width + (right * focal) / (ahead + 0.05),
          innerHeight / 2 - (up * focal) / (ahead + 0.05),
        );
      pen.fillStyle = colour;
      pen.fill();
    }
    pen.restore();
  }
}
