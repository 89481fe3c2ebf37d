const wanted = { isAudible: false, isCapturing: false };

/**
 * Safari counts Web Audio as ambient, which an iPhone's silent switch mutes. Playback is heard regardless, but it
 * stops other apps' music, so a hall that is turned right down does not ask for it. It also refuses a microphone.
 */
export function setAudioSession(change: Partial<typeof wanted>): void {
  const { isAudible, isCapturing } = Object.assign(wanted, change);
  const { audioSession } = navigator as { audioSession?: { type: 'auto' | 'playback' | 'play-and-record' } };
  if (audioSession) audioSession.type = isCapturing ? 'play-and-record' : isAudible ? 'playback' : 'auto';
}
