// Pages are changed in place, never made anew, so nothing flickers. Only an edit out of sight scrolls.

const [title, tabs, status, shelf, problems] = ["title", "tabs", "status", "documents", "problems"].map((id) =>
  document.getElementById(id),
);
const files = new Map();

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function labelOf(name) {
  const words = name.replace(/\.pdf$/, "").replaceAll("-", " ");
  return words[0].toUpperCase() + words.slice(1);
}

function showFiles(documents) {
  for (const [name, file] of files) {
    if (!documents.some((one) => one.name === name)) {
      file.tab.remove();
      file.section.remove();
      files.delete(name);
    }
  }
  documents.forEach(({ name, key, pages, changed }, index) => {
    if (!files.has(name)) {
      const tab = element("a", { href: `#${name}` }, labelOf(name));
      files.set(name, { tab, section: element("section", { ariaLabel: labelOf(name), tabIndex: 0 }) });
      tabs.insertBefore(tab, tabs.children[index] ?? null);
      shelf.append(files.get(name).section);
    }
    const file = files.get(name);
    if (file.key && file.key !== key) {
      file.tab.classList.add("changed");
      file.changed = changed;
    }
    Object.assign(file, { key, pages });
  });
  showChosenFile();
}

function showChosenFile() {
  const chosen = files.get(location.hash.slice(1)) ?? [...files.values()].find((file) => file.tab === tabs.firstChild);
  for (const file of files.values()) {
    file.section.classList.toggle("shown", file === chosen);
    file.tab.ariaCurrent = file === chosen;
  }
  if (chosen) {
    chosen.tab.classList.remove("changed");
    showPages(chosen);
  }
}

function showPages(file) {
  const { section, key, pages, changed } = file;
  if (file.shownKey === key) return;
  file.shownKey = key;
  while (section.children.length > pages.length) section.lastChild.remove();
  pages.forEach(([width, height], n) => {
    const figure =
      section.children[n] ??
      section.appendChild(element("figure", {}, element("img", { loading: "lazy" }), element("figcaption")));
    const [image, caption] = figure.children;
    figure.classList.toggle("changed", n === changed);
    figure.classList.toggle("landscape", width > height);
    image.style.aspectRatio = `${width} / ${height}`;
    image.alt = caption.textContent = `Page ${n + 1} of ${pages.length}`;
  });
  const load = (n) => (section.children[n].firstChild.src = `/page/${key}/${n}.jpg`);
  const loadAll = () => file.shownKey === key && pages.forEach((_, n) => n === changed || load(n));
  const figure = section.children[changed ?? -1];
  if (!figure) return loadAll();
  // The server draws one page at a time, so the others wait for the one that changed.
  reveal(figure, section);
  figure.firstChild.loading = "eager";
  load(changed);
  figure.firstChild.decode().then(loadAll, loadAll).finally(() => (figure.firstChild.loading = "lazy"));
}

function reveal(figure, section) {
  const [page, view] = [figure.getBoundingClientRect(), section.getBoundingClientRect()];
  const inSight = Math.min(page.bottom, view.bottom) - Math.max(page.top, view.top);
  if (inSight < Math.min(page.height, view.height) / 3) section.scrollTop += page.top - view.top - 12;
}

function problemCard({ severity, file, line, message, hint, excerpt }) {
  return element(
    "article",
    { className: severity },
    element("small", {}, file ? `${labelOf(severity)} in ${file}, line ${line}` : labelOf(severity)),
    element("h2", {}, message),
    excerpt && element("pre", {}, excerpt[0], element("mark", {}, excerpt[1]), excerpt[2]),
    hint && element("p", {}, hint),
  );
}

function showStatus(words, tone = "") {
  Object.assign(status, { textContent: words, className: tone });
}

function show(state) {
  title.textContent = state.title;
  document.title = `${state.title} · Rulepress`;
  showFiles(state.documents);
  problems.replaceChildren(...state.problems.map(problemCard));
  problems.hidden = state.problems.length === 0;
  const errors = state.problems.filter((problem) => problem.severity === "error").length;
  const kept = state.documents.length ? ": these are the last good pages" : "";
  if (state.busy) showStatus("Updating…");
  else if (errors) showStatus(`${errors} ${errors === 1 ? "error" : "errors"}${kept}`, "error");
  else showStatus("Up to date", "good");
}

async function follow() {
  for (let version = ""; ; ) {
    try {
      const state = await (await fetch(`/state?${version}`)).json();
      version = state.version;
      show(state);
    } catch {
      showStatus("Stopped. Run rulepress watch again.", "error");
      await new Promise((wake) => setTimeout(wake, 1000));
    }
  }
}

addEventListener("hashchange", showChosenFile);
follow();
