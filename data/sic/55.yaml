code: 55
title: Automotive Dealers and Gasoline Service Stations
groups:
  - code: 551
    title: Motor Vehicle Dealers (New and Used)
    industries:
      - code: 5511
        title: Motor Vehicle Dealers (New and Used)
        type: retail
        naics: [441110]
        terms: >-
          car dealerships; new cars; franchised auto dealers; cars; pickup trucks; SUVs; sedans; minivans; crossovers;
          electric cars; hybrid cars; luxury cars; sports cars; new vans; certified pre-owned vehicles; fleet car sales;
          vehicle trade-ins
  - code: 552
    title: Motor Vehicle Dealers (Used Only)
    industries:
      - code: 5521
        title: Motor Vehicle Dealers (Used Only)
        type: retail
        naics: [441120]
        terms: >-
          used cars; used car dealers; pre-owned vehicles; secondhand cars; used pickup trucks; used SUVs; used vans;
          used electric cars; used luxury cars; classic cars; antique cars; off-lease vehicles;
          buy here pay here dealers; car consignment
  - code: 553
    title: Auto and Home Supply Stores
    industries:
      - code: 5531
        title: Auto and Home Supply Stores
        type: retail
        naics: [441330, 441340, 455219]
        terms: >-
          auto parts stores; tire dealers; auto parts; tires; car accessories; car batteries; brake pads; spark plugs;
          oil filters; motor oil; wiper blades; headlight bulbs; custom wheels; winter tires; performance parts;
          speed shops; truck accessories; tonneau covers; roof racks; trailer hitches; car floor mats; seat covers;
          car care products
  - code: 554
    title: Gasoline Service Stations
    industries:
      - code: 5541
        title: Gasoline Service Stations
        type: retail
        naics: [457110, 457120]
        terms: >-
          gas stations; gasoline; truck stops; diesel fuel; filling stations; service stations; petrol stations;
          travel plazas; self-service fuel; cardlock fueling; marine fuel docks; E85 fuel; CNG stations;
          hydrogen fueling stations; EV charging stations
  - code: 555
    title: Boat Dealers
    industries:
      - code: 5551
        title: Boat Dealers
        type: retail
        naics: [441222]
        terms: >-
          boat dealers; boats; marine supplies; outboard motors; powerboats; sailboats; yachts; fishing boats;
          pontoon boats; wake boats; inflatable boats; used boats; boat trailers; boat parts; marine electronics;
          trolling motors; yacht brokers
  - code: 556
    title: Recreational Vehicle Dealers
    industries:
      - code: 5561
        title: Recreational Vehicle Dealers
        type: retail
        naics: [441210]
        terms: >-
          RV dealers; motor homes; travel trailers; recreational vehicles; campers; fifth-wheel trailers; camper vans;
          pop-up campers; truck campers; toy haulers; teardrop trailers; caravans; used RVs; RV parts; RV accessories
  - code: 557
    title: Motorcycle Dealers
    industries:
      - code: 5571
        title: Motorcycle Dealers
        type: retail
        naics: [441227]
        terms: >-
          motorcycle dealers; motorcycles; powersports dealers; motor scooters; mopeds; dirt bikes; sport bikes;
          cruiser motorcycles; touring motorcycles; electric motorcycles; all-terrain vehicles; side-by-sides;
          used motorcycles; motorcycle parts; motorcycle helmets; motorcycle accessories
  - code: 559
    title: Automotive Dealers, Not Elsewhere Classified
    industries:
      - code: 5599
        title: Automotive Dealers, Not Elsewhere Classified
        type: retail
        naics: [441227]
        terms: >-
          utility trailers; snowmobiles; aircraft dealers; trailer dealers; enclosed cargo trailers; horse trailers;
          car hauler trailers; dump trailers; golf carts; neighborhood electric vehicles; dune buggies; go-karts;
          personal watercraft; private airplanes; light sport aircraft; used aircraft; snowmobile parts;
          utility trailer parts
