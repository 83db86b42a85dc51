"use strict";
// The bot's text only ever reaches the page as text nodes, never as markup.

const PAGE_SIZE = 100;
const SOURCES = {
  All: () => true,
  Generated: (row) => !row.fallback,
  Fallbacks: (row) => row.fallback,
  Examples: (row) => row.example,
};

const byId = (id) => document.getElementById(id);
const fold = (text) => text.toLowerCase().replace(/\s+/g, " ");
const textOf = (pieces) => pieces.map(([text]) => text).join("");
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const data = JSON.parse(byId("data").textContent);
const rows = data.groups.flatMap((group) =>
  group.rows.map((row) => {
    const texts = row.wordings.map((pieces) => fold(textOf(pieces)));
    return { ...row, group, texts, searchable: [fold(row.act), ...texts].join("\n") };
  }),
);
const slots = [...new Set(rows.flatMap((row) => row.facts.map((fact) => fact.slot)))];
const filter = { group: null, source: "All", slots: new Set(), shown: PAGE_SIZE };
// Each change is its lines of YAML, under the act or phrase that it is about.
const changes = { examples: new Map(), ban: new Map() };
const uncopied = new Set();

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function coloured(node, slot) {
  // Steps of the golden angle keep any number of hues apart.
  node.style.setProperty("--hue", (215 + slots.indexOf(slot) * 137.5) % 360);
  return node;
}

// Browsing

const toggles = [];

function toggle(isOn, choose, ...label) {
  const button = element("button", { onclick: () => { choose(); refilter(); } }, ...label);
  toggles.push(() => button.setAttribute("aria-pressed", isOn()));
  return button;
}

function groupToggle(name, group) {
  const own = group ? group.rows : rows;
  const fallbacks = own.filter(SOURCES.Fallbacks).length;
  return toggle(
    () => filter.group === group,
    () => (filter.group = group),
    element("span", {}, name),
    fallbacks ? element("span", { className: "badge warn", title: counted(fallbacks, "fallback") }, fallbacks) : "",
    element("span", { className: "quiet" }, own.length),
  );
}

function slotToggle(slot) {
  const button = toggle(() => filter.slots.has(slot), () => filter.slots.delete(slot) || filter.slots.add(slot), slot);
  button.className = "chip";
  return coloured(button, slot);
}

function wordingItem(row, pieces) {
  const wording = element(
    "span",
    { className: "wording", lang: data.language.replace("_", "-"), dir: "auto" },
    ...pieces.map(([text, slot]) => (slot ? coloured(element("mark", { title: slot }, text), slot) : text)),
  );
  const selected = () => (wording.contains(getSelection().anchorNode) ? getSelection().toString() : "");
  return element(
    "li",
    {},
    wording,
    element("button", { onclick: () => correct(row, textOf(pieces)) }, "Correct"),
    element("button", { onclick: () => ban(row, selected() || textOf(pieces)) }, "Ban a phrase"),
  );
}

function card(row) {
  const facts = row.facts.map(({ slot, value }) =>
    coloured(element("span", { className: "chip" }, `${slot} `, element("b", { dir: "auto" }, value)), slot),
  );
  return element(
    "article",
    { className: row.fallback ? "fallback" : "" },
    element(
      "div",
      { className: "chips" },
      ...(facts.length ? facts : [element("code", {}, row.act)]),
      row.example ? element("span", { className: "badge" }, "example") : "",
      row.fallback ? element("span", { className: "badge warn" }, "fallback") : "",
    ),
    element("ol", {}, ...row.wordings.map((pieces) => wordingItem(row, pieces))),
    row.reason ? element("p", { className: "quiet warn" }, row.reason) : "",
  );
}

function heading({ name, sampled }) {
  return element("h2", {}, name, sampled && element("span", { className: "quiet" }, `${sampled} combinations, sampled`));
}

function draw() {
  const words = fold(byId("search").value).split(" ");
  const found = rows.filter(
    (row) =>
      (!filter.group || row.group === filter.group) &&
      SOURCES[filter.source](row) &&
      [...filter.slots].every((slot) => row.facts.some((fact) => fact.slot === slot)) &&
      words.every((word) => row.searchable.includes(word)),
  );
  byId("rows").replaceChildren(
    ...found
      .slice(0, filter.shown)
      .flatMap((row, at) => (row.group === found[at - 1]?.group ? [card(row)] : [heading(row.group), card(row)])),
  );
  byId("more").hidden = found.length <= filter.shown;
  byId("summary").textContent = found.length
    ? `${counted(found.length, "combination")}, ${counted(found.filter(SOURCES.Fallbacks).length, "fallback")}`
    : "Nothing matches. Clear the search or a filter.";
  toggles.forEach((update) => update());
}

function refilter() {
  filter.shown = PAGE_SIZE;
  draw();
  scrollTo(0, 0);
}

// Correcting and banning

// YAML reads JSON strings, but takes a few characters only when they are escaped.
const quoted = (text) =>
  JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufffe\uffff]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
// An act is full of double quotes, and reads better bare wherever YAML allows that.
const bareIfSafe = (text) => (/^\p{L}/u.test(text) && !/: | #|\p{C}|[^\S ]/u.test(text) ? text : quoted(text));

function edit({ title, help, text, section, key, entry, check }) {
  const field = byId("editor-text");
  byId("editor-title").textContent = title;
  byId("editor-help").textContent = help;
  field.value = text;
  field.oninput = () => {
    const typed = field.value.trim();
    const { warning, note } = typed ? check(typed) : {};
    Object.assign(byId("editor-note"), { textContent: warning || note || "", className: warning ? "warn" : "quiet" });
    byId("editor-entry").textContent = (section === "ban" ? "ban:\n" : "") + entry(typed);
    byId("editor-keep").disabled = !typed;
    byId("editor-keep").onclick = () => {
      changes[section].set(key(typed), entry(typed));
      uncopied.add(section);
      drawChanges();
    };
  };
  field.oninput();
  byId("editor").showModal();
}

function correct(row, text) {
  edit({
    title: "Correct this wording",
    help: `Write it as the bot should say it, with every fact. ${
      row.example ? "Paste it in place of your example for this act." : "It becomes one of your examples."
    }`,
    text,
    section: "examples",
    key: () => row.act,
    entry: (typed) => `- act: ${bareIfSafe(row.act)}\n  text: ${quoted(typed)}`,
    check(typed) {
      const missing = row.facts.flatMap((fact) => fact.copied).filter((value) => !fold(typed).includes(fold(value)));
      return { warning: missing.length ? `The sentence lacks ${missing.join(", ")}.` : "" };
    },
  });
}

function ban(row, text) {
  edit({
    title: "Ban a phrase",
    help: "Keep only the words that the bot must never say. Selecting them before you click does the same.",
    text,
    section: "ban",
    key: fold,
    entry: (typed) => `- ${quoted(typed)}`,
    check(typed) {
      const value = row.facts.flatMap((fact) => fact.copied).find((each) => fold(typed).includes(fold(each)));
      const count = rows.flatMap((each) => each.texts).filter((each) => each.includes(fold(typed))).length;
      return {
        warning: value && `Leave out ${value}: it is only a sample value.`,
        note: `Found in ${counted(count, "wording")} on this page.`,
      };
    },
  });
}

function drawChanges() {
  for (const [section, entries] of Object.entries(changes)) {
    const box = byId(`${section}-changes`);
    const list = box.querySelector("div");
    const copy = box.querySelector(".copy");
    const lead = section === "ban" ? ["ban:"] : [];
    const line = (text, ...more) => element("div", { className: "entry" }, element("pre", {}, text), ...more);
    const remove = (key) => element("button", { type: "button", onclick: () => { entries.delete(key); drawChanges(); } }, "Remove");
    box.hidden = !entries.size;
    list.replaceChildren(...lead.map((text) => line(text)), ...[...entries].map(([key, text]) => line(text, remove(key))));
    copy.textContent = "Copy";
    copy.onclick = async () => {
      try {
        await navigator.clipboard.writeText(`${[...lead, ...entries.values()].join("\n")}\n`);
        copy.textContent = "Copied";
        uncopied.delete(section);
      } catch {
        getSelection().selectAllChildren(list);
        copy.textContent = "Copy the selection";
      }
    };
  }
  const count = changes.examples.size + changes.ban.size;
  Object.assign(byId("open-changes"), { textContent: `Changes (${count})`, disabled: !count });
}

document.title = `${data.title}: what the bot can say`;
byId("model").textContent = data.title;
byId("acts").append(groupToggle("All acts", null), ...data.groups.map((group) => groupToggle(group.name, group)));
byId("slots").append(...slots.map(slotToggle));
byId("sources").append(...Object.keys(SOURCES).map((name) => toggle(() => filter.source === name, () => (filter.source = name), name)));
byId("search").oninput = refilter;
byId("more").onclick = () => { filter.shown += PAGE_SIZE; draw(); };
byId("open-changes").onclick = () => byId("changes").showModal();
addEventListener("beforeunload", (event) => {
  if ([...uncopied].some((section) => changes[section].size)) event.preventDefault();
});
draw();
drawChanges();
