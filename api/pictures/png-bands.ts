/*
 * A PNG kept as bands of rows that are compressed apart, so that drawing a pawn on it redoes only the
 * bands that the pawn touches. An image library would go through every pixel for every move.
 */
import { constants, crc32, deflateRawSync, inflateRawSync } from "node:zlib";

const BAND_ROWS = 32;
const ADLER_BASE = 65_521;
/** Flushed and not finished, so that the bands join into one stream. */
const JOINABLE = { finishFlush: constants.Z_SYNC_FLUSH, level: 4 };
const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const ZLIB_HEADER = Buffer.of(0x78, 0x9c);
const LAST_BLOCK = Buffer.of(0x03, 0x00);

/** Red, green, blue and alpha, row by row, with the colours multiplied by the alpha. */
export interface Pixels {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export interface Patch extends Pixels {
  left: number;
  top: number;
}

interface Band {
  deflated: Uint8Array;
  /** Of its rows: their length, and Adler-32's two sums, begun at 0. */
  length: number;
  sum: number;
  sumOfSums: number;
}

export interface BandedPng {
  width: number;
  height: number;
  bands: Band[];
}

/** Drawing takes eight bytes a pixel, so such a picture needs 16 to 34 MB. */
export const isLarge = ({ width, height }: { width: number; height: number }) =>
  width * height > 2_000_000;

/** Each row begins with a byte that names its filter. 0 is none, which suits flat colours. */
const rowLength = (width: number) => 1 + 4 * width;

export function toBands({ width, height, pixels }: Pixels): BandedPng {
  unmultiply(pixels);
  const bands: Band[] = [];
  const space = Buffer.alloc(BAND_ROWS * rowLength(width));
  for (let top = 0; top < height; top += BAND_ROWS) {
    const rows = Math.min(BAND_ROWS, height - top);
    for (let row = 0; row < rows; row++) {
      const start = (top + row) * 4 * width;
      space.set(pixels.subarray(start, start + 4 * width), row * rowLength(width) + 1);
    }
    bands.push(bandOf(space.subarray(0, rows * rowLength(width))));
  }
  return { width, height, bands };
}

function unmultiply(pixels: Uint8Array): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      pixels[channel] = ((pixels[channel] ?? 0) * 255) / alpha;
  }
}

export function encodePng({ width, height, bands }: BandedPng, patches: Patch[]): Uint8Array {
  const drawn = bands.map((band, index) => {
    const top = index * BAND_ROWS;
    const here = patches.filter((at) => at.top < top + BAND_ROWS && at.top + at.height > top);
    if (here.length === 0) return band;
    const rows = inflateRawSync(band.deflated, { ...JOINABLE, chunkSize: band.length + 64 });
    for (const patch of here) paint(rows, top, width, patch);
    return bandOf(rows);
  });
  const deflated = drawn.map((band) => band.deflated);
  const EIGHT_BIT_RGBA = Buffer.of(8, 6, 0, 0, 0);
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", [word(width), word(height), EIGHT_BIT_RGBA]),
    ...chunk("IDAT", [ZLIB_HEADER, ...deflated, LAST_BLOCK, word(adler32(drawn))]),
    ...chunk("IEND", []),
  ]);
}

/** Lays a patch over the rows from `top` down. */
function paint(rows: Uint8Array, top: number, width: number, patch: Patch): void {
  const { pixels } = patch;
  const bottom = Math.min(top + rows.length / rowLength(width), patch.top + patch.height);
  for (let y = Math.max(top, patch.top); y < bottom; y++) {
    let to = (y - top) * rowLength(width) + 1 + 4 * patch.left;
    let from = (y - patch.top) * 4 * patch.width;
    for (let x = 0; x < patch.width; x++, from += 4, to += 4) {
      const alpha = pixels[from + 3] ?? 0;
      const showing = ((rows[to + 3] ?? 0) * (255 - alpha)) / 255;
      if (alpha === 0) continue;
      for (let channel = 0; channel < 3; channel++) {
        const mixed = (pixels[from + channel] ?? 0) * 255 + (rows[to + channel] ?? 0) * showing;
        rows[to + channel] = mixed / (alpha + showing) + 0.5;
      }
      rows[to + 3] = alpha + showing + 0.5;
    }
  }
}

function bandOf(rows: Uint8Array): Band {
  let sum = 0;
  let sumOfSums = 0;
  for (let index = 0; index < rows.length; index++) {
    sum += rows[index] ?? 0;
    sumOfSums += sum;
  }
  // A copy, since zlib's result is a view of a larger buffer, which would be kept and sent with it.
  const deflated = new Uint8Array(deflateRawSync(rows, JOINABLE));
  return { deflated, length: rows.length, sum, sumOfSums };
}

function adler32(bands: Band[]): number {
  let low = 1;
  let high = 0;
  for (const { length, sum, sumOfSums } of bands) {
    high = (high + low * length + sumOfSums) % ADLER_BASE;
    low = (low + sum) % ADLER_BASE;
  }
  return high * 0x10000 + low;
}

function chunk(type: string, parts: Uint8Array[]): Uint8Array[] {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return [word(body.length - type.length), body, word(crc32(body))];
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
