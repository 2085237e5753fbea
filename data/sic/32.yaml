code: 32
title: Stone, Clay, Glass, and Concrete Products
groups:
  - code: 321
    title: Flat Glass
    industries:
      - code: 3211
        title: Flat Glass
        type: manufacturing
        naics: [327211]
        terms: >-
          flat glass; float glass; sheet glass; glass; window glass; plate glass; annealed glass; clear float glass;
          low-iron glass; tinted glass; low-E glass; reflective glass; solar control glass; patterned glass;
          rolled glass; wired glass; cathedral glass; opalescent sheet glass; architectural glass; picture glass;
          solar panel glass; ultra-thin glass; display glass substrates; spectacle sheet glass
  - code: 322
    title: Glass and Glassware, Pressed or Blown
    industries:
      - code: 3221
        title: Glass Containers
        type: manufacturing
        naics: [327213]
        terms: >-
          glass bottles; glass jars; glass containers; glass packaging; wine bottles; beer bottles; liquor bottles;
          glass soda bottles; glass milk bottles; glass sauce bottles; olive oil bottles; mason jars; canning jars;
          glass food jars; perfume bottles; glass cosmetic jars; glass candle jars; amber glass bottles;
          Boston round bottles; glass dropper bottles; glass medicine bottles; glass vials; glass ampoules; glass jugs;
          growlers; glass carboys; demijohns
      - code: 3229
        title: Pressed and Blown Glass and Glassware, Not Elsewhere Classified
        type: manufacturing
        naics: [327212]
        terms: >-
          glassware; drinking glasses; blown glass; pressed glass; wine glasses; stemware; glass tumblers; beer glasses;
          shot glasses; glass mugs; crystal glassware; decanters; glass pitchers; glass bowls; glass tableware;
          glass bakeware; glass cookware; glass vases; glass candle holders; glass ashtrays; art glass; glassblowing;
          glass lamp shades; lighting glassware; light bulb envelopes; glass tubing; glass rods; borosilicate glass;
          fused quartz; glass-ceramics; technical glass; optical glass; lens blanks; glass blocks; glass insulators;
          glass marbles; glass fiber; fiberglass roving; chopped glass strands; textile glass filament;
          optical fiber preforms; bare optical fiber
  - code: 323
    title: Glass Products, Made of Purchased Glass
    industries:
      - code: 3231
        title: Glass Products, Made of Purchased Glass
        type: manufacturing
        naics: [327215]
        terms: >-
          tempered glass; mirrors; laminated glass; insulated glass units; glass fabrication; safety glass;
          toughened glass; double-glazed units; bullet-resistant glass; fire-rated glass; bent glass; spandrel glass;
          switchable smart glass; windshields; automotive glass; glass shower doors; glass railing panels;
          glass table tops; glass shelves; glass backsplashes; appliance glass; cover glass;
          tempered glass screen protectors; sight glasses; watch crystals; bathroom mirrors; wall mirrors; LED mirrors;
          vehicle mirrors; convex safety mirrors; stained glass; leaded glass; etched glass; beveled glass;
          decorated glassware; engraved glass awards; glass ornaments; glass mosaics; laboratory glassware;
          scientific glassblowing; test tubes; microscope slides; reflective glass beads; aquariums; terrariums;
          glass cutting
  - code: 324
    title: Cement, Hydraulic
    industries:
      - code: 3241
        title: Cement, Hydraulic
        type: manufacturing
        naics: [327310]
        terms: >-
          cement; Portland cement; cement clinker; hydraulic cement; cement plants; Portland-limestone cement;
          blended cement; masonry cement; white cement; slag cement; pozzolanic cement; oil well cement;
          sulfate-resistant cement; high early strength cement; calcium aluminate cement; calcium sulfoaluminate cement;
          natural cement; low-carbon cement; bulk cement; bagged cement
  - code: 325
    title: Structural Clay Products
    industries:
      - code: 3251
        title: Brick and Structural Clay Tile
        type: manufacturing
        naics: [327120, 327331]
        terms: >-
          bricks; clay bricks; face brick; structural clay tile; common brick; building brick; glazed brick; thin brick;
          handmade brick; engineering brick; hollow clay brick; clay blocks; clay pavers; paving brick;
          acid-resistant brick; chimney brick; special brick shapes; structural glazed tile; slumped brick; brickyards
      - code: 3253
        title: Ceramic Wall and Floor Tile
        type: manufacturing
        naics: [327120]
        terms: >-
          ceramic tile; porcelain tile; floor tile; wall tile; tiles; glazed tile; unglazed tile; quarry tile;
          ceramic mosaic tile; subway tile; bathroom tile; backsplash tile; swimming pool tile; vitrified tile;
          wood-look tile; large-format porcelain slabs; porcelain pavers; terracotta floor tile; hand-painted tile;
          ceramic tile trim; ceramic facade tile
      - code: 3255
        title: Clay Refractories
        type: manufacturing
        naics: [327120]
        terms: >-
          firebrick; clay refractories; fireclay brick; insulating firebrick; high-alumina clay brick;
          refractory clay shapes; clay castable refractories; fireclay mortar; clay refractory cement; plastic fireclay;
          clay ramming mixes; clay crucibles; clay kiln furniture; clay ladle brick; clay furnace linings;
          fireplace brick; stove linings; glasshouse clay pots
      - code: 3259
        title: Structural Clay Products, Not Elsewhere Classified
        type: manufacturing
        naics: [327120]
        terms: >-
          clay roof tiles; vitrified clay pipe; architectural terra cotta; clay sewer pipe; clay pipe fittings;
          clay drain tile; clay flue liners; chimney pots; clay wall coping; terracotta rainscreen panels;
          terracotta sunscreens; Spanish roof tiles; barrel roof tiles; clay ridge tiles; adobe brick; clay conduit;
          clay filter underdrain blocks
  - code: 326
    title: Pottery and Related Products
    industries:
      - code: 3261
        title: Vitreous China Plumbing Fixtures and China and Earthenware Fittings and Bathroom Accessories
        type: manufacturing
        naics: [327110]
        terms: >-
          toilets; ceramic sinks; sanitary ware; vitreous china plumbing fixtures; water closets; toilet bowls;
          toilet tanks; wall-hung toilets; dual-flush toilets; smart toilets; squat toilets; urinals; bidets;
          bathroom sinks; washbasins; pedestal sinks; vessel sinks; china lavatories; fireclay sinks;
          china drinking fountains; ceramic soap dishes; ceramic towel bar holders; porcelain faucet handles;
          ceramic bathroom accessories
      - code: 3262
        title: Vitreous China Table and Kitchen Articles
        type: manufacturing
        naics: [327110]
        terms: >-
          porcelain dinnerware; china tableware; bone china; dinnerware; fine china; hotel china; restaurant dinnerware;
          vitrified china; porcelain plates; porcelain bowls; porcelain mugs; cups and saucers; porcelain teapots;
          china tea sets; porcelain serving platters; porcelain bakeware; ramekins; china gravy boats; espresso cups;
          dishes
      - code: 3263
        title: Fine Earthenware (Whiteware) Table and Kitchen Articles
        type: manufacturing
        naics: [327110]
        terms: >-
          earthenware dinnerware; ceramic mugs; ceramic tableware; crockery; semivitreous dinnerware;
          ironstone dinnerware; earthenware plates; earthenware bowls; earthenware teapots; earthenware pitchers;
          earthenware platters; ceramic baking dishes; ceramic casserole dishes; ceramic kitchen canisters; cookie jars;
          majolica tableware; creamware; coffee mugs
      - code: 3264
        title: Porcelain Electrical Supplies
        type: manufacturing
        naics: [327110]
        terms: >-
          porcelain insulators; ceramic insulators; technical ceramics; electrical porcelain; high-voltage insulators;
          suspension insulators; station post insulators; pin insulators; spool insulators; standoff insulators;
          porcelain bushings; spark plug insulators; ceramic fuse bodies; ceramic insulating beads;
          ceramic insulating tubes; ceramic substrates; alumina ceramic parts; steatite parts; cordierite parts;
          beryllia ceramics; aluminum nitride substrates; metallized ceramics; ferrite cores; ferrite magnets;
          ceramic magnets; piezoelectric ceramics
      - code: 3269
        title: Pottery Products, Not Elsewhere Classified
        type: manufacturing
        naics: [327110]
        terms: >-
          pottery; ceramic planters; ceramic vases; ceramics; terracotta pots; clay flower pots; garden pottery;
          art pottery; studio pottery; stoneware; stoneware dinnerware; stoneware crocks; clay cooking pots;
          pizza stones; ceramic figurines; porcelain ornaments; ceramic giftware; ceramic lamp bases;
          ceramic candle holders; ceramic urns; ceramic ashtrays; bisqueware; china decorating; laboratory porcelain;
          chemical stoneware; porcelain mortars and pestles; ceramic tower packing; ceramic filter media;
          ceramic grinding media; ceramic thread guides; porcelain glove formers; pyrometric cones
  - code: 327
    title: Concrete, Gypsum, and Plaster Products
    industries:
      - code: 3271
        title: Concrete Block and Brick
        type: manufacturing
        naics: [327331]
        terms: >-
          concrete blocks; concrete masonry units; concrete pavers; cinder blocks; concrete brick; CMU block;
          split-face block; ground-face block; glazed concrete block; lightweight concrete block;
          hollow concrete blocks; retaining wall blocks; interlocking pavers; permeable pavers; patio blocks;
          breeze blocks; bond beam blocks; chimney blocks; autoclaved aerated concrete blocks; fly ash bricks;
          articulating concrete blocks
      - code: 3272
        title: Concrete Products, Except Block and Brick
        type: manufacturing
        naics: [327390, 327332, 327999]
        terms: >-
          precast concrete; concrete pipe; prestressed concrete; concrete products; reinforced concrete pipe;
          concrete pressure pipe; box culverts; precast manholes; catch basins; concrete septic tanks;
          concrete grease interceptors; utility vaults; burial vaults; concrete barriers; Jersey barriers;
          parking curbs; precast wall panels; architectural precast; hollow-core planks; double tees;
          concrete bridge girders; concrete beams; concrete piles; concrete poles; concrete railroad ties;
          concrete tunnel segments; precast stairs; concrete lintels; concrete fence posts; concrete sound walls;
          concrete roof tiles; paving slabs; cast stone; manufactured stone veneer; glass fiber reinforced concrete;
          terrazzo tile; cement tile; concrete countertops; concrete planters; concrete benches;
          concrete garden statuary; precast storm shelters; concrete feed bunks; bagged concrete mix;
          cement backer board; fiber cement siding
      - code: 3273
        title: Ready-Mixed Concrete
        type: manufacturing
        naics: [327320]
        terms: >-
          ready-mix concrete; concrete; concrete delivery; ready-mixed concrete plants; concrete batch plants;
          transit-mixed concrete; central-mixed concrete; volumetric concrete; short-load concrete;
          high-strength concrete; self-consolidating concrete; fiber-reinforced concrete; lightweight concrete;
          pervious concrete; colored concrete; air-entrained concrete; roller-compacted concrete; low-carbon concrete;
          flowable fill; wet shotcrete mix
      - code: 3274
        title: Lime
        type: manufacturing
        naics: [327410]
        terms: >-
          lime; quicklime; hydrated lime; calcium oxide; calcium hydroxide; slaked lime; burnt lime; dolomitic lime;
          high-calcium lime; pebble lime; pulverized quicklime; lime slurry; lime putty; hydraulic lime; mason's lime;
          soil stabilization lime; agricultural hydrated lime; dead-burned dolomite; lime kiln dust
      - code: 3275
        title: Gypsum Products
        type: manufacturing
        naics: [327420]
        terms: >-
          drywall; gypsum board; plaster; wallboard; plasterboard; gypsum products; fire-rated drywall;
          moisture-resistant drywall; soundproof drywall; gypsum sheathing; glass-mat gypsum panels; gypsum shaftliner;
          gypsum roof board; gypsum ceiling tiles; gypsum fiberboard; gypsum blocks; gypsum lath; gypsum plaster;
          plaster of Paris; veneer plaster; molding plaster; acoustical plaster; calcined gypsum;
          gypsum floor underlayment; drywall joint compound; Keene's cement; agricultural gypsum
  - code: 328
    title: Cut Stone and Stone Products
    industries:
      - code: 3281
        title: Cut Stone and Stone Products
        type: manufacturing
        naics: [327991]
        terms: >-
          cut stone; granite countertops; marble slabs; stone fabrication; natural stone products; granite slabs;
          marble countertops; quartz countertops; stone vanity tops; marble tile; granite tile; travertine tile;
          slate tile; roofing slate; cut limestone; cut sandstone; cut bluestone; cut flagstone; stone pavers;
          cobblestones; granite curbing; stone cladding; natural stone veneer; stone steps; stone sills; stone coping;
          stone columns; stone fireplace surrounds; stone sinks; marble table tops; headstones; gravestones;
          granite monuments; cemetery markers; stone benches; stone fountains; stone carving; marble statuary;
          soapstone products; onyx products; billiard table slate
  - code: 329
    title: Abrasive, Asbestos, and Miscellaneous Nonmetallic Mineral Products
    industries:
      - code: 3291
        title: Abrasive Products
        type: manufacturing
        naics: [327910, 332999]
        terms: >-
          abrasives; grinding wheels; sandpaper; coated abrasives; bonded abrasives; cut-off wheels; flap discs;
          flap wheels; sanding belts; sanding discs; sanding sponges; fiber discs; emery cloth; nonwoven abrasives;
          scouring pads; steel wool; superabrasives; diamond grinding wheels; CBN wheels; diamond polishing pads;
          diamond powder; mounted points; honing stones; sharpening stones; whetstones; dressing sticks;
          abrasive grains; silicon carbide; fused aluminum oxide; boron carbide; garnet abrasive; blasting media;
          steel shot; steel grit; tumbling media; lapping compounds; lapping film; buffing compounds; buffing wheels;
          polishing wheels; jeweler's rouge
      - code: 3292
        title: Asbestos Products
        type: manufacturing
        naics: [327999, 336340, 336350]
        terms: >-
          asbestos products; asbestos cement sheets; asbestos cement pipe; asbestos brake linings; asbestos brake pads;
          asbestos clutch facings; asbestos friction materials; asbestos cloth; asbestos yarn; asbestos rope;
          asbestos tape; asbestos millboard; asbestos insulation; asbestos roofing; vinyl asbestos tile;
          chrysotile products
      - code: 3295
        title: Minerals and Earths, Ground or Otherwise Treated
        type: manufacturing
        naics: [327992, 212323, 212390]
        terms: >-
          ground minerals; mineral fillers; processed industrial minerals; mineral grinding; mineral micronizing;
          ground calcium carbonate; talc powder; ground mica; ground barite; silica flour; ground feldspar;
          ground wollastonite; zircon flour; calcined kaolin; calcined clay; activated bleaching clay;
          processed bentonite; organoclays; clay absorbents; clay cat litter; processed diatomaceous earth;
          mineral filter aids; expanded perlite; exfoliated vermiculite; expanded clay aggregate; expanded shale;
          lightweight aggregate; ground pumice; graphite powder; purified natural graphite; calcined magnesite;
          dead-burned magnesia; ground slag; crushed slag; roofing granules; processed fly ash
      - code: 3296
        title: Mineral Wool
        type: manufacturing
        naics: [327993]
        terms: >-
          fiberglass insulation; mineral wool; insulation; rock wool; stone wool; glass wool; slag wool;
          insulation batts; insulation rolls; blown-in fiberglass; mineral wool boards; mineral wool blankets;
          fiberglass pipe insulation; duct wrap; duct liner; fiberglass duct board; metal building insulation;
          mineral wool roof insulation; fire safing insulation; acoustic insulation; acoustical ceiling tiles;
          fiberglass acoustic panels; thermal insulation; rock wool grow cubes
      - code: 3297
        title: Nonclay Refractories
        type: manufacturing
        naics: [327120]
        terms: >-
          refractories; nonclay refractories; castable refractories; magnesia brick; magnesia-carbon brick;
          magnesia-chrome brick; dolomite brick; silica brick; fused alumina refractories; zirconia refractories;
          silicon carbide refractories; mullite refractories; fused-cast refractories; carbon refractory blocks;
          monolithic refractories; gunning mixes; ramming mixes; refractory cement; high-temperature mortar;
          precast refractory shapes; crucibles; graphite crucibles; alumina crucibles; silicon carbide kiln shelves;
          slide gate plates; tundish nozzles; furnace linings; refractory ceramic fiber
      - code: 3299
        title: Nonmetallic Mineral Products, Not Elsewhere Classified
        type: manufacturing
        naics: [327999, 327420, 327110]
        terms: >-
          nonmetallic mineral products; mica products; stucco; ornamental plasterwork; mica sheets; mica tape;
          mica washers; built-up mica; synthetic mica; stucco mix; plaster moldings; plaster cornices;
          ceiling medallions; plaster columns; plaster statuary; plaster figurines; glass fiber reinforced gypsum;
          scagliola; sand-lime brick; calcium silicate board; magnesium oxide board; ceramic fiber; basalt fiber;
          aerogel insulation; synthetic gemstones; synthetic sapphire; synthetic ruby; lab-grown diamonds;
          cubic zirconia; fused quartz tubing; engineered quartz slabs
