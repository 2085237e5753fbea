code: 15
title: Building Construction General Contractors and Operative Builders
groups:
  - code: 152
    title: General Building Contractors-Residential Buildings
    industries:
      - code: 1521
        title: General Contractors-Single-Family Houses
        type: contractor
        naics: [236115, 236118]
        terms: >-
          home builders; home remodeling; custom homes; house construction; residential general contractors;
          home additions; kitchen remodeling; bathroom remodeling; basement finishing; home renovation;
          home improvement contractors; accessory dwelling units; townhouse construction; modular home installation;
          log home construction; design-build homes; house repairs; home fire damage reconstruction; attic conversions;
          garage conversions; passive house construction; handyman services; home accessibility remodeling;
          3D-printed houses
      - code: 1522
        title: General Contractors-Residential Buildings, Other Than Single-Family
        type: contractor
        naics: [236116, 236118, 236220]
        terms: >-
          apartment construction; multifamily construction; hotel construction; condominium construction;
          apartment renovation; dormitory construction; student housing construction; senior housing construction;
          affordable housing construction; high-rise residential construction; motel construction; hotel renovation;
          duplex construction; condo remodeling; barracks construction; modular apartment construction;
          mixed-use residential construction; loft conversions; multifamily general contractors;
          workforce housing construction
  - code: 153
    title: Operative Builders
    industries:
      - code: 1531
        title: Operative Builders
        type: contractor
        naics: [236117, 236220, 236210]
        terms: >-
          production home builders; spec homes; new homes for sale; speculative builders; tract homes;
          condominium developers; residential developers; townhome developers; new home communities;
          move-in ready homes; for-sale builders; merchant builders; build-to-rent developers;
          active adult community builders; cooperative apartment developers; speculative office buildings;
          speculative industrial buildings; infill home developers; starter home builders; new-build condos
  - code: 154
    title: General Building Contractors-Nonresidential Buildings
    industries:
      - code: 1541
        title: General Contractors-Industrial Buildings and Warehouses
        type: contractor
        naics: [236210, 236220]
        terms: >-
          industrial construction; warehouse construction; factory construction; industrial general contractors;
          distribution center construction; manufacturing plant construction; cold storage construction;
          food plant construction; pharmaceutical plant construction; cleanroom construction;
          pre-engineered metal building construction; tilt-up construction; grain elevator construction;
          industrial building renovation; plant expansions; semiconductor fab construction; battery plant construction;
          paper mill construction; truck terminal construction; self-storage construction; industrial design-build
      - code: 1542
        title: General Contractors-Nonresidential Buildings, Other Than Industrial Buildings and Warehouses
        type: contractor
        naics: [236220]
        terms: >-
          commercial construction; general contractors; office building construction; commercial builders;
          tenant improvements; office fit-outs; retail construction; restaurant construction; school construction;
          hospital construction; medical office construction; church construction; data center construction;
          shopping center construction; commercial renovation; bank construction; government building construction;
          stadium construction; parking garage construction; airport terminal construction; laboratory construction;
          fire station construction; prison construction; museum construction; farm building construction;
          pole barn construction; gas station construction; hangar construction; commercial design-build;
          institutional construction
