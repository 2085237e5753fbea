export interface Draft {
  href: string;
  recipients: number;
}

/** Outlook and Windows drop or cut a link of over about 2,000 characters. */
export const MAX_LINK_LENGTH = 1900;
/** In encoded characters. With the longest address that mail allows, the link still fits. */
const ROOM = { subject: 150, need: 700 };

/** RFC 6068: line breaks are CRLF, and a space is never "+". Half a surrogate pair cannot be encoded. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd").replace(/\r\n?|\n/g, "\r\n"));
}

export function encodeAddress(email: string): string {
  return email.split("@").map(encode).join("@");
}

function shortened(text: string, room: number): string {
  if (encode(text).length <= room) return text;
  const kept = [...text].slice(0, room);
  while (encode(`${kept.join("")}…`).length > room) kept.pop();
  return `${kept.join("").trimEnd()}…`;
}

export function isNeedCut(need: string): boolean {
  return encode(need.trim()).length > ROOM.need;
}

function messageOf(need: string): string {
  const subject = need ? `Enquiry: ${shortened(need.replace(/\s+/g, " "), ROOM.subject)}` : "Enquiry";
  const body = [
    "Hello,",
    `We are looking for a supplier of:\n\n${need && `"${shortened(need, ROOM.need)}"`}`,
    "Can you supply this? Please send your price, minimum order and lead time.",
    "Thank you,\n",
  ];
  return `subject=${encode(subject)}&body=${encode(body.join("\n\n"))}`;
}

/** As few messages as reach every address. Several recipients go in Bcc, so that rivals do not see each other. */
export function draftEnquiries(emails: string[], need: string): Draft[] {
  const message = messageOf(need.trim());
  const hrefFor = (batch: string[]): string =>
    batch.length === 1 ? `mailto:${batch[0]}?${message}` : `mailto:?bcc=${batch.join(",")}&${message}`;
  const batches: string[][] = [];
  for (const address of new Map(emails.map((email) => [email.toLowerCase(), encodeAddress(email)])).values()) {
    const last = batches.at(-1);
    if (last && hrefFor([...last, address]).length <= MAX_LINK_LENGTH) last.push(address);
    else batches.push([address]);
  }
  return batches.map((batch) => ({ href: hrefFor(batch), recipients: batch.length }));
}
