export const LIGHT = {
  paper: "#ffffff",
  cell: "#f8f5ec",
  cellAlternate: "#f0ebdd",
  line: "#e0d9c6",
  wall: "#4a514d",
  stone: "#6d6a64",
  stoneJoint: "#b9b4a8",
  ink: "#1d2622",
  muted: "#525a54",
  green: "#27a06b",
  strongGreen: "#17794f",
  moss: "#3c8d3f",
  red: "#d93a2f",
  brown: "#a5712f",
  pink: "#b84a86",
  sky: "#3f8fd6",
  amber: "#e89a0c",
  blue: "#2456c7",
  cubeTop: "#2456c7",
  cubeSide: "#122c6b",
  cubeInk: "#ffffff",
  shadow: "#00000030",
  pit: "#111614",
  /** For amounts, from least to most. Each stop stands further from `cell` in lightness. */
  ramp: ["#fff3b8", "#fdcb6e", "#f7934c", "#de5153", "#a02c72", "#52207a", "#1f1147"],
};

export type Theme = typeof LIGHT;
export type ColorName = Exclude<keyof Theme, "ramp">;

/** A named colour, or a place from 0 to 1 on the ramp. */
export type Color = ColorName | number;

export const DARK: Theme = {
  paper: "#1a211e",
  cell: "#252e2a",
  cellAlternate: "#2b3530",
  line: "#37423c",
  wall: "#8d9a93",
  stone: "#717c76",
  stoneJoint: "#2f3733",
  ink: "#edf2ee",
  muted: "#bcc7c0",
  green: "#33b47b",
  strongGreen: "#5fdca2",
  moss: "#74c86f",
  red: "#ff6b5e",
  brown: "#d4a45f",
  pink: "#e077b0",
  sky: "#4a9be3",
  amber: "#f5b53d",
  blue: "#8db1ff",
  cubeTop: "#dbe6ff",
  cubeSide: "#7f9ad6",
  cubeInk: "#10204a",
  shadow: "#00000066",
  pit: "#050706",
  ramp: ["#352a5e", "#662d85", "#a5377f", "#dc5763", "#f78e4e", "#fcc769", "#fdf5bd"],
};
