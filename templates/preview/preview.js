// Pages are changed in place, never made anew, so nothing flickers and nothing scrolls.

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
  documents.forEach(({ name, key, pages }, index) => {
    if (!files.has(name)) {
      const tab = element("a", { href: `#${name}` }, labelOf(name));
      files.set(name, { tab, section: element("section", { ariaLabel: labelOf(name), tabIndex: 0 }) });
      tabs.insertBefore(tab, tabs.children[index] ?? null);
      shelf.append(files.get(name).section);
    }
    const file = files.get(name);
    if (file.key && file.key !== key) file.tab.classList.add("changed");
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

function showPages({ section, key, pages }) {
  while (section.children.length > pages.length) section.lastChild.remove();
  pages.forEach(([width, height], n) => {
    const figure =
      section.children[n] ??
      section.appendChild(element("figure", {}, element("img", { loading: "lazy" }), element("figcaption")));
    const [image, caption] = figure.children;
    const address = `/page/${key}/${n}.jpg`;
    figure.classList.toggle("landscape", width > height);
    image.style.aspectRatio = `${width} / ${height}`;
    image.alt = caption.textContent = `Page ${n + 1} of ${pages.length}`;
    if (image.getAttribute("src") !== address) image.src = address;
  });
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
