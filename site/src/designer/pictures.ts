import { boardSvg, type Picture } from "../../../api/drawing/board-svg.ts";
import { t } from "../language.ts";

export const svgOf = (picture: Picture) =>
  new Blob([boardSvg(picture, t)], { type: "image/svg+xml" });

/** Drawn here, so that it needs no saving and has this device's fonts for every script. */
export async function pngOf(picture: Picture): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf({ ...picture, width: 2048 }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The picture is too large.")))),
  );
}
