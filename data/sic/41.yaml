code: 41
title: Local and Suburban Transit and Interurban Highway Passenger Transportation
groups:
  - code: 411
    title: Local and Suburban Passenger Transportation
    industries:
      - code: 4111
        title: Local and Suburban Transit
        type: transport
        naics: [485113, 485111, 485112, 485119, 485999]
        terms: >-
          public transit; city bus service; commuter rail; subways; mass transit; transit authorities; local bus lines;
          commuter bus service; bus rapid transit; light rail service; streetcar lines; metro systems; monorail service;
          cable car lines; trolleybus service; suburban transit; airport shuttles; scheduled shuttle service;
          park-and-ride shuttles; contract transit operations
      - code: 4119
        title: Local Passenger Transportation, Not Elsewhere Classified
        type: transport
        naics: [485320, 621910, 485991, 485999, 487110, 485410]
        terms: >-
          limousine service; ambulance service; non-emergency medical transportation; chauffeur service;
          black car service; executive car service; private airport transfers; wedding limousines; party buses;
          paratransit; wheelchair van service; stretcher transport; senior transportation; dial-a-ride service;
          ground ambulance transport; emergency medical transport; vanpools; employee shuttles; crew transportation;
          microtransit; sightseeing buses; hop-on hop-off tours; trolley tours; aerial tramways; cog railways;
          hearse service
  - code: 412
    title: Taxicabs
    industries:
      - code: 4121
        title: Taxicabs
        type: transport
        naics: [485310]
        terms: >-
          taxi service; cab companies; ride-hailing; ridesharing; taxis; airport taxis; metered cabs; radio taxis;
          minicabs; wheelchair-accessible taxis; corporate taxi accounts; taxi fleets; on-demand rides; robotaxi service
  - code: 413
    title: Intercity and Rural Bus Transportation
    industries:
      - code: 4131
        title: Intercity and Rural Bus Transportation
        type: transport
        naics: [485210]
        terms: >-
          intercity bus service; bus lines; long-distance buses; scheduled coach service; rural bus service;
          regional bus service; interstate bus travel; express coach service; overnight bus service;
          cross-border bus service; intercity shuttles; bus tickets
  - code: 414
    title: Bus Charter Service
    industries:
      - code: 4141
        title: Local Bus Charter Service
        type: transport
        naics: [485510]
        terms: >-
          local bus charters; event shuttles; minibus charters; hourly bus hire; wedding shuttles; convention shuttles;
          corporate event transportation; local group transportation; field trip bus charters; group airport transfers;
          shuttle bus charters; game day buses
      - code: 4142
        title: Bus Charter Service, Except Local
        type: transport
        naics: [485510]
        terms: >-
          charter buses; motorcoach charters; long-distance bus charters; tour bus charters; coach hire;
          interstate bus charters; multi-day coach trips; sports team transportation; group travel buses;
          entertainer coach charters; sleeper bus charters; casino bus trips; ski trip buses
  - code: 415
    title: School Buses
    industries:
      - code: 4151
        title: School Buses
        type: transport
        naics: [485410]
        terms: >-
          school bus service; student transportation; school bus contractors; pupil transportation;
          home-to-school transportation; special education transportation; private school busing;
          preschool transportation; after-school transportation; school van service; school activity buses;
          summer camp busing
  - code: 417
    title: Terminal and Service Facilities for Motor Vehicle Passenger Transportation
    industries:
      - code: 4173
        title: Terminal and Service Facilities for Motor Vehicle Passenger Transportation
        type: transport
        naics: [488490]
        terms: >-
          bus terminals; bus stations; bus maintenance facilities; bus depots; coach stations; transit centers;
          bus garages; bus terminal operation; motorcoach servicing; bus layover facilities; bus fleet cleaning;
          bus lavatory servicing
