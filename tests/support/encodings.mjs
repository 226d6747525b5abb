// One input of 16928, with a title, full-width digits and its answer, as each encoding saves it.
import { execFileSync } from "node:child_process";

const text = "뱀과 사다리\r\n１　１\r\n25 79\r\n7 5\r\n정답: 9\r\n";
const utf16 = (content) => Buffer.from(content, "utf16le");

export const encodedInputs = {
  "UTF-8": Buffer.from(text),
  "UTF-8 with a BOM": Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": utf16(text),
  "UTF-16LE with a BOM": utf16(`\uFEFF${text}`),
  "UTF-16BE with a BOM": utf16(`\uFEFF${text}`).swap16(),
  CP949: execFileSync("iconv", ["-f", "UTF-8", "-t", "CP949"], { input: text }),
};
