interface ReleaseFile {
  bytes: number;
  sha256: string;
  type: string;
}

/** Written by the site builder at the top of the bundle: every file to keep but the page. */
declare const RELEASE: { version: string; files: Record<string, ReleaseFile> };
