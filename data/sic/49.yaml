code: 49
title: Electric, Gas, and Sanitary Services
groups:
  - code: 491
    title: Electric Services
    industries:
      - code: 4911
        title: Electric Services
        type: utility
        naics: [221122, 221112, 221111, 221113, 221114, 221115, 221116, 221117, 221118, 221121]
        terms: >-
          electricity; electric utilities; power generation; electric power distribution; electric power transmission;
          electricity suppliers; electric cooperatives; municipal electric utilities; independent power producers;
          retail electricity providers; wholesale power; power marketers; grid operators; power plants;
          renewable energy; solar power; solar farms; community solar; wind power; wind farms; offshore wind power;
          hydroelectric power; nuclear power; gas-fired power; coal-fired power; geothermal power; biomass power;
          tidal power; grid energy storage; power purchase agreements; microgrid operators
  - code: 492
    title: Gas Production and Distribution
    industries:
      - code: 4922
        title: Natural Gas Transmission
        type: utility
        naics: [486210]
        terms: >-
          natural gas pipelines; natural gas transmission; natural gas storage; interstate gas pipelines;
          intrastate gas pipelines; gas pipeline operators; firm gas transportation; interruptible gas transportation;
          gas pipeline capacity; gas compressor stations; underground gas storage; midstream gas services;
          offshore gas pipelines
      - code: 4923
        title: Natural Gas Transmission and Distribution
        type: utility
        naics: [221210, 486210]
        terms: >-
          gas transmission and distribution; integrated gas utilities; natural gas delivery; regional gas systems;
          gas pipeline utilities; city gate gas supply; wholesale gas delivery; industrial gas transportation service;
          power plant gas supply; gas balancing services; high-pressure gas service
      - code: 4924
        title: Natural Gas Distribution
        type: utility
        naics: [221210]
        terms: >-
          natural gas; gas utilities; natural gas distribution; natural gas suppliers; gas companies;
          local distribution companies; residential gas service; commercial gas service; industrial natural gas supply;
          municipal gas systems; natural gas marketers; natural gas brokers; gas service connections; piped natural gas
      - code: 4925
        title: Mixed, Manufactured, or Liquefied Petroleum Gas Production and/or Distribution
        type: utility
        naics: [221210]
        terms: >-
          manufactured gas; piped propane service; synthetic natural gas; mixed gas distribution; town gas; coal gas;
          coke oven gas; blast furnace gas; propane-air systems; community propane systems; piped LPG;
          renewable natural gas; biomethane; biogas supply; landfill gas supply
  - code: 493
    title: Combination Electric and Gas, and Other Utility Services
    industries:
      - code: 4931
        title: Electric and Other Services Combined
        type: utility
        naics: [221122, 221112, 221111, 221113, 221114, 221115, 221116, 221117, 221118, 221121, 221210]
        terms: >-
          electric and gas utilities; combined electric utilities; electricity and gas supply;
          electric and water utilities; electric and steam utilities; investor-owned utilities;
          light and power companies; dual-fuel energy plans; cogeneration utilities; combined heat and power;
          public power districts
      - code: 4932
        title: Gas and Other Services Combined
        type: utility
        naics: [221210]
        terms: >-
          gas and electric utilities; combined gas utilities; gas and water utilities; gas and steam utilities;
          gas and sewer utilities; gas and power supply; municipal gas and water; multi-service gas companies;
          gas utility districts; bundled gas service
      - code: 4939
        title: Combination Utilities, Not Elsewhere Classified
        type: utility
        naics: [221122, 221210, 221112, 221111, 221113, 221114, 221115, 221116, 221117, 221118, 221121]
        terms: >-
          combination utilities; multi-utility companies; municipal utilities; public utility districts;
          utility authorities; combined utility services; water and power utilities; campus utility systems;
          industrial park utilities; military base utilities; tribal utility authorities; central utility plants
  - code: 494
    title: Water Supply
    industries:
      - code: 4941
        title: Water Supply
        type: utility
        naics: [221310]
        terms: >-
          water utilities; water supply; drinking water service; water distribution; water companies;
          municipal water systems; rural water districts; water authorities; waterworks; potable water supply;
          drinking water treatment; desalinated water supply; wholesale water supply; industrial water supply;
          raw water supply; reclaimed water supply; water system operations
  - code: 495
    title: Sanitary Services
    industries:
      - code: 4952
        title: Sewerage Systems
        type: utility
        naics: [221320]
        terms: >-
          wastewater treatment; sewer service; sewage treatment plants; sewer utilities; sewerage systems;
          sewage collection; sanitary sewer districts; municipal wastewater service; industrial wastewater treatment;
          water reclamation facilities; storm sewer systems; sewage lift station operation; wastewater plant operations;
          sewage disposal
      - code: 4953
        title: Refuse Systems
        type: utility
        naics: [562212, 562111, 562211, 562213, 562219, 562920]
        terms: >-
          waste management; waste disposal; garbage collection; recycling services; landfills; hazardous waste disposal;
          solid waste services; commercial trash service; residential trash pickup; dumpster service;
          waste transfer stations; materials recovery facilities; curbside recycling; waste incineration;
          waste-to-energy plants; medical waste disposal; sharps disposal; pharmaceutical waste disposal;
          chemical waste treatment; industrial waste disposal; liquid waste disposal; radioactive waste disposal;
          construction debris disposal; contaminated soil disposal; sludge disposal; electronic waste recycling;
          battery recycling; tire disposal; food waste composting; yard waste disposal; dead animal disposal
      - code: 4959
        title: Sanitary Services, Not Elsewhere Classified
        type: utility
        naics: [562998, 562910, 561790, 561710, 488490, 488119]
        terms: >-
          street sweeping; snow removal; environmental remediation; oil spill cleanup; parking lot sweeping;
          snow plowing; road salting; highway sweeping; runway sweeping; airport snow removal; litter removal;
          beach cleaning; mosquito abatement; vector control; hazardous spill response; soil remediation;
          groundwater remediation; contaminated site cleanup; vacuum truck services; catch basin cleaning;
          storm drain cleaning; marine debris removal
  - code: 496
    title: Steam and Air-Conditioning Supply
    industries:
      - code: 4961
        title: Steam and Air-Conditioning Supply
        type: utility
        naics: [221330]
        terms: >-
          district heating; district cooling; steam supply; district energy; chilled water supply;
          hot water distribution; steam utilities; process steam supply; geothermal steam supply;
          geothermal district heating; heat networks; cooled air distribution; waste heat supply;
          thermal energy services
  - code: 497
    title: Irrigation Systems
    industries:
      - code: 4971
        title: Irrigation Systems
        type: utility
        naics: [221310]
        terms: >-
          irrigation water supply; irrigation districts; irrigation canal operation; agricultural water delivery;
          ditch companies; canal companies; irrigation reservoirs; irrigation water impounding;
          water users' associations; pressurized irrigation service; recycled irrigation water; farm water allocations
