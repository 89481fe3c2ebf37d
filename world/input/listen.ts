type Events = WindowEventMap & DocumentEventMap;
export type Listeners = { [Type in keyof Events]?: (event: Events[Type]) => void };

/** Adds the listeners until `signal` aborts. */
export function listen(target: EventTarget, signal: AbortSignal, listeners: Listeners): void {
  for (const [type, listener] of Object.entries(listeners))
    target.addEventListener(type, listener as EventListener, { signal });
}
