import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { update } from "../state/state";
import { say } from "../words/words";
import { settle } from "./echo";
import { Notice } from "./messages";

export const closeDialog = (): void => update({ dialog: undefined });

/** Open for as long as it is drawn. Its title takes the focus, so it is read from the top. */
export function Dialog({
  id,
  title,
  close = closeDialog,
  children,
}: {
  id: string;
  title: string;
  close?: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector("h2")?.focus();
    return () => {
      dialog?.close();
      settle();
    };
  }, []);
  return (
    <dialog id={id} ref={element} aria-labelledby={`${id}-title`} onCancel={close}>
      <div class="spread top">
        <h2 id={`${id}-title`} tabIndex={-1}>
          {title}
        </h2>
        <button class="close" aria-label={say("close")} onClick={close}>
          ×
        </button>
      </div>
      {id !== "question" && <Notice />}
      {children}
    </dialog>
  );
}
