import type { Rules } from "../../../api/engine/rules.ts";
import type { components } from "../generated/api.d.ts";

type Schemas = components["schemas"];

export type Analysis = Schemas["Analysis"];
export type AnswerReport = Schemas["AnswerReport"];
export type Article = Schemas["Article"];
export type Board = Schemas["Board"];
export type DealRequest = Schemas["DealRequest"];
export type ExactOdds = Schemas["ExactOdds"];
export type Game = Schemas["Game"];
export type GameOdds = Schemas["GameOdds"];
export type GameUpdate = Schemas["GameUpdate"];
export type Jump = Schemas["Jump"];
export type Member = Schemas["Member"];
export type Move = Schemas["Move"];
export type OpenQuestion = NonNullable<Game["question"]>;
export type Player = Schemas["Player"];
export type PlayStats = Schemas["PlayStats"];
export type PositionOdds = Schemas["PositionOdds"];
export type Problem = Schemas["Problem"];
export type Question = Schemas["Question"];
export type Room = Schemas["Room"];
export type RoomChange = Schemas["RoomChange"];
/** As they are sent. */
export type RoomDefaults = NonNullable<RoomChange["defaults"]>;
export type RoomGroup = Schemas["RoomStats"]["groups"][number];
export type RoomUpdate = Schemas["RoomUpdate"];
export type { Rules };
export type SimulatedOdds = Schemas["SimulatedOdds"];
export type SimulationProgress = Schemas["SimulationProgress"];
export type Solo = Schemas["Solo"];
export type Span = Schemas["Span"];
export type TableOdds = Schemas["TableOdds"];
/** The document gives a choice between numbers only as a range. */
export type Variant = Omit<Schemas["Variant"], "rules"> & { rules: Rules };
export type VariantDraft = Schemas["VariantDraft"];

export type Fault = NonNullable<Problem["errors"]>[number];

/** All that a menu needs of a variant. */
export type VariantName = Pick<Variant, "id" | "name">;
