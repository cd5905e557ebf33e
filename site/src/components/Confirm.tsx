import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language.ts";

interface Words {
  question: string;
  yes: string;
  no?: string;
}

const asking = signal<(Words & { answer(isYes: boolean): void }) | undefined>(undefined);

/** Needs a `ConfirmDialog` on the page. */
export const confirm = (words: Words) =>
  new Promise<boolean>((answer) => {
    asking.value?.answer(false);
    asking.value = { ...words, answer };
  });

export function ConfirmDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  const asked = asking.value;
  useLayoutEffect(() => {
    if (!asked || !dialog.current) return;
    dialog.current.returnValue = "";
    dialog.current.showModal();
  }, [asked]);
  function answer(): void {
    asked?.answer(dialog.current?.returnValue === "yes");
    // The question may name someone who is about to be erased.
    if (!dialog.current?.open) asking.value = undefined;
  }
  return (
    <dialog ref={dialog} class="panel confirm" aria-labelledby="question" onClose={answer}>
      <form method="dialog" class="column">
        <p id="question">{asked?.question}</p>
        <div class="row">
          <button type="submit">{asked?.no ?? t("common.cancel")}</button>
          <button type="submit" value="yes" class="primary">
            {asked?.yes}
          </button>
        </div>
      </form>
    </dialog>
  );
}
