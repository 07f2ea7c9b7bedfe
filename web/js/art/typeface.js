// The game's typeface travels in the script, so that a host's policy need allow no font.

// @ts-expect-error The bundler gives the file's bytes.
import bytes from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";

/** Where a browser forbids fonts, the system's own will do. */
export async function loadTypeface() {
  const face = new FontFace("Figtree", bytes, { weight: "300 900" });
  document.fonts.add(face);
  await face.load().catch(() => {});
}
