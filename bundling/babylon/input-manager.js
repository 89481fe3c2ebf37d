// Every scene makes one, and with it Babylon's whole system of pointers and keys. The hall's are in world/input.
// These are the calls that a scene makes by itself.
export class InputManager {
  attachControl() {}
  detachControl() {}
  _invalidateMesh() {}
  _updateMeshUnderPointer() {}
}
