code: 60
title: Depository Institutions
groups:
  - code: 601
    title: Central Reserve Depository Institutions
    industries:
      - code: 6011
        title: Federal Reserve Banks
        type: finance
        naics: [521110]
        terms: >-
          Federal Reserve banks; central banks; Federal Reserve branches; central banking; reserve accounts;
          discount window lending; currency issuance; open market operations; interbank settlement;
          Treasury fiscal agency services
      - code: 6019
        title: Central Reserve Depository Institutions, Not Elsewhere Classified
        type: finance
        naics: [522299]
        terms: >-
          Federal Home Loan Banks; central reserve depositories; home loan bank advances; central liquidity facilities;
          credit union liquidity lending; thrift reserve deposits; member institution deposits; wholesale bank funding;
          collateralized advances; housing finance liquidity
  - code: 602
    title: Commercial Banks
    industries:
      - code: 6021
        title: National Commercial Banks
        type: finance
        naics: [522110, 522210]
        terms: >-
          banks; national banks; commercial banking; business banking; checking accounts; business checking accounts;
          retail banking; corporate banking; treasury management; commercial loans; business lines of credit;
          letters of credit; wire transfers; private banking; online banking; syndicated loans
      - code: 6022
        title: State Commercial Banks
        type: finance
        naics: [522110, 522210, 522180]
        terms: >-
          community banks; state banks; state-chartered banks; regional banks; local banks; independent banks;
          agricultural banks; community business banking; checking accounts; commercial loans;
          commercial real estate loans; money market accounts; bank and trust companies
      - code: 6029
        title: Commercial Banks, Not Elsewhere Classified
        type: finance
        naics: [522110]
        terms: >-
          commercial banks; foreign-chartered commercial banks; unincorporated banks; privately owned banks;
          partnership banks; offshore banks; territorial banks; overseas commercial banking;
          multicurrency bank accounts; commercial deposit accounts
  - code: 603
    title: Savings Institutions
    industries:
      - code: 6035
        title: Savings Institutions, Federally Chartered
        type: finance
        naics: [522180]
        terms: >-
          federal savings banks; federal savings and loan associations; savings accounts; federal thrifts;
          federal savings associations; certificates of deposit; high-yield savings accounts; passbook savings;
          IRA savings accounts; savings bank mortgages; home equity loans
      - code: 6036
        title: Savings Institutions, Not Federally Chartered
        type: finance
        naics: [522180]
        terms: >-
          savings banks; savings and loan associations; mutual savings banks; state savings banks;
          state-chartered thrifts; building and loan associations; building societies; cooperative banks;
          savings accounts; certificates of deposit; holiday club accounts
  - code: 606
    title: Credit Unions
    industries:
      - code: 6061
        title: Credit Unions, Federally Chartered
        type: finance
        naics: [522130]
        terms: >-
          federal credit unions; credit unions; military credit unions; federal employee credit unions;
          share savings accounts; share draft accounts; share certificates; credit union auto loans;
          credit union mortgages; member business loans; payday alternative loans
      - code: 6062
        title: Credit Unions, Not Federally Chartered
        type: finance
        naics: [522130]
        terms: >-
          state-chartered credit unions; credit unions; community credit unions; employee credit unions;
          teachers credit unions; privately insured credit unions; financial cooperatives;
          savings and credit cooperatives; share savings accounts; member loans; credit union checking
  - code: 608
    title: Foreign Banking and Branches and Agencies of Foreign Banks
    industries:
      - code: 6081
        title: Branches and Agencies of Foreign Banks
        type: finance
        naics: [522110, 522299]
        terms: >-
          foreign bank branches; foreign bank agencies; international banks; foreign banks; cross-border banking;
          cross-border corporate loans; correspondent banking; foreign currency accounts;
          international wholesale banking; dollar clearing
      - code: 6082
        title: Foreign Trade and International Banking Institutions
        type: finance
        naics: [522299]
        terms: >-
          trade finance; Edge Act corporations; international trade banks; agreement corporations; export finance;
          import finance; documentary credits; documentary collections; bankers' acceptances; forfaiting;
          pre-export financing
  - code: 609
    title: Functions Related to Depository Banking
    industries:
      - code: 6091
        title: Nondeposit Trust Facilities
        type: finance
        naics: [523991]
        terms: >-
          trust companies; nondeposit trust companies; fiduciary services; corporate trustees; corporate trust services;
          indenture trustees; directed trustees; institutional trust services; self-directed IRA custodians;
          fiduciary custody; paying agents
      - code: 6099
        title: Functions Related to Depository Banking, Not Elsewhere Classified
        type: finance
        naics: [522320, 522390, 523160, 523991]
        terms: >-
          money transfers; check cashing; currency exchange; electronic funds transfers; remittances; money orders;
          traveler's checks; ACH processing; automated clearinghouses; check clearing; payment networks;
          payment processing; payment gateways; ATM networks; ATM operators; digital wallets; mobile payments;
          prepaid cards; bill payment services; cross-border payments; escrow services; safe deposit boxes;
          foreign bank representative offices
