export function printHead() {
  console.log("| Measure | Figure | Ratio to target | Target |\n|---|---|---|---|");
}

/** A ratio under 1 meets the target. */
export function printRow(what, figure, ratio) {
  console.log(`| ${what} | ${figure} | ${ratio.toFixed(2)} | ${ratio < 1 ? "met" : "MISSED"} |`);
}

export function printSpeedUp(what, ours, theirs, target, unit = "cases/s") {
  const figure = `${ours.toFixed(0)} against ${theirs.toFixed(0)} ${unit}: ${(ours / theirs).toFixed(2)}×`;
  printRow(`${what} (${target}×)`, figure, target / (ours / theirs));
}

export const median = (values) =>
  [...values].sort((first, second) => first - second)[Math.floor(values.length / 2)];
