/** A message is a type byte, then a length that counts itself. The first on a connection lacks the type. */
const HEADER_BYTES = 5;
/** Query and Sync: the messages that Postgres answers with ReadyForQuery. */
const LAST_OF_REQUEST = new Set(Buffer.from("QS"));

/**
 * Cuts a client's bytes into its start-up message and then whole requests: a simple query, or the extended protocol's
 * messages up to their Sync. See "Message Flow" in the Postgres manual.
 */
export async function* readRequests(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let buffer: Buffer = Buffer.alloc(0);
  let filled = 0;
  let scanned = 0;
  let typeBytes = 0;
  for await (const chunk of chunks) {
    // Doubling keeps the copying linear in the size of a request.
    if (filled + chunk.length > buffer.length) buffer = Buffer.concat([buffer], 2 * filled + chunk.length);
    filled += chunk.copy(buffer, filled);
    while (scanned + HEADER_BYTES <= filled) {
      const end = scanned + typeBytes + buffer.readUInt32BE(scanned + typeBytes);
      if (end > filled) break;
      const isLast = typeBytes === 0 || LAST_OF_REQUEST.has(buffer.readUInt8(scanned));
      typeBytes = 1;
      scanned = end;
      if (!isLast) continue;
      yield buffer.subarray(0, end);
      buffer = Buffer.from(buffer.subarray(end, filled));
      filled = buffer.length;
      scanned = 0;
    }
  }
}
