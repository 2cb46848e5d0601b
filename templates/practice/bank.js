// The questions in this file, and which one comes next.

const TOPICS = new Map(BANK.topics), unpacked = new Map();

/** A template's variants stay compressed until one is needed, so that a large page opens at once. */
function variantsOf(template) {
  if (!unpacked.has(template.id)) {
    const packed = document.getElementById(`variants-${BANK.templates.indexOf(template)}`).textContent;
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(template.id, new Response(stream).json());
  }
  return unpacked.get(template.id);
}

const templateNamed = (id) => BANK.templates.find((template) => template.id === id);
const templatesIn = (topic) => BANK.templates.filter((template) => template.topic === topic);

function chosenTemplates() {
  const { topicsOff } = store.read();
  return BANK.templates.filter((template) => !topicsOff.includes(template.topic));
}

/** Variants come in turn from a random start, so that none returns before all have been seen. */
function nextVariant(template) {
  let variant;
  store.change(({ turns }) => {
    variant = (turns[template.id] ?? Math.floor(Math.random() * template.count)) % template.count;
    turns[template.id] = variant + 1;
  });
  return variant;
}

/**
 * Picks a template at random, but none of the last eight. The weight is 12 after a score of 0, 4 if it is new and 1
 * after full marks, and is divided by 3 for the topic that was just asked.
 */
function pickTemplate(pool, asked) {
  const state = store.read(), recent = asked.slice(Math.max(0, asked.length - Math.min(8, pool.length - 1)));
  const weights = pool.map((template) => {
    const score = scoreOf(template, state), need = score === null ? 4 : 1 + 11 * (1 - score);
    return recent.includes(template) ? 0 : need / (template.topic === asked.at(-1)?.topic ? 3 : 1);
  });
  let left = Math.random() * total(weights);
  return pool.find((_, index) => (left -= weights[index]) < 0) ?? pool[0];
}

/** Takes the topics in turn until the time is filled. The paper is in teaching order. */
function pickPaper(pool, minutes) {
  const shuffled = pool.map((each) => [Math.random(), each]).sort(([a], [b]) => a - b).map(([, each]) => each);
  const turn = (template) => shuffled.filter((each) => each.topic === template.topic).indexOf(template);
  const paper = [];
  for (const template of [...shuffled].sort((a, b) => turn(a) - turn(b))) {
    if (template.minutes + total(paper.map((each) => each.minutes)) <= minutes) paper.push(template);
  }
  return paper.length ? pool.filter((template) => paper.includes(template)) : [shuffled[0]];
}
