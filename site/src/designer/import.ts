import { answerOf, api, asApiError } from "../api/client.ts";
import type { Board } from "../api/types.ts";
import { button, element, input, region, render } from "../dom.ts";
import { counted } from "../views/format.ts";
import { list } from "../views/markup.ts";

/** A file goes as its bytes, since the API knows more encodings than a browser would guess. */
const parse = (content: string | Blob, size?: number) =>
  answerOf(
    api.POST("/v1/boards/parse", {
      params: { query: { size } },
      headers: { "Content-Type": "text/plain" },
      body: "",
      bodySerializer: () => content,
    }),
  );

export function enableImport(currentSize: () => number, onBoard: (board: Board) => void): void {
  const file = input("file");

  async function read(content: string | Blob): Promise<void> {
    // The board keeps its size, unless the text gives another or does not fit.
    const result = await parse(content, currentSize())
      .catch((refusal) => parse(content).catch(() => Promise.reject(refusal)))
      .catch(asApiError);
    const failed = result instanceof Error;
    render(region("import-trouble"), failed ? list(result.faults.map(({ detail }) => detail)) : "");
    if (failed) return render(region("import-news"), "");
    const { size: squares, ladders, snakes } = result.board;
    render(
      region("import-news"),
      `Read ${counted(ladders.length, "ladder")} and ${counted(snakes.length, "snake")} on ${squares} squares.`,
    );
    onBoard(result.board);
  }

  button("read").addEventListener("click", () => read(element("#text", HTMLTextAreaElement).value));
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (chosen) await read(chosen);
    // So that the same file can be chosen again, once it is corrected.
    file.value = "";
  });
}
