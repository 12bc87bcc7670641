/** One build of the site, as the service worker knows it. */
export interface Release {
  /** Changes whenever any file does. */
  id: string;
  /** Each file's path within the site, and its Subresource Integrity hash. */
  files: Record<string, string>;
}
