// Practice: one part at a time, with hints and feedback at once.

const asked = [];
let unfinished = null; // the question on the go, which a visit to another view does not lose

async function practiceView() {
  if (unfinished && chosenTemplates().includes(asked.at(-1))) return show(unfinished);
  if (!chosenTemplates().length) return go("");
  await practise(pickTemplate(chosenTemplates(), asked));
}

async function practise(template) {
  const question = (await variantsOf(template))[nextVariant(template)];
  const answers = {}, marks = new Map();
  const skip = el("div.actions.end", button(message("skip"), another, "quiet"));
  const heading = el("h2", TOPICS.get(template.topic));
  const view = el("article", heading, stemView(question), skip);

  function another() {
    unfinished = null;
    practiceView();
  }

  function record(part, mark) {
    recordAttempt(template, question, marks.set(part.id, mark));
  }

  function settle(part, mark) {
    record(part, mark);
    countMistakes(template, part, mark);
    if (marks.size < question.parts.length) return skip.before(ask(question.parts[marks.size]));
    unfinished = null;
    const earned = tidy(total([...marks.values()].map((each) => Number(each.points))));
    // The title may name the method, so it is shown only now.
    skip.replaceWith(el("section.card.summary",
      el("h3", template.title),
      el("p.score", scoreText(earned, question.points)),
      el("div.actions",
        button(message("next-question"), another, "primary"),
        template.count > 1 && button(message("one-more"), () => practise(template)))));
  }

  function ask(part) {
    const shown = new PartView(question, part, { onEnter: check });
    const hints = el("div", { "aria-live": "polite" });
    const hint = button(message("hint"), () => {
      const text = el("div.hint", el("strong", message("hint-number", { number: hints.children.length + 1 })), prose(part.hints[hints.children.length]));
      hints.append(text);
      if (hints.children.length < part.hints.length) return;
      focusOn(text);
      hint.remove();
    });
    const giveUp = button(message("show-solution"), () => finish(firstTry?.mark ?? NO_ANSWER, firstTry?.text), "quiet");
    const actions = el("div.actions",
      button(part.kind === "open" ? message("show-model-answer") : message("check"), check, "primary"),
      part.hints.length && hint,
      part.kind !== "open" && giveUp);
    let firstTry = null; // {text, mark, offer}, once a second try is on offer
    let isReminded = false; // to write an answer before reading the model answer

    /** `text` is the answer that earned the mark. Later parts follow through from it. */
    function finish(mark, text) {
      if (text) answers[part.id] = text;
      if (firstTry) shown.retype(text);
      firstTry?.offer.remove();
      actions.remove();
      const verdict = shown.reveal(mark);
      settle(part, mark);
      focusOn(verdict);
    }

    /** The first mark is recorded at once, so leaving the question keeps it. */
    function offerSecondTry(mark, text) {
      const offer = verdictView(part, mark);
      offer.append(el("p", message("second-try")));
      firstTry = { text, mark, offer };
      record(part, mark);
      hints.before(offer);
      focusOn(offer);
    }

    function check() {
      if (part.kind === "open") {
        // Reading the model answer first teaches little. A second press goes on, for those who write on paper.
        if (!shown.answer().trim() && !isReminded) {
          isReminded = true;
          return shown.say(message("write-first"));
        }
        shown.say("");
        actions.remove();
        return focusOn(shown.selfMark((mark) => settle(part, mark)));
      }
      const text = shown.answer(), mark = markQuestion(question, { ...answers, [part.id]: text }).get(part.id);
      if (mark.status === "unreadable") return askAgain(mark.feedback);
      if (!firstTry) {
        // A number is partly right only if it was rounded too early or too far.
        return part.kind === "number" && mark.status === "partial" ? offerSecondTry(mark, text) : finish(mark, text);
      }
      // A double tap on Check must not use up the second try.
      if (text === firstTry.text) return askAgain(message("same-answer"));
      if (Number(mark.points) >= Number(firstTry.mark.points)) return finish(mark, text);
      finish(firstTry.mark, firstTry.text);
      shown.say(message("first-try-stands", { answer: text }));
    }

    function askAgain(reason) {
      shown.say(reason, true);
      shown.fields.elements[0].focus();
    }

    shown.node.append(hints, actions);
    return shown.node;
  }

  skip.before(ask(question.parts[0]));
  asked.push(template);
  show((unfinished = view));
}
