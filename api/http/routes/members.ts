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
import { clientOf } from "../client.ts";
import type { Samples } from "../document/samples.ts";
import { operation } from "../operation.ts";
import { NEVER_CACHED, respond } from "../respond.ts";
import {
  FormerMembers,
  JoinRequest,
  KnownMembership,
  MemberChange,
  MemberParams,
  MemberRequest,
  Membership,
  RenamedMember,
  ReturnCode,
} from "../schemas/rooms.ts";
import { accessOf } from "./access.ts";
import { ONE_ROOM } from "./rooms.ts";

const ONE_MEMBER = {
  ...ONE_ROOM,
  path: "/v1/rooms/{roomId}/members/{memberId}",
  params: MemberParams,
} as const;

const membership = ({ room }: Samples) => ({
  room,
  member: room.members[0],
  token: "member_example-Jq6sW1eUo4Ti0PyA8fGh3kVz",
});

const JOINED = {
  description:
    "The room, the new member, and their token, which is also their seat's in each game.",
  json: { schema: Membership, example: membership },
};

export const memberRoutes = ({ context, wrongCodes }: Services) => [
  operation(
    {
      method: "post",
      path: "/v1/rooms/join",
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
      problems: ["not-found"],
    },
    async ({ c, body }) => {
      const { isNew, ...json } = await joinRoom(context, wrongCodes, clientOf(c), body);
      return { status: isNew ? 201 : 200, json, headers: NEVER_CACHED };
    },
  ),

  operation(
    {
      ...ONE_ROOM,
      method: "post",
      path: "/v1/rooms/{roomId}/members",
      operationId: "addMember",
      summary: "Add a member",
      description:
        "For a bot that acts for its users. It works while the room is closed, and with a `reference` it is safe to repeat. Host only.",
      body: { schema: MemberRequest, example: () => ({ name: "Red", reference: "U024BE7" }) },
      answers: {
        201: JOINED,
        200: {
          description: "The member who already has that `reference`.",
          json: {
            schema: KnownMembership,
            example: (samples) => ({ ...membership(samples), token: null }),
          },
        },
      },
      problems: ["forbidden"],
    },
    async ({ c, params, body }) => {
      const { token, ...known } = await addMember(context, accessOf(c, params), body);
      return token === null
        ? { status: 200, json: { ...known, token } }
        : { status: 201, json: { ...known, token }, headers: NEVER_CACHED };
    },
  ),

  operation(
    {
      ...ONE_MEMBER,
      method: "patch",
      operationId: "renameMember",
      summary: "Rename a member, or sit out",
      description:
        "Takes that member's token or the host's. A new name changes in all the room's games too.",
      body: { schema: MemberChange, example: () => ({ name: "Red" }) },
      answers: {
        200: {
          description: "The room and the member.",
          json: {
            schema: RenamedMember,
            example: ({ room }) => ({ room, member: room.members[0] }),
          },
        },
      },
      problems: ["forbidden"],
    },
    async ({ c, params, body }) => ({
      status: 200,
      json: await updateMember(context, accessOf(c, params), body),
    }),
  ),

  operation(
    {
      ...ONE_MEMBER,
      method: "post",
      path: "/v1/rooms/{roomId}/members/{memberId}/code",
      operationId: "createReturnCode",
      summary: "Give a member a return code",
      description: `For a member on another device: joining with it gives them their seat and their record. It works once, for ${RETURN_MINUTES} minutes, even in a closed room. A newer one ends it. Takes that member's token or the host's.`,
      answers: {
        201: {
          description: "The code, shown this once.",
          json: {
            schema: ReturnCode,
            example: () => ({ code: "T4WN8HBC", expiresAt: "2026-01-15T09:45:00.000Z" }),
          },
        },
      },
      problems: ["forbidden"],
    },
    async ({ c, params }) => ({
      status: 201,
      json: await issueReturnCode(context, accessOf(c, params)),
      headers: NEVER_CACHED,
    }),
  ),

  operation(
    {
      ...ONE_MEMBER,
      method: "delete",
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
    async ({ c, params, query }) => {
      await removeMember(context, accessOf(c, params), query.erase);
      return respond(c, 204, null);
    },
  ),

  operation(
    {
      ...ONE_ROOM,
      method: "get",
      path: "/v1/rooms/{roomId}/former-members",
      operationId: "listFormerMembers",
      summary: "List those who have gone",
      description:
        "Everyone who left or was removed, and whose name is still in one of the room's games. Removing one with `erase` takes the name out. Host only.",
      answers: {
        200: {
          description: "The former members.",
          json: {
            schema: FormerMembers,
            example: ({ room }) => ({
              members: room.members.map(({ id, name }) => ({ id, name })),
            }),
          },
        },
      },
      problems: ["forbidden"],
    },
    async ({ c, params }) => ({
      status: 200,
      json: await listFormerMembers(context, accessOf(c, params)),
    }),
  ),
];
