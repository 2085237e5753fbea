code: 45
title: Transportation by Air
groups:
  - code: 451
    title: Air Transportation, Scheduled, and Air Courier Services
    industries:
      - code: 4512
        title: Air Transportation, Scheduled
        type: transport
        naics: [481111, 481112]
        terms: >-
          airlines; air cargo; passenger flights; air freight; scheduled air service; commercial airlines;
          domestic flights; international flights; regional airlines; commuter airlines; low-cost carriers;
          cargo airlines; scheduled freighter service; belly cargo; perishable air cargo; scheduled helicopter service;
          scheduled seaplane service; air travel
      - code: 4513
        title: Air Courier Services
        type: transport
        naics: [492110]
        terms: >-
          air courier services; overnight delivery; express shipping; international couriers; next-day air;
          second-day air; air parcel delivery; express document delivery; international express parcels;
          next-flight-out delivery; on-board couriers; time-critical air delivery; clinical trial couriers;
          drone delivery
  - code: 452
    title: Air Transportation, Nonscheduled
    industries:
      - code: 4522
        title: Air Transportation, Nonscheduled
        type: transport
        naics: [481211, 481212, 481219, 487990, 621910]
        terms: >-
          air charter; private jet charter; helicopter charter; air ambulance; air taxis; air cargo charter;
          business aviation; group charter flights; turboprop charter; seaplane charter; bush flying;
          fractional jet programs; jet cards; ACMI charters; outsize cargo flights; offshore helicopter transport;
          helicopter lift services; medevac flights; medical repatriation flights; helicopter tours; sightseeing flights
  - code: 458
    title: Airports, Flying Fields, and Airport Terminal Services
    industries:
      - code: 4581
        title: Airports, Flying Fields, and Airport Terminal Services
        type: transport
        naics: [488119, 488190, 488111, 561720, 811420]
        terms: >-
          airports; aircraft maintenance; fixed-base operators; aircraft ground handling; airfields; heliports;
          airport management; airport terminal services; FBO services; aircraft MRO; aircraft repair stations;
          aircraft inspections; aircraft line maintenance; helicopter maintenance; aircraft engine maintenance;
          aircraft painting; aircraft upholstery repair; aircraft cleaning; aircraft deicing; aircraft fueling;
          aircraft hangar rental; aircraft storage; aircraft tie-downs; aircraft ferrying; ramp services;
          baggage handling; air cargo handling; air cargo terminals; contract control towers
