code: 86
title: Membership Organizations
groups:
  - code: 861
    title: Business Associations
    industries:
      - code: 8611
        title: Business Associations
        type: service
        naics: [813910]
        terms: >-
          trade associations; chambers of commerce; industry associations; business associations;
          manufacturers' associations; boards of trade; growers' associations; contractors' associations;
          real estate boards; merchants' associations; export councils; business leagues; industry standards bodies;
          shippers' associations
  - code: 862
    title: Professional Membership Organizations
    industries:
      - code: 8621
        title: Professional Membership Organizations
        type: service
        naics: [813920]
        terms: >-
          professional associations; bar associations; medical associations; engineering societies;
          scientific societies; dental associations; accounting institutes; nursing associations;
          professional certification bodies; learned societies; architects' institutes; peer review boards
  - code: 863
    title: Labor Unions and Similar Labor Organizations
    industries:
      - code: 8631
        title: Labor Unions and Similar Labor Organizations
        type: service
        naics: [813930]
        terms: >-
          labor unions; trade unions; union locals; collective bargaining; employee associations; labor federations;
          teachers' unions; building trades unions; public employee unions; labor councils; industrial unions;
          workers' guilds
  - code: 864
    title: Civic, Social, and Fraternal Associations
    industries:
      - code: 8641
        title: Civic, Social, and Fraternal Associations
        type: service
        naics: [813410, 813990, 813319, 921150]
        terms: >-
          civic associations; social clubs; fraternal organizations; homeowners associations; alumni associations;
          veterans' organizations; service clubs; parent-teacher associations; scouting organizations;
          condominium associations; fraternal lodges; booster clubs; youth organizations; tenant associations;
          university clubs; taxpayers' associations; tribal councils
  - code: 865
    title: Political Organizations
    industries:
      - code: 8651
        title: Political Organizations
        type: service
        naics: [813940]
        terms: >-
          political parties; political action committees; campaign committees; political campaigns; political clubs;
          party committees; super PACs; political fundraising committees; ballot measure committees; political caucuses;
          candidate committees; political organizations
  - code: 866
    title: Religious Organizations
    industries:
      - code: 8661
        title: Religious Organizations
        type: service
        naics: [813110]
        terms: >-
          churches; synagogues; mosques; temples; religious organizations; places of worship; ministries; monasteries;
          convents; dioceses; missionary organizations; parishes; religious congregations; shrines
  - code: 869
    title: Membership Organizations, Not Elsewhere Classified
    industries:
      - code: 8699
        title: Membership Organizations, Not Elsewhere Classified
        type: service
        naics: [813990, 813410, 813312, 813910, 561599]
        terms: >-
          membership organizations; automobile clubs; humane societies; athletic associations; farm bureaus;
          historical societies; animal welfare organizations; arts councils; hobby clubs; sports governing bodies;
          poetry societies; collectors' clubs; motor clubs; animal rescue groups; granges; reading rooms
