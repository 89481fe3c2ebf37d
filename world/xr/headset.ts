export type VrScheme = 'stick' | 'ray' | 'hands' | 'gaze';
