import { roomsSuite } from "../support/rooms.ts";
import { scratchDatabase } from "../support/scratch.ts";
import { timersSuite } from "../support/timers.ts";

await roomsSuite(scratchDatabase, 1);
await timersSuite(scratchDatabase);
