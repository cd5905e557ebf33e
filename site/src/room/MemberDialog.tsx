import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createTrouble } from "../api/trouble.ts";
import type { Member } from "../api/types.ts";
import { confirm } from "../components/Confirm.tsx";
import { Alert, Form, NameBox } from "../components/fields.tsx";
import { joinAddress, QrCode } from "./Invitation.tsx";
import { returnLink, spaced } from "./joining.ts";
import type { LiveRoom } from "./live-room.ts";

const CHANGE_CODE = {
  question: "They could join again with the same code. Change it? Everyone else stays in.",
  yes: "Change the code",
  no: "Keep the code",
};

/** What the host can do for, or about, one member. */
export function MemberDialog(props: { live: LiveRoom; member: Member; onClose(): void }) {
  const { live, member, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const [trouble] = useState(() => createTrouble({}));
  const [code, setCode] = useState<string>();
  const name = live.names.value.get(member.id);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const rename = ({ name = "" }) => trouble.attempt(() => live.rename(member.id, name).then(close));
  const giveCode = () =>
    trouble.attempt(async () => setCode((await live.calls.returnCode(member.id)).code));
  const remove = (erase: boolean) =>
    live.trouble.attempt(async () => {
      close();
      const question = `Remove ${name} from the room${erase ? ", and erase that name from every game" : ""}?`;
      if (!(await confirm({ question, yes: "Remove" }))) return;
      await live.remove(member.id, erase);
      if (live.room.value?.code && (await confirm(CHANGE_CODE))) await live.change({ open: true });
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
          <button type="button" onClick={close}>
            Close
          </button>
        </div>
        {code ? (
          <div class="invitation">
            <p>
              On their new device, scan this, or type it at <b>{joinAddress()}</b>. It works once,
              for 15 minutes.
            </p>
            <p id="return-code" class="code">
              {spaced(code)}
            </p>
            <QrCode path={returnLink(code)} />
          </div>
        ) : (
          <>
            <Form class="column" onSubmit={giveCode}>
              <button type="submit" class="primary">
                Give a return code
              </button>
            </Form>
            <p class="quiet">
              It lets them carry on from another device, with their seat and their wins.
            </p>
            <Form class="share-link" onSubmit={rename}>
              <NameBox initial={member.name} />
              <button type="submit">Rename</button>
            </Form>
            <div class="row">
              <button type="button" onClick={() => remove(false)}>
                Remove
              </button>
              <button type="button" onClick={() => remove(true)}>
                Remove and erase the name
              </button>
            </div>
          </>
        )}
        <Alert message={trouble.message.value} />
      </div>
    </dialog>
  );
}
