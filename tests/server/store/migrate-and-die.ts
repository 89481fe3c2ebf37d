// Opens the database that its argument names, and is killed in the middle of the migration to version 4.
import { writeSync } from 'node:fs';
import { openDatabase } from '../../../server/store/database.ts';
import { MIGRATIONS } from '../../../server/store/migrations/index.ts';

const { up } = MIGRATIONS['0004-players'];
let insertions = 0;
const killer = {
  transformQuery({ node }) {
    if (node.kind !== 'InsertQueryNode' || node.into.table.identifier.name !== 'bests' || ++insertions < 2)
      return node;
    writeSync(1, 'The old table is gone, and the new one half full.\n');
    process.kill(process.pid, 'SIGKILL');
  },
  transformResult: async ({ result }) => result,
};
MIGRATIONS['0004-players'] = { up: (db) => up(db.withPlugin(killer)) };
await openDatabase(JSON.parse(process.argv[2]));
