import type { ReactNode } from "react";
import { TextField } from "./text-field";

export interface Sender {
  message: string;
  email: string;
}

interface Props {
  sender: Sender;
  onChange(sender: Sender): void;
  /** By field, from a refusal. */
  faults?: Record<string, string>;
  /** Makes the message the required part. */
  isReport?: boolean;
}

export function SenderFields({ sender, onChange, faults, isReport }: Props): ReactNode {
  return (
    <>
      <TextField
        label={isReport ? "What is wrong" : "A note for the reviewer"}
        required={isReport}
        lines={isReport ? 4 : 2}
        hint={isReport ? "For example: it has closed, it is listed twice, or it is not a real business." : undefined}
        value={sender.message}
        onChange={(message) => onChange({ ...sender, message })}
      />
      <TextField
        label="Your own address for replies"
        inputMode="email"
        autoComplete="email"
        hint="An e-mail address, in case the directory's staff have a question. It is never published."
        problem={faults?.email && `This ${faults.email}.`}
        value={sender.email}
        onChange={(email) => onChange({ ...sender, email })}
      />
    </>
  );
}
