import { execFileSync } from "node:child_process";
import { membersSuite } from "../contracts/members.ts";
import { quizzesSuite } from "../contracts/quizzes.ts";
import { roomSettingsSuite } from "../contracts/room-settings.ts";
import { roomsSuite } from "../contracts/rooms.ts";
import { timersSuite } from "../contracts/timers.ts";
import { scratchDatabase } from "../support/scratch.ts";

await roomsSuite(scratchDatabase, 1);
// Read by another process: closing a file here would drop the locks that SQLite holds on it.
const contentsOf = (file) =>
  execFileSync("cat", [file, `${file}-wal`, `${file}-shm`], { encoding: "latin1", maxBuffer: 1e9 });
await membersSuite(scratchDatabase, 1, contentsOf);
await timersSuite(scratchDatabase);
await roomSettingsSuite(scratchDatabase);
await quizzesSuite(scratchDatabase, 1, contentsOf);
