/** Runs in the page before its own scripts, and counts at the WebGL calls themselves, into `window.meter`. */
export function installMeter() {
  const gl = WebGL2RenderingContext.prototype;
  const totals = { draws: 0, triangles: 0, uploaded: 0, uniforms: 0, reserved: 0, compiled: 0 };
  /** The bytes of each living texture's first level, and whether it has the others. */
  const textures = new Map();
  const before = (name, count) => {
    const call = gl[name];
    gl[name] = function (...given) {
      count(this, ...given);
      return call.apply(this, given);
    };
  };

  const draw = (vertices, instances = 1) => {
    totals.draws++;
    totals.triangles += (vertices / 3) * instances;
  };
  before('drawElements', (_, mode, count) => draw(count));
  before('drawElementsInstanced', (_, mode, count, type, offset, instances) => draw(count, instances));
  before('drawArrays', (_, mode, first, count) => draw(count));
  before('drawArraysInstanced', (_, mode, first, count, instances) => draw(count, instances));
  before('compileShader', () => totals.compiled++);
  before('linkProgram', () => totals.compiled++);

  before('bufferSubData', (_, target, offset, data, start, length) => {
    totals.uploaded += length ? length * data.BYTES_PER_ELEMENT : data.byteLength;
  });
  before('bufferData', (_, target, data) => {
    totals.uploaded += data.byteLength ?? 0;
    totals.reserved += data.byteLength ?? data;
  });
  for (const name of Object.getOwnPropertyNames(gl).filter((name) => /^uniform(Matrix)?\d/.test(name))) {
    before(name, (_, place, ...values) => {
      // A list may be followed by the start and the length of the part to send.
      const at = values.findIndex((value) => value.length);
      totals.uniforms += 4 * (at < 0 ? values.length : values[at + 2] || values[at].length);
    });
  }

  const TEXEL_BYTES = { [gl.R8]: 1, [gl.RGBA]: 4, [gl.RGBA8]: 4, [gl.RGBA32F]: 16 };
  const bound = (context, target) => {
    const binding = { [gl.TEXTURE_2D]: gl.TEXTURE_BINDING_2D }[target];
    if (!binding) throw new Error(`The meter does not know the texture target ${target}.`);
    return context.getParameter(binding);
  };
  const reserve = (context, target, format, { width, height }) => {
    if (!TEXEL_BYTES[format]) throw new Error(`The meter does not know the texture format ${format}.`);
    const bytes = width * height * TEXEL_BYTES[format];
    textures.set(bound(context, target), { bytes, mipmaps: false });
    totals.reserved += bytes;
    return bytes;
  };
  before('texImage2D', (context, target, level, format, ...rest) => {
    const source = rest.at(-1);
    const bytes = reserve(
      context,
      target,
      format,
      rest.length === 3 ? source : { width: rest[0], height: rest[1] },
    );
    if (source) totals.uploaded += bytes;
  });
  before('texStorage2D', (context, target, levels, format, width, height) => {
    reserve(context, target, format, { width, height });
    textures.get(bound(context, target)).mipmaps = levels > 1;
  });
  before('texSubImage2D', (_, ...given) => {
    const source = given.at(-1);
    totals.uploaded += source.byteLength ?? 4 * source.width * source.height;
  });
  before('generateMipmap', (context, target) => (textures.get(bound(context, target)).mipmaps = true));
  before('deleteTexture', (_, texture) => textures.delete(texture));

  window.meter = {
    totals,
    textureBytes: () =>
      [...textures.values()].reduce((sum, { bytes, mipmaps }) => sum + bytes * (mipmaps ? 4 / 3 : 1), 0),
  };
}

/** How much each of the meter's totals rose while `action` ran. */
export async function meterDuring(visitor, action) {
  const before = await visitor.read(() => window.meter.totals);
  await action();
  const after = await visitor.read(() => window.meter.totals);
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}
