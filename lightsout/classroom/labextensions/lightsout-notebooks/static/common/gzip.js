// Deflating and inflating for zip.js, by the browser's own gzip, which also works out the CRC-32.
// A gzip is a header of ten bytes, the deflated bytes, their CRC-32 and their original size.

const HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
const TRAILER_LENGTH = 8;
// A browser inflates all that it is given at once, and a byte can grow a thousandfold.
const PIECE_LENGTH = 16384;

export class TooLarge extends Error {}

export function concatenate(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

function inPieces(bytes) {
  let offset = 0;
  return new ReadableStream({
    pull(stream) {
      if (offset >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(offset, offset + PIECE_LENGTH));
      offset += PIECE_LENGTH;
    },
  });
}

async function transform(bytes, stream, mostBytes = Infinity) {
  const reader = inPieces(bytes).pipeThrough(stream).getReader();
  const parts = [];
  let length = 0;
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return concatenate(parts);
    parts.push(value);
    length += value.length;
    if (length > mostBytes) {
      reader.cancel().catch(() => {}); // it may have failed further on
      throw new TooLarge();
    }
  }
}

export async function deflate(bytes) {
  const gzip = await transform(bytes, new CompressionStream("gzip"));
  const trailer = new DataView(gzip.buffer, gzip.length - TRAILER_LENGTH);
  return { packed: gzip.subarray(HEADER.length, -TRAILER_LENGTH), crc: trailer.getUint32(0, true) };
}

// Fails unless the result has that CRC-32 and size. It stops with TooLarge after `mostBytes`.
export function inflate(packed, { crc, size }, mostBytes) {
  const trailer = new DataView(new ArrayBuffer(TRAILER_LENGTH));
  trailer.setUint32(0, crc, true);
  trailer.setUint32(4, size, true);
  const gzip = concatenate([HEADER, packed, new Uint8Array(trailer.buffer)]);
  return transform(gzip, new DecompressionStream("gzip"), mostBytes);
}
