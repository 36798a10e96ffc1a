// A form for any component, made from its parameters.
import type { JSX } from "preact";
import type { Parameter } from "../engine/listing";
import { isBySeat, isSet, listIn, seatNumbers, settingOf, withSetting } from "../engine/settings";
import type { Json, Table } from "../engine/types";
import { labelOf, playerName } from "../words/parameters";
import { helpOf } from "../words/titles";
import { say } from "../words/words";
import { Check } from "./controls";
import {
  type FieldProps,
  LinesField,
  ListField,
  NumberField,
  SeatsField,
  type Surroundings,
  TeamsField,
  TextField,
} from "./fields";
import { PatternField } from "./pattern-field";
import { type Findings, findingsAt, isAbout, noFindings, only, Remarks } from "./remarks";

interface Place {
  /** What the keys of `findings` start with here, such as "rule". */
  at: string;
  findings: Findings;
}

type Props = FieldProps & Place;

function TablesField({ parameter, name, value, set, at, ...rest }: Props): JSX.Element {
  const tables = listIn<Table>(value);
  return (
    <>
      {tables.map((table, index) => (
        <fieldset class="card">
          <legend>
            {name} {index + 1}
          </legend>
          <Parameters
            {...rest}
            at={`${at}.${index + 1}`}
            parameters={parameter.fields ?? []}
            table={table}
            set={(changed) => set(tables.with(index, changed))}
          />
          <button type="button" onClick={() => set(tables.toSpliced(index, 1))}>
            {say("remove")}
          </button>
        </fieldset>
      ))}
      {tables.length < parameter.max && (
        <button type="button" onClick={() => set([...tables, {}])}>
          {say("add")}
        </button>
      )}
    </>
  );
}

const controls: Record<Parameter["type"], (props: Props) => JSX.Element> = {
  boolean: ({ name, value, set }) => <Check label={name} value={value === true} set={set} />,
  integer: NumberField,
  real: NumberField,
  text: TextField,
  path: TextField,
  list: ListField,
  numbers: ListField,
  pattern: PatternField,
  lines: LinesField,
  seats: SeatsField,
  teams: TeamsField,
  tables: TablesField,
};

/** One value for all the players, or one for each. No line can be every player's. */
function ByPlayer(props: Props): JSX.Element {
  const { parameter, name, value, set, seats } = props;
  const Control = controls[parameter.type];
  const ofLines = parameter.type === "lines";
  const apart = isBySeat(parameter, value);
  const each = seatNumbers(seats).map((seat) => (apart ? (listIn<Json>(value)[seat - 1] ?? parameter.default) : value));
  return (
    <>
      {!apart && !ofLines && <Control {...props} />}
      {apart && (
        <div class="fields">
          {each.map((item, index) => (
            <div class="field">
              <span>{playerName(index + 1)}</span>
              <Control
                {...props}
                name={`${name}: ${playerName(index + 1)}`}
                value={item}
                set={(changed) => set(each.with(index, changed ?? parameter.default))}
              />
            </div>
          ))}
        </div>
      )}
      <Check
        label={say(ofLines ? "linesByPlayer" : "byPlayer")}
        value={apart}
        set={(on) => set(on ? each : ofLines ? [] : each[0])}
      />
    </>
  );
}

/** Less those that the fields of a list of tables show themselves. */
function ownFindings({ fields = [] }: Parameter, value: Json, { at, findings }: Place): Findings {
  const inner = listIn(value).flatMap((_, index) => fields.map(({ name }) => `${at}.${index + 1}.${name}`));
  return only(findingsAt(findings, at), (problem) => !inner.some((key) => isAbout(problem, key)));
}

export function Parameters({
  parameters,
  table,
  set,
  owner = "format",
  at = "match",
  findings = noFindings,
  ...surroundings
}: Omit<Surroundings, "owner"> &
  Partial<Place> & {
    owner?: string;
    parameters: Parameter[];
    table: Table;
    set: (table: Table) => void;
  }): JSX.Element {
  return (
    <div class="parameters">
      {parameters.map((parameter) => {
        const [name, value] = [labelOf(owner, parameter), settingOf(table, parameter)];
        const place = { at: `${at}.${parameter.name}`, findings };
        const Control = parameter.by_seat ? ByPlayer : controls[parameter.type];
        return (
          <fieldset
            key={parameter.name}
            class={isSet(table, parameter) ? `${parameter.type} in-use` : parameter.type}
            data-key={parameter.name}
          >
            <legend hidden={parameter.type === "boolean" && !parameter.by_seat}>{name}</legend>
            <Control
              {...surroundings}
              {...place}
              owner={owner}
              parameter={parameter}
              name={name}
              value={value}
              set={(changed) => set(withSetting(table, parameter, changed))}
            />
            <Remarks {...ownFindings(parameter, value, place)} />
            <small>{helpOf(parameter)}</small>
          </fieldset>
        );
      })}
    </div>
  );
}
