// What games, components and parameters are called, in the page's language.
import type { Component, Parameter } from "../engine/listing";
import type { Rules } from "../engine/types";
import { term } from "./words";

export const titleOf = ({ name = "standard" }: Rules): string => term("variant", name);

/** The engine drops a description once it is no longer true, and its translations go with it. */
export const aboutOf = ({ name = "", description = "" }: Rules): string =>
  description && term("about", name, description);

export const summaryOf = ({ name, summary }: Component): string => term("summary", name, summary);

export const helpOf = ({ help }: Parameter): string => help;
