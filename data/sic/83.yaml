code: 83
title: Social Services
groups:
  - code: 832
    title: Individual and Family Social Services
    industries:
      - code: 8322
        title: Individual and Family Social Services
        type: service
        naics: [624190, 624110, 624120, 624210, 624221, 624229, 624230, 922150]
        terms: >-
          social services; family counseling; senior services; food banks; homeless shelters; adoption agencies;
          disaster relief; adult day care; crisis hotlines; marriage counseling; youth services; refugee resettlement;
          domestic violence shelters; home-delivered meals; senior centers; disability support services;
          foster care placement; community centers; soup kitchens; employee assistance programs; self-help groups;
          homemaker services; housing assistance; probation services; companion care
  - code: 833
    title: Job Training and Vocational Rehabilitation Services
    industries:
      - code: 8331
        title: Job Training and Vocational Rehabilitation Services
        type: service
        naics: [624310]
        terms: >-
          job training; vocational rehabilitation; workforce development; sheltered workshops; supported employment;
          job coaching; career counseling; job readiness programs; disability employment services; skills retraining;
          youth employment programs; vocational evaluation; veteran employment programs; reentry job programs
  - code: 835
    title: Child Day Care Services
    industries:
      - code: 8351
        title: Child Day Care Services
        type: service
        naics: [624410]
        terms: >-
          child care; day care centers; preschools; nursery schools; infant care; after-school care; pre-kindergarten;
          early learning centers; Head Start programs; employer-sponsored child care; family day care;
          backup child care; toddler programs
  - code: 836
    title: Residential Care
    industries:
      - code: 8361
        title: Residential Care
        type: service
        naics: [623312, 623990, 623220, 623210]
        terms: >-
          assisted living; group homes; residential care; retirement homes; halfway houses; children's homes;
          sober living homes; residential addiction treatment; senior living communities; adult foster care; orphanages;
          juvenile group homes; supported living; board and care homes; residential youth programs; maternity homes
  - code: 839
    title: Social Services, Not Elsewhere Classified
    industries:
      - code: 8399
        title: Social Services, Not Elsewhere Classified
        type: service
        naics: [813319, 813311, 813312, 813212, 813219]
        terms: >-
          charities; advocacy groups; community action agencies; nonprofit organizations; community development groups;
          human rights organizations; voluntary health organizations; federated fundraising;
          social change organizations; anti-poverty programs; community chests; environmental advocacy;
          health planning councils; social service referral exchanges; NGOs; neighborhood development
