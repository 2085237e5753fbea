code: 61
title: Nondepository Credit Institutions
groups:
  - code: 611
    title: Federal and Federally-Sponsored Credit Agencies
    industries:
      - code: 6111
        title: Federal and Federally-Sponsored Credit Agencies
        type: finance
        naics: [522299, 522292]
        terms: >-
          federal credit agencies; government-sponsored enterprises; farm credit banks; secondary mortgage market;
          mortgage securitization; mortgage-backed securities guarantees; export credit agencies;
          federal loan guarantees; federal land banks; production credit associations; commodity credit programs;
          rural utility loans; federal student loans
  - code: 614
    title: Personal Credit Institutions
    industries:
      - code: 6141
        title: Personal Credit Institutions
        type: finance
        naics: [522291, 522220, 522210, 522390]
        terms: >-
          personal loans; consumer finance; auto loans; installment loans; consumer credit cards; payday loans;
          title loans; debt consolidation loans; private student loans; student loan refinancing; auto refinancing;
          boat loans; RV loans; buy now pay later; point-of-sale financing; medical financing; peer-to-peer lending;
          consumer loan companies
  - code: 615
    title: Business Credit Institutions
    industries:
      - code: 6153
        title: Short-Term Business Credit Institutions, Except Agricultural
        type: finance
        naics: [522299, 522220, 522210, 522320]
        terms: >-
          invoice factoring; working capital loans; accounts receivable financing; short-term business loans;
          freight factoring; invoice discounting; purchase order financing; inventory financing; asset-based lending;
          floor plan financing; supply chain finance; merchant cash advances; revenue-based financing; payroll funding;
          business credit cards; corporate charge cards; installment paper purchasing; commercial finance companies
      - code: 6159
        title: Miscellaneous Business Credit Institutions
        type: finance
        naics: [522220, 522299, 522292]
        terms: >-
          equipment financing; business loans; finance leases; equipment lease financing; machinery financing;
          commercial truck financing; fleet lease financing; aircraft financing; medical equipment financing;
          vendor financing; sale-leaseback financing; business term loans; SBA loans; franchise financing;
          agricultural loans; livestock loans; farm mortgages; project finance; venture debt; mezzanine financing;
          private credit; business microloans; small business investment companies
  - code: 616
    title: Mortgage Bankers and Brokers
    industries:
      - code: 6162
        title: Mortgage Bankers and Loan Correspondents
        type: finance
        naics: [522292, 522390]
        terms: >-
          mortgage lenders; home loans; mortgages; mortgage bankers; mortgage refinancing; mortgage servicing;
          FHA loans; VA loans; jumbo mortgages; reverse mortgages; commercial mortgages; multifamily loans;
          construction loans; real estate bridge loans; hard money loans; loan correspondents
      - code: 6163
        title: Loan Brokers
        type: finance
        naics: [522310]
        terms: >-
          mortgage brokers; loan brokers; business loan brokers; commercial mortgage brokers; equipment finance brokers;
          auto loan brokers; farm loan brokers; loan marketplaces; loan placement; loan packaging;
          mortgage rate comparison; debt placement
