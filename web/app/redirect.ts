// Loaded by the top-level index.html, to forward a double-click or a link to the built page.
const { src } = document.currentScript as HTMLScriptElement;
location.replace(new URL(`index.html${location.search}${location.hash}`, src));
