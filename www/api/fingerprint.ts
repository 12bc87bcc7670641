/** A name for some content: its length and two 32-bit FNV-style hashes. `crypto.subtle` is missing over plain HTTP. */
export function fingerprint(content: string | Uint8Array): string {
  let first = 0x811c9dc5;
  let second = 0x811c9dc5;
  for (let index = 0; index < content.length; index++) {
    const unit = typeof content === "string" ? content.charCodeAt(index) : (content[index] as number);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul(second ^ unit, 0x5bd1e995);
  }
  return [content.length, (first >>> 0).toString(36), (second >>> 0).toString(36)].join("-");
}
