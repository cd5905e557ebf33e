import { useState } from "preact/hooks";
import { browserUrl } from "../api/client.ts";
import { useTrouble } from "../api/trouble.ts";
import { Button } from "../components/Button.tsx";
import { ConfirmDialog, confirm } from "../components/Confirm.tsx";
import { Alert, Form, NameBox } from "../components/fields.tsx";
import { t } from "../language.ts";
import { boardLink, pageAt, pageFor } from "../views/links.ts";
import { myBoards, renameBoard, type SavedBoard } from "./my-boards.ts";
import "./boards.css";

export function MyBoards() {
  const [boards, setBoards] = useState(myBoards.all);
  const [renaming, setRenaming] = useState<string>();
  const [news, setNews] = useState("");
  const trouble = useTrouble({ "not-found": "reason.unknown-variant" });

  const rename = (id: string, name: string) =>
    trouble.attempt(async () => {
      setNews((await renameBoard(id, name)) ? t("saved.newLink") : "");
      setRenaming(undefined);
      setBoards(myBoards.all());
    });
  async function forget({ id, name }: SavedBoard) {
    const question = t("saved.forgetQuestion", { name });
    if (await confirm({ question, yes: t("saved.forget") })) myBoards.remove(id);
    setBoards(myBoards.all());
  }

  return (
    <div class="column">
      <p>{t(boards.length > 0 ? "boards.mineAbout" : "boards.noneYet")}</p>
      <p class="notice" role="status">
        {news}
      </p>
      <Alert message={trouble.message.value} />
      <ul class="my-boards">
        {boards.map((board) => (
          <li key={board.id} class="panel">
            <img src={browserUrl(`/v1/variants/${board.id}/board.svg`)} alt="" loading="lazy" />
            <div class="column">
              <h2>
                <a href={boardLink(board.id)} dir="auto">
                  {board.name}
                </a>
              </h2>
              <p class="quiet">
                {new Date(board.savedAt).toLocaleString(t.locale, {
                  dateStyle: "long",
                  timeStyle: "short",
                })}
              </p>
            </div>
            {renaming === board.id ? (
              <Form class="share-link" onSubmit={({ name = "" }) => rename(board.id, name)}>
                <NameBox initial={board.name} isFocused />
                <button type="submit">{t("boards.rename")}</button>
              </Form>
            ) : (
              <div class="row">
                <a class="button primary" href={pageFor("play", board.id)}>
                  {t("boards.play")}
                </a>
                <Button onClick={() => setRenaming(board.id)}>{t("boards.rename")}</Button>
                <Button onClick={() => forget(board)}>{t("saved.forget")}</Button>
              </div>
            )}
          </li>
        ))}
      </ul>
      <a href={pageAt("designer/")}>{t("boards.design")}</a>
      <ConfirmDialog />
    </div>
  );
}
