code: 47
title: Transportation Services
groups:
  - code: 472
    title: Arrangement of Passenger Transportation
    industries:
      - code: 4724
        title: Travel Agencies
        type: transport
        naics: [561510]
        terms: >-
          travel agencies; corporate travel management; travel agents; online travel agencies; business travel booking;
          vacation planning; flight booking; hotel booking; cruise booking; group travel booking; honeymoon planning;
          travel advisors; incentive travel; crew travel booking; leisure travel planning
      - code: 4725
        title: Tour Operators
        type: transport
        naics: [561520]
        terms: >-
          tour operators; package tours; escorted tours; vacation packages; travel wholesalers; inbound tour operators;
          destination management companies; group tours; motorcoach tours; adventure tours; safari tours; ecotours;
          educational tours; pilgrimage tours; cultural tours; culinary tours; cycling tours; golf tours
      - code: 4729
        title: Arrangement of Passenger Transportation, Not Elsewhere Classified
        type: transport
        naics: [561599, 488999]
        terms: >-
          transportation ticket offices; airline ticket consolidators; carpool matching; airline ticket offices;
          airline general sales agents; bus ticket agencies; rail ticket agencies; rail pass sales;
          ferry ticket agencies; cruise ticket offices; vanpool coordination; air charter brokers; bus charter brokers;
          ground transportation booking; medical transportation brokers
  - code: 473
    title: Arrangement of Transportation of Freight and Cargo
    industries:
      - code: 4731
        title: Arrangement of Transportation of Freight and Cargo
        type: transport
        naics: [488510, 541614]
        terms: >-
          freight forwarders; freight brokers; customs brokers; third-party logistics; logistics services;
          3PL providers; international freight forwarding; air freight forwarding; ocean freight forwarding; NVOCCs;
          customs clearance; import and export documentation; freight consolidation; LCL consolidation; truck brokerage;
          intermodal marketing companies; shipping agents; ship brokers; project cargo logistics; trade show logistics;
          managed transportation; fourth-party logistics; digital freight marketplaces; truck dispatch services;
          auto transport brokers; shippers' associations; freight bill auditing; freight rate consulting;
          duty drawback services
  - code: 474
    title: Rental of Railroad Cars
    industries:
      - code: 4741
        title: Rental of Railroad Cars
        type: rental
        naics: [532411, 488210]
        terms: >-
          railcar leasing; railcar rental; tank car leasing; hopper car leasing; boxcar leasing; gondola car leasing;
          flatcar leasing; refrigerated railcar leasing; intermodal railcar leasing; full-service railcar leases;
          rolling stock leasing; railcar fleet management; railcar precooling; grain leveling in railcars
  - code: 478
    title: Miscellaneous Services Incidental to Transportation
    industries:
      - code: 4783
        title: Packing and Crating
        type: transport
        naics: [488991]
        terms: >-
          packing and crating; export packing; custom crating; industrial crating; machinery crating; on-site crating;
          fine art crating; trade show crating; military spec packing; dangerous goods packing; vapor barrier packing;
          heavy equipment shrink wrapping; skidding services; palletizing services; blocking and bracing;
          freight repacking
      - code: 4785
        title: Fixed Facilities and Inspection and Weighing Services for Motor Vehicle Transportation
        type: transport
        naics: [488490, 488390]
        terms: >-
          toll roads; truck weighing; cargo inspection; toll bridges; toll tunnels; turnpikes; express toll lanes;
          toll collection; highway concessions; highway bridge operation; weigh stations; public truck scales;
          container weighing; cargo checking; cargo tallying; truck load inspection
      - code: 4789
        title: Transportation Services, Not Elsewhere Classified
        type: transport
        naics: [488999, 488210, 487110, 722310]
        terms: >-
          transloading; railcar repair; pilot car services; rail transload terminals; railcar loading and unloading;
          railcar cleaning; railcar storage; mobile railcar maintenance; railcar inspection; freight loading services;
          lumper services; oversize load escorts; cargo restacking; stockyards for livestock transit;
          livestock feeding in transit; pipeline terminal facilities; horse-drawn carriage rides; pedicab rides;
          sleeping car operations; dining car operations; pet transportation; space launch services
