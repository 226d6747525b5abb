// All the trees are one shape, since how many fit in a cell depends on its size on the screen.
import type { State } from "#layers/16235";
import { between, eased, HEADINGS, phase, shifted, toPoint } from "../../scene/geometry";
import { drawText, fillOval, isWanted, type Pen, placed } from "../../scene/pen";
import type { Drawing } from "../../scene/shapes";
import { captionSize, type Plot, SMALLEST_TEXT_PIXELS, type Stand, standsOf } from "./layout";
import {
  CROWN,
  paintBareTree,
  paintFruit,
  paintGrove,
  paintLog,
  paintSeed,
  paintSprout,
  paintTree,
  type Season,
} from "./looks";

export type Field = Drawing<{ season: Season; plots: Plot[]; seeds?: State["seeds"] }>;

/** The part of autumn in which seed is in the air. */
const SEED_FLIGHT: [number, number] = [0.15, 0.7];

/** `tilt` is how far a dead tree has fallen, from 0 to 1. */
function paintStand(pen: Pen, stand: Stand, season: Season, tilt: number): void {
  const { age, oldest, fate, foot, size } = stand;
  const isSprout = oldest === 1 && fate !== "dead";
  const isLog = tilt === 1;
  // It slides back as it falls, and so stays in its cell.
  const pivot = shifted(foot, HEADINGS.west, isLog ? 0 : 0.5 * tilt * size);
  placed(pen, pivot, isLog ? 0 : (tilt * Math.PI) / 2, size, () => {
    pen.context.translate(0, -0.5);
    if (fate === "dead") {
      (isLog ? paintLog : paintBareTree)(pen);
    } else {
      (isSprout ? paintSprout : oldest > age ? paintGrove : paintTree)(pen, season);
    }
    if (fate === "parent") {
      paintFruit(pen);
    }
  });
  const text = oldest > age ? `${age}+` : `${age}`;
  const height = size * Math.min(0.46, 1.05 / text.length);
  if (!isSprout && height >= SMALLEST_TEXT_PIXELS * pen.pixel) {
    const at = shifted(foot, HEADINGS.north, size * (0.5 - CROWN.row));
    if (fate === "dead") {
      fillOval(pen, "paper", at, height * (0.5 + 0.6 * text.length), height * 1.1);
    }
    drawText(pen, text, at, { size: height, bold: true, color: fate === "dead" ? "muted" : "pit" });
  }
}

function paintCount(pen: Pen, { count, foot }: Stand, room: number): void {
  const text = `×${count}`;
  const size = Math.min(captionSize(pen.pixel), (1.5 * room) / text.length);
  if (count > 1 && size >= SMALLEST_TEXT_PIXELS * pen.pixel) {
    drawText(pen, text, shifted(foot, HEADINGS.south, 0.5 * size), { size, color: "ink" });
  }
}

/** What it was in the step before. */
function originOf(stand: Stand, earlier: Stand[], season: Season): Stand | undefined {
  const wasDead = stand.fate === "dead" && season === "summer";
  const age = stand.oldest - Number(season === "spring" && stand.fate !== "dead");
  return earlier.find(
    (each) => (each.fate === "dead") === wasDead && each.age <= age && age <= each.oldest,
  );
}

/** In spring a cell's trees take their turns one after another. */
function partOf(season: Season, index: number, count: number): [number, number] {
  if (season === "spring") {
    return [0.15 + (0.75 * index) / count, 0.15 + (0.75 * (index + 1)) / count];
  }
  return season === "autumn" ? [SEED_FLIGHT[1], 0.95] : [0.1, 0.6];
}

function paintPlot(pen: Pen, plot: Plot, before: Plot, seasons: Season[], progress: number): void {
  const [seasonBefore = "start", season = "start"] = seasons;
  const stands = standsOf(plot, pen.pixel);
  const earlier = progress < 1 ? standsOf(before, pen.pixel) : stands;
  const room = 1 / stands.filter(({ foot }) => foot.row === stands[0]?.foot.row).length;
  stands.forEach((stand, index) => {
    const own = phase(progress, ...partOf(season, index, stands.length));
    const origin = progress < 1 ? originOf(stand, earlier, season) : stand;
    const moved = season === "spring" ? eased(phase(progress, 0, 0.2)) : eased(own);
    const sizeBefore = origin?.size ?? 0;
    const swell = season === "spring" && stand.fate !== "dead" ? Math.sin(Math.PI * own) : 0;
    const isWaiting = season === "spring" && own < 0.5 && origin;
    const shown: Stand = {
      ...stand,
      ...(isWaiting && { fate: "living" }),
      ...(isWaiting && stand.fate !== "dead" && { age: stand.age - 1, oldest: stand.oldest - 1 }),
      foot: between(origin?.foot ?? stand.foot, stand.foot, moved),
      size: (sizeBefore + (stand.size - sizeBefore) * moved) * (1 + 0.2 * swell),
    };
    if (shown.size > 0) {
      const tilt = season === "summer" && stand.fate === "dead" ? own * own : 0;
      paintStand(pen, shown, progress < 0.12 ? seasonBefore : season, tilt);
      paintCount(pen, season === "autumn" && own < 0.5 && origin ? origin : shown, room);
    }
  });
}

/** Each flies in an arc, and is gone once it has landed. */
function paintSeeds(pen: Pen, seeds: State["seeds"], progress: number): void {
  const flown = phase(progress, ...SEED_FLIGHT);
  const height = 0.15 * (1 - flown) + 1.2 * flown * (1 - flown);
  for (const { from, to } of flown > 0 && flown < 1 ? seeds : []) {
    const at = shifted(between(toPoint(from), toPoint(to), eased(flown)), HEADINGS.north, height);
    if (isWanted(pen, at)) {
      placed(pen, at, 0, 0.26, () => paintSeed(pen));
    }
  }
}

export const paintTrees: Field["look"] = (pen, { data }, before, progress) => {
  const seasons = [before.data.season, data.season];
  data.plots.forEach((plot, index) => {
    const at = toPoint(plot.cell);
    if (plot.trees.length > 0 && isWanted(pen, at)) {
      const earlier = before.data.plots[index] ?? plot;
      placed(pen, at, 0, 1, () => paintPlot(pen, plot, earlier, seasons, progress));
    }
  });
  paintSeeds(pen, data.seeds ?? [], progress);
};
