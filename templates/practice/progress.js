// Progress: the latest results by topic, and the mistakes that recur.

const MOST_SLIPS = 5;

/** `share` counts what has not been tried as nothing. */
function standing(topic, state) {
  const templates = templatesIn(topic), tried = templates.filter((each) => scoreOf(each, state) !== null);
  const share = total(tried.map((each) => scoreOf(each, state))) / templates.length;
  return { tried, share, words: `${tried.length} of ${templates.length} tried` };
}

function practiseButton(template) {
  const node = button("Practise", () => go("practice", () => practise(template)), "quiet");
  node.setAttribute("aria-label", `Practise: ${template.title}`);
  return node;
}

async function slipView([slip, times]) {
  const [id, partId, name] = slip.split(" "), template = templateNamed(id);
  const parts = (await variantsOf(template)).flatMap((question) => question.parts.filter((part) => part.id === partId));
  const found = parts.flatMap((part) => [...part.mistakes, ...part.options]).find((each) => each.id === name);
  const feedback = found ? found.feedback : Object.hasOwn(RULES.feedback, name) && RULES.feedback[name];
  return el("li", el("div.row", el("strong", template.title), el("span.points", `${times} times`), practiseButton(template)),
    found?.text && prose(found.text, "div.quoted"), prose(feedback));
}

async function progressView() {
  const state = store.read();
  const slips = Object.entries(state.slips)
    .filter(([slip, times]) => times > 1 && templateNamed(slip.split(" ")[0]))
    .sort(([, a], [, b]) => b - a).slice(0, MOST_SLIPS);
  const topics = BANK.topics.flatMap(([topic, title]) => {
    const { tried, share, words } = standing(topic, state);
    const rows = tried.map((template) => el("li.row", el("span", template.title),
      el("span.points", `${Math.round(100 * scoreOf(template, state))}%`), practiseButton(template)));
    return tried.length ? el("section.card", el("h3", title, el("span.points", words)), bar(share), el("ul.list", rows)) : [];
  });
  const forget = carefulButton("Forget my progress", () => "This clears your results and your mock in this browser.", () => {
    store.change((saved) => Object.assign(saved, { results: {}, answeredAt: {}, slips: {}, mocks: {} }));
    progressView();
  });
  show(
    el("h2", "Your progress"),
    el("p.lead", topics.length ? "Your latest attempt at each kind of question, out of the whole question's points." : "Answer a question, and it will appear here."),
    storageNotice(),
    slips.length && el("section.card", el("h3", "Mistakes that recur"), el("ul.list", await Promise.all(slips.map(slipView)))),
    ...topics, topics.length && forget);
}

function storageNotice() {
  return !store.isLasting() && el("p.notice", "This browser is not saving progress, so it lasts only until you close the page.");
}
