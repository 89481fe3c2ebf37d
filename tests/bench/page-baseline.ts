/**
 * Runs in the loaded page, and makes it the same hall with a mesh for each cell, as Udoris has: 200 to a well, empty
 * ones too, each changed by swapping its preloaded material. All else stays batched, hold, next and the flat copies
 * included. It has the usual savings: shared geometry, frozen matrices and materials, and no culling or picking.
 */
export async function useMeshPerCell() {
  const { graphics, visuals } = window.minohall;
  const { scene } = graphics;
  const { batches } = visuals.cabinets.supplies.palette;
  const block = batches[1].mesh;
  const [Mesh, Matrix] = [block.constructor, block.getWorldMatrix().constructor];
  const ShaderMaterial = Object.getPrototypeOf(block.material.constructor);

  // The palette's own shaders, with a cell's vectors in its mesh's matrix. An empty cell is a dark block.
  const programs = new Map();
  const materials = batches.map((batch, look) => {
    const { shaderPath, options, alphaMode, _vectors4, _vectors2 } = (look === 0 ? batches[8] : batch).mesh
      .material;
    const vertexSource = shaderPath.vertexSource
      .replace('attribute vec4 world0;', 'uniform mat4 world;\n$&')
      .replace(/attribute vec4 world(\d);/g, '#define world$1 world[$1]');
    if (!programs.has(shaderPath.fragmentSource))
      programs.set(shaderPath.fragmentSource, { ...shaderPath, vertexSource });
    const settings = { ...options, attributes: ['position'], uniforms: [...options.uniforms, 'world'] };
    const material = new ShaderMaterial(
      `cell-${look}`,
      scene,
      programs.get(shaderPath.fragmentSource),
      settings,
    );
    for (const [name, value] of Object.entries(_vectors4))
      material.setVector4(name, look === 0 ? value.scale(0.1) : value);
    for (const [name, value] of Object.entries(_vectors2)) material.setVector2(name, value);
    material.alphaMode = alphaMode;
    material.freeze();
    return material;
  });

  const shape = new Mesh('cell', scene);
  shape.setVerticesData('position', block.getVerticesData('position'));
  shape.setIndices(block.getIndices());
  for (const material of materials) await material.forceCompilationAsync(shape);

  const cells = [];
  for (const { well } of visuals.cabinets.drawn) {
    const meshes = well.points.slice(0, 200).map(({ x, y, z }, cell) => {
      const mesh = Object.assign(new Mesh('cell', scene), {
        isPickable: false,
        alwaysSelectAsActiveMesh: true,
        doNotSyncBoundingInfo: true,
      });
      shape.geometry.applyToMesh(mesh);
      mesh.freezeWorldMatrix(
        Matrix.FromValues(x, y, z, well.frame.yaw, well.frame.width / 10, 1, ...Array(10).fill(0)),
      );
      mesh.material = materials[well.shown[cell]];
      well.blocks.clear(cell);
      return mesh;
    });
    cells.push(...meshes);
    const putAbove = well.blocks.put.bind(well.blocks);
    well.blocks.put = (cell, look, ...place) => {
      if (cell < meshes.length) meshes[cell].material = materials[look];
      else putAbove(cell, look, ...place);
    };
  }
  shape.dispose();

  // Babylon draws the cells alone, once the page has cleared the picture and before it draws the rest in its own way.
  const candidates = { data: cells, length: cells.length };
  Object.assign(scene, { autoClear: false, autoClearDepthAndStencil: false, skipFrustumClipping: true });
  scene.getActiveMeshCandidates = () => candidates;
  const drawRest = graphics.list.draw.bind(graphics.list);
  graphics.list.draw = (vantage) => {
    graphics.engine._drawCalls.fetchNewFrame();
    scene.render();
    drawRest(vantage);
  };
}
