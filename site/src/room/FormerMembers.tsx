import { useState } from "preact/hooks";
import { whileAwaited } from "../api/trouble.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Button } from "../components/Button.tsx";
import { confirm } from "../components/Confirm.tsx";
import { t } from "../language.ts";
import { isolated } from "../play/words.ts";
import type { LiveRoom } from "./live-room.ts";

/** It reads all the room's games, so show it only on demand. */
export function FormerMembers({ live }: { live: LiveRoom }) {
  const [erased, setErased] = useState(0);
  const present = live.room.value?.members.map(({ id }) => id);
  const { answer, error } = useAnswer(`${present} ${erased}`, live.calls.formerMembers);
  if (!answer) return <p class="quiet">{whileAwaited(error)}</p>;

  async function erase(id: string, name: string): Promise<void> {
    const question = t("room.eraseFormerQuestion", { name });
    if (!(await confirm({ question, yes: t("room.erase", { name }) }))) return;
    await live.remove(id, true);
    setErased((count) => count + 1);
  }
  return (
    <>
      <p class="quiet" role="status">
        {answer.members.length > 0 ? t("room.formerHelp") : t("room.formerNone")}
      </p>
      <div class="row">
        {answer.members.map(({ id, name }) => (
          <Button key={id} onClick={() => live.trouble.attempt(() => erase(id, isolated(name)))}>
            {t("room.erase", { name: isolated(name) })}
          </Button>
        ))}
      </div>
    </>
  );
}
