/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function gunzip(bytes) {
  const unpacking = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacking).arrayBuffer());
}
