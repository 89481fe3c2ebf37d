import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';

/**
 * Sends a stretch of `floats` to the same place in a vertex buffer that was made from them. Babylon's own partial update
 * forgets the array, which it needs to restore a lost context, and makes a view and a second binding at each call.
 */
export function uploadFloats(
  engine: AbstractEngine,
  buffer: DataBuffer,
  floats: Float32Array,
  start: number,
  end: number,
): void {
  const gl = (engine as Engine)._gl;
  (engine as Engine).bindArrayBuffer(buffer);
  gl.bufferSubData(gl.ARRAY_BUFFER, start * Float32Array.BYTES_PER_ELEMENT, floats, start, end - start);
}
