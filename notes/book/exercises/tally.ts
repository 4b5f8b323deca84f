// What a Run came to, in words.
import { make } from "../live/dom";
import type { Tally } from "./claims";

const MOST_LISTED = 5;

function failureItem({ statement, shownAt }: Tally["failures"][number]): HTMLElement {
  const onclick = (event: Event) => {
    event.preventDefault();
    shownAt?.scrollIntoView({ block: "center" });
  };
  const place = shownAt ? [" ", make("a", { href: "#", onclick }, "See it")] : [];
  return make("li", {}, statement, ...place);
}

/** Experiments that stopped with the same words are listed together. */
function stoppages({ unfinished }: Tally): HTMLElement[] {
  const reasonOf = (errors: string) => errors.replace(/ Left to write:.*/s, "");
  return [...new Set(unfinished.map(({ errors }) => reasonOf(errors)))].map((reason) => {
    const names = unfinished.filter(({ errors }) => reasonOf(errors) === reason).map((e) => e.name);
    return make("p", { className: "unfinished" }, `Not finished: ${names.join(", ")}. ${reason}`);
  });
}

export function describeTally(tally: Tally, standIns: string[]): HTMLElement[] {
  const { claims, failures } = tally;
  const held = make("b", {}, `${claims - failures.length} of ${claims} claims hold.`);
  const borrowed = standIns.length ? ` The book's code stands in for ${standIns.join(", ")}.` : "";
  const items = failures.slice(0, MOST_LISTED).map(failureItem);
  if (failures.length > MOST_LISTED)
    items.push(make("li", {}, `And ${failures.length - MOST_LISTED} more.`));
  return [
    make("p", {}, "The page's figures and output are now yours. ", held, borrowed),
    make("p", { hidden: items.length === 0 }, "With your code, these fail:"),
    make("ul", { className: "failures", hidden: items.length === 0 }, ...items),
    ...stoppages(tally),
  ];
}
