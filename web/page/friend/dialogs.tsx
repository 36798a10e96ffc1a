// Inviting a friend, sending a move, and taking in the answer.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { upTo } from "../engine/games";
import { Check, Field, Input, Select } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import type { Friend } from "../play/kept";
import { markSent } from "../play/match";
import { GameList, offTheBoard } from "../play/recent-dialog";
import { followPasted } from "../share/follow";
import { Copyable, Link } from "../share/handout";
import { isServed, pageAddress } from "../share/link";
import { attempt } from "../state/actions";
import { type Match, type State, state } from "../state/state";
import { seatName } from "../words/sentences";
import { titleOf } from "../words/titles";
import { say } from "../words/words";
import { codeOf, moveMark } from "./code";
import { allHaveJoined, invite, messageOf } from "./friend";

const submitting = (act: () => Promise<void>) => (event: Event) => {
  event.preventDefault();
  attempt(act());
};

function PasteForm(): JSX.Element {
  const [text, setText] = useState("");
  return (
    <form class="spread end" onSubmit={submitting(() => followPasted(text))}>
      <Field label={say("friendsCode")}>
        <input
          id="pasted"
          value={text}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="characters"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <button id="open-pasted" disabled={text.trim() === ""}>
        {say("openCode")}
      </button>
    </form>
  );
}

export function PasteDialog(): JSX.Element {
  return (
    <Dialog id="paste" title={say("pasteCode")}>
      <PasteForm />
    </Dialog>
  );
}

function lastOwnName(): string {
  const friend = [state.match, ...state.recent].find((game) => game?.friend)?.friend;
  return friend?.invitation.names[friend.seat] ?? "";
}

function InviteForm({ match }: { match: Match }): JSX.Element {
  const { config } = match.game;
  const count = config.board.seats;
  /** The own name first. */
  const [typed, setTyped] = useState([lastOwnName()]);
  const [starter, setStarter] = useState(0);
  const names = upTo(count).map((index) => typed[index]?.trim() ?? "");
  const friendAt = (index: number): string => (count > 2 ? say("friendNumber", { number: index }) : say("yourFriend"));
  const begin = (): Promise<void> =>
    invite(match, [...names.slice(starter), ...names.slice(0, starter)], (count - starter) % count);
  return (
    <form class="stack" onSubmit={submitting(begin)}>
      <p class="soft">{say("friendsGame", { title: titleOf(config) })}</p>
      <div class="fields">
        {names.map((_, index) => {
          const label = index === 0 ? say("yourName") : friendAt(index);
          return (
            <Field label={label}>
              <Input
                class="name"
                label={label}
                placeholder={say("name")}
                maxLength={32}
                value={typed[index] ?? ""}
                set={(name) => setTyped(Object.assign([...typed], { [index]: name }))}
              />
            </Field>
          );
        })}
        <Field label={say("movesFirst")}>
          <Select
            id="moves-first"
            label={say("movesFirst")}
            value={String(starter)}
            options={names.map((name, index) => [String(index), index === 0 ? say("you") : name || friendAt(index)])}
            set={(index) => setStarter(Number(index))}
          />
        </Field>
        <button id="invite" class="primary">
          {say("start")}
        </button>
      </div>
    </form>
  );
}

export function FriendDialog({ match }: { match: Match }): JSX.Element {
  const running = offTheBoard().filter(({ friend, finished }) => friend && (!finished || friend.unsent));
  return (
    <Dialog id="friend" title={say("playFriend")}>
      <p>{say(isServed() ? "friendHelp" : "friendHelpFromFile")}</p>
      <InviteForm match={match} />
      <hr />
      <PasteForm />
      {running.length > 0 && <h3>{say("gamesByLink")}</h3>}
      <GameList games={running} />
    </Dialog>
  );
}

export function SendDialog({ match, friend }: { match: Match; friend: Friend }): JSX.Element {
  const { mover, seats } = match.round;
  const [whole, setWhole] = useState(false);
  const [code, setCode] = useState("");
  // A link may open in a browser that has never seen the game, so only a code is ever cut short.
  const mayBeBrief = !isServed() && allHaveJoined(match, friend.seat);
  useEffect(() => {
    const message = messageOf(match, friend);
    attempt(codeOf(mayBeBrief && !whole ? { ...message, invitation: undefined } : message).then(setCode));
  }, [match.round, whole]);
  useEffect(markSent, []);
  const receiver = mover ?? (seats.length === 2 ? 1 - friend.seat : undefined);
  return (
    <Dialog
      id="send"
      title={receiver === undefined ? say("sendToAll") : say("sendTo", { name: seatName(match, receiver) })}
    >
      <p class="soft">{say(isServed() ? "sendLinkHelp" : "sendCodeHelp")}</p>
      {code && (isServed() ? <Link link={pageAddress() + moveMark + code} /> : <Copyable kind="code" text={code} />)}
      {mayBeBrief && <Check id="whole-code" label={say("wholeCode")} value={whole} set={setWhole} />}
      {!isServed() && mover !== null && <PasteForm />}
    </Dialog>
  );
}

export function JoinDialog({ scene, seats, answer }: NonNullable<State["joining"]>): JSX.Element {
  return (
    <Dialog id="join" title={say("whoAreYou")} close={() => answer()}>
      <div class="choices">
        {seats.map((seat) => (
          <button class={seat === scene.round.mover ? "primary" : ""} onClick={() => answer(seat)}>
            {seat === scene.round.mover ? say("turnOf", { name: seatName(scene, seat) }) : seatName(scene, seat)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
