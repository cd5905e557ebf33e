import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTrouble } from "../api/trouble.ts";
import type { Member } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { confirm } from "../components/Confirm.tsx";
import { Alert, Form, NameBox } from "../components/fields.tsx";
import { t } from "../language.ts";
import { rich } from "../views/rich.tsx";
import { joinAddress, QrCode } from "./Invitation.tsx";
import { returnLink, spaced } from "./joining.ts";
import type { LiveRoom } from "./live-room.ts";

const changeCode = () => ({
  question: t("room.changeCodeQuestion"),
  yes: t("room.changeCode"),
  no: t("room.keepCode"),
});

/** What the host can do for, or about, one member. */
export function MemberDialog(props: { live: LiveRoom; member: Member; onClose(): void }) {
  const { live, member, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const trouble = useTrouble();
  const [code, setCode] = useState<string>();
  const name = live.names.value.get(member.id) ?? "";
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const rename = ({ name = "" }) =>
    trouble.attempt(() => live.changeMember(member.id, { name }).then(close));
  const giveCode = () =>
    trouble.attempt(async () => setCode((await live.calls.returnCode(member.id)).code));
  const remove = (erase: boolean) =>
    live.trouble.attempt(async () => {
      close();
      const question = erase
        ? t("room.eraseQuestion", { name })
        : t("room.removeQuestion", { name });
      if (!(await confirm({ question, yes: t("room.remove") }))) return;
      await live.remove(member.id, erase);
      if (live.room.value?.code && (await confirm(changeCode()))) await live.change({ open: true });
    });

  return (
    <dialog
      ref={dialog}
      class="panel confirm member"
      aria-labelledby="member-name"
      onClose={onClose}
    >
      <div class="column">
        <div class="row">
          <h2 id="member-name" class="grow">
            {name}
          </h2>
          <Button onClick={close}>{t("room.closeDialog")}</Button>
        </div>
        {code ? (
          <div class="invitation">
            <p>{rich("room.returnCodeUse", { address: joinAddress() })}</p>
            <p id="return-code" class="code">
              {spaced(code)}
            </p>
            <QrCode path={returnLink(code)} />
          </div>
        ) : (
          <>
            <Button class="primary" onClick={giveCode}>
              {t("room.giveReturnCode")}
            </Button>
            <p class="quiet">{t("room.returnCodeHelp")}</p>
            <Form class="share-link" onSubmit={rename}>
              <NameBox initial={member.name} />
              <button type="submit">{t("room.rename")}</button>
            </Form>
            <div class="row">
              <Button onClick={() => remove(false)}>{t("room.remove")}</Button>
              <Button onClick={() => remove(true)}>{t("room.removeAndErase")}</Button>
            </div>
          </>
        )}
        <Alert message={trouble.message.value} />
      </div>
    </dialog>
  );
}
