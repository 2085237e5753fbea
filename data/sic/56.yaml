code: 56
title: Apparel and Accessory Stores
groups:
  - code: 561
    title: Men's and Boys' Clothing and Accessory Stores
    industries:
      - code: 5611
        title: Men's and Boys' Clothing and Accessory Stores
        type: retail
        naics: [458110]
        terms: >-
          men's clothing; menswear stores; men's suits; boys' clothing; sport coats; dress shirts; men's pants;
          men's jeans; polo shirts; men's sweaters; men's coats; tuxedos; neckties; men's hats; men's belts;
          men's underwear; big and tall clothing; haberdashers
  - code: 562
    title: Women's Clothing Stores
    industries:
      - code: 5621
        title: Women's Clothing Stores
        type: retail
        naics: [458110]
        terms: >-
          women's clothing; clothing boutiques; dresses; bridal shops; wedding dresses; bridesmaid dresses;
          evening gowns; prom dresses; blouses; skirts; women's pants; women's jeans; women's suits; women's coats;
          women's sweaters; maternity clothes; plus-size clothing; petite clothing
  - code: 563
    title: Women's Accessory and Specialty Stores
    industries:
      - code: 5632
        title: Women's Accessory and Specialty Stores
        type: retail
        naics: [458110]
        terms: >-
          women's accessories; handbags; lingerie; purses; costume jewelry; bras; shapewear; women's sleepwear; hosiery;
          tights; scarves; shawls; women's hats; women's gloves; hair accessories; fur coats; furriers; millinery shops
  - code: 564
    title: Children's and Infants' Wear Stores
    industries:
      - code: 5641
        title: Children's and Infants' Wear Stores
        type: retail
        naics: [458110]
        terms: >-
          children's clothing; baby clothes; kids' clothing stores; toddler clothing; girls' dresses; baby bodysuits;
          rompers; layettes; children's pajamas; children's coats; children's formal wear; christening gowns; baby bibs;
          baby boutiques
  - code: 565
    title: Family Clothing Stores
    industries:
      - code: 5651
        title: Family Clothing Stores
        type: retail
        naics: [458110]
        terms: >-
          clothing stores; family clothing; apparel; casual wear; jeans; unisex clothing; hoodies; sweaters; jackets;
          shorts; socks; streetwear; teen clothing; off-price clothing; clothing outlets
  - code: 566
    title: Shoe Stores
    industries:
      - code: 5661
        title: Shoe Stores
        type: retail
        naics: [458210]
        terms: >-
          shoe stores; shoes; footwear; sneakers; boots; men's shoes; women's shoes; children's shoes; running shoes;
          dress shoes; high heels; loafers; sandals; slippers; work boots; cowboy boots; comfort shoes; wide-width shoes
  - code: 569
    title: Miscellaneous Apparel and Accessory Stores
    industries:
      - code: 5699
        title: Miscellaneous Apparel and Accessory Stores
        type: retail
        naics: [458110, 315250]
        terms: >-
          uniform stores; sportswear; custom tailors; work clothing; medical scrubs; school uniforms; chef uniforms;
          bespoke suits; made-to-measure shirts; dressmakers; activewear; yoga wear; team jerseys; swimwear; dancewear;
          western wear; riding apparel; T-shirt shops; leather jackets; raincoats; umbrellas; costumes; wigs;
          hairpieces; baseball caps
