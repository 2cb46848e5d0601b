// Progress: the latest results by topic, and the mistakes that recur.

const MOST_MISTAKES = 5;

/** A topic's progress. `share` is the mean score of its templates, with 0 for one that has not been tried. */
function standing(topic, state) {
  const templates = templatesIn(topic), tried = templates.filter((each) => scoreOf(each, state) !== null);
  const share = total(tried.map((each) => scoreOf(each, state))) / templates.length;
  return { tried, share, words: message("tried", { tried: tried.length, count: templates.length }) };
}

function practiseButton(template) {
  const node = button(message("practise"), () => go("practice", () => practise(template)), "quiet");
  node.setAttribute("aria-label", message("practise-title", { title: template.title }));
  return node;
}

async function mistakeView([mistake, times]) {
  const [id, partId, name] = mistake.split(" "), template = templateNamed(id);
  const parts = (await variantsOf(template)).flatMap((question) => question.parts.filter((part) => part.id === partId));
  const found = parts.flatMap((part) => [...part.mistakes, ...part.options]).find((each) => each.id === name);
  const general = [...parts.map((part) => ALGEBRA.mistakes[part.algebra] ?? {}), RULES.feedback];
  const feedback = found ? found.feedback : general.find((table) => Object.hasOwn(table, name))?.[name];
  return el("li", el("div.row", el("strong", template.title), el("span.points", plural("times", times, { count: times })), practiseButton(template)),
    found?.text && prose(found.text, "div.quoted"), prose(feedback));
}

async function progressView() {
  const state = store.read();
  const mistakes = Object.entries(state.slips)
    .filter(([mistake, times]) => times > 1 && templateNamed(mistake.split(" ")[0]))
    .sort(([, a], [, b]) => b - a).slice(0, MOST_MISTAKES);
  const topics = BANK.topics.flatMap(([topic, title]) => {
    const { tried, share, words } = standing(topic, state);
    const rows = tried.map((template) => el("li.row", el("span", template.title),
      el("span.points", `${Math.round(100 * scoreOf(template, state))}%`), practiseButton(template)));
    return tried.length ? el("section.card", el("h3", title, el("span.points", words)), bar(share), el("ul.list", rows)) : [];
  });
  const warning = () => message("about-forgetting");
  const forget = carefulButton(message("forget"), message("confirm-forget"), warning, () => {
    store.change((saved) => Object.assign(saved, { results: {}, answeredAt: {}, slips: {}, mocks: {} }));
    progressView();
  });
  show(
    el("h2", message("progress")),
    el("p.lead", topics.length ? message("about-progress") : message("no-progress")),
    storageNotice(),
    mistakes.length && el("section.card", el("h3", message("mistakes")), el("ul.list", await Promise.all(mistakes.map(mistakeView)))),
    ...topics, topics.length && forget);
}

function storageNotice() {
  return !store.isLasting() && el("p.notice", message("not-saving"));
}
