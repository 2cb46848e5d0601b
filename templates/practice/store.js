// What the browser keeps. Where storage is blocked or full, the same state lasts until the page is closed.

const store = (() => {
  const key = `quizgen-practice-1:${BANK.title}`;
  const blank = () => ({
    results: {}, // template → part → [points earned, points on offer], from the latest attempt
    slips: {}, // "template part mistake" → how often
    turns: {}, // template → the variant that comes next
    topicsOff: [],
    mocks: {}, // edition → its latest mock. Pages with one title share all this, and each has its own questions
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
      if (isSound(saved)) state = saved;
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

function recordMark(template, part, mark) {
  store.change(({ results, slips }) => {
    (results[template.id] ??= {})[part.id] = [Number(mark.points), Number(part.points)];
    for (const name of mark.mistakes) {
      const slip = `${template.id} ${part.id} ${name}`;
      slips[slip] = (slips[slip] ?? 0) + 1;
    }
  });
}

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** The share of its points that a template earned last time; null if it has not been tried. */
function scoreOf(template, { results }) {
  const parts = Object.values(results[template.id] ?? {});
  return parts.length ? total(parts.map(([earned]) => earned)) / total(parts.map(([, of]) => of)) : null;
}
