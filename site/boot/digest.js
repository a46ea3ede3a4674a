// A browser's cache can be damaged, and a damaged runtime may freeze the tab instead of failing.
// A digest is the SHA-256 of each of some equal pieces. Those that the build makes have one.
const HEADER = "pegs-digest";
const PIECE_BYTES = 2 ** 18; // browsers copy what they hash, and large copies are the slow part

async function digestOf(buffer, pieces) {
  const [bytes, size] = [new Uint8Array(buffer), Math.ceil(buffer.byteLength / pieces)];
  const hashes = [];
  for (let n = 0; n < pieces; n++) {
    const hash = await crypto.subtle.digest("SHA-256", bytes.subarray(n * size, (n + 1) * size));
    hashes.push(`sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`);
  }
  return hashes.join(" ");
}

export const hasDigest = async (buffer, digest) =>
  (await digestOf(buffer, digest.split(" ").length)) === digest;

// For what the build cannot know in advance: the response carries the digest it was cached with.
export async function withDigest(buffer, headers = new Headers()) {
  headers.set(HEADER, await digestOf(buffer, Math.floor(buffer.byteLength / PIECE_BYTES) + 1));
  return new Response(buffer, { headers });
}

export const recordedDigest = (response) => response.headers.get(HEADER);
