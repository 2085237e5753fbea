import { createHash } from "node:crypto";

export type PackName = "sic-manual" | "naics-index" | "goods";

/** An official file that adds to the built-in catalogue. */
export interface Pack {
  name: PackName;
  title: string;
  publisher: string;
  /** The file's name in a `--from` folder. */
  file: string;
  /** Tried in order. */
  addresses: string[];
  /** SHA-256 of the one edition that EID reads. */
  checksum: string;
  /** That edition's size in bytes. */
  size: number;
}

/** A pack with bytes that match its checksum. */
export interface PackFile {
  pack: Pack;
  bytes: Buffer;
}

/** The largest pack is 1 MB. */
export const MAX_PACK_BYTES = 16_000_000;

const GITHUB = "https://raw.githubusercontent.com";

export const PACKS: readonly Pack[] = [
  {
    name: "sic-manual",
    title: "1987 SIC Manual",
    publisher: "US Office of Management and Budget, as published by OSHA",
    file: "sic_manual.csv",
    addresses: [
      `${GITHUB}/storydrivendatasets-pre-2022-archive/osha-sic-code-manual-scraper/6db9a292a8256d8ca035cb4b8ade509f13583957/data/compiled/sic_manual.csv`,
    ],
    checksum: "bfc11a0928ce3c588d9b187bd277d04004c21065821078320788d76b34fceade",
    size: 1_041_173,
  },
  {
    name: "naics-index",
    title: "2022 NAICS Index",
    publisher: "US Census Bureau",
    file: "2022_NAICS_Index_File.xlsx",
    addresses: [
      "https://www.census.gov/naics/2022NAICS/2022_NAICS_Index_File.xlsx",
      `${GITHUB}/mgd2448/CSBS-Data-Analytics-/907d4ad7a7bcc2e09cffc92cb7babb5abe1f4f87/2022_NAICS_Index_File.xlsx`,
    ],
    checksum: "1a42a1aad2484c3b58ff71ceed638e37c9f7d826a432df6d96f1d208cbc7cce6",
    size: 505_572,
  },
  {
    name: "goods",
    title: "Harmonized System 2022",
    publisher: "World Customs Organization, through UN Comtrade",
    file: "harmonized-system.csv",
    addresses: [
      `${GITHUB}/datasets/harmonized-system/905e5a0fa29f5700d62cb3cc1265f21bc8a92329/data/harmonized-system.csv`,
    ],
    checksum: "e77ee9e1cfd15a42d1fadeb2c0618d10f6b9ed9aec0e5d66826dc7ef9d3126a5",
    size: 850_576,
  },
];

export function checksumOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
