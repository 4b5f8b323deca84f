// Gives each <div data-exercise="NAME"> an editor. exercises.lua says what this book can do.
import { make } from "../live/dom";
import { Chapter, type Pieces } from "./chapter";

declare global {
  interface Window {
    downhillPieces?: Pieces;
  }
}

const code = (text: string) => make("code", {}, text);

function obstacleTo(checkable: boolean): (Node | string)[] | undefined {
  const meanwhile = " Or download your file, and mark it in a handout with ";
  const rest = [meanwhile, code("make check"), "."];
  if (!checkable)
    return [
      "This copy of the book was built without the compiler. To check answers here, run ",
      ...[code("make book serve"), ".", ...rest],
    ];
  if (location.protocol !== "file:") return undefined;
  return [
    "Opened as a file, this page can't load its compiler. To check answers here, run ",
    ...[code("make serve"), " and open the address that it prints.", ...rest],
  ];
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
