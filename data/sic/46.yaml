code: 46
title: Pipelines, Except Natural Gas
groups:
  - code: 461
    title: Pipelines, Except Natural Gas
    industries:
      - code: 4612
        title: Crude Petroleum Pipelines
        type: transport
        naics: [486110]
        terms: >-
          crude oil pipelines; crude oil transportation; oil pipeline operators; crude oil gathering systems;
          crude trunk lines; interstate oil pipelines; offshore oil pipelines; heavy crude pipelines;
          condensate pipelines; crude oil pump stations; midstream crude services; common carrier oil pipelines
      - code: 4613
        title: Refined Petroleum Pipelines
        type: transport
        naics: [486910]
        terms: >-
          refined products pipelines; petroleum products pipelines; gasoline pipelines; diesel pipelines;
          jet fuel pipelines; heating oil pipelines; fuel pipeline transportation; natural gas liquids pipelines;
          propane pipelines; LPG pipelines; multiproduct pipelines; products pipeline pump stations
      - code: 4619
        title: Pipelines, Not Elsewhere Classified
        type: transport
        naics: [486990]
        terms: >-
          slurry pipelines; carbon dioxide pipelines; chemical pipelines; coal slurry pipelines;
          ore concentrate pipelines; ammonia pipelines; hydrogen pipelines; ethylene pipelines; ethanol pipelines;
          brine pipelines; produced water pipelines; industrial gas pipelines; CO2 transportation
