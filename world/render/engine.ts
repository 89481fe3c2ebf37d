// Babylon's own `engine.js` also brings cube maps, loaders of files and render targets. A headset fetches the last.
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.dom.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.loadingScreen.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.renderPass.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.texture.js';
import '@babylonjs/core/Engines/Extensions/engine.alpha.js';
import '@babylonjs/core/Engines/Extensions/engine.alphaToCoverage.js';
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer.js';
import '@babylonjs/core/Engines/Extensions/engine.rawTexture.js';
import '@babylonjs/core/Engines/Extensions/engine.uniformBuffer.js';
import '@babylonjs/core/Engines/thinEngine.scissor.js';

export { Engine } from '@babylonjs/core/Engines/engine.pure.js';
