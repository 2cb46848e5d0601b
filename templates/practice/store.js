// What the browser keeps. Where storage is blocked or full, the same state lasts until the page is closed.

const store = (() => {
  const key = `quizgen-practice-1:${BANK.title}`;
  const blank = () => ({
    results: {}, // template → part → [points earned, points on offer], from the latest attempt
    answeredAt: {}, // template → when that attempt was made, in milliseconds
    // "template part mistake" → how often it was made. `slips` is the stored name for these mistakes: students'
    // browsers already hold it, so it cannot be renamed.
    slips: {},
    turns: {}, // template → the variant that comes next
    topicsOff: [],
    answering: "grow", // one of WAYS_TO_ANSWER; an older page stored none
    // edition → its latest mock. Exports with the same title share this storage, but their questions differ.
    mocks: {},
  });
  const isMap = (value, holds) => value?.constructor === Object && Object.values(value).every(holds);
  const isCount = (value) => Number.isInteger(value) && value >= 0;
  const isScore = (value) => Array.isArray(value) && value[0] >= 0 && value[1] > 0 && value.every(Number.isFinite);
  const isMock = (value) => Array.isArray(value?.items) && value.at in value.items;
  const isSound = (saved) =>
    isMap(saved?.results, (parts) => isMap(parts, isScore)) &&
    isMap(saved.slips, isCount) && isMap(saved.turns, isCount) && isMap(saved.mocks, isMock) && Array.isArray(saved.topicsOff);
  let state = blank(), lasting = true;

  function read() {
    try {
      const saved = lasting && JSON.parse(localStorage.getItem(key));
      if (isSound(saved)) state = { ...saved, answeredAt: isMap(saved.answeredAt, isCount) ? saved.answeredAt : {} };
    } catch {
      // Blocked or damaged: the state in memory stands in.
    }
    return state;
  }

  /** Reads first, so that two tabs keep each other's answers. */
  function change(edit) {
    edit(read());
    try {
      localStorage.setItem(key, JSON.stringify(state));
    } catch {
      lasting = false;
    }
  }

  return { read, change, isLasting: () => lasting };
})();

/** Replaces the template's result by this attempt's. `marks` maps a part's id to its mark; the rest earn nothing. */
function recordAttempt(template, question, marks, at = Date.now()) {
  const score = (part) => [Number(marks.get(part.id)?.points ?? 0), Number(part.points)];
  store.change(({ results, answeredAt }) => {
    results[template.id] = Object.fromEntries(question.parts.map((part) => [part.id, score(part)]));
    answeredAt[template.id] = at;
  });
}

function countMistakes(template, part, mark) {
  store.change(({ slips: timesMade }) => {
    for (const name of mark.mistakes) {
      const mistake = `${template.id} ${part.id} ${name}`;
      timesMade[mistake] = (timesMade[mistake] ?? 0) + 1;
    }
  });
}

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** The share of the whole question's points that the latest attempt earned; null if there has been none. */
function scoreOf(template, { results, answeredAt }) {
  const parts = Object.values(results[template.id] ?? {});
  if (!parts.length) return null;
  // A result without a time comes from an older page, which left out the unanswered parts.
  const whole = Math.max(total(parts.map(([, of]) => of)), template.id in answeredAt ? 0 : template.points);
  return total(parts.map(([earned]) => earned)) / whole;
}
