// A timed mock. It is saved as it is typed, since a phone may reload a page that was left for a calculator.

let clock;

/** The mock is stored by edition, since one from another export would point at other questions. */
const savedMock = () => store.read().mocks[BANK.edition];
const changeMock = (edit) => store.change(({ mocks }) => edit(mocks[BANK.edition]));

function startMock(minutes) {
  const paper = pickPaper(chosenTemplates(), minutes), needed = total(paper.map(minutesFor));
  const items = paper.map((each) => ({ template: each.id, variant: nextVariant(each), answers: {}, ownMarks: {} }));
  store.change(({ mocks }) => {
    mocks[BANK.edition] = { items, at: 0, deadline: Date.now() + 60000 * needed, done: false };
  });
  go("mock");
}

async function mockView() {
  clearInterval(clock);
  if (!savedMock()) return go("");
  const questions = await Promise.all(
    savedMock().items.map(async (item) => (await variantsOf(templateNamed(item.template)))[item.variant]));
  const mock = savedMock();
  if (mock.done) showResults(questions);
  else if (Date.now() >= mock.deadline) handIn(questions);
  else showPaper(questions);
}

function marksOf(question, item) {
  const given = Object.entries(item.answers).filter(([, text]) => text.trim());
  return markQuestion(question, Object.fromEntries(given));
}

/** Gives Progress one question's marks, unless the student has had another go at it since handing in. */
function recordItem(question, index) {
  const { items, handedIn = 0 } = savedMock(), item = items[index];
  const marks = new Map([...marksOf(question, item), ...Object.entries(item.ownMarks)]);
  const tried = marks.size || Object.values(item.answers).some((text) => text.trim());
  const superseded = store.read().answeredAt[item.template] > handedIn;
  if (tried && !superseded) recordAttempt(templateNamed(item.template), question, marks, handedIn);
}

function showPaper(questions) {
  const { items, at, deadline } = savedMock(), question = questions[at];
  const timer = el("span.timer", { role: "timer", "aria-label": message("time-left") });

  function tick() {
    const left = Math.ceil((deadline - Date.now()) / 1000);
    if (left <= 0) return mockView();
    timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    timer.classList.toggle("problem", left <= 60);
  }

  function turnTo(index) {
    changeMock((mock) => (mock.at = index));
    mockView();
  }

  function warning() {
    const open = savedMock().items.flatMap((item, index) => {
      const marks = marksOf(questions[index], item);
      const lacks = (part) => part.kind !== "open" && (marks.get(part.id)?.status ?? "unreadable") === "unreadable";
      return questions[index].parts.some(lacks) ? index + 1 : [];
    });
    if (!open.length) return message("no-changes");
    return plural("answers-missing", open.length, { numbers: open.join(", ") });
  }

  const parts = question.parts.map((part) => new PartView(question, part, {
    answer: Object.hasOwn(items[at].answers, part.id) ? items[at].answers[part.id] : "",
    onInput: (text) => changeMock((mock) => mock.done || (mock.items[at].answers[part.id] = text)),
  }).node);
  show(
    el("div.running", el("h2", message("question-number", { number: at + 1, count: items.length })), timer),
    stemView(question), ...parts,
    el("div.actions",
      at > 0 && button(message("previous"), () => turnTo(at - 1)),
      at + 1 < items.length && button(message("next"), () => turnTo(at + 1), "primary"),
      carefulButton(message("hand-in"), message("confirm-hand-in"), warning, () => handIn(questions))));
  clearInterval(clock);
  clock = setInterval(tick, 500);
  tick();
}

function handIn(questions) {
  clearInterval(clock);
  const { items, done } = savedMock();
  if (!done) {
    changeMock((mock) => Object.assign(mock, { done: true, handedIn: Date.now() }));
    for (const [index, question] of questions.entries()) {
      const template = templateNamed(items[index].template), marks = marksOf(question, items[index]);
      for (const part of question.parts) if (marks.has(part.id)) countMistakes(template, part, marks.get(part.id));
      recordItem(question, index);
    }
  }
  showResults(questions);
}

function showResults(questions) {
  const { items } = savedMock(), marks = items.map((item, index) => marksOf(questions[index], item));
  const score = el("p.score", { role: "status" }), waiting = el("p"), scores = items.map(() => el("span.points"));
  const ownMark = (index, part) => new Map(Object.entries(savedMock().items[index].ownMarks)).get(part.id);

  function addUp() {
    const earned = questions.map((question, index) => {
      const found = question.parts.map((part) => marks[index].get(part.id) ?? ownMark(index, part));
      const points = total(found.map((mark) => Number(mark?.points ?? 0)));
      scores[index].textContent = message("score", { earned: tidy(points), points: question.points });
      return points;
    });
    const unmarked = questions.flatMap((question, index) =>
      question.parts.some((part) => part.kind === "open" && !ownMark(index, part)) ? index + 1 : []);
    score.textContent = scoreText(tidy(total(earned)), tidy(total(questions.map((each) => Number(each.points)))));
    waiting.textContent = unmarked.length
      ? plural("mark-your-own", unmarked.length, { numbers: unmarked.join(", ") })
      : message("open-a-question");
  }

  function review(question, index) {
    const item = items[index], template = templateNamed(item.template);
    const parts = question.parts.map((part) => {
      const shown = new PartView(question, part, { answer: new Map(Object.entries(item.answers)).get(part.id) });
      const mark = marks[index].get(part.id);
      if (part.kind !== "open") shown.reveal(mark && mark.status !== "unreadable" ? mark : NO_ANSWER);
      else {
        shown.selfMark((given) => {
          changeMock((mock) => (mock.items[index].ownMarks[part.id] = given));
          recordItem(question, index);
          addUp();
        }, ownMark(index, part));
      }
      return shown.node;
    });
    return el("details.review", el("summary", el("span", `${index + 1}. ${template.title}`), scores[index]),
      stemView(question), parts);
  }

  addUp();
  show(el("h2", message("mock-results")), el("section.card.summary", score, waiting), ...questions.map(review),
    el("div.actions.end", button(message("back"), () => go(""), "primary")));
}
