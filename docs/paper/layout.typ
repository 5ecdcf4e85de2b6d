// The look of the page, and the parts of a paper.
#import "lib.typ": statement

#let authors = "The geogame developers"
#let titles = (
  geogame: "Two papers on competitive geometry games",
  guessing: "Finding a target from the gap to an opponent: strategy in a model of GeoGuessr",
  area: "Solving and learning the Voronoi area game on a grid",
)

#let style(body) = {
  set page(paper: "a4", margin: (x: 2.3cm, y: 2.4cm), numbering: "1")
  set text(size: 10.5pt, region: "gb")
  set par(justify: true)
  set math.equation(numbering: "(1)")
  set figure(gap: 0.6em)
  show figure: set block(spacing: 1.4em)
  show figure.caption: set text(size: 9pt)
  show figure.caption: it => block(align(left, it)) // one line is centred, and several are flush left
  // A short formula stays on one line.
  show math.equation.where(block: false): it => context if measure(it).width < 3cm { box(it) } else { it }
  show figure.where(kind: table): set figure.caption(position: top)
  show figure.where(kind: "theorem"): it => statement(it, it.counter.get().first())
  show table: set par(justify: false)
  set bibliography(title: none, style: "apa")
  show bibliography: set text(size: 9pt)
  show bibliography: list => {
    show "Retrieved ": none // the style expects a date to follow
    list
  }

  // A paper's title is the top level of the contents, so its sections sit one level down.
  set heading(offset: 1, numbering: (_, ..within) => numbering("1.1", ..within))
  show heading.where(level: 2): set text(size: 14pt)
  show heading.where(level: 3): set text(size: 12pt)
  show heading: set block(above: 1.4em, below: 0.8em)
  body
}

// Starts a paper on a new page. Its sections, figures, tables, theorems and equations count from 1.
#let paper(title) = {
  pagebreak(weak: true)
  for counted in (heading, math.equation, ..(image, table, "theorem").map(kind => figure.where(kind: kind))) {
    counter(counted).update(0)
  }
  show heading: set text(size: 17pt)
  set par(justify: false)
  align(center)[
    #heading(level: 1, numbering: none, title)
    #v(0.5em)
    #authors
  ]
}

// Ends the main text, and marks its last page for the test of its length.
#let references(list) = {
  place.flush()
  context [#metadata(here().page()) <last-main-page>]
  heading(numbering: none)[References]
  list
}

// What follows starts on a new page, in sections with letters. A figure or table takes its section's letter, so that
// a reference from the main text says where to look.
#let appendices(body) = {
  pagebreak(weak: true)
  counter(heading).update(0)
  set heading(numbering: (_, ..within) => numbering("A.1", ..within), supplement: "Appendix")
  let lettered = n => numbering("A.1", counter(heading).get().at(1), n)
  show figure.where(kind: image).or(figure.where(kind: table)): set figure(numbering: lettered)
  show heading.where(level: 2): it => {
    for kind in (image, table) { counter(figure.where(kind: kind)).update(0) }
    it
  }
  body
}
