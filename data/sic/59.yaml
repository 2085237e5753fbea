code: 59
title: Miscellaneous Retail
groups:
  - code: 591
    title: Drug Stores and Proprietary Stores
    industries:
      - code: 5912
        title: Drug Stores and Proprietary Stores
        type: retail
        naics: [456110]
        terms: >-
          pharmacies; drugstores; prescription drugs; over-the-counter medicines; prescription refills;
          compounding pharmacies; specialty pharmacies; long-term care pharmacies; apothecaries; pain relievers;
          cold medicine; allergy medicine; first aid supplies; home test kits; toiletries; personal care products
  - code: 592
    title: Liquor Stores
    industries:
      - code: 5921
        title: Liquor Stores
        type: retail
        naics: [445320]
        terms: >-
          liquor stores; wine; beer; spirits; wine shops; package stores; bottle shops; craft beer; beer kegs;
          champagne; whiskey; vodka; gin; rum; tequila; liqueurs; hard seltzer; wine merchants
  - code: 593
    title: Used Merchandise Stores
    industries:
      - code: 5932
        title: Used Merchandise Stores
        type: retail
        naics: [459510, 522299]
        terms: >-
          thrift stores; antiques; secondhand goods; pawnshops; consignment shops; resale shops; vintage clothing;
          used clothing; used furniture; antique furniture; used books; rare books; used appliances; used records;
          used musical instruments; used electronics; architectural salvage; reclaimed building materials;
          pre-owned designer handbags
  - code: 594
    title: Miscellaneous Shopping Goods Stores
    industries:
      - code: 5941
        title: Sporting Goods Stores and Bicycle Shops
        type: retail
        naics: [459110]
        terms: >-
          sporting goods; bicycle shops; outdoor gear; bicycles; e-bikes; bicycle parts; exercise equipment; treadmills;
          free weights; yoga mats; team sports equipment; golf clubs; golf pro shops; tennis rackets;
          pickleball paddles; hockey equipment; skis; snowboards; skateboards; surfboards; kayaks; scuba gear;
          camping gear; tents; climbing gear; fishing tackle; bait shops; hunting gear; gun shops; ammunition;
          archery equipment; saddlery; pool tables; bowling supplies
      - code: 5942
        title: Book Stores
        type: retail
        naics: [459210]
        terms: >-
          bookstores; books; textbooks; college bookstores; children's books; paperbacks; novels; nonfiction books;
          cookbooks; religious books; technical books; travel guides; graphic novels; manga; independent booksellers
      - code: 5943
        title: Stationery Stores
        type: retail
        naics: [459410]
        terms: >-
          stationery; office supply stores; school supplies; office supplies; pens; fountain pens; pencils; notebooks;
          journals; planners; writing paper; envelopes; printer paper; printer ink; binders; file folders;
          desk accessories
      - code: 5944
        title: Jewelry Stores
        type: retail
        naics: [458310]
        terms: >-
          jewelry stores; engagement rings; watches; fine jewelry; wedding bands; diamond jewelry;
          lab-grown diamond rings; gold jewelry; silver jewelry; pearl jewelry; necklaces; earrings; bracelets;
          pendants; luxury watches; custom jewelry; clocks; sterling silverware; jewelers
      - code: 5945
        title: Hobby, Toy, and Game Shops
        type: retail
        naics: [459120]
        terms: >-
          toy stores; hobby shops; games; toys; craft supplies; dolls; stuffed animals; action figures; building sets;
          educational toys; board games; jigsaw puzzles; trading card games; tabletop miniatures; video games;
          game consoles; model kits; model trains; radio-controlled cars; kites; beads; scrapbooking supplies
      - code: 5946
        title: Camera and Photographic Supply Stores
        type: retail
        naics: [449210]
        terms: >-
          camera stores; cameras; photographic supplies; digital cameras; mirrorless cameras; DSLR cameras;
          instant cameras; action cameras; camera lenses; lens filters; tripods; camera bags; camera flashes;
          studio lighting; photographic film; darkroom supplies
      - code: 5947
        title: Gift, Novelty, and Souvenir Shops
        type: retail
        naics: [459420]
        terms: >-
          gift shops; souvenirs; greeting cards; novelties; gifts; gift baskets; personalized gifts; party supplies;
          balloons; gift wrap; holiday decorations; Christmas ornaments; figurines; keepsakes; postcards; handicrafts;
          museum shops; curio shops
      - code: 5948
        title: Luggage and Leather Goods Stores
        type: retail
        naics: [458320]
        terms: >-
          luggage; leather goods; suitcases; carry-on bags; briefcases; duffel bags; garment bags; travel backpacks;
          laptop bags; messenger bags; wallets; passport holders; trunks; travel accessories
      - code: 5949
        title: Sewing, Needlework, and Piece Goods Stores
        type: retail
        naics: [459130]
        terms: >-
          fabric stores; sewing supplies; yarn; fabric by the yard; quilting fabric; quilt shops; fabric remnants;
          sewing patterns; sewing thread; buttons; zippers; ribbons and trims; knitting supplies; crochet supplies;
          embroidery floss; cross-stitch kits; needlepoint supplies
  - code: 596
    title: Nonstore Retailers
    industries:
      - code: 5961
        title: Catalog and Mail-Order Houses
        type: retail
        naics: [455219, 458110, 449210, 456110, 459210, 459999, 445110, 449129, 459120]
        terms: >-
          online retailers; mail-order catalogs; e-commerce stores; online shopping; online marketplaces;
          catalog retailers; direct-to-consumer brands; marketplace sellers; dropshipping stores; subscription boxes;
          meal kit subscriptions; mail-order food; mail-order pharmacies; book clubs; record clubs; TV home shopping;
          live stream shopping; flash sale sites
      - code: 5962
        title: Automatic Merchandising Machine Operators
        type: retail
        naics: [445132]
        terms: >-
          vending services; vending machine operators; snack vending; beverage vending; coffee vending;
          fresh food vending; candy vending; gumball machine routes; ice vending; water vending; cigarette vending;
          office vending; micro markets; smart fridge vending; automated retail kiosks
      - code: 5963
        title: Direct Selling Establishments
        type: retail
        naics: [459999, 722330, 445298, 456120, 449129, 459210]
        terms: >-
          direct selling; door-to-door sales; food trucks; party plan sales; network marketing; in-home demonstrations;
          telephone selling; street vendors; food carts; lunch wagons; ice cream trucks; mobile coffee carts;
          office coffee service; bottled water delivery; home milk delivery; newspaper home delivery;
          direct sales cosmetics; direct sales housewares
  - code: 598
    title: Fuel Dealers
    industries:
      - code: 5983
        title: Fuel Oil Dealers
        type: retail
        naics: [457210]
        terms: >-
          heating oil; heating oil delivery; fuel oil dealers; home heating oil; No. 2 fuel oil; furnace oil;
          biodiesel heating oil; heating kerosene; automatic oil delivery; emergency oil delivery;
          commercial heating oil; prepaid heating oil
      - code: 5984
        title: Liquefied Petroleum Gas (Bottled Gas) Dealers
        type: retail
        naics: [457210]
        terms: >-
          propane; propane delivery; bottled gas; LP gas dealers; propane tank refills; propane cylinder exchange;
          residential propane; commercial propane; farm propane; forklift propane; propane autogas; butane cylinders;
          cooking gas
      - code: 5989
        title: Fuel Dealers, Not Elsewhere Classified
        type: retail
        naics: [457210]
        terms: >-
          firewood; wood pellets; heating coal; firewood delivery; cordwood; seasoned firewood; kiln-dried firewood;
          kindling; wood briquettes; anthracite coal; smoking wood; lump charcoal; solid fuel dealers
  - code: 599
    title: Retail Stores, Not Elsewhere Classified
    industries:
      - code: 5992
        title: Florists
        type: retail
        naics: [459310]
        terms: >-
          florists; flower delivery; flower arrangements; flower shops; fresh flowers; bouquets; roses; wedding flowers;
          funeral flowers; corsages; centerpieces; event floral design; wreaths; potted plants; orchids
      - code: 5993
        title: Tobacco Stores and Stands
        type: retail
        naics: [459991]
        terms: >-
          tobacco shops; cigars; vape shops; smoke shops; cigarettes; pipe tobacco; rolling tobacco; smokeless tobacco;
          tobacco pipes; humidors; hookahs; e-cigarettes; e-liquids; nicotine pouches; lighters; rolling papers;
          tobacconists
      - code: 5994
        title: News Dealers and Newsstands
        type: retail
        naics: [459210]
        terms: >-
          newsstands; newspapers; magazines; news dealers; newsagents; magazine shops; news kiosks; airport newsstands;
          foreign newspapers; periodicals; puzzle magazines; back-issue magazines
      - code: 5995
        title: Optical Goods Stores
        type: retail
        naics: [456130, 339115]
        terms: >-
          optical stores; eyeglasses; contact lenses; opticians; prescription glasses; eyeglass frames; sunglasses;
          prescription sunglasses; reading glasses; progressive lenses; blue light glasses; children's glasses;
          prescription safety glasses; eyeglass fitting
      - code: 5999
        title: Miscellaneous Retail Stores, Not Elsewhere Classified
        type: retail
        naics: [459999, 459910, 456120, 456199, 459920, 449210, 459991, 339113]
        terms: >-
          pet stores; beauty supply stores; art galleries; specialty stores; pet food; pet supplies; aquariums;
          tropical fish; wild bird supplies; cosmetics; perfume; skin care products; hair care products; handmade soap;
          hearing aids; home medical supplies; mobility scooters; orthopedic supports; artificial limbs; cell phones;
          phone accessories; telephones; fine art; art prints; art supplies; ready-made frames; rare coins;
          collectible stamps; sports memorabilia; autographs; rocks and minerals; loose gemstones; trophies;
          award plaques; headstones; caskets; cremation urns; religious goods; candles; artificial flowers; flags;
          banners; fireworks; swimming pool supplies; above-ground pools; hot tubs; barbecue grills; awnings; baby gear;
          strollers; telescopes; binoculars; typewriters; rubber stamps; police supplies; home safes;
          home brewing supplies; packaged ice; cannabis dispensaries; CBD products; auction rooms
