export const TAGS = [
  { name: "Games", description: "Create a game, roll, and read or follow its moves." },
  { name: "Players", description: "Rename, leave, and invite." },
  { name: "Rooms", description: "Groups that join with a code, and are dealt to tables." },
  { name: "Variants", description: "Boards and house rules: the built-in ones, and your own." },
  {
    name: "Quizzes",
    description: "Questions whose answers move the pawn, and who got what wrong.",
  },
  { name: "Odds", description: "Exact, simulated, live, and as really played." },
  { name: "Server", description: "Health, metrics and this document." },
];

export const INTRODUCTION = `Play Snakes and Ladders over HTTP, on any board, and get its exact odds.

**Conventions.** JSON is in camelCase, and times are ISO 8601 in UTC. Seats count from 0 and moves from 1. Unknown body fields and query parameters are refused by name. In answers, ignore fields and events that you do not know. A POST whose fields are all optional also works with no body.

**Tokens.** Whoever has a game's id may read it, and games are listed only to their own room. Changing one takes \`Authorization: Bearer TOKEN\`, with a token from the answer that created it: the host's, or a seat's. In a room, the host and each member keep one token for the room and all its games.

**Errors.** Each is \`application/problem+json\`, with a stable \`code\` and a \`detail\` that says what to do. Every answer has an \`X-Request-Id\`.

**Streams.** They are server-sent events, whose data is JSON. While the database is out of reach, a client that prefers \`text/event-stream\` gets an empty stream and not a 503, so that EventSource tries again. A reader that stops reading is dropped 30 to 60 seconds after the network's buffers fill, and can resume.

**Caching.** JSON and pictures carry an \`ETag\`, and answer 304 to \`If-None-Match\`. Variants, their odds and seeded simulations may be cached by anyone. CORS is open to every origin, with no cookies.

**Limits.** A body holds up to 64 KiB, and a quiz 1 MiB. By default an address may make 3,000 requests a minute; the \`RateLimit\` and \`RateLimit-Policy\` headers say what is left. Text may be in any script, with no control characters.`;
