code: 31
title: Leather and Leather Products
groups:
  - code: 311
    title: Leather Tanning and Finishing
    industries:
      - code: 3111
        title: Leather Tanning and Finishing
        type: manufacturing
        naics: [316110]
        terms: >-
          leather; tanneries; finished leather; leather tanning; tanned hides; cowhide leather; calfskin;
          sheepskin leather; lambskin; goatskin leather; pigskin leather; deerskin; buffalo leather; full-grain leather;
          top-grain leather; split leather; suede; nubuck; nappa leather; patent leather; vegetable-tanned leather;
          chrome-tanned leather; wet blue hides; crust leather; upholstery leather; automotive leather;
          shoe upper leather; sole leather; garment leather; glove leather; bridle leather; chamois leather; shearling;
          hair-on hides; exotic leather; alligator leather; rawhide; parchment skins; leather finishing;
          leather embossing; cow leather; kidskin; horsehide; kangaroo leather; ostrich leather; crocodile leather;
          snakeskin; fish leather; aniline leather; corrected-grain leather; pull-up leather; metallic leather;
          lining leather; harness leather; belting leather; latigo; bag leather; bookbinding leather; buckskin;
          vellum skins; wet white leather; leather sides; leather currying
  - code: 313
    title: Boot and Shoe Cut Stock and Findings
    industries:
      - code: 3131
        title: Boot and Shoe Cut Stock and Findings
        type: manufacturing
        naics: [316990, 321999, 339993]
        terms: >-
          shoe components; leather soles; shoe uppers; shoe findings; footwear cut stock; leather outsoles;
          leather insoles; shoe heels; stacked leather heels; wood heels; heel lifts; shoe counters; toe puffs;
          box toes; shoe toe caps; shoe shanks; shoe welting; shoe linings; shoe tongues; shoe vamps; shoe buckles;
          shoe ornaments; leather shoelaces; shoe parts; boot uppers; shoe quarters; heel caps; shoe rands; shoe stays;
          sock liners; shoe bows; shoe trimmings; wood shoe soles; shoe pegs; leather sandal straps
  - code: 314
    title: Footwear, Except Rubber
    industries:
      - code: 3142
        title: House Slippers
        type: manufacturing
        naics: [316210]
        terms: >-
          slippers; house slippers; house shoes; bedroom slippers; moccasin slippers; sheepskin slippers;
          memory foam slippers; plush slippers; felt slippers; leather slippers; scuff slippers; bootie slippers;
          slipper socks; hotel slippers; spa slippers; children's slippers; indoor slippers; terry slippers;
          embroidered slippers; knitted slippers; mule slippers; animal slippers; disposable slippers
      - code: 3143
        title: Men's Footwear, Except Athletic
        type: manufacturing
        naics: [316210]
        terms: >-
          men's shoes; men's boots; work boots; shoes; leather shoes; men's dress shoes; oxfords; derby shoes; brogues;
          men's loafers; monk strap shoes; boat shoes; men's casual shoes; men's sandals; chukka boots;
          men's Chelsea boots; cowboy boots; safety shoes; steel toe boots; military boots; tactical boots;
          uniform shoes; slip-resistant work shoes; men's orthopedic shoes; Goodyear welted shoes; footwear; boots;
          leather boots; wingtips; men's slip-on shoes; driving shoes; desert boots; combat boots; police boots;
          logger boots; motorcycle boots; men's riding boots; safety footwear; metatarsal boots; ESD shoes;
          men's diabetic shoes
      - code: 3144
        title: Women's Footwear, Except Athletic
        type: manufacturing
        naics: [316210]
        terms: >-
          women's shoes; women's boots; high heels; women's sandals; ladies' footwear; women's dress shoes;
          women's dress pumps; stilettos; ballet flats; women's loafers; wedge shoes; platform shoes; mules; slingbacks;
          espadrilles; Mary Janes; ankle boots; knee-high boots; bridal shoes; women's casual shoes;
          women's comfort shoes; women's work shoes; nursing shoes; women's orthopedic shoes; ladies' shoes;
          ladies' sandals; sandals; court shoes; women's flats; kitten heels; peep-toe shoes; evening shoes;
          women's leather clogs; women's oxfords; over-the-knee boots; women's riding boots; women's winter boots;
          huaraches
      - code: 3149
        title: Footwear, Except Rubber, Not Elsewhere Classified
        type: manufacturing
        naics: [316210]
        terms: >-
          athletic shoes; children's shoes; sneakers; sports footwear; running shoes; basketball shoes; tennis shoes;
          training shoes; walking shoes; soccer cleats; football cleats; baseball cleats; golf shoes; cycling shoes;
          bowling shoes; wrestling shoes; skateboard shoes; track spikes; climbing shoes; hiking boots; dance shoes;
          ballet slippers; pointe shoes; moccasins; baby shoes; toddler shoes; school shoes; children's boots;
          children's sandals; sports shoes; trainers; jogging shoes; trail running shoes; trekking shoes;
          volleyball shoes; badminton shoes; cricket shoes; football boots; boxing shoes; weightlifting shoes;
          tap shoes; jazz shoes; gymnastics shoes; boys' shoes; girls' shoes; infant leather booties; light-up shoes
  - code: 315
    title: Leather Gloves and Mittens
    industries:
      - code: 3151
        title: Leather Gloves and Mittens
        type: manufacturing
        naics: [315990, 315210]
        terms: >-
          leather gloves; leather work gloves; leather mittens; welding gloves; leather driving gloves;
          leather dress gloves; leather palm gloves; cowhide gloves; goatskin gloves; deerskin gloves; pigskin gloves;
          sheepskin mittens; suede gloves; lined leather gloves; rigger gloves; leather gauntlets;
          leather gardening gloves; leather motorcycle gloves; lineman's leather gloves; split leather gloves;
          TIG welding gloves; leather riding gloves; leather tactical gloves; leather firefighter gloves;
          lambskin gloves; kid gloves; fingerless leather gloves; leather glove protectors; chopper mitts
  - code: 316
    title: Luggage
    industries:
      - code: 3161
        title: Luggage
        type: manufacturing
        naics: [316990]
        terms: >-
          luggage; suitcases; briefcases; travel bags; carry-on luggage; hard-shell luggage; soft-sided luggage;
          spinner suitcases; trolley cases; luggage sets; rolling duffel bags; weekender bags; travel garment bags;
          travel backpacks; attache cases; laptop bags; messenger bags; satchels; trunks; footlockers; carrying cases;
          sample cases; camera bags; musical instrument cases; guitar cases; flight cases; road cases; binocular cases;
          baggage; trolley bags; overnight bags; flight bags; pilot cases; catalog cases; valises; steamer trunks;
          wardrobe trunks; train cases; leather briefcases; leather backpacks; leather portfolios; document bags;
          doctor's bags; violin cases; gig bags; laptop sleeves; packing cubes; children's luggage
  - code: 317
    title: Handbags and Other Personal Leather Goods
    industries:
      - code: 3171
        title: Women's Handbags and Purses
        type: manufacturing
        naics: [316990]
        terms: >-
          handbags; purses; leather handbags; shoulder bags; crossbody bags; clutch bags; evening bags;
          leather tote bags; hobo bags; bucket bags; top-handle bags; wristlets; backpack purses; women's belt bags;
          vegan leather handbags; straw handbags; beaded handbags; fabric handbags; pocketbooks; ladies' bags;
          fashion bags; satchel handbags; sling bags; frame bags; minaudieres; PU handbags; crocheted handbags;
          embroidered handbags
      - code: 3172
        title: Personal Leather Goods, Except Women's Handbags and Purses
        type: manufacturing
        naics: [316990, 339910]
        terms: >-
          wallets; small leather goods; card holders; billfolds; leather wallets; RFID-blocking wallets;
          money clip wallets; coin purses; key cases; leather key fobs; passport holders; checkbook covers;
          business card cases; eyeglass cases; cosmetic bags; toiletry bags; vanity cases; jewelry cases; watch rolls;
          watch straps; leather phone cases; pen cases; tobacco pouches; cigar cases; cigarette cases; key holders;
          key pouches; leather key chains; travel wallets; ID holders; badge wallets; leather pouches;
          leather tablet cases; leather watch bands; comb cases; manicure set cases; jewelry rolls; lighter cases;
          cufflink cases; Dopp kits
  - code: 319
    title: Leather Goods, Not Elsewhere Classified
    industries:
      - code: 3199
        title: Leather Goods, Not Elsewhere Classified
        type: manufacturing
        naics: [316990]
        terms: >-
          leather goods; saddles; horse tack; saddlery; bridles; halters; reins; horse harnesses; saddlebags;
          riding crops; whips; dog collars; dog leashes; dog harnesses; dog muzzles; holsters; knife sheaths;
          leather tool pouches; leather tool belts; leather aprons; leather welding sleeves; leather straps;
          leather handles; leather cord; leather patches; leather luggage tags; leather desk sets; leather coasters;
          leather boxes; leather book covers; razor strops; leather machine belting; leather washers; leather gaiters;
          leather handicrafts; saddle girths; stirrup leathers; martingales; horse collars; horse boots; lead shanks;
          cat collars; duty belts; handcuff cases; leather ammunition pouches; rifle slings; scabbards;
          leather guitar straps; leather camera straps; leather knee pads; leather spats; leather blotters;
          leather bookmarks; leather trays; leather lacing; leather tassels; leather bellows; loom pickers
