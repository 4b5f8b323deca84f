// What scripts add to the menu and the bar. The book can be read without them.
import { followReading } from "./menu";
import { showProgress } from "./progress";
import { offerSearch } from "./search-box";

const menu = document.getElementById("book-menu");
const form = document.querySelector<HTMLFormElement>("form.search");
if (menu) followReading(menu);
if (form) offerSearch(form);
showProgress();
