// The strategies' tabs, in groups. On a narrow screen only one group is open at a time.
import { find, html, keepInView, setText } from "./dom.js";
import { say, tabName } from "./messages.js";
import { GROUPS, offeredTabs, showTab, state } from "./state.js";

/** So few tabs fit any screen. */
const FEW_TABS = 3;

const tabBar = find("#tabs", HTMLElement);
const tabGroups = [...GROUPS].map(([group, names]) => {
  const opener = html("button", { type: "button", class: "opener", "data-group": group });
  opener.onclick = () => showTab(names.find((name) => name === state.strategy) ?? names.filter((name) => offeredTabs().includes(name))[0]);
  const tabs = names.map((name) => {
    const tab = html("button", { type: "button", "data-view": name });
    tab.onclick = () => showTab(name);
    return tab;
  });
  const members = html("div", { class: "members", role: "group" }, ...tabs);
  const folds = names.length > 1 && [...GROUPS.values()].flat().length > FEW_TABS;
  tabBar.append(html("div", { class: folds ? "group folds" : "group" }, opener, members));
  return { group, names, opener, members, tabs };
});

/** Scrolling lays the page out, which is too slow to do for every frame. */
let scrolledTo = "";

export function renderTabs() {
  for (const { group, names, opener, members, tabs } of tabGroups) {
    setText(opener, say(`group.${group}`));
    opener.setAttribute("aria-expanded", String(names.includes(state.strategy)));
    members.setAttribute("aria-label", say(`group.${group}`));
    tabs.forEach((tab, at) => {
      setText(tab, tabName(names[at]));
      tab.hidden = !offeredTabs().includes(names[at]);
      tab.setAttribute("aria-current", names[at] === state.strategy ? "page" : "false");
      tab.classList.toggle("absent", state.lesson.chapters.some(({ name, absence }) => name === names[at] && absence));
    });
    if (state.strategy !== scrolledTo) for (const box of [members, tabBar]) keepInView(box, tabs[names.indexOf(state.strategy)]);
  }
  scrolledTo = state.strategy;
}
