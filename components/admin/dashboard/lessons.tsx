"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Section } from "@/components/ui/section";
import type { LessonView } from "@/lib/service/dashboard/service";
import { ActionButton } from "../action-button";
import { ActionForm, TextField } from "../action-form";
import { useChange } from "../use-change";

const PATH = "/api/admin/dashboard/lessons";
const SHOWN = 8;

export function Lessons({ lessons }: { lessons: LessonView[] }): ReactNode {
  const change = useChange();
  const [sought, setSought] = useState("");
  const [shown, setShown] = useState(SHOWN);
  const matching = lessons.filter(({ text, code, title }) =>
    `${text} ${code} ${title}`.toLowerCase().includes(sought.toLowerCase()),
  );
  return (
    <Section title="Your own terms">
      <p className="text-sm text-muted">
        Teach the directory a word of your trade, and the industry that it belongs to. The{" "}
        <Link href="/classify" prefetch={false} className="link">
          code finder
        </Link>{" "}
        gives the code.
      </p>
      <ActionForm action={(body) => change(PATH, { method: "POST", body })} submit="Add term" inline clears>
        <TextField label="Term" name="text" autoComplete="off" />
        <TextField label="SIC code" name="code" inputMode="numeric" maxLength={4} autoComplete="off" />
      </ActionForm>
      {(lessons.length > SHOWN || sought) && (
        <input
          type="search"
          aria-label="Find a term"
          placeholder="Find a term"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          className="field h-9 px-3"
        />
      )}
      <ul aria-label="Terms" className="divide-y divide-line empty:hidden">
        {matching.slice(0, shown).map(({ title, ...lesson }) => (
          <li
            key={`${lesson.kind} ${lesson.code} ${lesson.text}`}
            className="flex flex-wrap items-center gap-2 py-2 text-sm"
          >
            <div className="min-w-0 flex-1">
              <p className="line-clamp-2 font-medium">{lesson.text}</p>
              <p className="text-muted">
                {lesson.code} {title} {lesson.kind === "correction" && <span className="badge">Correction</span>}
              </p>
            </div>
            <ActionButton
              label={`Remove: ${lesson.text.slice(0, 80)}`}
              action={() => change(PATH, { method: "DELETE", body: lesson })}
            >
              Remove
            </ActionButton>
          </li>
        ))}
      </ul>
      {sought && matching.length === 0 && <p className="text-sm text-muted">No term matches.</p>}
      {matching.length > shown && (
        <button type="button" className="link cursor-pointer text-sm" onClick={() => setShown(shown * 4)}>
          Show more
        </button>
      )}
    </Section>
  );
}
