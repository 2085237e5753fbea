code: 53
title: General Merchandise Stores
groups:
  - code: 531
    title: Department Stores
    industries:
      - code: 5311
        title: Department Stores
        type: retail
        naics: [455110]
        terms: >-
          department stores; discount department stores; mass merchandisers; big-box stores;
          full-line department stores; luxury department stores; junior department stores; chain department stores;
          outlet department stores; mall anchor stores; apparel and home goods; department store gift registries
  - code: 533
    title: Variety Stores
    industries:
      - code: 5331
        title: Variety Stores
        type: retail
        naics: [455219]
        terms: >-
          variety stores; dollar stores; five-and-dime stores; discount variety stores; bargain stores; 99-cent stores;
          fixed-price stores; pound shops; variety goods; household sundries; low-priced housewares;
          seasonal merchandise
  - code: 539
    title: Miscellaneous General Merchandise Stores
    industries:
      - code: 5399
        title: Miscellaneous General Merchandise Stores
        type: retail
        naics: [455219, 455211]
        terms: >-
          general stores; warehouse clubs; general merchandise; supercenters; membership warehouses; hypermarkets;
          country stores; catalog showrooms; closeout stores; liquidation stores; overstock stores; bin stores;
          surplus stores; army surplus stores; duty-free shops; trading posts; military exchanges
