import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  id?: string;
  class?: string;
  summary: string;
  children: ComponentChildren;
}

/** Its content has to be fetched, so it is there only while it is open. */
export function OnDemand({ summary, children, ...attributes }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details {...attributes} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
