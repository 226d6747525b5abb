/** With the browser's own decoder: fflate's would add to the first load. */
export function gunzip(bytes: BodyInit): Promise<ArrayBuffer> {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
