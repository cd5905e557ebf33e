import type { Game } from "../api/types.ts";
import { t } from "../language.ts";

export const byTable = (a: Game, b: Game) =>
  (a.table ?? 0) - (b.table ?? 0) ||
  a.createdAt.localeCompare(b.createdAt) ||
  a.id.localeCompare(b.id);

/** Games that an earlier release dealt have no number. */
export const tableName = ({ table }: Game) =>
  table === null ? t("room.tableUnnumbered") : t("room.table", { number: table });
