// For a visitor in passthrough. Points of the room are left-handed like the hall's: z runs ahead of the first head.

export async function enterRoom(visitor) {
  await visitor.page.getByRole('button', { name: 'Play in my room', exact: true }).click();
  await visitor.until(() => window.minohall.vr.isInRoom && window.minohall.vr.scheme);
  await visitor.until(() => window.minohall.seat.cabinet !== null);
}

export const inHall = (visitor, point) =>
  visitor.read((at) => window.minohall.vr.worn.rig.pointInHall(at), point);

export const siteOf = (visitor) => visitor.read(() => window.minohall.vr.worn?.room.site);
