// Writing and reading a zip. Its files are a Map from each name to its bytes.
// A zip is each file after its local header, then a central header for each, then an end record.

import { TooLarge, concatenate, deflate, inflate } from "./gzip.js";

const STORED = 0;
const DEFLATED = 8;
const ENCRYPTED = 0x1; // flags
const UTF_8 = 0x800;
const ZIP64_SIZES = 0x1; // extra fields
const UNICODE_NAME = 0x7075;
const SEE_ZIP64 = 0xffffffff; // in place of a size or an offset
const CODE_PAGE_437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0";

// A record is a signature and then its fields, which are given with their widths in bytes.
const ABOUT_A_FILE = { versionNeeded: 2, flags: 2, method: 2, time: 2, date: 2, crc: 4, packedSize: 4, size: 4, nameLength: 2, extraLength: 2 };
const LOCAL_HEADER = { signature: 0x04034b50, widths: ABOUT_A_FILE };
const CENTRAL_HEADER = {
  signature: 0x02014b50,
  widths: { madeBy: 2, ...ABOUT_A_FILE, commentLength: 2, disk: 2, isText: 2, attributes: 4, offset: 4 },
};
const END = {
  signature: 0x06054b50,
  widths: { disk: 2, firstDisk: 2, countOnDisk: 2, count: 2, directorySize: 4, directoryOffset: 4, commentLength: 2 },
};
const ZIP64_LOCATOR = { signature: 0x07064b50, widths: { disk: 4, offset: 8, disks: 4 } };
const ZIP64_END = {
  signature: 0x06064b50,
  widths: { size: 8, madeBy: 2, versionNeeded: 2, disk: 4, firstDisk: 4, countOnDisk: 8, count: 8, directorySize: 8, directoryOffset: 8 },
};

const lengthOf = (record) => Object.values(record.widths).reduce((sum, width) => sum + width, 4);
const toBytes = (number, width) => Uint8Array.from({ length: width }, (_, place) => (number / 256 ** place) % 256);
const toNumber = (bytes) => bytes.reduceRight((sum, byte) => 256 * sum + byte, 0);

// A field that is not among the values is zero.
function writeRecord(record, values) {
  const fields = Object.entries(record.widths).map(([name, width]) => toBytes(values[name] ?? 0, width));
  return concatenate([toBytes(record.signature, 4), ...fields]);
}

function timeStamp(now) {
  return {
    time: (now.getHours() << 11) | (now.getMinutes() << 5) | (now.getSeconds() >> 1),
    date: ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate(),
  };
}

export async function zip(files) {
  const common = { madeBy: 20, versionNeeded: 20, flags: UTF_8, method: DEFLATED, ...timeStamp(new Date()) };
  const entries = [];
  const headers = [];
  let offset = 0;
  for (const [path, content] of files) {
    const name = new TextEncoder().encode(path);
    const { packed, crc } = await deflate(content);
    const values = { ...common, crc, packedSize: packed.length, size: content.length, nameLength: name.length, offset };
    const entry = concatenate([writeRecord(LOCAL_HEADER, values), name, packed]);
    entries.push(entry);
    headers.push(writeRecord(CENTRAL_HEADER, values), name);
    offset += entry.length;
  }
  const directory = concatenate(headers);
  const end = writeRecord(END, { countOnDisk: files.size, count: files.size, directorySize: directory.length, directoryOffset: offset });
  return concatenate([...entries, directory, end]);
}

// Reads on from an offset, and fails at the end of the bytes.
class Reader {
  constructor(bytes, offset) {
    this.bytes = bytes;
    this.offset = offset;
  }

  take(length) {
    const start = this.offset;
    this.offset += length;
    if (start < 0 || this.offset > this.bytes.length) throw new Error("cut off");
    return this.bytes.subarray(start, this.offset);
  }

  number(width) {
    return toNumber(this.take(width));
  }

  record({ signature, widths }) {
    if (this.number(4) !== signature) throw new Error("no such record here");
    return Object.fromEntries(Object.entries(widths).map(([name, width]) => [name, this.number(width)]));
  }
}

function readEnd(bytes) {
  const isAt = (offset, record) => toNumber(bytes.subarray(offset, offset + 4)) === record.signature;
  // A comment of up to 65,535 bytes may follow it.
  let offset = bytes.length - lengthOf(END);
  const earliest = Math.max(0, offset - 0xffff);
  while (offset > earliest && !isAt(offset, END)) offset--;
  const end = new Reader(bytes, offset).record(END);

  const before = offset - lengthOf(ZIP64_LOCATOR);
  if (!isAt(before, ZIP64_LOCATOR)) return end;
  const locator = new Reader(bytes, before).record(ZIP64_LOCATOR);
  return new Reader(bytes, locator.offset).record(ZIP64_END);
}

function readExtraFields(bytes) {
  const reader = new Reader(bytes, 0);
  const fields = new Map();
  while (reader.offset + 4 <= bytes.length) {
    const kind = reader.number(2);
    fields.set(kind, reader.take(reader.number(2)));
  }
  return fields;
}

// The sizes come from here, since a zip that was written to a stream has none in its local headers.
function readCentralHeader(reader) {
  const header = reader.record(CENTRAL_HEADER);
  header.name = reader.take(header.nameLength);
  header.extra = readExtraFields(reader.take(header.extraLength));
  reader.take(header.commentLength);
  const zip64 = new Reader(header.extra.get(ZIP64_SIZES) ?? [], 0);
  for (const field of ["size", "packedSize", "offset"]) {
    if (header[field] === SEE_ZIP64) header[field] = zip64.number(8);
  }
  return header;
}

// macOS writes UTF-8 without its flag, and Windows the code page of DOS.
function nameOf({ name, extra }) {
  const unicode = extra.get(UNICODE_NAME)?.subarray(5); // after a version and a CRC-32
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(unicode?.length ? unicode : name);
  } catch {
    return Array.from(name, (byte) => (byte < 128 ? String.fromCharCode(byte) : CODE_PAGE_437[byte - 128])).join("");
  }
}

async function contentOf(bytes, header, mostBytes) {
  if (header.flags & ENCRYPTED) throw new Error("locked");
  if (header.size > mostBytes) throw new TooLarge();
  const reader = new Reader(bytes, header.offset);
  const local = reader.record(LOCAL_HEADER);
  if (reader.take(local.nameLength).join() !== header.name.join()) throw new Error("a damaged name");
  reader.take(local.extraLength);
  const packed = reader.take(header.packedSize);

  if (header.method === DEFLATED && packed.length) return inflate(packed, header, mostBytes);
  if (header.method !== STORED && packed.length) throw new Error("an unknown method");
  if (packed.length !== header.size || (await deflate(packed)).crc !== header.crc) throw new Error("damaged");
  return packed;
}

// Fails with TooLarge beyond the limits, and with another error unless every file is whole.
export async function unzip(bytes, { mostFiles, mostBytes }) {
  const { count, directoryOffset, directorySize } = readEnd(bytes);
  const directory = new Reader(new Reader(bytes, directoryOffset).take(directorySize), 0);
  const headers = [];
  while (directory.offset < directorySize) {
    headers.push(readCentralHeader(directory));
    if (headers.length > mostFiles) throw new TooLarge();
  }
  if (headers.length !== count) throw new Error("a damaged directory");

  const files = new Map();
  let room = mostBytes;
  for (const header of headers) {
    const content = await contentOf(bytes, header, room);
    files.set(nameOf(header), content);
    room -= content.length;
  }
  return files;
}
