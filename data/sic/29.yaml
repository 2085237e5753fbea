code: 29
title: Petroleum Refining and Related Industries
groups:
  - code: 291
    title: Petroleum Refining
    industries:
      - code: 2911
        title: Petroleum Refining
        type: manufacturing
        naics: [324110]
        terms: >-
          gasoline; diesel fuel; jet fuel; oil refineries; petroleum refining; refined petroleum products; fuels;
          petrol; ultra-low sulfur diesel; aviation gasoline; kerosene; heating oil; fuel oil; heavy fuel oil;
          bunker fuel; marine gas oil; vacuum gas oil; naphtha; liquefied petroleum gas; refinery propane;
          refinery butane; alkylate; reformate; base oils; white mineral oil; process oils; paraffin wax;
          microcrystalline wax; slack wax; petrolatum; bitumen; liquid asphalt; road oil; green petroleum coke;
          mineral spirits; petroleum solvents; petrochemical feedstocks; renewable diesel; sustainable aviation fuel;
          racing fuel; petroleum products; gas oil; unleaded gasoline; premium gasoline; EN 590 diesel; Jet A-1;
          aviation kerosene; mazut; residual fuel oil; furnace oil; distillate fuel; marine diesel; off-road diesel;
          light cycle oil; LPG; refinery gas; raffinate; petroleum ether; white spirit; liquid paraffin;
          naphthenic oils; bright stock; aromatic extracts; naphthenic acids; penetration-grade bitumen;
          oxidized bitumen; cutback asphalt; petroleum pitch; carbon black feedstock
  - code: 295
    title: Asphalt Paving and Roofing Materials
    industries:
      - code: 2951
        title: Asphalt Paving Mixtures and Blocks
        type: manufacturing
        naics: [324121]
        terms: >-
          asphalt; hot mix asphalt; asphalt paving mixtures; asphalt plants; asphalt concrete; blacktop;
          warm mix asphalt; cold mix asphalt; cold patch; pothole patching mix; asphalt emulsions; tack coat;
          polymer-modified asphalt; rubberized asphalt; porous asphalt; stone matrix asphalt; recycled asphalt mix;
          slurry seal mix; asphalt paving blocks; mastic asphalt; tarmac; bituminous mixtures; bitumen emulsion;
          asphalt base course; asphalt binder course; tarmacadam; chip seal mix; microsurfacing mix;
          asphalt crack filler; colored asphalt; coal tar paving materials; asphalt planks
      - code: 2952
        title: Asphalt Felts and Coatings
        type: manufacturing
        naics: [324122]
        terms: >-
          asphalt shingles; roofing felt; roof coatings; roof shingles; architectural shingles; three-tab shingles;
          fiberglass shingles; ridge cap shingles; roll roofing; tar paper; asphalt roofing underlayment;
          ice and water barrier; modified bitumen membranes; torch-down roofing; built-up roofing materials; cap sheets;
          roofing asphalt; roofing tar; roof cement; flashing cement; aluminum roof coatings;
          bituminous waterproofing membranes; foundation coatings; asphalt primers; driveway sealer; asphalt siding;
          shingles; bitumen shingles; bitumen sheets; corrugated bitumen roofing; SBS membranes; APP membranes;
          asphalt-saturated felt; roofing base sheets; starter shingles; roofing pitch; damp-proof course;
          bituminous paint; bitumen flashing tape; asphalt pipe wrap; asphalt expansion joint filler
  - code: 299
    title: Miscellaneous Products of Petroleum and Coal
    industries:
      - code: 2992
        title: Lubricating Oils and Greases
        type: manufacturing
        naics: [324191]
        terms: >-
          lubricants; motor oil; grease; lubricating oils; industrial lubricants; engine oil; synthetic motor oil;
          diesel engine oil; two-stroke oil; gear oil; hydraulic oil; transmission fluid; brake fluid;
          power steering fluid; compressor oil; turbine oil; transformer oil; spindle oil; way oil; chain lubricants;
          cutting oils; metalworking fluids; machining coolants; quenching oils; drawing lubricants;
          rust preventive oils; penetrating oil; lithium grease; bearing grease; high-temperature grease;
          anti-seize compounds; food-grade lubricants; marine lubricants; biodegradable lubricants; re-refined oil;
          lubricant blending; lube oil; machine oil; motorcycle oil; marine cylinder oil; aviation lubricants;
          refrigeration oil; vacuum pump oil; air tool oil; rock drill oil; bar and chain oil; sewing machine oil;
          knitting oil; gun oil; rolling oils; honing oil; soluble oil; EDM fluid; tapping fluid; shock absorber oil;
          wire rope lubricants; open gear lubricants; moly grease; graphite grease; calcium grease; silicone grease;
          dielectric grease; axle grease; dry film lubricants; spray lubricants
      - code: 2999
        title: Products of Petroleum and Coal, Not Elsewhere Classified
        type: manufacturing
        naics: [324199]
        terms: >-
          calcined petroleum coke; fuel briquettes; petroleum wax blends; petroleum coke; anode-grade coke; needle coke;
          coal briquettes; anthracite briquettes; coke briquettes; smokeless solid fuel; packaged coal fuel;
          wax fire logs; wax firelighters; blended candle wax; petroleum wax emulsions; petroleum jelly; petcoke;
          honeycomb coal briquettes; lignite briquettes; fuel boulets; powdered coal fuel; cable filling compounds;
          investment casting wax
