/**
 * Caches belong to a whole origin, so each copy of the game marks its own with its folder.
 * @param {string} folderUrl
 */
export function cachePrefix(folderUrl) {
  return `pyramid-solitaire ${new URL(folderUrl).pathname} `;
}
