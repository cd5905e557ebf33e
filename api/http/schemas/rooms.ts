import { z } from "@hono/zod-openapi";
import { MAX_PLAYERS } from "../../engine/seats.ts";
import { LIMITS } from "../../load/limits.ts";
import { DEFAULT_TABLE_SIZE } from "../../services/rooms/deal.ts";
import { count, Name, playerCount, userText } from "./common.ts";
import { Game, tableTerms } from "./games.ts";
import { GameOdds } from "./odds.ts";
import { QuizTerms, RoomQuizChoice } from "./quizzes.ts";

const sitsOut = () =>
  z.boolean().describe("Whether a deal that lists no `members` leaves them out.");

const dealSettings = {
  ...tableTerms,
  turnSeconds: tableTerms.turnSeconds
    .nullable()
    .describe("As in a new game. Null is no timer, and so are `manual` dice."),
  dice: z
    .strictObject({ mode: z.enum(["fair", "manual"]).describe("`manual` is for real dice.") })
    .optional()
    .describe("Default: `fair` dice."),
  quiz: RoomQuizChoice.nullable().optional().describe("As in a new game. Null is no quiz."),
  tableSize: z
    .int()
    .min(2)
    .max(MAX_PLAYERS)
    .optional()
    .describe(`The most at one table. Default ${DEFAULT_TABLE_SIZE}.`),
};

const Member = z
  .object({
    id: z.string().describe("The member's id, which a game's players give as `memberId`."),
    name: z.string().describe("The name that the room and its games show."),
    reference: z.string().nullable().describe("The host's own id for this person."),
    gameId: z.string().nullable().describe("Their latest game in this room."),
    played: count().describe(
      "Games in this room that ended with a winner, even if they were stopped after that.",
    ),
    wins: count().describe("First places in them, but for any won after leaving."),
    sitsOut: sitsOut(),
  })
  .describe("A person in a room, and their record there.")
  .openapi("Member");

const paused = () =>
  z
    .boolean()
    .describe(
      "While true, rolls, take-backs, time-outs and deals are `paused`, and neither a timer nor a computer rolls. Afterwards each player gets a full turn.",
    );
const membersMayDeal = () =>
  z.boolean().describe("Whether any member may deal, and not only the host.");

export const Room = z
  .object({
    id: z.string().describe("The room's id. It is of no use without one of the room's tokens."),
    name: z.string().describe("The room's name, for showing to its members."),
    version: count().describe("Rises with every change."),
    code: z
      .string()
      .nullable()
      .describe("For joining. Null while closed, or 24 hours after it was made."),
    paused: paused(),
    membersMayDeal: membersMayDeal(),
    defaults: z
      .object({ ...dealSettings, quiz: QuizTerms.optional() })
      .describe("What a deal takes for each field that it leaves out.")
      .openapi("RoomDefaults"),
    members: z.array(Member).describe("In the order in which they joined."),
    createdAt: z.iso.datetime().describe("When the room was created."),
    updatedAt: z.iso.datetime().describe("When the room last changed."),
  })
  .describe("A group of members from which games are dealt.")
  .openapi("Room");

export const RoomUpdate = z
  .object({
    ...Room.shape,
    members: z.array(Member).describe("Only those who are new or have changed."),
    removed: z.array(z.string()).describe("The ids of members who have gone."),
  })
  .openapi("RoomUpdate");

export const TableOdds = z
  .object({ gameId: z.string().describe("The game that these odds are for."), ...GameOdds.shape })
  .openapi("TableOdds");

export const ReturnCode = z
  .object({
    code: z.string().describe("Send it as `code` when joining, to come back as this member."),
    expiresAt: z.iso.datetime().describe("When the code stops working."),
  })
  .openapi("ReturnCode");

export const RenamedMember = z.object({ room: Room, member: Member }).openapi("RenamedMember");

export const MemberChange = z
  .strictObject({
    name: Name.optional().describe("The member's new name."),
    sitsOut: sitsOut().optional(),
  })
  .openapi("MemberChange");

export const FormerMembers = z
  .object({
    members: z
      .array(Member.pick({ id: true, name: true }))
      .describe("In the order of their first games."),
  })
  .openapi("FormerMembers");

const token = () => z.string().describe("Shown this once, and stored only as a hash.");

export const CreatedRoom = z.object({ room: Room, token: token() }).openapi("CreatedRoom");

export const Membership = z
  .object({ room: Room, member: Member, token: token() })
  .openapi("Membership");

export const KnownMembership = z
  .object({ room: Room, member: Member, token: z.string().nullable().describe("Always null.") })
  .openapi("KnownMembership");

export const Deal = z
  .object({ games: z.array(Game).describe("The new games, one for each table.") })
  .openapi("Deal");

export const GamePage = z
  .object({
    games: z.array(Game).describe("Newest first."),
    hasMore: z.boolean().describe("If true, ask again with the last game's id as `after`."),
  })
  .openapi("GamePage");

export const RoomStats = z
  .object({
    groups: z
      .array(
        z.object({
          variant: z.string().describe("The variant's id."),
          players: playerCount().describe("The number of seats at the table."),
          games: count().describe(
            "The games counted: those with a winner, and no head start or quiz.",
          ),
          wins: z.array(count()).describe("One for each seat."),
          rounds: z.array(count()).describe("`[n]` counts the games that were won in round n."),
          faces: z.array(count()).describe("How often each face came up, from 1."),
        }),
      )
      .describe("One for each variant and table size, in the order first played."),
  })
  .openapi("RoomStats");

export const RoomRequest = z
  .strictObject({
    name: Name.optional().describe('Default "Snakes and Ladders", in the language of `lang`.'),
  })
  .openapi("RoomRequest");

export const RoomChange = z
  .strictObject({
    name: Name.optional().describe("The room's new name."),
    open: z
      .boolean()
      .optional()
      .describe("True gives a fresh code and ends the old one. False ends it."),
    paused: paused().optional(),
    membersMayDeal: membersMayDeal().optional(),
    defaults: z
      .strictObject(dealSettings)
      .optional()
      .describe("Replaces the room's `defaults` whole. They are checked as a deal is."),
  })
  .openapi("RoomChange");

export const JoinRequest = z
  .strictObject({
    code: z
      .string()
      .max(64)
      .describe("A room's code or a return code, in any case, with or without spaces and hyphens."),
    name: Name.optional().describe("Required with a room's code, and not used with a return code."),
    uniqueName: z
      .boolean()
      .optional()
      .describe(
        "Refuses, with the reason `name-taken`, a name that a member has in any letter case.",
      ),
  })
  .openapi("JoinRequest");

export const MemberRequest = z
  .strictObject({
    name: Name.describe("The name that the room and its games will show."),
    reference: userText(200)
      .min(1)
      .optional()
      .describe("Your own id for this person, such as a chat user's. Every member can read it."),
  })
  .openapi("MemberRequest");

export const DealRequest = z
  .strictObject({
    ...dealSettings,
    members: z
      .array(z.string())
      .min(1)
      .max(LIMITS.members.most)
      .optional()
      .describe(
        "Their ids, in seat order. Default: everyone who is not in an active game or sitting out, shuffled.",
      ),
    starts: z
      .record(z.string(), count())
      .optional()
      .describe("Head starts: a square for each member's id, as `players[].start` in a new game."),
  })
  .openapi("DealRequest");
