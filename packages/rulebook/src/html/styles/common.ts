/** What the screen and paper share. The fonts are those that readers have, so nothing is fetched. */
export const COMMON_STYLE = `:root {
  --ink: #221d1a;
  --faint: #6a6059;
  --accent: #862b1e;
  --rule: #d6cabb;
  --tint: #f5efe5;
  --paper: #fff;
  --aside: #34586b;
  --serif: Charter, "Bitstream Charter", "Iowan Old Style", "Sitka Text", Cambria, Georgia, "Liberation Serif", serif;
  --sans: Seravek, "Gill Sans Nova", "Segoe UI", Roboto, "Helvetica Neue", "Liberation Sans", sans-serif;
}
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: var(--paper); font-family: var(--serif); overflow-wrap: break-word; }
a { color: inherit; text-decoration: none; }
p { margin: 0 0 .6em; }
h1, h2, h3, h4 { color: var(--accent); line-height: 1.15; }
h1 { margin: 0 0 .5em; padding-bottom: .15em; font-size: 2.3em; border-bottom: 2px solid; }
h2 { margin: 1.2em 0 .35em; font-size: 1.4em; }
h3 { margin: 1.1em 0 .3em; font-size: 1.15em; }
h4 { margin: 1em 0 .2em; font-size: 1em; font-style: italic; }
.number { color: var(--faint); font-weight: normal; font-variant-numeric: tabular-nums; }
h1 .number { margin-right: .15em; }
h2 .number { margin-right: .15em; font-size: .75em; }
.note { color: var(--faint); font: italic normal .9em var(--serif); letter-spacing: 0; text-transform: none; }
.changed { padding: 0 .35em; border: 1px solid; border-radius: .3em; color: var(--aside); font: normal .72em var(--sans); white-space: nowrap; }

ul, ol { margin: 0 0 .6em; padding-left: 1.4em; }
li ul { margin: 0; padding-left: 1.1em; list-style: "– "; }
.rules, .workings, .story, .names { padding: 0; list-style: none; }
:is(.rules, .workings) > li { margin-bottom: .2em; padding-left: 1em; text-indent: -1em; }
:is(.rules, .workings) ul { text-indent: 0; }
:is(main, .band) > .rules { padding-left: .7em; border-left: 2px solid var(--rule); font-size: .94em; }
.story > li { margin-bottom: .15em; }
.names li { display: inline; }
.names li + li:not(:last-child)::after { content: ","; }
.names li + li::before { content: " "; }
li::marker { color: var(--faint); }

.card { margin: .8em 0; }
:is(h2, h3) + .card { margin-top: .35em; }
.card > :last-child { margin-bottom: 0; }
.card h5 { margin: 0 0 .25em; font-size: 1.05em; line-height: 1.2; }
.entry > h5 { padding-bottom: .1em; border-bottom: 1px solid var(--accent); color: var(--accent); font-size: 1.12em; }
.entry > h5 .note { float: right; margin: .3em 0 0 .5em; font-size: .76em; }
.entry > p { margin-bottom: .3em; }
.procedure, .option, .example { padding: .45em .7em; font-size: .94em; }
.procedure { background: var(--tint); }
.procedure > p { margin-bottom: .3em; }
.option { border: 1px solid var(--rule); }
.amendment { padding: .35em .7em; border: 1px solid var(--aside); border-radius: .3em; font-size: .94em; }
.amendment > h5 { color: var(--aside); font: bold .85em var(--sans); }
.example { border-left: 2px solid var(--aside); padding-block: .15em; }
.example > :is(h5, summary) { color: var(--aside); font-size: 1em; font-weight: bold; }

img { display: block; max-width: 100%; max-height: 200mm; margin: .4em auto; }
a.outside { text-decoration: underline; }

.form { display: grid; gap: 2.5mm; margin-bottom: 3mm; padding: 0; list-style: none; font: .8em/1.1 var(--sans); }
.form li { min-height: 13mm; padding: 1mm 1.5mm; border: 1px solid var(--faint); border-radius: 1.5mm; color: var(--accent); }
.form.words { grid-template-columns: repeat(auto-fill, minmax(40mm, 1fr)); }
.form.words li { min-height: 10mm; }
.form.figure { grid-template-columns: repeat(auto-fill, minmax(20mm, 1fr)); }
.form:is(.pool, .list) { grid-template-columns: repeat(auto-fit, minmax(52mm, 1fr)); }
.form-sections { columns: 52mm; column-gap: 4mm; }
.form-sections > div { display: flow-root; break-inside: avoid; }
.form-title { margin: 0 0 1mm; color: var(--accent); font: 600 .9em var(--sans); }
.form-sections .form { gap: 1.2mm; margin-bottom: 1.2mm; font-size: .7em; }
.form-sections .form.figure { grid-template-columns: repeat(auto-fill, minmax(16mm, 1fr)); }
.form-sections .form.words { grid-template-columns: repeat(auto-fit, minmax(24mm, 1fr)); }
.form-sections .form.list { grid-template-columns: 1fr; }
.form-sections .form:is(.figure, .words) li { min-height: 10mm; }
.leaf .form-sections .form.list li, .form-sections .form.list li { min-height: 12mm; }
.form.pool li::after { content: "/"; display: block; color: var(--rule); font-size: 2.6em; text-align: center; }
.form.list li { min-height: 42mm; background: repeating-linear-gradient(transparent 0 5.8mm, var(--rule) 5.8mm 6mm); }

dl { margin: .3em 0; }
dt { font-weight: bold; }
dd { margin: 0; }
.facts { font-size: .94em; }
.facts dt, .facts dd { display: inline; }
.facts div { display: inline-block; margin-right: .55em; }
.facts .long { display: block; margin: 0; padding-left: 1em; text-indent: -1em; }
.facts dt { white-space: nowrap; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(5.6em, 1fr)); gap: .25em 0; padding: .3em 0; background: var(--tint); font: .84em/1.2 var(--sans); text-align: center; }
.figures div { display: flex; flex-direction: column; justify-content: end; padding: 0 .15em; line-height: 0; }
.figures :is(dt, dd) { line-height: 1.15; }
.figures dt { color: var(--faint); font-size: .84em; font-weight: normal; }
.figures dd { font-weight: bold; }

.grid { margin: .4em 0 .9em; }
table { width: 100%; border-collapse: collapse; border-bottom: 1px solid var(--rule); font: .84em/1.25 var(--sans); }
th, td { padding: .28em .45em; text-align: left; vertical-align: top; }
thead th { border-bottom: 1.5px solid var(--accent); color: var(--accent); vertical-align: bottom; }
tbody tr:nth-child(even) { background: var(--tint); }
.figure { text-align: center; font-variant-numeric: tabular-nums; }
tbody :is(.figure, .word) { white-space: nowrap; }
table:has(.text) thead .figure { width: 1%; }
.entry thead th { border-bottom: 1px solid var(--rule); color: var(--faint); font-weight: normal; }
.entry .grid { margin-block: .1em .4em; }
.entry .figure:first-child { width: 1%; }

.cover h1 { border: 0; font-size: 3.2em; margin: 0; }
.cover p { color: var(--faint); font-size: 1.25em; font-style: italic; }
.cover .version { font-size: 1em; }
.contents, .contents ol, .index ul { margin: 0; padding: 0; list-style: none; }
.contents { columns: 15em; column-gap: 2em; }
.contents > li { padding-bottom: .6em; break-inside: avoid; }
.contents > li > a { color: var(--accent); font-size: 1.1em; font-weight: bold; }
.contents a { display: flex; }
.contents .number { flex: 0 0 2.7rem; }
.index { columns: 14em; column-gap: 1.6em; }
.index h2 { margin: 0; padding: .5em 0 .1em; break-after: avoid; }
.index li { break-inside: avoid; }
.index a { display: flex; gap: .5em; justify-content: space-between; align-items: end; }
.index .number { flex: none; }
`;
