// The names that were read from a list, with a tick for each column and each row.
import type { JSX } from "preact";
import type { ClassList, Pasted } from "../engine/events";
import { toggled } from "../engine/games";
import { say } from "../words/words";
import { countOf, editList } from "./draft";

type Row = ClassList["rows"][0];

const isTaken = ({ fate }: Row): boolean => fate === "player" || fate === "twin" || fate === "faulty";

export function Preview({ list, preview }: { list: Pasted; preview: ClassList }): JSX.Element {
  const { rows, headings, columns, doubtful } = preview;
  const shown = headings.length > 1 ? headings : [];
  const columnName = (column: number): string => headings[column] || say("column", { number: column + 1 });
  const setRow = ({ line }: Row, wanted: boolean): void => {
    const [skipped, kept] = [list.skipped, list.kept].map((lines) => lines.filter((each) => each !== line));
    editList(wanted ? { skipped, kept: [...kept, line] } : { kept, skipped: [...skipped, line] });
  };
  return (
    <>
      <p id="list-count" role="status">
        <b>{say("namesRead", { count: countOf(preview) })}</b>{" "}
        {doubtful.length > 0 && say("doubtfulColumn", { name: columnName(doubtful[0]) })}
      </p>
      <div id="preview" role="group" tabIndex={0} aria-label={say("preview")}>
        <table>
          <thead>
            <tr>
              <th>{say("plays")}</th>
              <th>{say("name")}</th>
              {shown.map((_, column) => (
                <th>
                  <label class="inline">
                    <input
                      type="checkbox"
                      checked={columns.includes(column)}
                      disabled={columns.length === 1 && columns[0] === column}
                      onChange={() => editList({ columns: toggled(columns, column) })}
                    />
                    {columnName(column)}
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.line} data-fate={row.fate}>
                <td>
                  <input
                    type="checkbox"
                    aria-label={`${say("plays")}: ${row.name || row.cells.join(" ")}`}
                    checked={isTaken(row)}
                    disabled={row.fate === "repeat"}
                    onChange={(event) => setRow(row, event.currentTarget.checked)}
                  />
                </td>
                <th>
                  <span>{row.name || "–"}</span> {row.fate !== "player" && <small>{say(`fate.${row.fate}`)}</small>}
                </th>
                {shown.map((_, column) => (
                  <td class={columns.includes(column) ? "" : "soft"}>{row.cells[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
