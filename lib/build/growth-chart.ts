import type { Sizes, Stats } from "./stats.ts";

const [WIDTH, HEIGHT] = [720, 420];
const PLOT = { left: 84, right: 690, top: 52, bottom: 364 };
const MOST_TICKS = 7;
const TITLE = "Growth of the lexicon";
const STYLE = `svg { font: 13px system-ui, sans-serif; color: #222; --paper: #fff }
  @media (prefers-color-scheme: dark) { svg { color: #e6e6e6; --paper: #1c1c1e } }`;
/** The two curves share their way until World begins, so the second is dashed over the first. */
const LINES = {
  all: { name: "with World", look: 'stroke="#3b82d6" stroke-width="4"' },
  withoutWorld: { name: "without World", look: 'stroke="#e07b1a" stroke-width="2.5" stroke-dasharray="7 4"' },
};

/** The paper's figure as SVG: distinct keywords against categories walked. It holds no text from the index. */
export function growthChart(stats: Stats): string {
  const [across, up] = [ticksUpTo(stats.all.categories), ticksUpTo(stats.all.distinctKeywords)];
  const x = scale(across, PLOT.left, PLOT.right);
  const y = scale(up, PLOT.bottom, PLOT.top);
  const curve = ({ growth }: Sizes): string =>
    growth.map(([walked, lexicon]) => `${x(walked)},${y(lexicon)}`).join(" ");
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" fill="currentColor">`,
    `<title>${TITLE}</title><style>${STYLE}</style>`,
    `<rect width="100%" height="100%" fill="#fff" style="fill: var(--paper)"/>`,
    `<text x="${PLOT.left}" y="30" font-size="17" font-weight="600">${TITLE}</text>`,
    ...up.map(
      (tick) => `<path d="M${PLOT.left} ${y(tick)}H${PLOT.right}" stroke="currentColor" opacity="0.15"/>`,
    ),
    ...up.map((tick) => label(PLOT.left - 8, y(tick) + 4, tick.toLocaleString("en"), "end")),
    ...across.map((tick) => label(x(tick), PLOT.bottom + 20, tick.toLocaleString("en"))),
    label((PLOT.left + PLOT.right) / 2, HEIGHT - 12, "categories, in tree order"),
    `<g transform="rotate(-90)">${label(-(PLOT.top + PLOT.bottom) / 2, 16, "distinct keywords")}</g>`,
    ...(["all", "withoutWorld"] as const).flatMap((key, row) => {
      const { name, look } = LINES[key];
      const legend = PLOT.top + 18 + 22 * row;
      return [
        `<polyline points="${curve(stats[key])}" fill="none" ${look}/>`,
        `<path d="M${PLOT.left + 12} ${legend}h30" ${look}/>`,
        label(
          PLOT.left + 50,
          legend + 4,
          `${name}: ${stats[key].distinctKeywords.toLocaleString("en")}`,
          "start",
        ),
      ];
    }),
    "</svg>\n",
  ];
  return parts.join("\n");
}

function label(x: number, y: number, text: string, anchor = "middle"): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
}

/** Round numbers from 0 to `most` or just past it. */
function ticksUpTo(most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / MOST_TICKS)));
  const step =
    [1, 2, 5].map((factor) => factor * power).find((each) => each * MOST_TICKS >= most) ?? 10 * power;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, place) => place * step);
}

function scale(ticks: number[], from: number, to: number): (value: number) => number {
  return (value) => Math.round(10 * (from + ((to - from) * value) / ticks[ticks.length - 1])) / 10;
}
