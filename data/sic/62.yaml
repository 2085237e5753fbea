code: 62
title: Security and Commodity Brokers, Dealers, Exchanges, and Services
groups:
  - code: 621
    title: Security Brokers, Dealers, and Flotation Companies
    industries:
      - code: 6211
        title: Security Brokers, Dealers, and Flotation Companies
        type: finance
        naics: [523150, 523910, 523999]
        terms: >-
          stockbrokers; investment banking; broker-dealers; securities brokerage; online brokerage; brokerage accounts;
          stock trading; options trading; bond dealers; municipal bond underwriting; securities underwriting;
          initial public offerings; private placements; capital raising; mergers and acquisitions advisory;
          market makers; prime brokerage; mutual fund sales; equity crowdfunding; oil and gas lease brokers;
          mineral royalty dealers
  - code: 622
    title: Commodity Contracts Brokers and Dealers
    industries:
      - code: 6221
        title: Commodity Contracts Brokers and Dealers
        type: finance
        naics: [523160]
        terms: >-
          commodity brokers; futures brokers; futures trading; futures commission merchants; introducing brokers;
          commodity options; commodity hedging; grain futures; energy futures; metals futures; commodity swaps;
          forex brokers; cryptocurrency brokers; carbon credit trading
  - code: 623
    title: Security and Commodity Exchanges
    industries:
      - code: 6231
        title: Security and Commodity Exchanges
        type: finance
        naics: [523210]
        terms: >-
          stock exchanges; commodity exchanges; futures exchanges; options exchanges; securities exchanges;
          derivatives exchanges; boards of trade; metal exchanges; energy exchanges; electronic trading venues;
          cryptocurrency exchanges; stock listing services
  - code: 628
    title: Services Allied with the Exchange of Securities or Commodities
    industries:
      - code: 6282
        title: Investment Advice
        type: finance
        naics: [523940]
        terms: >-
          investment advisors; wealth management; asset management; financial planning; financial advisors;
          portfolio management; retirement planning; robo-advisors; investment research; investment consulting;
          mutual fund management; hedge fund managers; pension fund management; commodity trading advisors;
          multi-family offices; ESG investment advice
      - code: 6289
        title: Services Allied with the Exchange of Securities or Commodities, Not Elsewhere Classified
        type: finance
        naics: [523999, 523991]
        terms: >-
          stock transfer agents; securities clearing; securities custody; share registrars; securities depositories;
          trade settlement; derivatives clearinghouses; fund administration; stock quotation services;
          market data feeds; proxy services; shareholder services; digital asset custody;
          bondholder protective committees
