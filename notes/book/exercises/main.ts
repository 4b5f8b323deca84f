// Gives each <div data-exercise="NAME"> an editor. exercises.lua says what this book can do.
import { make } from "../live/dom";
import { Chapter, type Pieces } from "./chapter";

declare global {
  interface Window {
    downhillPieces?: Pieces;
  }
}

const code = (text: string) => make("code", {}, text);

function advice(cause: string, command: string): HTMLElement {
  const remedy = [" To check answers here, run ", code(command), " and open its address."];
  const other = [" Or download your file, and mark it in a handout with ", code("make check"), "."];
  return make("p", { className: "advice" }, cause, ...remedy, ...other);
}

function obstacleTo(checkable: boolean): HTMLElement | undefined {
  if (!checkable) return advice("This book was built without the compiler.", "make book serve");
  if (location.protocol !== "file:") return undefined;
  return advice("Opened as a file, this page can't load its compiler.", "make serve");
}

const { folder = "", checkable, solved } = document.currentScript?.dataset ?? {};
if (window.downhillPieces) {
  const chapter = new Chapter(window.downhillPieces, {
    folder,
    solved: solved !== undefined,
    obstacle: obstacleTo(checkable !== undefined),
  });
  for (const card of chapter.cards)
    document.querySelector(`[data-exercise="${card.piece.name}"] > details`)?.before(card.element);
}
