code: 65
title: Real Estate
groups:
  - code: 651
    title: Real Estate Operators (Except Developers) and Lessors
    industries:
      - code: 6512
        title: Operators of Nonresidential Buildings
        type: finance
        naics: [531120, 711310]
        terms: >-
          commercial space for lease; office space; retail space; industrial space; commercial landlords;
          office buildings; shopping centers; shopping malls; warehouse space for lease; industrial parks;
          business parks; flex space; medical office space; laboratory space; coworking spaces; executive suites;
          event venue rental; banquet hall rental; theater building rental; pier and dock leasing
      - code: 6513
        title: Operators of Apartment Buildings
        type: finance
        naics: [531110]
        terms: >-
          apartments for rent; apartment buildings; apartment communities; multifamily housing; studio apartments;
          furnished apartments; luxury apartments; loft apartments; affordable housing; senior apartments;
          student apartments; corporate housing; residential hotels; co-living spaces
      - code: 6514
        title: Operators of Dwellings Other Than Apartment Buildings
        type: finance
        naics: [531110]
        terms: >-
          houses for rent; single-family rentals; rental homes; duplex rentals; townhouse rentals; triplex rentals;
          fourplex rentals; condo rentals; furnished house rentals; build-to-rent homes; rent-to-own homes;
          residential landlords
      - code: 6515
        title: Operators of Residential Mobile Home Sites
        type: finance
        naics: [531190]
        terms: >-
          mobile home parks; manufactured home communities; mobile home lots; residential trailer parks;
          land-lease communities; manufactured home sites; senior mobile home parks; mobile home pad rental;
          tiny home communities; park model home sites
      - code: 6517
        title: Lessors of Railroad Property
        type: finance
        naics: [531190]
        terms: >-
          railroad property leasing; railroad land leases; rail right-of-way leases; railroad track leasing;
          rail siding leases; rail yard leasing; rail spur leases; rail corridor leasing; railroad depot leasing;
          railroad easements
      - code: 6519
        title: Lessors of Real Property, Not Elsewhere Classified
        type: finance
        naics: [531190]
        terms: >-
          land leasing; ground leases; farmland for lease; pasture leases; timberland leases; hunting leases;
          vacant lot rental; outdoor storage yards; airport property leasing; solar land leases; wind farm land leases;
          cell tower ground leases; billboard site leases; mining property leases; oil property leases
  - code: 653
    title: Real Estate Agents and Managers
    industries:
      - code: 6531
        title: Real Estate Agents and Managers
        type: finance
        naics: [531210, 531311, 531312, 531320, 531390, 813990, 531110, 812220]
        terms: >-
          real estate agents; property management; commercial real estate brokers; real estate appraisal;
          residential real estate brokers; homes for sale; buyer's agents; listing agents; land brokers;
          industrial real estate brokers; tenant representation; leasing agents; apartment locators;
          residential property management; commercial property management; HOA management; condominium management;
          vacation rental management; home appraisals; commercial property valuation; real estate auctions;
          multiple listing services; real estate escrow agents; real estate consulting; timeshare sales;
          housing cooperatives; cemetery management
  - code: 654
    title: Title Abstract Offices
    industries:
      - code: 6541
        title: Title Abstract Offices
        type: finance
        naics: [541191]
        terms: >-
          title searches; title companies; title abstracts; title examination; lien searches; deed searches;
          chain of title reports; property records research; mineral title research; real estate closings;
          real estate settlement services; title reconveyance
  - code: 655
    title: Land Subdividers and Developers
    industries:
      - code: 6552
        title: Land Subdividers and Developers, Except Cemeteries
        type: finance
        naics: [237210]
        terms: >-
          land development; real estate developers; land subdivision; residential lots; finished building lots;
          master-planned communities; commercial land development; industrial park development; mixed-use development;
          land entitlement; brownfield redevelopment; resort land development; shovel-ready sites
      - code: 6553
        title: Cemetery Subdividers and Developers
        type: finance
        naics: [812220]
        terms: >-
          cemeteries; burial plots; memorial parks; mausoleums; mausoleum crypts; columbarium niches; cremation gardens;
          natural burial grounds; pet cemeteries; cemetery development; cemetery associations; perpetual care plots
