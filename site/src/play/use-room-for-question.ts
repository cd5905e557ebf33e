import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const MARGINS_PX = 24;

/** Fits the board above the question, in whatever part of the screen a keyboard leaves. */
export function useRoomForQuestion(
  isAsking: boolean,
  stage: RefObject<HTMLElement>,
  side: RefObject<HTMLElement>,
): void {
  useLayoutEffect(() => {
    const card = side.current?.firstElementChild;
    if (!isAsking || !card) return;
    function fit() {
      const visible = visualViewport?.height ?? innerHeight;
      const left = visible - (card?.clientHeight ?? 0) - MARGINS_PX;
      stage.current?.style.setProperty("--for-board", `${left}px`);
      stage.current?.scrollIntoView({ block: "nearest" });
      card?.scrollIntoView({ block: "nearest" });
    }
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(card);
    visualViewport?.addEventListener("resize", fit);
    return () => {
      observer.disconnect();
      visualViewport?.removeEventListener("resize", fit);
    };
  }, [isAsking]);
}
