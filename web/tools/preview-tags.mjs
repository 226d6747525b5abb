// The tags from which chat programs and blogs make a card for a link.

const TITLE = "Snakedice · 뱀주사위";
const DESCRIPTION =
  "시뮬레이션 문제의 입력을 붙여 넣으면 정답과 풀이 과정을 보여 줍니다. Paste a simulation problem's input and watch it play out.";
const PICTURE_TEXT = "Three problems' boards in mid-play · 세 문제의 보드가 움직이는 모습";

/**
 * There is no og:url: a card that led there would lose the input, which follows a link's #.
 * @param {string} publicUrl the site's folder or its page, or "" if that is not known
 */
export function previewTags(publicUrl) {
  const page = publicUrl.replace(/\?.*/, "");
  const base = /(\/|\.html)$/.test(page) ? page : `${page}/`;
  const picture = publicUrl ? new URL("preview.png", base).href : "preview.png";
  const tags = {
    "og:type": "website",
    "og:title": TITLE,
    "og:description": DESCRIPTION,
    "og:locale": "ko_KR",
    "og:locale:alternate": "en_US",
    "og:image": picture,
    "og:image:width": "1200",
    "og:image:height": "630",
    "og:image:alt": PICTURE_TEXT,
    "twitter:card": "summary_large_image",
    "twitter:title": TITLE,
    "twitter:description": DESCRIPTION,
    "twitter:image": picture,
  };
  return Object.entries(tags)
    .map(([key, value]) => {
      const attribute = key.startsWith("og:") ? "property" : "name";
      return `<meta ${attribute}="${key}" content="${value.replaceAll("&", "&amp;")}">`;
    })
    .join("");
}
