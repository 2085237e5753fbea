const PAGE = 1024;

/** A workbook's texts, which its cells name by number. Kept as bytes: millions of strings take thrice the memory. */
export class SharedStrings {
  private readonly pages: { bytes: Buffer; starts: Uint32Array }[] = [];
  private pending: string[] = [];

  add(text: string): void {
    if (this.pending.push(text) < PAGE) return;
    const starts = new Uint32Array(PAGE + 1);
    for (const [at, each] of this.pending.entries()) starts[at + 1] = (starts[at] ?? 0) + Buffer.byteLength(each);
    this.pages.push({ bytes: Buffer.from(this.pending.join("")), starts });
    this.pending = [];
  }

  at(number: number): string {
    const at = number % PAGE;
    const page = this.pages[Math.floor(number / PAGE)];
    const text = page
      ? page.bytes.toString("utf8", page.starts[at], page.starts[at + 1])
      : this.pending[number - this.pages.length * PAGE];
    if (text === undefined) throw new Error(`The workbook has no text number ${number}.`);
    return text;
  }
}
