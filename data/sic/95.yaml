code: 95
title: Administration of Environmental Quality and Housing Programs
groups:
  - code: 951
    title: Administration of Environmental Quality Programs
    industries:
      - code: 9511
        title: Air and Water Resource and Solid Waste Management
        type: government
        naics: [924110]
        terms: >-
          environmental protection agencies; air quality districts; water quality boards; solid waste authorities;
          pollution control agencies; water resource agencies; environmental regulators; hazardous waste regulators;
          sanitary engineering agencies; recycling program offices; drainage districts
      - code: 9512
        title: Land, Mineral, Wildlife, and Forest Conservation
        type: government
        naics: [924120]
        terms: >-
          natural resources departments; fish and wildlife agencies; parks departments; forest services;
          land management agencies; soil conservation districts; geological survey agencies; game wardens;
          conservation commissions; mineral management agencies; coastal commissions
  - code: 953
    title: Administration of Housing and Urban Development Programs
    industries:
      - code: 9531
        title: Administration of Housing Programs
        type: government
        naics: [925110]
        terms: >-
          housing authorities; housing agencies; public housing programs; housing voucher programs;
          affordable housing programs; building standards agencies; rent control boards; fair housing offices;
          housing departments; homebuyer assistance programs
      - code: 9532
        title: Administration of Urban Planning and Community and Rural Development
        type: government
        naics: [925120]
        terms: >-
          planning commissions; zoning boards; redevelopment agencies; community development agencies;
          urban planning departments; rural development agencies; regional planning councils; urban renewal authorities;
          land banks; historic preservation commissions
