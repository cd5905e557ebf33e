import { wordsIn } from "../../languages/catalogues.ts";
import { deleteRoom, enterRoom, openRoom, roomView } from "../../services/rooms/room.ts";
import { updateRoom } from "../../services/rooms/settings.ts";
import type { Services } from "../../services/services.ts";
import { operation } from "../operation.ts";
import { NEVER_CACHED, respond } from "../respond.ts";
import { CreatedRoom, Room, RoomChange, RoomParams, RoomRequest } from "../schemas/rooms.ts";
import { accessOf } from "./access.ts";

export const ONE_ROOM = {
  path: "/v1/rooms/{roomId}",
  tag: "Rooms",
  needsToken: true,
  params: RoomParams,
} as const;

export const roomRoutes = ({ context }: Services) => [
  operation(
    {
      method: "post",
      path: "/v1/rooms",
      operationId: "createRoom",
      tag: "Rooms",
      summary: "Create a room",
      description:
        "It starts open, with no members. The token is the host's, for the room and for all its games. A host who wants to play joins too.",
      body: { schema: RoomRequest, example: ({ room }) => ({ name: room.name }) },
      answers: {
        201: {
          description: "The room, and the host's token.",
          headers: ["Location"],
          json: {
            schema: CreatedRoom,
            example: ({ room }) => ({
              room: { ...room, version: 1, members: [] },
              token: "host_example-Zk3vQ8pLm2Xw7RtY5bNc9dHa",
            }),
          },
        },
      },
    },
    async ({ body, voice }) => {
      const json = await openRoom(context, body.name ?? wordsIn(voice.language)("common.game"));
      const headers = { Location: `/v1/rooms/${json.room.id}`, ...NEVER_CACHED };
      return { status: 201, json, headers };
    },
  ),

  operation(
    {
      ...ONE_ROOM,
      method: "get",
      operationId: "getRoom",
      summary: "Get a room",
      description: "Its code, members and standings. It takes the host's token or a member's.",
      answers: {
        200: { description: "The room.", json: { schema: Room, example: ({ room }) => room } },
      },
    },
    async ({ c, params }) => {
      const { room } = await enterRoom(context, accessOf(c, params));
      return { status: 200, json: roomView(room, context.clock()) };
    },
  ),

  operation(
    {
      ...ONE_ROOM,
      method: "patch",
      operationId: "updateRoom",
      summary: "Change a room's settings",
      description: "Closing a room only stops people from joining it. Host only.",
      body: { schema: RoomChange, example: () => ({ open: true }) },
      answers: {
        200: { description: "The room.", json: { schema: Room, example: ({ room }) => room } },
      },
      problems: ["forbidden", "unplayable-variant"],
    },
    async ({ c, params, body }) => ({
      status: 200,
      json: await updateRoom(context, accessOf(c, params), body),
    }),
  ),

  operation(
    {
      ...ONE_ROOM,
      method: "delete",
      operationId: "deleteRoom",
      summary: "Delete a room",
      description: "Removes the room and all its games, and closes their streams. Host only.",
      answers: { 204: { description: "It is gone." } },
      problems: ["forbidden"],
    },
    async ({ c, params }) => {
      await deleteRoom(context, accessOf(c, params));
      return respond(c, 204, null);
    },
  ),
];
