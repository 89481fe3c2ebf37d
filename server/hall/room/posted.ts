import { getMessageBytes, Protocol } from '@colyseus/core';

const encodings = new WeakMap<object, Uint8Array>();

/** The same bytes for all who are posted one object, which therefore must never change or go under two types. */
export function encodedOnce(type: string, payload: object | null): Uint8Array {
  const message =
    (payload && encodings.get(payload)) ?? getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
  if (payload) encodings.set(payload, message);
  return message;
}
