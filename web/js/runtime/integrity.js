/**
 * Whether these are the bytes that the build wrote. Hosts cut files short, and answer for missing
 * ones with a page of their own.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {{bytes: number, sha256: string}} asset
 */
export async function isIntact(bytes, asset) {
  if (bytes.length !== asset.bytes) return false;
  // Plain HTTP, as on a home network, has no crypto.subtle.
  if (!crypto.subtle) return true;
  return (await sha256(bytes)) === asset.sha256;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest));
}
