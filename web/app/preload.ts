// Inlined in the page, so that its language comes in the same round trip as its script.
import { preferredLanguage } from "../text/language";

const name = `meta[name=snakedice-language-${preferredLanguage()}]`;
const href = document.querySelector<HTMLMetaElement>(name)?.content;
document.head.append(
  Object.assign(document.createElement("link"), { rel: "preload", as: "script", href }),
);
