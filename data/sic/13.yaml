code: 13
title: Oil and Gas Extraction
groups:
  - code: 131
    title: Crude Petroleum and Natural Gas
    industries:
      - code: 1311
        title: Crude Petroleum and Natural Gas
        type: mining
        naics: [211120, 211130]
        terms: >-
          crude oil; natural gas production; oil and gas producers; crude petroleum; shale oil; shale gas; oil wells;
          gas wells; offshore oil production; oil sands; crude bitumen; coalbed methane; light sweet crude; heavy crude;
          sour crude; lease condensate; wellhead gas; oil field operators; upstream oil and gas; oil shale;
          enhanced oil recovery; natural gas; petroleum; Brent crude; WTI crude; Bonny Light crude; synthetic crude;
          tar sands; tight oil; associated gas; stripper wells; oil and gas extraction
  - code: 132
    title: Natural Gas Liquids
    industries:
      - code: 1321
        title: Natural Gas Liquids
        type: mining
        naics: [211130]
        terms: >-
          natural gas liquids; NGLs; natural gas processing; NGL fractionation; ethane; field propane; butane;
          isobutane; natural gasoline; plant condensate; Y-grade NGL; gas plant LPG; cryogenic gas plants;
          casinghead gasoline; natural gas sweetening; pentanes plus; ethane-propane mix; gas fractionators
  - code: 138
    title: Oil and Gas Field Services
    industries:
      - code: 1381
        title: Drilling Oil and Gas Wells
        type: service
        naics: [213111]
        terms: >-
          oil well drilling; gas well drilling; drilling contractors; offshore drilling; directional well drilling;
          horizontal well drilling; land rig drilling; deepwater drilling; jack-up rig drilling; well spudding;
          re-entry drilling; injection well drilling; managed pressure drilling; contract oil drilling;
          well sidetracking; underbalanced drilling; turnkey well drilling; measurement while drilling
      - code: 1382
        title: Oil and Gas Field Exploration Services
        type: service
        naics: [213112, 541360]
        terms: >-
          oil and gas exploration; seismic surveys; seismic data acquisition; petroleum geophysical surveys; 3D seismic;
          marine seismic surveys; seismic interpretation; petroleum geology services; aerial geophysical exploration;
          gravity and magnetic surveys; oil prospecting; geochemical exploration; seismograph services;
          seismic data processing; vibroseis; shot hole drilling; magnetotelluric surveys; reservoir characterization
      - code: 1389
        title: Oil and Gas Field Services, Not Elsewhere Classified
        type: service
        naics: [213112, 237120, 238910]
        terms: >-
          oilfield services; hydraulic fracturing; well servicing; fracking; well cementing; wireline logging;
          well completion; workover services; coiled tubing services; well acidizing; well perforating; mud logging;
          well testing; plug and abandonment; casing running; roustabout services; flowback services; hot oil treating;
          well swabbing; snubbing; downhole fishing; well pad construction; oilfield tank cleaning;
          field gas compression; contract lease pumping; saltwater disposal wells; rig erection; well control;
          well stimulation; well logging; slickline services; pressure pumping; gravel packing; well intervention;
          nitrogen pumping; drilling fluid services; solids control services; wellhead maintenance; rig dismantling;
          paraffin removal; well casing cutting; drill stem testing; oilfield water transfer; slush pit excavation;
          oil well firefighting; artificial lift services
