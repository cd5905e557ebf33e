import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, seriousFindings, startBrowser, textOf } from "../support/browser.ts";

const api = await startApi();
const open = await startBrowser(api.url);

async function upload(page, name, buffer) {
  await page.locator("#import").evaluate((panel) => Object.assign(panel, { open: true }));
  await page.getByLabel("Or a file").setInputFiles({ name, mimeType: "", buffer });
}

async function saved(page) {
  await buttonIn(page, "Use this board").click();
  await buttonIn(page, "Save").click();
  const id = (await page.getByLabel("Saved.").inputValue()).split("/").at(-2);
  return (await api.read(`/v1/variants/${id}`)).board;
}

test("a Turkish Excel's CSV is stored with its letters, and the design that it replaces is kept", async () => {
  const page = await open("/designer/");
  await page.getByLabel("Name", { exact: true }).fill("Half done");
  const sheet = "Kare;Merdiven;Y\xfdlan;Soru\r\n2;9;;\r\n4;;;\xddki \xd7 be\xfe ka\xe7t\xfdr?\r\n";
  await upload(page, "sorular.csv", Buffer.from(sheet, "latin1"));
  await buttonIn(page, "Use this board").waitFor();
  expect((await saved(page)).squares).toEqual([{ square: 4, text: "İki × beş kaçtır?" }]);
  await textOf(page.locator("#replaced")).toContain("“Half done”, is kept");
});

test("a workbook is opened by a library that is loaded only then, and its long questions get a page", async () => {
  const page = await open("/designer/", { expected: /status of 422/ });
  await textOf(page.locator("#odds")).toContain("minutes");
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  await upload(page, "old.xls", Buffer.from("not a workbook"));
  await textOf(page.locator("#import [role=alert]")).toContain("Save it as .xlsx");
  expect(scripts).not.toEqual([]);

  await upload(page, "Year 4.xlsx", readFileSync("test/fixtures/board.xlsx"));
  await buttonIn(page, "Read “Notes”").click();
  await textOf(page.locator("#import [role=alert]")).toContain("No snakes or ladders");
  await buttonIn(page, "Read “Board”").click();
  const board = await saved(page);
  expect(board).toMatchObject({ size: 50, columns: 10, ladders: [{ from: 3, to: 22 }] });
  expect(board.squares.slice(0, 3).map(({ text }) => text)).toEqual([
    'Say "½", then count on: 2, 4, 6',
    "0.3",
    "Question 4: which river runs through the capital of France, and to which sea?",
  ]);

  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".printed .board").innerText()).not.toContain("…");
});

test("on a phone, the review's doubts are on its first screen", async () => {
  const page = await open("/designer/", { viewport: PHONE });
  const list = Array.from({ length: 12 }, (_, index) => `${index + 2} -> ${index + 40}`);
  await upload(page, "a.txt", Buffer.from([...list, "Version 30 -> 31"].join("\n")));
  const { y, height } = await buttonIn(page, "Not sure: drop 30 → 31").boundingBox();
  expect(y + height).toBeLessThan((await buttonIn(page, "Use this board").boundingBox()).y);
  expect(await seriousFindings(page)).toEqual([]);
});

test("sums ask before they replace what was typed", async () => {
  const board = { size: 12, squares: [{ square: 3, text: "Mine" }] };
  const page = await open(`/designer/?variant=${await api.variantId({ board, rules: {} })}`);
  await page.getByLabel("Saved.").waitFor();
  await page.getByText("Text on many squares").click();
  const texts = page.locator("#designer .square-texts");
  await buttonIn(page, "Fill with sums").click();
  await textOf(page.getByRole("dialog")).toContain("replaces the text on 1 square");
  await buttonIn(page, "Cancel").click();
  await textOf(texts).toBe("3: Mine");
  await buttonIn(page, "Fill with sums").click();
  await buttonIn(page, "Replace it").click();
  await expect.poll(() => texts.locator("li").count()).toBe(11);
});
