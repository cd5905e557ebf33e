import { roomSettingsSuite } from "../contracts/room-settings.ts";
import { membersSuite } from "../support/members.ts";
import { startPostgres } from "../support/postgres.ts";
import { roomsSuite } from "../support/rooms.ts";
import { timersSuite } from "../support/timers.ts";

const { emptyDatabase, dump } = startPostgres();

await roomsSuite(emptyDatabase, 2);
await membersSuite(emptyDatabase, 2, dump);
await timersSuite(emptyDatabase);
await roomSettingsSuite(emptyDatabase);
