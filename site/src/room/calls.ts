import { answerOf, api, bearerHeader, languageQuery } from "../api/client.ts";
import type { DealRequest, RoomChange } from "../api/types.ts";
import { separatorQuery } from "../views/csv.ts";
import { type RoomPass, tokenOf } from "./passes.ts";

/** The API's calls on one room, with this device's token. */
export function roomCallsFor(pass: RoomPass) {
  const { roomId } = pass;
  const headers = bearerHeader(tokenOf(pass));
  const signed = { params: { path: { roomId } }, headers };
  const onMember = (memberId: string) => ({ params: { path: { roomId, memberId } }, headers });
  const onGame = (gameId: string) => ({ params: { path: { gameId } }, headers });

  return {
    read: () => answerOf(api.GET("/v1/rooms/{roomId}", signed)),
    change: (body: RoomChange) => answerOf(api.PATCH("/v1/rooms/{roomId}", { ...signed, body })),
    delete: () => answerOf(api.DELETE("/v1/rooms/{roomId}", signed)),
    stats: () => answerOf(api.GET("/v1/rooms/{roomId}/stats", signed)),
    answers: () => answerOf(api.GET("/v1/rooms/{roomId}/answers", signed)),
    answersCsv() {
      const params = { path: { roomId }, query: separatorQuery() };
      return answerOf(
        api.GET("/v1/rooms/{roomId}/answers.csv", { params, headers, parseAs: "blob" }),
      );
    },
    resultsCsv() {
      const params = { path: { roomId }, query: { ...languageQuery(), ...separatorQuery() } };
      return answerOf(
        api.GET("/v1/rooms/{roomId}/results.csv", { params, headers, parseAs: "blob" }),
      );
    },

    addMember: (name: string) =>
      answerOf(api.POST("/v1/rooms/{roomId}/members", { ...signed, body: { name } })),
    changeMember: (memberId: string, body: { name?: string; sitsOut?: boolean }) =>
      answerOf(api.PATCH("/v1/rooms/{roomId}/members/{memberId}", { ...onMember(memberId), body })),
    formerMembers: () => answerOf(api.GET("/v1/rooms/{roomId}/former-members", signed)),
    returnCode: (memberId: string) =>
      answerOf(api.POST("/v1/rooms/{roomId}/members/{memberId}/code", onMember(memberId))),
    remove(memberId: string, erase: boolean) {
      const params = { path: { roomId, memberId }, query: { erase } };
      return answerOf(api.DELETE("/v1/rooms/{roomId}/members/{memberId}", { params, headers }));
    },

    deal: (body: DealRequest) =>
      answerOf(api.POST("/v1/rooms/{roomId}/games", { ...signed, body })),
    activeGames() {
      const params = { path: { roomId }, query: { status: "active" as const } };
      return answerOf(api.GET("/v1/rooms/{roomId}/games", { params, headers }));
    },
    abandon: (gameId: string) => answerOf(api.POST("/v1/games/{gameId}/abandon", onGame(gameId))),
    timeOut: (gameId: string, expectedMoveCount: number) =>
      answerOf(
        api.POST("/v1/games/{gameId}/time-out", { ...onGame(gameId), body: { expectedMoveCount } }),
      ),
  };
}
