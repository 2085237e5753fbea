import { MapPin, MapPinOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Understanding } from "@/lib/service/editing/preview";

export function PlaceNote({ place }: { place: Understanding["place"] | undefined }): ReactNode {
  const Icon = place?.isLocated ? MapPin : MapPinOff;
  return (
    <div aria-live="polite" className="empty:hidden">
      {place?.name && (
        <p className="flex gap-2.5 rounded-lg bg-tint px-3 py-2 text-sm">
          <Icon size={16} className="mt-0.5 text-accent" />
          <span>
            Understood as <strong className="font-semibold">{place.name}</strong>.
            {!place.isLocated &&
              " It is not on the map, so a search by distance will miss it. Check the city and country."}
          </span>
        </p>
      )}
    </div>
  );
}
