import { loadCatalog } from "@/lib/catalog/catalog";
import { forget, readLessons, teach } from "@/lib/directory/lessons";
import { EidError } from "@/lib/errors";
import type { Lesson } from "@/lib/matching/lesson";
import { inDatabase } from "./in-database";
import { plain } from "./terminal-text";

function describe({ kind, code, text }: Lesson): string {
  return `${kind} "${plain(text)}": SIC ${code}, ${loadCatalog().sic.title(code)}`;
}

/** `eid teach term CODE WORDS...` and `eid teach correction CODE TEXT...` */
export async function teachCommand(kind: Lesson["kind"], code: string, words: string[]): Promise<void> {
  const lesson = { kind, code, text: words.join(" ") };
  await inDatabase((prisma) => teach(prisma, lesson));
  console.log(`Learned the ${describe(lesson)}`);
}

/** `eid teach list` */
export async function listCommand(): Promise<void> {
  const lessons = await inDatabase(readLessons);
  console.log(lessons.map(describe).join("\n") || "Nothing has been taught.");
}

/** `eid teach forget TEXT...` */
export async function forgetCommand(words: string[]): Promise<void> {
  const text = words.join(" ");
  const count = await inDatabase((prisma) => forget(prisma, text));
  if (count === 0) {
    throw new EidError("not_found", `Nothing was taught about "${plain(text)}". "eid teach list" shows what was.`);
  }
  console.log(`Forgot ${count} ${count === 1 ? "lesson" : "lessons"}.`);
}
