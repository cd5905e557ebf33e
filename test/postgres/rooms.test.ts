import { startPostgres } from "../support/postgres.ts";
import { roomsSuite } from "../support/rooms.ts";
import { timersSuite } from "../support/timers.ts";

const { emptyDatabase } = startPostgres();

await roomsSuite(emptyDatabase, 2);
await timersSuite(emptyDatabase);
