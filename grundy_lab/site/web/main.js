// Setting a page to work.

import { mountBox } from "./box.js";
import { boxesOf, course } from "./course.js";
import { migrateStore } from "./migration.js";
import { mountSeed } from "./seed.js";
import { mountWork, showProgress } from "./work.js";

migrateStore();
const foot = document.querySelector("[data-page]");
const thisPage = course.pages.find((page) => page.name === foot?.getAttribute("data-page"));
if (thisPage) {
  const boxes = boxesOf(thisPage);
  document
    .querySelectorAll("[data-exercise]")
    .forEach((host, i) => mountBox(host, thisPage, boxes[i]));
  document.querySelectorAll("[data-seed]").forEach((host) => mountSeed(host, thisPage));
}
if (foot) mountWork(foot);
showProgress(thisPage);
for (const figure of document.querySelectorAll(".grundy-enlarges"))
  figure.addEventListener("click", () => figure.classList.toggle("grundy-large"));

// On paper, every fold is open.
addEventListener("beforeprint", () => {
  for (const fold of [...document.querySelectorAll("details")].filter((each) => !each.open)) {
    fold.open = true;
    addEventListener("afterprint", () => (fold.open = false), { once: true });
  }
});
