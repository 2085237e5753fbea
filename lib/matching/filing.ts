/** A SIC node that a company is filed under, and on what grounds. */
export interface Filing {
  code: string;
  origin: "given" | "crosswalk" | "classifier" | "admin";
  /** From 0 to 1. */
  confidence: number;
}

/** What is known of a company when it is filed. */
export interface FilingEvidence {
  name: string;
  country: string | null;
  sicCodes: readonly string[];
  naicsCodes: readonly string[];
  /** The names of what it sells. */
  products: readonly string[];
  description: string | null;
}

export interface FilingOutcome {
  /** The primary one first. Empty when nothing supports any industry. */
  filings: Filing[];
  /** Given codes that lead to no node, such as "SIC 0000". */
  unknownCodes: string[];
}

export type FileCompany = (evidence: FilingEvidence) => FilingOutcome;
