import {
  addMember,
  joinRoom,
  MAX_MEMBERS,
  removeMember,
  WRONG_CODES_A_MINUTE,
} from "../../services/rooms/members.ts";
import type { Samples } from "../../services/samples.ts";
import type { Services } from "../../services/services.ts";
import { clientOf } from "../client.ts";
import { operation } from "../operation.ts";
import { CACHING, respond } from "../respond.ts";
import {
  JoinRequest,
  KnownMembership,
  MemberParams,
  MemberRequest,
  Membership,
} from "../schemas/rooms.ts";
import { accessOf } from "./access.ts";
import { ONE_ROOM } from "./rooms.ts";

const NEVER_CACHED = { "Cache-Control": CACHING.never };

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
      description: `A wrong or lapsed code is \`not-found\`. After ${WRONG_CODES_A_MINUTE} of them in a minute, an address is \`rate-limited\`. A room holds ${MAX_MEMBERS} members, and two may share a name.`,
      body: {
        schema: JoinRequest,
        example: ({ room }) => ({ code: room.code, name: room.members[0]?.name }),
      },
      answers: { 201: JOINED },
      problems: ["not-found"],
    },
    async ({ c, body }) => ({
      status: 201,
      json: await joinRoom(context, wrongCodes, clientOf(c).address, body),
      headers: NEVER_CACHED,
    }),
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
      ...ONE_ROOM,
      method: "delete",
      path: "/v1/rooms/{roomId}/members/{memberId}",
      params: MemberParams,
      operationId: "removeMember",
      summary: "Leave, or remove a member",
      description:
        "Takes that member's token or the host's. They leave their game as any player does, and their token stops working.",
      answers: { 204: { description: "They are gone." } },
      problems: ["forbidden"],
    },
    async ({ c, params }) => {
      await removeMember(context, accessOf(c, params), params.memberId);
      return respond(c, 204, null);
    },
  ),
];
