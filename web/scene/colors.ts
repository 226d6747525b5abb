// A theme's colours as the canvas takes them, and the colour of text on each.
import type { Color, Theme } from "./theme";

export const RAMP_LEVELS = 256;

/** White and black text have the same contrast on a colour of this relative luminance. */
const MIDDLE_LUMINANCE = 0.179;

interface Level {
  /** 0xRRGGBB */
  rgb: number;
  fill: string;
  text: string;
}

const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));

function levelAt(stops: string[], place: number): Level {
  const stop = place * (stops.length - 1);
  const to = channelsOf(stops[Math.ceil(stop)] as string);
  const [red, green, blue] = channelsOf(stops[Math.floor(stop)] as string).map((from, channel) =>
    Math.round(from + ((to[channel] as number) - from) * (stop % 1)),
  ) as [number, number, number];
  const linear = (channel: number) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const rgb = (red << 16) | (green << 8) | blue;
  const text = luminance > MIDDLE_LUMINANCE ? "#000000" : "#ffffff";
  return { rgb, fill: `#${rgb.toString(16).padStart(6, "0")}`, text };
}

const ramps = new WeakMap<Theme, Level[]>();

export function rampOf(theme: Theme): Level[] {
  const ramp =
    ramps.get(theme) ??
    Array.from({ length: RAMP_LEVELS }, (_, level) =>
      levelAt(theme.ramp, level / (RAMP_LEVELS - 1)),
    );
  ramps.set(theme, ramp);
  return ramp;
}

const nearestLevel = (theme: Theme, place: number): Level =>
  rampOf(theme)[Math.round(Math.max(0, Math.min(place, 1)) * (RAMP_LEVELS - 1))] as Level;

export function fillOf(theme: Theme, color: Color): string {
  return typeof color === "number" ? nearestLevel(theme, color).fill : theme[color];
}

export function textOn(theme: Theme, color: Color): string {
  return typeof color === "number" ? nearestLevel(theme, color).text : theme.paper;
}
