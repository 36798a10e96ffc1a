// Which of the class's pages is shown, and its dialogs.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Listing } from "../engine/listing";
import { state } from "../state/state";
import { Desk } from "./desk";
import { EventList } from "./event-list";
import { NewEvent } from "./new-event";
import { Players } from "./players";
import { Projector } from "./projector";
import { ResultDialog } from "./result-dialog";
import { Settings } from "./settings";
import { Slips } from "./slips";

export function ClassScreen({ listing }: { listing: Listing }): JSX.Element {
  const { page, open, at } = state.classroom;
  // The button that led here is gone, and a keyboard would be left nowhere.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector<HTMLElement>('main :is(h1, h2)[tabindex="-1"]')?.focus();
  }, [page, open?.view.phases.length]);
  if (!page) return <main />;
  if (page === "new") return <NewEvent listing={listing} />;
  if (page === "events" || !open) return <EventList />;
  const { view } = open;
  const stage = Math.min(view.stages.length - 1, state.classroom.stage ?? Infinity);
  if (page === "projector" && stage >= 0) return <Projector view={view} stage={stage} />;
  if (page === "print" && stage >= 0) return <Slips view={view} stage={stage} />;
  return (
    <>
      <Desk key={open.id} listing={listing} open={open} stage={stage} />
      {state.dialog === "players" && <Players view={view} />}
      {state.dialog === "settings" && <Settings listing={listing} open={open} />}
      {state.dialog === "result" && at && <ResultDialog view={view} at={at} />}
    </>
  );
}
