import { Toolchain } from "../../web/judge/toolchain";

Object.assign(window, { Toolchain, toolchains: {} });
