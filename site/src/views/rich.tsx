import type { ComponentChild } from "preact";
import type { MessageKey } from "../../../api/languages/words.ts";
import { t } from "../language.ts";

type Tag = (inner: ComponentChild[]) => ComponentChild;

const TAGS: Record<string, Tag> = {
  b: (inner) => <b>{inner}</b>,
  bdi: (inner) => <bdi>{inner}</bdi>,
  code: (inner) => <code>{inner}</code>,
};

/** A message with markup. The usual tags need not be given. */
export const rich = (key: MessageKey, values: Record<string, ComponentChild | Tag> = {}) =>
  t.rich<ComponentChild>(key, { ...TAGS, ...values });
