/**
 * Runs in the page before its own scripts, after iwer. It is sent as text, so it uses nothing from outside itself.
 * Points are in the hall's space, and reach the emulator's through `window.minohall.body.rig`.
 */
export function emulateHeadset({ stereo, drawing, controllerConfig }) {
  const { IWER } = window;
  const device = new IWER.XRDevice({ ...IWER.metaQuest3, ...(controllerConfig && { controllerConfig }) });
  device.installRuntime({ forceInstall: true });
  device.stereoEnabled = stereo;
  // iwer 2.5.0 takes an offset space's transform for its matrix.
  const offsetSpace = XRReferenceSpace.prototype.getOffsetReferenceSpace;
  XRReferenceSpace.prototype.getOffsetReferenceSpace = function (transform) {
    return offsetSpace.call(this, transform.matrix);
  };

  // Drawing in software takes nearly all of a frame. Without it the page does everything else as it always does.
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (drawing) draw.apply(this, args);
    };
  }

  const { globalSpace } = device[IWER.P_DEVICE];
  const inputOf = (side) => (device.primaryInputMode === 'hand' ? device.hands : device.controllers)[side];
  const nextFrame = (during = () => {}) =>
    new Promise((resolve, reject) => {
      const session = device.activeSession;
      if (!session) return reject(new Error('The page is not in VR.'));
      session.addEventListener('end', resolve);
      session.requestAnimationFrame((time, frame) => {
        session.removeEventListener('end', resolve);
        during(frame);
        resolve(time);
      });
    });

  function inRoom({ x, y, z }) {
    const { rig } = window.minohall.body;
    const [sin, cos] = [Math.sin(rig.yaw), Math.cos(rig.yaw)];
    const [dx, dy, dz] = [x - rig.x, y - rig.y, z - rig.z].map((metres) => metres / rig.scale);
    return { x: dx * cos - dz * sin, y: dy, z: -(dx * sin + dz * cos) };
  }

  function turnTowards(from, point) {
    const to = inRoom(point);
    const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
    const [yaw, pitch] = [Math.atan2(-dx, -dz) / 2, Math.atan2(dy, Math.hypot(dx, dz)) / 2];
    const [sinYaw, cosYaw, sin, cos] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
    return { x: cosYaw * sin, y: sinYaw * cos, z: -sinYaw * sin, w: cosYaw * cos };
  }

  function pointAt(thing, point) {
    const { x, y, z, w } = turnTowards(thing.position, point);
    thing.quaternion.set(x, y, z, w);
  }

  function colourAt(camera, eye, { x, y, z }, channels) {
    const { m } = camera.getViewMatrix().multiply(camera.getProjectionMatrix());
    const [across, up, , depth] = [0, 1, 2, 3].map((i) => x * m[i] + y * m[4 + i] + z * m[8 + i] + m[12 + i]);
    if (Math.max(Math.abs(across), Math.abs(up)) >= depth) return null;
    const pixel = new Uint8Array(4);
    window.emulatedHeadset.readEye(eye, (1 + across / depth) / 2, (1 + up / depth) / 2, pixel);
    return [...pixel.subarray(0, channels)];
  }

  let gaze = null;
  const select = (type, frame) =>
    frame.session.dispatchEvent(new XRInputSourceEvent(type, { frame, inputSource: gaze.source }));

  function beginGaze(point, frame) {
    const { x, y, z } = device.position;
    const spaceAt = (...pose) => new IWER.XRSpace(globalSpace, new XRRigidTransform(...pose).matrix);
    const ray = spaceAt({ x, y, z, w: 1 }, turnTowards(device.position, point));
    const grip = spaceAt({ x: x + 0.2, y: y - 0.5, z: z - 0.3, w: 1 });
    gaze = { source: new IWER.XRInputSource('right', 'transient-pointer', [], ray, undefined, grip), grip };
    select('selectstart', frame);
  }

  function endGaze(frame) {
    select('select', frame);
    select('selectend', frame);
    gaze = null;
  }

  window.emulatedHeadset = {
    device,
    async frames(count) {
      for (let frame = 0; frame < count; frame++) await nextFrame();
    },
    /** Two frames, or as many fast ones as outlast the debouncing of a button. */
    async settle() {
      const first = await nextFrame();
      while (device.activeSession && (await nextFrame()) - first < 35);
    },
    setDrawing(on) {
      drawing = on;
      document.querySelector('#view').style.opacity = Number(on);
    },
    /** Draws a frame, and reads the colour that each eye sees at each point; null where it is out of view. */
    async coloursAt(points, channels = 3) {
      const before = drawing;
      drawing = true;
      const colours = await new Promise((resolve) => {
        const { scene } = window.minohall.graphics;
        scene.onAfterRenderObservable.addOnce(() =>
          resolve(
            scene.activeCamera.rigCameras.map((camera, eye) =>
              points.map((point) => colourAt(camera, eye, point, channels)),
            ),
          ),
        );
      });
      drawing = before;
      return colours;
    },
    readEye(eye, across, up, pixel) {
      const gl = device.activeSession.renderState.baseLayer.context;
      const [x, y] = [((eye + across) / 2) * gl.drawingBufferWidth, up * gl.drawingBufferHeight];
      gl.readPixels(x, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    },
    lookAt: (point) => pointAt(device, point),
    placeHead: ({ x, y, z }) => void device.position.set(x, y, z),
    aim: (side, point) => pointAt(inputOf(side), point),
    moveHand(side, { right = 0, up = 0 }) {
      inputOf(side).position.x += right;
      inputOf(side).position.y += up;
    },
    button: (side, name, value) => device.controllers[side].updateButtonValue(name, value),
    pushStick: (side, x, y) => device.controllers[side].updateAxes('thumbstick', x, y),
    touchPad: (side, x, y) => device.controllers[side].updateAxes('touchpad', x, y),
    refuseHandTracking() {
      for (const emulated of Object.values(device.hands)) {
        const { inputSource, updateHandPose } = emulated;
        const { hand } = inputSource;
        const show = (value) => Object.defineProperty(inputSource, 'hand', { value, configurable: true });
        // The emulator itself still needs the joints.
        emulated.updateHandPose = () => (show(hand), updateHandPose.call(emulated), show(null));
        show(null);
      }
    },
    useRumble() {
      for (const { inputSource } of Object.values(device.controllers)) {
        const [motor] = inputSource.gamepad.hapticActuators;
        const playEffect = (_, { strongMagnitude, duration }) => motor.pulse(strongMagnitude, duration);
        Object.defineProperties(inputSource.gamepad, {
          hapticActuators: { value: undefined },
          vibrationActuator: { value: { playEffect } },
        });
      }
    },
    connect: (side, connected) => void (inputOf(side).connected = connected),
    use: (mode) => void (device.primaryInputMode = mode),
    pinch: (side, value) => device.hands[side].updatePinchValue(value),
    useGaze: () =>
      void Object.defineProperty(device, 'inputSources', { get: () => (gaze ? [gaze.source] : []) }),
    gazePinch: (point) => nextFrame((frame) => beginGaze(point, frame)),
    gazeDrag({ right = 0, up = 0 }) {
      const { offsetMatrix } = gaze.grip[IWER.P_SPACE];
      offsetMatrix[12] += right;
      offsetMatrix[13] += up;
    },
    gazeRelease: () => nextFrame(endGaze),
    gazeTap: (point) =>
      nextFrame((frame) => {
        beginGaze(point, frame);
        endGaze(frame);
      }),
    /** Gives hit tests a level table with that top, and its far side a floor, in WebXR's axes. */
    furnish({ y, far }) {
      const computeHitTestResults = (ray) => {
        const at = (height) => [0, 1, 2].map((i) => ray[12 + i] - (ray[8 + i] * (ray[13] - height)) / ray[9]);
        const hit = at(y)[2] > far ? at(y) : at(0);
        return ray[9] > 0 ? [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, ...hit, 1]] : [];
      };
      device[IWER.P_DEVICE].sem = {
        computeHitTestResults,
        render() {},
        environmentCanvas: document.createElement('canvas'),
      };
    },
    visibility: (state) => device.updateVisibilityState(state),
    replaceControllers() {
      for (const controller of Object.values(device.controllers)) {
        const { handedness, targetRayMode, profiles, targetRaySpace, gamepad, gripSpace } =
          controller.inputSource;
        const parts = [handedness, targetRayMode, profiles, targetRaySpace, gamepad, gripSpace];
        controller[IWER.P_TRACKED_INPUT].inputSource = new IWER.XRInputSource(...parts);
      }
    },
    recentre: () => device.recenter(),
    stopWindowFrames() {
      const request = window.requestAnimationFrame;
      // The emulator's own clock is the window's, so that alone is let through.
      window.requestAnimationFrame = (callback) => {
        const session = device.activeSession?.[IWER.P_SESSION];
        return !session || callback === session.onDeviceFrame ? request(callback) : 0;
      };
    },
    lastPulse: (side) =>
      device.controllers[side].inputSource.gamepad[IWER.P_GAMEPAD].hapticActuators[0][IWER.P_GAMEPAD]
        .lastPulse,
    frameRate: () => device.activeSession.frameRate,
    end: () => device.activeSession.end(),
  };
}
