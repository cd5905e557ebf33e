import { wordsIn } from "../../languages/catalogues.ts";
import { deleteRoom, enterRoom, openRoom, roomView } from "../../services/rooms/room.ts";
import { updateRoom } from "../../services/rooms/settings.ts";
import type { Services } from "../../services/services.ts";
import { json, operation, Reply } from "../operation.ts";
import { CreatedRoom, Room, RoomChange, RoomRequest } from "../schemas/rooms.ts";

export const WITHIN_ROOM = { tag: "Rooms", needsToken: true } as const;

export const roomRoutes = ({ context }: Services) => [
  operation(
    {
      route: "POST /v1/rooms",
      operationId: "createRoom",
      tag: "Rooms",
      summary: "Create a room",
      description:
        "It starts open, with no members. The token is the host's, for the room and for all its games. A host who wants to play joins too.",
      body: { schema: RoomRequest, example: ({ room }) => ({ name: room.name }) },
      answers: {
        201: {
          ...json("The room, and the host's token.", CreatedRoom, ({ room }) => ({
            room: { ...room, version: 1, members: [] },
            token: "host_example-Zk3vQ8pLm2Xw7RtY5bNc9dHa",
          })),
          headers: ["Location"],
        },
      },
      caching: "never",
    },
    async ({ body, voice }) => {
      const opened = await openRoom(context, body.name ?? wordsIn(voice.language)("common.game"));
      return new Reply(opened, { Location: `/v1/rooms/${opened.room.id}` });
    },
  ),

  operation(
    {
      route: "GET /v1/rooms/{roomId}",
      ...WITHIN_ROOM,
      operationId: "getRoom",
      summary: "Get a room",
      description: "Its code, members and standings. It takes the host's token or a member's.",
      answers: { 200: json("The room.", Room, ({ room }) => room) },
    },
    async ({ access }) => roomView((await enterRoom(context, access)).room, context.clock()),
  ),

  operation(
    {
      route: "PATCH /v1/rooms/{roomId}",
      ...WITHIN_ROOM,
      operationId: "updateRoom",
      summary: "Change a room's settings",
      description: "Closing a room only stops people from joining it. Host only.",
      body: { schema: RoomChange, example: () => ({ open: true }) },
      answers: { 200: json("The room.", Room, ({ room }) => room) },
      problems: ["forbidden", "unplayable-variant"],
    },
    ({ access, body }) => updateRoom(context, access, body),
  ),

  operation(
    {
      route: "DELETE /v1/rooms/{roomId}",
      ...WITHIN_ROOM,
      operationId: "deleteRoom",
      summary: "Delete a room",
      description: "Removes the room and all its games, and closes their streams. Host only.",
      answers: { 204: { description: "It is gone." } },
      problems: ["forbidden"],
    },
    ({ access }) => deleteRoom(context, access),
  ),
];
