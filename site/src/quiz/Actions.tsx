import { useState } from "preact/hooks";
import { fileName } from "../../../api/languages/file-names.ts";
import type { Trouble } from "../api/trouble.ts";
import { Button } from "../components/Button.tsx";
import { downloadCsv } from "../components/Download.tsx";
import { ShareLink } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { quizGameLink } from "../play/session.ts";
import { roomCallsFor } from "../room/calls.ts";
import { keepPass, openRoom, type RoomPass, roomLink } from "../room/passes.ts";
import { SavedRooms } from "../room/SavedRooms.tsx";
import { checkSavedRooms } from "../room/saved-rooms.ts";
import { pageAt } from "../views/links.ts";
import type { QuizEditor } from "./editor.ts";
import { sheetOf } from "./sheet.ts";

interface Props {
  editor: QuizEditor;
  trouble: Trouble;
  usualVariant: string;
}

/** What can be done with a quiz. Each way to play it saves it first. */
export function Actions({ editor, trouble, usualVariant }: Props) {
  const [hosted, setHosted] = useState<RoomPass[]>([]);
  const { name, questions } = editor.draft.value;

  async function inNewRoom() {
    location.assign(roomLink("room", await openRoom(usualVariant, { id: await editor.save() })));
  }
  async function inRoom(pass: RoomPass) {
    const calls = roomCallsFor(pass);
    const { defaults } = await calls.read();
    const quiz = { ...defaults.quiz, id: await editor.save() };
    await calls.change({ defaults: { ...defaults, quiz } });
    keepPass(pass);
    location.assign(roomLink("room", pass.roomId));
  }
  async function withClass() {
    const passes = (await checkSavedRooms()).map(({ pass }) => pass).filter(({ host }) => host);
    if (passes.length > 0) setHosted(passes);
    else await inNewRoom();
  }
  const alone = async () => location.assign(quizGameLink(await editor.save()));
  const saveSheet = () => downloadCsv(fileName(name) || t("quiz.defaultName"), sheetOf(questions));

  return (
    <>
      <div class="row">
        <Button class="primary" onClick={() => trouble.attempt(withClass)}>
          {t("quiz.withClass")}
        </Button>
        <Button onClick={() => trouble.attempt(alone)}>{t("quiz.playHere")}</Button>
        <Button onClick={() => trouble.attempt(() => editor.save())}>{t("quiz.save")}</Button>
        <Button onClick={() => print()}>{t("quiz.print")}</Button>
        <Button onClick={saveSheet}>{t("quiz.download")}</Button>
      </div>
      {hosted.length > 0 && (
        <section class="panel" id="hosted">
          <h2 role="alert">{t("play.alreadyHosting")}</h2>
          <SavedRooms passes={hosted} onChoose={(pass) => trouble.attempt(() => inRoom(pass))} />
          <Button onClick={() => trouble.attempt(inNewRoom)}>{t("play.openRoom")}</Button>
        </section>
      )}
      <div aria-live="polite">
        {editor.savedId && (
          <ShareLink label={t("quiz.link")} path={`${pageAt("quiz/")}#${editor.savedId}`} />
        )}
      </div>
    </>
  );
}
