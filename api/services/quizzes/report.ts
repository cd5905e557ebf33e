import type { ListedAnswer } from "../../../db/store.ts";
import { csvHeading, csvRowsOf, type Separator } from "../../csv.ts";
import { dayOf, fileName } from "../../languages/file-names.ts";
import type { Client } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { admitLongRead, takeTurn } from "../../load/turns.ts";
import { essenceOf } from "../../quiz/marking.ts";
import type { Context } from "../commit.ts";
import { enterRoom, type RoomAccess } from "../rooms/room.ts";
import { requireHost } from "../tokens.ts";

export const ANSWER_COLUMNS = [
  "gameId",
  "table",
  "memberId",
  "name",
  "question",
  "answer",
  "right",
  "at",
];

interface Count {
  asked: number;
  right: number;
}

async function enterAsHost(context: Context, access: RoomAccess) {
  const { room, holder } = await enterRoom(context, access);
  requireHost(holder);
  admitLongRead(access.client);
  return room;
}

/** Each answer with its game. Other requests get in between pages. */
async function* pagesOfAnswers({ store }: Context, client: Client, roomId: string) {
  let after: Pick<ListedAnswer, "gameKey" | "seq"> | undefined = { gameKey: 0, seq: 0 };
  for (; after; await takeTurn(client)) {
    const page = await store.listAnswers(roomId, after, PAGE.answers);
    const games = await store.getGames([...new Set(page.map(({ gameId }) => gameId))]);
    const byId = new Map(games.map((game) => [game.id, game]));
    yield page.map((answer) => {
      const game = byId.get(answer.gameId);
      const seat = game?.seats.find(({ memberId }) => memberId === answer.memberId);
      return { answer, table: game?.table, name: seat?.name ?? "" };
    });
    after = page[PAGE.answers - 1];
  }
}

function addTo<Entry extends Count>(
  all: Map<string, Entry>,
  key: string,
  empty: Entry,
  isRight: boolean,
) {
  const entry = all.get(key) ?? empty;
  all.set(key, entry);
  entry.asked++;
  entry.right += Number(isRight);
  return entry;
}

/** Spellings that are marked alike are counted together, under the commonest. */
function grouped(counts: Map<string, number>) {
  const groups = new Map<string, { answer: string; count: number }>();
  for (const [answer, count] of [...counts].sort(([, a], [, b]) => b - a)) {
    const essence = essenceOf(answer);
    const group = groups.get(essence) ?? { answer, count: 0 };
    groups.set(essence, { ...group, count: group.count + count });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}

export async function reportOf(context: Context, access: RoomAccess) {
  const room = await enterAsHost(context, access);
  const members = new Map(
    room.members.map(({ id, name }) => [id, { memberId: id, name, asked: 0, right: 0 }]),
  );
  const byText = new Map<string, Count & { wrong?: Map<string, number> }>();
  for await (const page of pagesOfAnswers(context, access.client, room.id)) {
    for (const { answer, name } of page) {
      const { memberId, given, isRight } = answer;
      addTo(members, memberId, { memberId, name, asked: 0, right: 0 }, isRight);
      const question = addTo(byText, answer.question, { asked: 0, right: 0 }, isRight);
      if (isRight) continue;
      question.wrong ??= new Map();
      question.wrong.set(given, (question.wrong.get(given) ?? 0) + 1);
    }
  }
  const questions = [];
  for (const [text, { asked, right, wrong }] of byText) {
    if (questions.length % PAGE.games === 0) await takeTurn(access.client);
    questions.push({ text, asked, right, wrongAnswers: wrong ? grouped(wrong) : [] });
  }
  const missed = ({ asked, right }: Count) => asked - right;
  questions.sort((a, b) => missed(b) - missed(a) || a.right - b.right);
  return { members: [...members.values()], questions };
}

export async function answersCsv(context: Context, access: RoomAccess, separator: Separator) {
  const room = await enterAsHost(context, access);
  async function* rows() {
    yield csvHeading(ANSWER_COLUMNS, separator);
    for await (const page of pagesOfAnswers(context, access.client, room.id)) {
      const cells = page.map(({ answer, ...seat }) => ({
        ...answer,
        ...seat,
        answer: answer.given,
        right: answer.isRight,
        at: new Date(answer.at).toISOString(),
      }));
      yield csvRowsOf(ANSWER_COLUMNS, cells, separator);
    }
  }
  return { name: fileName(room.name, "answers", dayOf(context.clock())), rows: rows() };
}
