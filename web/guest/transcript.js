// A finished game as a file that Turncoat opens. See "Transcripts" in docs/formats.md.

/** @import { Table } from "./types.js" */
import { el } from "./dom.js";
import { nameOf } from "./phrases.js";
import { rows, startOf } from "./rules.js";

const MARKS = { black: "X", white: "O", empty: "-" };

/** A transcript has no quoting, so a name that could be read as anything else is left out. */
function nameLine(/** @type {string} */ label, /** @type {string} */ name) {
  const isPlain = /^\p{L}[\p{L}\p{M}\d .'’-]*$/u.test(name);
  return isPlain && !/\b([a-p] ?\d|(pass|pa|ps|resign\w*)\b)/i.test(name.normalize("NFKC")) && `${label}: ${name}`;
}

/** @param {Table} table */
function transcript(table) {
  const { offer, moves, result } = table.game.room;
  const { size, first, stock, goal } = offer.rules;
  const terms = [`${size}x${size}`, `${first} first`, stock && `stock ${stock}`, goal === "fewest" && "fewest wins"];
  const start = startOf(offer);
  const board = rows(size).flatMap((row) => row.map((square) => MARKS[start.get(square) ?? "empty"]));
  const how = Object.keys(result?.early_end ?? {}).includes("out-of-time") ? "T" : "R";
  const lines = [
    `Rules: ${terms.filter(Boolean).join(", ")}.`,
    nameLine("Black", nameOf(table, "black")),
    nameLine("White", nameOf(table, "white")),
    result?.early_end && `Result: ${result.winner ? `${result.winner === "black" ? "B" : "W"}+${how}` : "draw"}`,
    (offer.handicap || !moves.length) && `${board.join("")} ${MARKS[first]}`,
    moves.join(""),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** @param {Table} table */
export function saveTranscript(table) {
  const { id, round } = table.game.room;
  const href = URL.createObjectURL(new Blob([transcript(table)], { type: "text/plain" }));
  // Only the start of the id, since the whole is the key to a private room.
  el("a", { href, download: `turncoat-${id.slice(0, 4)}-${round + 1}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
