import { createNanoEvents } from 'nanoevents';
import { AVATAR_COLOURS } from '../../server/protocol/vocabulary.ts';
import { changedFields, checkFields, isFields, withFields, type Fields } from './fields.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export const SETTINGS_KEY = 'minohall.settings';
/** Damaged text is copied here before anything is written over it. */
export const DAMAGED_KEY = 'minohall.settings.damaged';
const VERSION = 1;

interface Stored {
  readonly fields: Fields;
  readonly state: 'sound' | 'damaged' | 'newer';
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function parseStored(text: string | null): Stored {
  if (text === null) return { fields: {}, state: 'sound' };
  const stored = parseJson(text);
  if (!isFields(stored)) return { fields: {}, state: 'damaged' };
  if (stored.version !== VERSION)
    return { fields: {}, state: Number(stored.version) > VERSION ? 'newer' : 'damaged' };
  const { valid, faults } = checkFields(stored);
  return { fields: valid, state: faults.length > 0 ? 'damaged' : 'sound' };
}

function systemDefaults(): Settings {
  return {
    ...DEFAULT_SETTINGS,
    colour: Math.floor(Math.random() * AVATAR_COLOURS),
    reducedMotion: globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false,
  };
}

/** Only what the person has changed is stored, so the rest follows the defaults and the system. */
export class SettingsStore {
  value: Settings;
  problem: 'blocked' | 'unreadable' | null = null;
  private readonly events = createNanoEvents<{ change(settings: Settings): void }>();

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {
    this.value = systemDefaults();
    try {
      const { fields, state } = parseStored(storage().getItem(SETTINGS_KEY));
      this.value = withFields(this.value, fields);
      if (state !== 'sound') this.problem = 'unreadable';
      else if (fields.colour === undefined) this.save({ colour: this.value.colour }, this.value);
    } catch {
      this.problem = 'blocked';
    }
  }

  /** Throws, and changes nothing, if a value is out of range. */
  update(patch: Partial<Settings>): void {
    const { valid, faults } = checkFields(patch);
    if (faults.length > 0) throw new RangeError(`Not a valid setting: ${faults.join(', ')}`);
    const before = this.value;
    const changes = changedFields(before, valid);
    if (Object.keys(changes).length === 0) return;
    this.value = withFields(before, changes);
    this.save(changes, before);
    this.events.emit('change', this.value);
  }

  /** Takes over what another tab has stored for these. */
  reread(...names: (keyof Settings)[]): void {
    // What could not be stored is newer than what is.
    if (this.problem === 'blocked') return;
    const { fields } = parseStored(this.storage().getItem(SETTINGS_KEY));
    const stored = names.filter((name) => name in fields).map((name) => [name, fields[name]]);
    const changes = changedFields(this.value, Object.fromEntries(stored));
    if (Object.keys(changes).length === 0) return;
    this.value = withFields(this.value, changes);
    this.events.emit('change', this.value);
  }

  onChange(listener: (settings: Settings) => void): () => void {
    return this.events.on('change', listener);
  }

  /** Lays the changes over what is stored now, which another tab may have written. */
  private save(changes: Fields, before: Fields): void {
    try {
      const storage = this.storage();
      const text = storage.getItem(SETTINGS_KEY);
      const { fields, state } = parseStored(text);
      if (state === 'newer') {
        this.problem = 'unreadable';
        return;
      }
      if (state === 'damaged' && text) storage.setItem(DAMAGED_KEY, text);
      const merged = withFields(fields, changes);
      for (const list of Object.keys(changes).filter((field) => Array.isArray(changes[field]))) {
        const [was, is] = [before[list], changes[list]] as string[][];
        const kept = ((fields[list] ?? was) as string[]).filter(
          (item) => is.includes(item) || !was.includes(item),
        );
        merged[list] = [...new Set([...kept, ...is.filter((item) => !was.includes(item))])];
      }
      storage.setItem(SETTINGS_KEY, JSON.stringify({ version: VERSION, ...merged }));
    } catch {
      this.problem = 'blocked';
    }
  }
}
