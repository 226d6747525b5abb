import template from "build:replay-template";
import { registerChunk } from "../app/lazy-chunks";
import type { ExportSource, ReplayFile } from "./api";
import { EXPORT_CHUNK } from "./api";
import { escapeHtml } from "./escape";
import { gif } from "./gif";
import { Picture } from "./picture";

function png(source: ExportSource, step: number): Promise<Blob> {
  const picture = new Picture(source, [step], 2);
  picture.draw(step);
  return new Promise((resolve, reject) => {
    picture.context.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("No picture was made.")),
    );
  });
}

function html({ title, fragment, input, firstIndex, scripts }: ReplayFile): Blob {
  const parts: Record<string, string> = {
    TITLE: escapeHtml(title),
    LINK: escapeHtml(fragment),
    INPUT: escapeHtml(JSON.stringify(input)),
    FIRST_INDEX: String(firstIndex ?? ""),
    SCRIPT: scripts.join("</script><script>"),
  };
  // In one pass, so that a title cannot itself name a part.
  const page = template.replace(
    /%(TITLE|LINK|INPUT|FIRST_INDEX|SCRIPT)%/g,
    (_, name: string) => parts[name] as string,
  );
  return new Blob([page], { type: "text/html" });
}

registerChunk(EXPORT_CHUNK, { png, gif, html });
