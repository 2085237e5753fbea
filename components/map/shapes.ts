import type { GeoPermissibleObjects } from "d3-geo";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import unitedStates from "us-atlas/states-10m.json";
import world from "world-atlas/countries-50m.json";

/** Antarctica, which Mercator's projection cannot draw, and the United States, which its states replace. */
const LEFT_OUT = new Set<unknown>(["010", "840"]);

function areasOf(atlas: unknown, name: string): GeoJSON.Feature[] {
  const topology = atlas as Topology;
  return feature(topology, topology.objects[name] as GeometryCollection).features;
}

/** The world's countries and the states of the US. */
export const LAND: GeoPermissibleObjects = {
  type: "FeatureCollection",
  features: [...areasOf(world, "countries").filter(({ id }) => !LEFT_OUT.has(id)), ...areasOf(unitedStates, "states")],
};
