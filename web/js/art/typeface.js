// The game's typeface travels in the script, so that a host's policy need allow no font.

// @ts-expect-error The bundler gives the file's bytes.
import bytes from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";

export function addTypeface() {
  document.fonts.add(new FontFace("Figtree", bytes, { weight: "300 900" }));
}
