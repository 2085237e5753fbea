code: 42
title: Motor Freight Transportation and Warehousing
groups:
  - code: 421
    title: Trucking and Courier Services, Except Air
    industries:
      - code: 4212
        title: Local Trucking Without Storage
        type: transport
        naics: [484110, 484220, 484210, 562111, 562112, 562119]
        terms: >-
          local trucking; drayage; dump truck hauling; local freight delivery; short-haul trucking; cartage;
          container drayage; box truck delivery; local flatbed hauling; furniture delivery; appliance delivery;
          white glove delivery; local movers; apartment moving; piano moving; aggregate hauling; dirt hauling;
          asphalt hauling; log hauling; milk hauling; farm product hauling; water hauling; oilfield hauling;
          local equipment hauling; contract mail hauling; debris hauling; junk removal; trash hauling; roll-off hauling;
          hazardous waste hauling
      - code: 4213
        title: Trucking, Except Local
        type: transport
        naics: [484121, 484122, 484230, 484210]
        terms: >-
          trucking; truckload freight; LTL freight; long-haul trucking; motor carriers; trucking companies;
          full truckload shipping; less-than-truckload shipping; road freight; interstate trucking; regional trucking;
          cross-border trucking; dedicated contract carriage; dry van freight; refrigerated trucking; flatbed trucking;
          tanker trucking; dry bulk trucking; heavy haul trucking; oversize load transport; hazmat trucking;
          expedited trucking; hotshot trucking; auto transport; livestock hauling; boat hauling; mobile home transport;
          long-distance movers; van lines
      - code: 4214
        title: Local Trucking With Storage
        type: transport
        naics: [484210, 484110, 484220]
        terms: >-
          moving and storage; moving companies; local trucking and storage; household movers; office movers;
          commercial moving; packing and moving; household goods storage; furniture moving and storage;
          storage in transit; portable storage moving; cartage and warehousing; receiving and delivery service;
          fine art moving; laboratory relocation; library moving
      - code: 4215
        title: Courier Services, Except by Air
        type: transport
        naics: [492210, 492110]
        terms: >-
          courier services; parcel delivery; same-day delivery; last-mile delivery; package delivery; ground shipping;
          messenger services; bicycle couriers; motorcycle couriers; document delivery; legal couriers;
          medical couriers; lab specimen delivery; pharmacy delivery; bank couriers; scheduled route delivery;
          e-commerce delivery; on-demand delivery; restaurant meal delivery; grocery delivery; regional parcel carriers
  - code: 422
    title: Public Warehousing and Storage
    industries:
      - code: 4221
        title: Farm Product Warehousing and Storage
        type: transport
        naics: [493130]
        terms: >-
          grain storage; farm product warehousing; public grain elevators; terminal grain elevators; grain silo storage;
          cotton warehouses; cotton compresses; tobacco warehousing; bean storage; rice storage; peanut warehousing;
          oilseed storage; seed storage; potato storage; wool warehousing; green coffee warehousing;
          agricultural commodity storage
      - code: 4222
        title: Refrigerated Warehousing and Storage
        type: transport
        naics: [493120]
        terms: >-
          cold storage; refrigerated warehousing; frozen storage; temperature-controlled warehousing;
          cold chain warehousing; freezer warehouses; chilled storage; blast freezing; produce cold storage;
          controlled atmosphere storage; meat cold storage; seafood cold storage; cheese warehousing;
          pharmaceutical cold storage; frozen food lockers; refrigerated cross-docking
      - code: 4225
        title: General Warehousing and Storage
        type: transport
        naics: [493110, 531130]
        terms: >-
          warehousing; self-storage; public warehouses; order fulfillment; contract warehousing; 3PL warehousing;
          distribution centers; e-commerce fulfillment; fulfillment centers; pick and pack; pallet storage;
          cross-docking; dry storage; overflow warehousing; on-demand warehousing; food-grade warehousing;
          rail-served warehousing; inventory storage; returns processing; mini storage; storage units;
          climate-controlled storage units
      - code: 4226
        title: Special Warehousing and Storage, Not Elsewhere Classified
        type: transport
        naics: [493190, 493110, 493120]
        terms: >-
          bonded warehouses; bulk liquid storage; records storage; foreign trade zone warehousing; tank terminals;
          petroleum storage terminals; chemical storage; hazardous materials warehousing; oil storage caverns;
          document storage; offsite tape vaulting; archive storage; fine art storage; wine storage; whiskey warehousing;
          fur storage; furniture storage; textile warehousing; lumber terminals; steel coil storage; vehicle storage;
          RV storage; laydown yards; shipping container storage
  - code: 423
    title: Terminal and Joint Terminal Maintenance Facilities for Motor Freight Transportation
    industries:
      - code: 4231
        title: Terminal and Joint Terminal Maintenance Facilities for Motor Freight Transportation
        type: transport
        naics: [488490]
        terms: >-
          truck terminals; motor freight terminals; trucking terminal operation; joint freight terminals; truck depots;
          LTL terminals; break-bulk truck terminals; truck terminal maintenance facilities; trailer drop yards;
          truck staging yards; truck relay terminals; trailer spotting
