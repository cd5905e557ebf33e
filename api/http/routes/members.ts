import { z } from "@hono/zod-openapi";
import { LIMITS } from "../../load/limits.ts";
import {
  addMember,
  issueReturnCode,
  joinRoom,
  RETURN_MINUTES,
} from "../../services/rooms/joining.ts";
import { listFormerMembers, removeMember, updateMember } from "../../services/rooms/members.ts";
import type { Services } from "../../services/services.ts";
import type { Samples } from "../document/samples.ts";
import { json, operation, Reply } from "../operation.ts";
import {
  FormerMembers,
  JoinRequest,
  KnownMembership,
  MemberChange,
  MemberRequest,
  Membership,
  RenamedMember,
  ReturnCode,
} from "../schemas/rooms.ts";
import { WITHIN_ROOM } from "./rooms.ts";

const membership = ({ room }: Samples) => ({
  room,
  member: room.members[0],
  token: "member_example-Jq6sW1eUo4Ti0PyA8fGh3kVz",
});

const JOINED = json(
  "The room, the new member, and their token, which is also their seat's in each game.",
  Membership,
  membership,
);

export const memberRoutes = ({ context, wrongCodes }: Services) => [
  operation(
    {
      route: "POST /v1/rooms/join",
      operationId: "joinRoom",
      tag: "Rooms",
      summary: "Join a room",
      description: `A room's code makes a new member. A return code gives an old one a new token, and ends the one they had.\n\nA wrong or lapsed code is \`not-found\`. After ${LIMITS.wrongCodes.most} of them in a minute, an address is \`rate-limited\`. A room holds ${LIMITS.members.most} members, and two may share a name.`,
      body: {
        schema: JoinRequest,
        example: ({ room }) => ({ code: room.code, name: room.members[0]?.name }),
      },
      answers: {
        201: JOINED,
        200: {
          ...JOINED,
          description: "With a return code: the same member, and their new token.",
        },
      },
      caching: "never",
      problems: ["not-found"],
    },
    async ({ client, body }) => {
      const { isNew, ...joined } = await joinRoom(context, wrongCodes, client, body);
      return new Reply(joined, {}, isNew ? 201 : 200);
    },
  ),

  operation(
    {
      route: "POST /v1/rooms/{roomId}/members",
      ...WITHIN_ROOM,
      operationId: "addMember",
      summary: "Add a member",
      description:
        "For a bot that acts for its users. It works while the room is closed, and with a `reference` it is safe to repeat. Host only.",
      body: { schema: MemberRequest, example: () => ({ name: "Red", reference: "U024BE7" }) },
      answers: {
        201: JOINED,
        200: json("The member who already has that `reference`.", KnownMembership, (samples) => ({
          ...membership(samples),
          token: null,
        })),
      },
      caching: "never",
      problems: ["forbidden"],
    },
    async ({ access, body }) => {
      const added = await addMember(context, access, body);
      return new Reply(added, {}, added.token === null ? 200 : 201);
    },
  ),

  operation(
    {
      route: "PATCH /v1/rooms/{roomId}/members/{memberId}",
      ...WITHIN_ROOM,
      operationId: "renameMember",
      summary: "Rename a member, or sit out",
      description:
        "Takes that member's token or the host's. A new name changes in all the room's games too.",
      body: { schema: MemberChange, example: () => ({ name: "Red" }) },
      answers: {
        200: json("The room and the member.", RenamedMember, ({ room }) => ({
          room,
          member: room.members[0],
        })),
      },
      problems: ["forbidden"],
    },
    ({ access, body }) => updateMember(context, access, body),
  ),

  operation(
    {
      route: "POST /v1/rooms/{roomId}/members/{memberId}/code",
      ...WITHIN_ROOM,
      operationId: "createReturnCode",
      summary: "Give a member a return code",
      description: `For a member on another device: joining with it gives them their seat and their record. It works once, for ${RETURN_MINUTES} minutes, even in a closed room. A newer one ends it. Takes that member's token or the host's.`,
      answers: {
        201: json("The code, shown this once.", ReturnCode, () => ({
          code: "T4WN8HBC",
          expiresAt: "2026-01-15T09:45:00.000Z",
        })),
      },
      caching: "never",
      problems: ["forbidden"],
    },
    ({ access }) => issueReturnCode(context, access),
  ),

  operation(
    {
      route: "DELETE /v1/rooms/{roomId}/members/{memberId}",
      ...WITHIN_ROOM,
      operationId: "removeMember",
      summary: "Leave, or remove a member",
      description:
        "Takes that member's token or the host's. They leave their game as any player does, and their token stops working.",
      query: z.strictObject({
        erase: z
          .boolean()
          .optional()
          .describe(
            "Also takes their name out of all the room's games, where their seat gets its default name, and erases their answers. The host can do this for someone who has already left.",
          ),
      }),
      answers: { 204: { description: "They are gone." } },
      problems: ["forbidden"],
    },
    ({ access, query }) => removeMember(context, access, query.erase),
  ),

  operation(
    {
      route: "GET /v1/rooms/{roomId}/former-members",
      ...WITHIN_ROOM,
      operationId: "listFormerMembers",
      summary: "List those who have gone",
      description:
        "Everyone who left or was removed, and whose name is still in one of the room's games. Removing one with `erase` takes the name out. Host only.",
      answers: {
        200: json("The former members.", FormerMembers, ({ room }) => ({
          members: room.members.map(({ id, name }) => ({ id, name })),
        })),
      },
      problems: ["forbidden"],
    },
    ({ access }) => listFormerMembers(context, access),
  ),
];
