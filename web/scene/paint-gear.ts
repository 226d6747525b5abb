import { eased, type Point, shifted } from "./geometry";
import { drawText, fillOval, type Pen, placed, stroke, tracePath } from "./pen";
import type { Gear } from "./shapes";

const [HUB, RIM, TIP] = [0.42, 0.92, 1.47];

/** Clockwise from the top. */
const headingOf = (angle: number): Point => ({ row: -Math.cos(angle), col: Math.sin(angle) });

export function paintGear(pen: Pen, gear: Gear, before: Gear, progress: number): void {
  const turned = before.turned + (gear.turned - before.turned) * eased(progress);
  const angles = gear.teeth.map((_, place) => (2 * Math.PI * (place + turned)) / gear.teeth.length);
  gear.teeth.forEach(({ text, color }, place) => {
    const angle = angles[place] as number;
    placed(pen, gear.at, angle, 1, () => {
      tracePath(pen, [
        { row: 0.1 - RIM, col: -0.29 },
        { row: 0.04 - TIP, col: -0.18 },
        { row: 0.04 - TIP, col: 0.18 },
        { row: 0.1 - RIM, col: 0.29 },
      ]);
      pen.context.fillStyle = pen.theme[color];
      pen.context.fill();
      stroke(pen, color, 0.08);
    });
    const middle = shifted(gear.at, headingOf(angle), (RIM + TIP) / 2);
    drawText(pen, text, middle, { size: 0.38, color: "paper", bold: true });
  });
  fillOval(pen, "wall", gear.at, 2 * RIM);
  for (const angle of angles.filter((_, place) => place % 2 === 0)) {
    fillOval(pen, "cell", shifted(gear.at, headingOf(angle), (HUB + RIM) / 2), 0.2);
  }
  fillOval(pen, "cell", gear.at, 2 * HUB);
}
