import type { ListingsIn } from "./area";
import { Areas } from "./areas";
import { Atlas } from "./atlas";
import { completePlace, type PlaceCompletion } from "./completions";
import type { Point } from "./distance";
import { locationText } from "./location-text";
import type { Place } from "./place";
import { type ListedPlace, PlaceList } from "./place-list";
import { type PlaceReading, readLocation } from "./read-location";

export { locationText, type PlaceReading };

/** The distinct places of the listings, and the reader of location texts about them. */
export class Gazetteer {
  private readonly list = new PlaceList();
  private readonly areas = new Areas();

  get size(): number {
    return this.list.places.length;
  }

  /** The number of a place, counted from 0. The ways of writing one place share a number. */
  add(place: ListedPlace): number {
    return this.list.add(place);
  }

  /** A place as it was first written. */
  place(number: number): Place {
    const place = this.list.places[number];
    if (!place) throw new RangeError(`The gazetteer has no place ${number}.`);
    return place;
  }

  coordinates(number: number): Point | undefined {
    return this.list.points[number];
  }

  /** Reads a location text. Of the places that share a name, the one with most listings and people is taken. */
  resolve(text: string, listingsIn: ListingsIn): PlaceReading {
    if (!text.trim()) return { names: [], places: [], alternatives: [], unknown: [], notes: [] };
    return readLocation(text, this.atlas(), listingsIn);
  }

  /** Completes the last place of a location text, the likeliest first. */
  complete(typed: string, listingsIn: ListingsIn, limit: number): PlaceCompletion[] {
    return completePlace(typed, this.atlas(), listingsIn, limit);
  }

  /** Places are entered in their areas only when a text is read, which keeps that work out of the server's start. */
  private atlas(): Atlas {
    for (let number = this.areas.points.length; number < this.size; number++) {
      this.areas.enter(this.place(number), this.coordinates(number));
    }
    return new Atlas(this.areas);
  }
}
