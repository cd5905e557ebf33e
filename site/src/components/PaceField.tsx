import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language.ts";
import { MAX_TURN_SECONDS } from "./pace.ts";

/** A wrong number is named, and the figures go back to the one from before it was typed. */
export function PaceField({ value, onChange }: { value: number; onChange(seconds: number): void }) {
  const box = useRef<HTMLInputElement>(null);
  const before = useRef(value);
  const [isWrong, setIsWrong] = useState(false);
  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = String(value);
  }, [value]);
  return (
    <label>
      {t("common.secondsATurn")}
      <input
        ref={box}
        type="number"
        required
        min={1}
        max={MAX_TURN_SECONDS}
        aria-invalid={isWrong}
        onFocus={() => {
          before.current = value;
        }}
        onInput={({ currentTarget: { validity, valueAsNumber } }) => {
          setIsWrong(!validity.valid);
          onChange(validity.valid ? valueAsNumber : before.current);
        }}
      />
      {isWrong && (
        <span role="alert">{t("common.wholeNumber", { min: 1, max: MAX_TURN_SECONDS })}</span>
      )}
    </label>
  );
}
