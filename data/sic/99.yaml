code: 99
title: Nonclassifiable Establishments
groups:
  - code: 999
    title: Nonclassifiable Establishments
    industries:
      - code: 9999
        title: Nonclassifiable Establishments
        type: service
        naics: []
        terms: >-
          nonclassifiable establishments; shell companies; dormant companies; shelf companies; inactive businesses;
          unclassified businesses; non-operating companies; non-trading companies; businesses in formation
