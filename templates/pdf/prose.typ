// What a question's prose needs, in any document.

// Rules above and below the header, and at the foot; no vertical ones.
#let booktabs(aligns, ..cells) = {
  let width = aligns.len()
  block(breakable: false, width: 100%, align(center, table(
    columns: width,
    align: aligns,
    stroke: none,
    inset: (x: 0.65em, y: 0.32em),
    table.hline(stroke: 0.8pt),
    table.header(..cells.pos().slice(0, width)),
    table.hline(stroke: 0.4pt),
    ..cells.pos().slice(width),
    table.hline(stroke: 0.8pt),
  )))
}

// A displayed formula never wraps, so a long one is made smaller where it would leave the page.
#let fitted(formula) = layout(room => {
  let width = measure(formula).width
  set text(size: 1em * calc.min(1, room.width / width))
  block(width: 100%, formula)
})

// Typst tells content apart by its place in the source. All that passes through here has one place, so
// text that an earlier paper had is not set again.
#let prose(source) = eval(source, mode: "markup", scope: (booktabs: booktabs, fitted: fitted))
