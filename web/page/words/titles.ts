// What games, components and parameters are called, in the page's language.
import type { Component, Parameter } from "../engine/listing";
import type { Config, Rules } from "../engine/types";
import { state } from "../state/state";
import { translated } from "./words";

type Named = Rules & Pick<Config, "shipped">;

/** A shipped game need not carry its words: see config/titles.hpp. */
function wordsOf(game: Named): Pick<Rules, "title" | "description"> {
  const { name = "standard", title, translations, shipped } = game;
  const listed = title || translations ? undefined : state.listing?.variants.find((each) => each.name === name);
  const words = shipped ?? listed ?? game;
  const [, own] =
    Object.entries(words.translations ?? {}).find(([tag]) => tag.split("_")[0] === state.preferences.language) ?? [];
  return { title: own?.title ?? words.title ?? name, description: own?.description ?? words.description };
}

export const titleOf = (game: Named): string => wordsOf(game).title ?? "";

/** The engine drops a description once it is no longer true. */
export const aboutOf = (game: Named): string => (game.description && wordsOf(game).description) ?? "";

export const summaryOf = ({ summary }: Component): string => translated(summary);

export const helpOf = ({ help }: Parameter): string => translated(help);
