import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const MARGINS_PX = 32;

/** Fits the board above a card, in whatever part of the screen a keyboard leaves. */
export function useRoomForQuestion(card: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const panel = card.current?.closest(".turn");
    const stage = panel?.closest(".play")?.querySelector<HTMLElement>(".stage");
    if (!panel || !stage) return;
    const fit = () => {
      const left = (visualViewport?.height ?? innerHeight) - panel.clientHeight - MARGINS_PX;
      stage.style.setProperty("--for-board", `${left}px`);
      stage.scrollIntoView({ block: "nearest" });
      panel.scrollIntoView({ block: "nearest" });
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(panel);
    visualViewport?.addEventListener("resize", fit);
    return () => {
      observer.disconnect();
      visualViewport?.removeEventListener("resize", fit);
    };
  }, []);
}
