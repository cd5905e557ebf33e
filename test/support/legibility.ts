/** Runs in a page. Text that is too faint against its ground. axe passes over text of the ground's own colour. */
export function faintTexts(isPaper) {
  const pixel = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  function luminanceOf(layers) {
    for (const colour of ["#fff", ...layers])
      Object.assign(pixel, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map(
      (part) => (part / 255) ** 2.2,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  function groundOf(element) {
    if (!element) return [];
    const { backgroundColor, printColorAdjust } = getComputedStyle(element);
    const isPainted = !isPaper || printColorAdjust === "exact";
    return [...groundOf(element.parentElement), ...(isPainted ? [backgroundColor] : [])];
  }
  const hasWords = ({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...document.querySelectorAll("body *:not(svg *, .swagger-ui *)")]
    .filter(
      (element) =>
        hasWords(element) &&
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    )
    .filter((element) => {
      const ground = groundOf(element);
      const ratio = luminanceOf([...ground, getComputedStyle(element).color]) / luminanceOf(ground);
      return Math.max(ratio, 1 / ratio) < 3;
    })
    .slice(0, 3)
    .map((element) => element.outerHTML.slice(0, 120));
}

/** Runs in a page. The chosen words that do not fit their menu. */
export function cutOffChoices() {
  const ARROW_AND_PADDING = 36;
  const ruler = document.createElement("canvas").getContext("2d");
  return [...document.querySelectorAll("main select")]
    .filter((menu) => {
      ruler.font = getComputedStyle(menu).font;
      const { width } = ruler.measureText(menu.selectedOptions[0]?.text ?? "");
      return menu.checkVisibility() && width > menu.clientWidth - ARROW_AND_PADDING;
    })
    .map((menu) => menu.selectedOptions[0].text);
}
