"""site/boot/digest.js, under Node."""

import json
import subprocess

from tools.building import SITE
from tools.building.files import integrity

PIECE = 2**18
SIZES = [1, PIECE - 1, PIECE, PIECE + 1, 3 * PIECE + 2]
VERDICTS = """
const [address, digestsOfBuild] = JSON.parse(process.argv[1]);
const { hasDigest, recordedDigest, withDigest } = await import(address);
const verdicts = [];
for (const [size, ofBuild] of digestsOfBuild) {
  const whole = new Uint8Array(size).fill(7);
  const places = [0, size >> 2, size >> 1, size - 1];
  const resized = [size - 1, size + 1].map((other) => new Uint8Array(other).fill(7));
  const copies = [whole, ...places.map((at) => whole.with(at, 6)), ...resized];
  for (const digest of [ofBuild, recordedDigest(await withDigest(whole.buffer))]) {
    verdicts.push(await Promise.all(copies.map(({ buffer }) => hasDigest(buffer, digest))));
  }
}
console.log(JSON.stringify(verdicts));
"""


def test_one_wrong_byte_is_noticed_by_the_builds_digest_and_by_the_caches():
    job = [(SITE / "boot/digest.js").as_uri(), [(n, integrity(b"\7" * n)) for n in SIZES]]
    command = ["node", "--input-type=module", "--eval", VERDICTS, json.dumps(job)]
    verdicts = json.loads(subprocess.check_output(command))
    assert verdicts == [[True] + [False] * 6] * 2 * len(SIZES)
