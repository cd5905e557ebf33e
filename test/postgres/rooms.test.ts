import { membersSuite } from "../contracts/members.ts";
import { quizzesSuite } from "../contracts/quizzes.ts";
import { roomSettingsSuite } from "../contracts/room-settings.ts";
import { roomsSuite } from "../contracts/rooms.ts";
import { timersSuite } from "../contracts/timers.ts";
import { startPostgres } from "../support/postgres.ts";

const { emptyDatabase, dump } = startPostgres();

await roomsSuite(emptyDatabase, 2);
await membersSuite(emptyDatabase, 2, dump);
await timersSuite(emptyDatabase);
await roomSettingsSuite(emptyDatabase);
await quizzesSuite(emptyDatabase, 2, dump);
