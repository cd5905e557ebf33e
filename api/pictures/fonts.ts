import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const { resolve: packaged } = createRequire(import.meta.url);

/** None is the host's, so a picture is the same everywhere. */
export const TEXT_FONTS = [
  packaged("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"),
  packaged("@expo-google-fonts/noto-sans-devanagari/700Bold/NotoSansDevanagari_700Bold.ttf"),
] as const;
export const EMOJI_FONT = packaged("@expo-google-fonts/noto-emoji/700Bold/NotoEmoji_700Bold.ttf");

/** An operator's fonts, in the order of their names. */
export async function fontsIn(folder: string): Promise<string[]> {
  const files = filesIn(folder);
  const { isReadableFont } = await import("./shaping.ts");
  const broken = files.find((file) => !isReadableFont(file));
  if (broken)
    throw new Error(
      `FONTS_DIR holds ${JSON.stringify(broken)}, which cannot be read as a font. Replace it, or take it out.`,
    );
  return files;
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(ttf|otf|ttc)$/i.test(name))
      .sort()
      .map((name) => resolve(folder, name));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      `FONTS_DIR must be a folder of fonts, but ${JSON.stringify(folder)} cannot be read (${code}).`,
    );
  }
}
