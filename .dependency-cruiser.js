// Each list runs from the top floor down. A folder may import those on lower floors, and none on its own.
const WORLD = [
  'main.ts',
  'app',
  'features',
  'hall|cabinet|avatar',
  'director',
  'body',
  'xr',
  'ui|audio',
  'storage',
  'input|net',
  'floor-plan|render',
  'page',
  'text|geometry',
];
const SERVER = ['cli', 'startup', 'hall|http', 'bots|shares|store', 'tournament', 'protocol'];
const HALL = [
  'room',
  'hall.ts',
  'dispatch.ts',
  'message-schemas.ts',
  'tournament',
  'bots|chat|games|matches|order|poses|stage|voice',
  'seats',
  'people|referee',
  'core|text',
];

const refuse = (name, from, to) => ({ name, severity: 'error', from, to });

function downwards(root, floors) {
  return floors.map((floor, index) => {
    const lower = floors.slice(index + 1).join('|');
    return refuse(
      `${root}/(${floor}) imports only from lower floors`,
      { path: `^${root}/(${floor})(?:/|$)` },
      { path: `^${root}/`, pathNot: `^${root}/($1|${lower || '$1'})(/|$)` },
    );
  });
}

const onNoFloor = (root, floors) =>
  refuse(
    `each folder of ${root} has a floor`,
    {},
    { path: `^${root}/`, pathNot: `^${root}/(${floors.join('|')})(/|$)` },
  );

export default {
  forbidden: [
    refuse('no cycle, even of types', {}, { circular: true }),
    ...Object.entries({ world: WORLD, server: SERVER, 'server/hall': HALL }).flatMap(([root, floors]) => [
      ...downwards(root, floors),
      onNoFloor(root, floors),
    ]),
    refuse(
      'a feature is used through its index.ts',
      { path: '^world/(app|features/[^/]+)/' },
      { path: '^world/features/', pathNot: ['^world/$1/', '^world/features/[^/]+/index.ts$'] },
    ),
    refuse(
      'what is drawn knows no socket, input or menu',
      { path: '^world/(hall|cabinet|avatar)/' },
      { path: '^world/(net|input|ui|xr|body|director)/' },
    ),
    refuse(
      'world sees only server/protocol',
      { path: '^world/' },
      { path: '^server/', pathNot: '^server/protocol/' },
    ),
    refuse('nothing depends on world', { pathNot: '^world/' }, { path: '^world/' }),
    refuse(
      'the engine depends on nothing else of the project',
      { path: '^engine/' },
      { pathNot: '^engine/|node_modules/' },
    ),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
