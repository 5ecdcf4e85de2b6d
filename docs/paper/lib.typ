// Every number in the papers comes through these functions from data/.

// The rows of data/NAME.csv, as dictionaries of strings, less the apostrophe that keeps a name from being a formula.
#let unmarked(text) = if text.starts-with("'") and text.starts-with(regex("'+[=+@-]")) { text.slice(1) } else { text }
#let rows(name) = csv("/data/" + name + ".csv", row-type: dictionary).map(r => r.pairs().map(((k, v)) => (k, unmarked(v))).to-dict())

// The rows whose columns have the given values: select("table_1", strategy: "Random").
#let select(name, ..where) = where.named().pairs().fold(rows(name), (kept, (k, v)) => kept.filter(r => r.at(k) == str(v)))

// The one such row.
#let row(name, ..where) = {
  let found = select(name, ..where)
  assert(found.len() == 1, message: name + " has " + str(found.len()) + " rows with " + repr(where.named()))
  found.first()
}

// A whole number with thousands set apart.
#let count(x) = {
  let digits = str(calc.abs(int(calc.round(float(x)))))
  (if float(x) < 0 { "−" }) + digits.clusters().rev().chunks(3).map(c => c.rev().join()).rev().join(",")
}

// A number with a fixed count of decimals. An empty cell is a dash.
#let num(x, digits: 2, sign: false) = {
  if x == "" { return "–" }
  if x == "inf" { return "∞" }
  let unit = calc.pow(10, digits)
  let scaled = int(calc.round(calc.abs(float(x)) * unit))
  let decimals = str(unit + calc.rem(scaled, unit)).slice(1)
  let prefix = if scaled == 0 { "" } else if float(x) < 0 { "−" } else if sign { "+" } else { "" }
  prefix + count(calc.quo(scaled, unit)) + if digits > 0 { "." + decimals }
}

#let percent(x, digits: 0) = num(100 * float(x), digits: digits) + "%"

// The column `key` of some rows, as numbers.
#let column(table, key) = table.map(r => float(r.at(key)))

#let average(values) = values.sum() / values.len()

// A row's estimate with its 95% interval, from the columns `low` and `high`, or from those that start with `ends`.
#let estimate(r, key: "mean", ends: "", digits: 3, sign: false, scale: 1, unit: "") = {
  let show-it = name => num(if scale == 1 { r.at(name) } else { scale * float(r.at(name)) }, digits: digits, sign: sign)
  show-it(key) + unit + " [" + show-it(ends + "low") + ",\u{a0}" + show-it(ends + "high") + "]"
}

// The same in per cent.
#let proportion(r, digits: 0, ..rest) = estimate(r, digits: digits, scale: 100, unit: "%", ..rest)

// For a table that has no interval, these two make a row for `estimate`, as geogame.lab would.
#let normal-quantile = 1.959964

// Wilson's interval for a share of so many trials.
#let wilson(share, trials) = {
  let (share, pull) = (float(share), normal-quantile * normal-quantile / float(trials))
  let centre = (share + pull / 2) / (1 + pull)
  let half = calc.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
  (mean: share, low: centre - half, high: centre + half)
}

// Student's interval for the mean of some numbers. The quantile is Cornish and Fisher's series, which needs a few of them.
#let student(values) = {
  let (n, mean) = (values.len(), average(values))
  assert(n >= 5, message: "an interval needs at least 5 values, not " + str(n))
  let terms = (((1,), 1), ((1, 1), 4), ((3, 16, 5), 96), ((-15, 17, 19, 3), 384), ((-945, -1920, 1482, 776, 79), 92160))
  let odd-powers(factors) = factors.enumerate().map(((i, factor)) => factor * calc.pow(normal-quantile, 2 * i + 1)).sum()
  let quantile = terms.enumerate().map(((k, (factors, divisor))) => odd-powers(factors) / divisor / calc.pow(n - 1.0, k)).sum()
  let half = quantile * calc.sqrt(values.map(x => (x - mean) * (x - mean)).sum() / (n - 1) / n)
  (mean: mean, low: mean - half, high: mean + half)
}

// The proved ceiling on the chance of a lone hit, at the preprint's tolerance; `up` rounds a ceiling safely.
#let tolerance = calc.sqrt(0.01 / calc.pi)
#let asinh(y) = calc.ln(y + calc.sqrt(1 + y * y))
#let lone-hit = 3 * calc.pi * tolerance * tolerance + 2 * calc.pi * tolerance / 3 * ((2 + calc.pi / 2) / calc.sqrt(2) + tolerance * (2 + asinh(calc.sqrt(2) / tolerance)))
#let up(x) = calc.ceil(100 * x) / 100

// figures/NAME.pdf with a caption.
#let plot(name, caption, width: 100%, placement: auto) = figure(
  image("/figures/" + name + ".pdf", width: 0.94 * width),
  caption: caption,
  placement: placement,
)

// A table with rules above, below and under its header. `body` is an array of rows.
#let results(header, body, caption, align: auto, columns: none) = figure(
  text(size: 9pt, table(
    columns: if columns == none { header.len() } else { columns },
    stroke: none,
    inset: (x: 5pt, y: 3.5pt),
    align: if align == auto { (x, _) => if x == 0 { left } else { right } } else { align },
    table.hline(),
    table.header(..header.map(strong)),
    table.hline(stroke: 0.5pt),
    ..body.flatten(),
    table.hline(),
  )),
  kind: table,
  caption: caption,
)

// Names with their meanings, as a table.
#let glossary(entries, caption) = results(([Name], [Meaning]), entries, caption, align: left, columns: (auto, 1fr))

#let theorem(title, body) = figure(kind: "theorem", supplement: "Theorem", caption: title, body)

#let statement(theorem, number) = block(width: 100%, align(left)[*Theorem #number (#theorem.caption.body).* #emph(theorem.body)])

// The proof of the theorem with this label. The test of the papers looks for its mark.
#let proof(label, body) = [#metadata(str(label)) <proof> _Proof._ #body #h(1fr) $square$]

// A theorem of the main text again, before its proof in an appendix.
#let restate(label) = context {
  set math.equation(numbering: none)
  block(above: 1.4em, sticky: true, breakable: false, statement(query(label).first(), counter(figure.where(kind: "theorem")).at(label).first()))
}

#let abstract(body) = pad(x: 1cm, y: 0.4cm, text(size: 9.5pt)[*Abstract.* #body])

// Our verdict on each statement of one source, as a table that may run over pages.
#let claims(source, caption) = results(
  ([Where], [Claim or question], [Verdict], [Finding], [See]),
  select("claims", source: source).map(r => (r.where.replace(" ", "\u{a0}"), r.claim, r.verdict, r.finding, r.notebook).map(table.cell.with(breakable: false))),
  [#caption _Corrected_ means that the statement, a step of its proof or a figure needs changing, and _open_ that we have evidence at most. The last column names the notebook that gives the finding in full.],
  align: left,
  columns: (auto, 4fr, auto, 5fr, auto),
)
