code: 44
title: Water Transportation
groups:
  - code: 441
    title: Deep Sea Foreign Transportation of Freight
    industries:
      - code: 4412
        title: Deep Sea Foreign Transportation of Freight
        type: transport
        naics: [483111]
        terms: >-
          ocean freight; container shipping; shipping lines; ocean carriers; sea freight; international ocean shipping;
          liner service; full container load shipping; dry bulk shipping; tanker shipping; crude oil shipping;
          LNG shipping; chemical tanker shipping; roll-on roll-off shipping; breakbulk shipping; heavy lift shipping;
          reefer shipping; tramp shipping; transpacific shipping; transatlantic shipping
  - code: 442
    title: Deep Sea Domestic Transportation of Freight
    industries:
      - code: 4424
        title: Deep Sea Domestic Transportation of Freight
        type: transport
        naics: [483113]
        terms: >-
          domestic ocean freight; Jones Act shipping; coastal shipping; intercoastal shipping; short sea shipping;
          coastwise tanker service; ocean barge service; domestic container shipping; Hawaii ocean freight;
          Alaska ocean freight; Puerto Rico ocean freight; Guam ocean freight; interisland freight
  - code: 443
    title: Freight Transportation on the Great Lakes-St. Lawrence Seaway
    industries:
      - code: 4432
        title: Freight Transportation on the Great Lakes-St. Lawrence Seaway
        type: transport
        naics: [483113]
        terms: >-
          Great Lakes shipping; St. Lawrence Seaway shipping; lake freighters; Great Lakes bulk carriers;
          self-unloading vessel service; Great Lakes barge service; Great Lakes iron ore shipping;
          Great Lakes grain shipping; Great Lakes limestone shipping; Great Lakes cement shipping;
          Great Lakes tanker service
  - code: 444
    title: Water Transportation of Freight, Not Elsewhere Classified
    industries:
      - code: 4449
        title: Water Transportation of Freight, Not Elsewhere Classified
        type: transport
        naics: [483211]
        terms: >-
          barge transportation; inland waterway freight; river freight; barge lines; tank barge service;
          hopper barge service; deck barge transport; grain barging; coal barging; aggregate barging;
          container-on-barge service; canal freight; intracoastal waterway freight; inland lake freight;
          harbor freight transport; log rafting
  - code: 448
    title: Water Transportation of Passengers
    industries:
      - code: 4481
        title: Deep Sea Transportation of Passengers, Except by Ferry
        type: transport
        naics: [483112, 483114]
        terms: >-
          cruise lines; ocean cruises; cruises; passenger ship travel; ocean liners; transatlantic crossings;
          Caribbean cruises; Alaska cruises; Mediterranean cruises; expedition cruises; world cruises; coastal cruises;
          small ship cruises; cruise ship charters
      - code: 4482
        title: Ferries
        type: transport
        naics: [483212, 483114]
        terms: >-
          ferry service; passenger ferries; car ferries; commuter ferries; high-speed ferries; island ferries;
          river ferries; lake ferries; cable ferries; overnight ferries; train ferries; ferry operators
      - code: 4489
        title: Water Transportation of Passengers, Not Elsewhere Classified
        type: transport
        naics: [487210, 483212]
        terms: >-
          boat tours; water taxis; sightseeing cruises; river cruises; dinner cruises; harbor cruises; excursion boats;
          whale watching tours; airboat tours; glass-bottom boat tours; canal boat trips; riverboat excursions;
          sunset cruises; lake cruises; swamp tours; passenger launch service
  - code: 449
    title: Services Incidental to Water Transportation
    industries:
      - code: 4491
        title: Marine Cargo Handling
        type: transport
        naics: [488320, 488310]
        terms: >-
          stevedoring; marine terminals; port operations; marine cargo handling; container terminals; seaports;
          port authorities; ship loading and unloading; longshore services; bulk cargo terminals; breakbulk terminals;
          roll-on roll-off terminals; river terminals; barge loading; dock operation; wharfage; cargo lashing;
          project cargo handling; container stuffing; ship hold cleaning
      - code: 4492
        title: Towing and Tugboat Services
        type: transport
        naics: [488330]
        terms: >-
          tugboat services; marine towing; ship assist; harbor towing; ocean towing; barge towing; towboat services;
          push boat services; ship docking and undocking; tanker escort; rig towing; anchor handling; barge shifting;
          emergency vessel towing; boat towing
      - code: 4493
        title: Marinas
        type: transport
        naics: [713930]
        terms: >-
          marinas; boat slips; boat storage; yacht harbors; boat moorings; transient dockage; dry stack storage;
          winter boat storage; boatyards; boat haul-out; boat launching; fuel docks; marina pump-out service;
          liveaboard slips; superyacht berths
      - code: 4499
        title: Water Transportation Services, Not Elsewhere Classified
        type: transport
        naics: [488390, 488330, 488310, 532411, 541990]
        terms: >-
          marine services; marine salvage; ship piloting; vessel chartering; marine surveyors; harbor pilots;
          bareboat charters; barge rental; commercial boat rental; ship leasing; ship management; ship crewing;
          marine cargo surveys; draft surveys; cargo salvage; wreck removal; ship dismantling; ship cleaning;
          underwater hull cleaning; vessel tank cleaning; barge cleaning; barge fleeting; line handling; lighterage;
          vessel traffic services; canal operation; lighthouse operation; marine railways; ship registration
