import { describe, expect, it } from 'vitest';
import { ATLAS_CELLS, GlyphAtlas } from '../../../world/render/glyph-atlas.ts';
import { arrangeLeftToRight, graphemesOf } from '../../../world/render/graphemes.ts';
import { TextBatch } from '../../../world/render/text-batch.ts';
import { boxPainter, headlessScene } from './headless.ts';

const ORIGIN = { x: 0, y: 0, z: 0 };
const kanji = (index) => String.fromCodePoint(0x4e00 + index);

function setUp(painter = boxPainter) {
  const { scene, uploaded } = headlessScene();
  const text = new TextBatch(scene, painter);
  const mesh = scene.getMeshByName('text');
  const write = (words, style = {}) => {
    const label = text.label({ height: 0.48, ...style });
    label.place(ORIGIN, 0);
    label.setText(words);
    text.update();
    return label;
  };
  const quads = () => {
    const data = mesh.getVertexBuffer('world0').getData();
    return Array.from({ length: mesh.isVisible ? mesh.thinInstanceCount : 0 }, (_, slot) => ({
      left: data[slot * 16 + 4],
      right: data[slot * 16 + 4] + data[slot * 16 + 6],
      cell: data[slot * 16 + 8],
    }));
  };
  return { scene, uploaded, text, write, quads };
}

describe('labels', () => {
  it('share one mesh, with a quad for each inked glyph', () => {
    const { scene, write, quads } = setUp();
    write('two words');
    write('ミノ');
    expect(scene.meshes).toHaveLength(1);
    expect(quads()).toHaveLength(10);
  });

  it('upload only the glyph and the quad that changed', () => {
    const { uploaded, text, write } = setUp();
    const label = write('1,200');
    Object.assign(uploaded, { buffers: 0, textures: 0 });
    label.setText('1,300');
    text.update();
    text.update();
    expect(uploaded).toEqual({ buffers: 64, textures: 64 * 64 });
  });

  it('give their quads back when faded out or disposed', () => {
    const { text, write, quads } = setUp();
    const [faded, disposed] = [write('abc'), write('de'), write('f')];
    faded.setAlpha(0);
    disposed.dispose();
    text.update();
    expect(quads()).toHaveLength(1);
    faded.setAlpha(0.5);
    text.update();
    expect(quads()).toHaveLength(4);
  });

  it('shrink before they cut', () => {
    const { write, quads } = setUp();
    expect(write('abcde', { maxWidth: 1.2 }).width).toBeCloseTo(1.2);
    expect(quads()).toHaveLength(5);
  });

  it.each([
    '<img src=x onerror=alert(1)>',
    'W'.repeat(10_000),
    '👨‍👩‍👧‍👦'.repeat(16),
    '\u202egnp.exe\u202c and more',
    `Z${'\u0301'.repeat(5000)}`,
    'line\nbreak\0\ud800',
  ])('keep hostile text %# within their width', (words) => {
    const { write, quads } = setUp();
    write(words, { maxWidth: 2 });
    expect(quads().length).toBeGreaterThan(0);
    for (const { left, right } of quads()) expect(Math.max(-left, right)).toBeLessThan(1.0001);
  });

  it("keep a name's mark when they cut", () => {
    const { write, quads } = setUp();
    const label = write(`${'W'.repeat(16)}\u2005#K7R`, { maxWidth: 2 });
    expect(label.glyphs.map(({ grapheme }) => grapheme).join('')).toMatch(/^W+…\u2005#K7R$/);
    for (const { left, right } of quads()) expect(Math.max(-left, right)).toBeLessThan(1.0001);
  });

  it('are laid out again when a font slice arrives', async () => {
    const slice = { arrived: false, loading: Promise.resolve() };
    const { text, write, quads } = setUp({
      paint: (grapheme) => boxPainter.paint(slice.arrived ? grapheme : 'x'),
      awaited: () => slice.loading,
    });
    write('猫', { align: 'left' });
    expect(quads()[0].right).toBeCloseTo(0.3);
    slice.arrived = true;
    await slice.loading;
    text.update();
    expect(quads()[0].right).toBeCloseTo(0.48);
  });
});

describe('the atlas', () => {
  it('reuses released cells and never a held one', () => {
    const atlas = new GlyphAtlas(headlessScene().scene, boxPainter);
    const kept = atlas.hold('A');
    for (let index = 0; index < 3 * ATLAS_CELLS; index++) {
      const glyph = atlas.hold(kanji(index));
      expect([glyph.grapheme, glyph.cell === kept.cell]).toEqual([kanji(index), false]);
      atlas.release(glyph);
    }
  });

  it('shows question marks while every cell is held, and recovers', () => {
    const { text, write, quads } = setUp();
    const hoard = Array.from({ length: ATLAS_CELLS - 1 }, (_, index) => write(kanji(index)));
    write('ab');
    expect(quads().slice(-2)).toMatchObject([{ cell: 0 }, { cell: 0 }]);
    for (const label of hoard) label.dispose();
    text.update();
    text.update();
    expect(new Set([0, ...quads().map(({ cell }) => cell)]).size).toBe(3);
  });
});

describe('graphemes', () => {
  const seen = (words) => {
    const glyphs = graphemesOf(words).map((grapheme) => ({ grapheme }));
    arrangeLeftToRight(glyphs);
    return glyphs.map(({ grapheme }) => grapheme);
  };

  it.each([
    ['a👍🏽🇯🇵', ['a', '👍🏽', '🇯🇵']],
    ['か\u3099', ['が']],
    ['\u202eab\r\nc', ['a', 'b', ' ', 'c']],
    ['1 אב ג!', ['1', ' ', 'ג', ' ', 'ב', 'א', '!']],
    ['باب', ['ب', '\u200dا', 'ب\u200d']],
  ])('of %s', (words, expected) => expect(seen(words)).toEqual(expected));
});
