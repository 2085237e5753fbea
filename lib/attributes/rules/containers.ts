import { Vocabulary } from "../patterns";

export const CONTAINERS =
  new Vocabulary(`bulk bags=(?:bulk|big|jumbo|ton) ?bags?|fibcs?|super ?sacks?; bags=(?:poly)?bags?|sacks?;
  drums=drums?|barrels?; totes=(?:ibc )?totes?|ibcs?(?: tanks?)?; pails=pails?|buckets?; cans=cans?|tins?; bottles=bottles?|btls?;
  jugs=jugs?|jerry ?cans?|carboys?; jars=jars?; boxes=box(?:es)?|bx|cartons?|ctns?|cases?|cs; crates=crates?;
  pouches=pouch(?:es)?|sachets?|packets?; packs=packs?|packages?|pkgs?|pks?; tubes=tubes?; tubs=tubs?; canisters=canisters?;
  bales=bales?; rolls=rolls?; reels=reels?|spools?; kegs=kegs?; cartridges=cartridges?; trays=trays?; vials=vials?;
  flexitanks=flexi[ -]?(?:tank|bag)s?; tankers=(?:bulk )?tankers?|iso ?tanks?|tank trucks?; containers=containers?;
  bundles=bundles?; pallets=pallets?; cylinders=cylinders?; blocks=blocks?`);

/** What may stand between a pack's size and its container: `25 kg multiwall paper bags`. */
export const MAKE = `(?:(?:${[
  "net|new|pp|pe|hdpe|pet|poly|plastic|paper|kraft|woven|jute|burlap|mesh|steel|metal|iron|fib(?:er|re)|glass|foil|tin",
  "alumini?um|wooden|wood|cardboard|corrugated|multi-?wall|lined|laminated|vacuum|sealed|resealable|export|master",
  "retail|spray|squeeze|aerosol|valve|grainpro|polypropylene|galvanized|seaworthy|standard|individual|gift|stand-up|insulated",
  "(?:party|family|value) size",
].join("|")})[ -]){0,3}`;
