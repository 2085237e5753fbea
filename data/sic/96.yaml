code: 96
title: Administration of Economic Programs
groups:
  - code: 961
    title: Administration of General Economic Programs
    industries:
      - code: 9611
        title: Administration of General Economic Programs
        type: government
        naics: [926110]
        terms: >-
          economic development agencies; commerce departments; trade commissions; export promotion agencies;
          small business agencies; consumer protection offices; government tourism offices;
          economic statistics agencies; census bureaus; investment promotion agencies; energy program offices
  - code: 962
    title: Regulation and Administration of Transportation Programs
    industries:
      - code: 9621
        title: Regulation and Administration of Transportation Programs
        type: government
        naics: [926120, 488111]
        terms: >-
          transportation departments; motor vehicle departments; aviation authorities; highway departments; coast guard;
          air traffic control; port regulators; transit regulators; railroad regulators; transportation safety boards;
          driver licensing offices; maritime administrations
  - code: 963
    title: Regulation and Administration of Communications, Electric, Gas, and Other Utilities
    industries:
      - code: 9631
        title: Regulation and Administration of Communications, Electric, Gas, and Other Utilities
        type: government
        naics: [926130]
        terms: >-
          public utility commissions; public service commissions; communications regulators; energy regulators;
          nuclear regulators; spectrum licensing agencies; utility rate boards; pipeline safety regulators;
          cable franchise authorities; irrigation district administration
  - code: 964
    title: Regulation of Agricultural Marketing and Commodities
    industries:
      - code: 9641
        title: Regulation of Agricultural Marketing and Commodities
        type: government
        naics: [926140]
        terms: >-
          agriculture departments; agricultural extension services; food inspection agencies;
          agricultural marketing boards; commodity grading services; animal health agencies; plant quarantine agencies;
          farm program offices; meat inspection; agricultural statistics offices; fair boards
  - code: 965
    title: Regulation, Licensing, and Inspection of Miscellaneous Commercial Sectors
    industries:
      - code: 9651
        title: Regulation, Licensing, and Inspection of Miscellaneous Commercial Sectors
        type: government
        naics: [926150]
        terms: >-
          licensing boards; banking regulators; insurance commissions; securities regulators;
          alcoholic beverage control boards; labor departments; occupational safety agencies;
          weights and measures offices; building inspection departments; business licensing offices;
          contractor licensing boards; patent and trademark offices; cannabis regulators
  - code: 966
    title: Space Research and Technology
    industries:
      - code: 9661
        title: Space Research and Technology
        type: government
        naics: [927110]
        terms: >-
          space agencies; space flight centers; government space programs; space exploration; mission control centers;
          government launch facilities; space research centers; human spaceflight programs;
          government satellite programs; astronaut training centers
