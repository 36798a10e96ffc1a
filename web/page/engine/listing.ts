// The games and components that the engine has.
import type { Json } from "./types";

export interface Parameter {
  name: string;
  help: string;
  type:
    | "boolean"
    | "integer"
    | "real"
    | "text"
    | "list"
    | "pattern"
    | "path"
    | "seats"
    | "lines"
    | "tables"
    | "numbers"
    | "teams";
  /** Null if it may be left out. */
  default: Json;
  min: number;
  max: number;
  choices: string[];
  by_seat: boolean;
  or_number: boolean;
  fields?: Parameter[];
}

export interface Component {
  name: string;
  kind: string;
  summary: string;
  dots: [number, number];
  seats: [number, number];
  parameters: Parameter[];
}

export interface Listing {
  variants: { name: string; group: string }[];
  components: Component[];
  colours: string[];
  /** The lines of some named patterns. */
  patterns: Record<string, string[]>;
  /** The formats that have stages. */
  staged: string[];
}
