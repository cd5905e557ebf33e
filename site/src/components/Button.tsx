import type { ButtonHTMLAttributes } from "preact";
import { useRef } from "preact/hooks";

/** Runs a press, unless the last one is still being answered. So a double tap does a thing once. */
export function useOneAtATime(): (press: () => unknown) => Promise<void> {
  const isBusy = useRef(false);
  return async (press) => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await press();
    } finally {
      isBusy.current = false;
    }
  };
}

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  onClick(event: MouseEvent): unknown;
}

export function Button({ onClick, ...attributes }: Props) {
  const run = useOneAtATime();
  return <button type="button" {...attributes} onClick={(event) => run(() => onClick(event))} />;
}
