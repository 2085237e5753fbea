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
          solar panel glass; ultra-thin glass; display glass substrates; spectacle sheet glass; building glass;
          figured glass; drawn glass; colored sheet glass; bronze glass; opal flat glass; greenhouse glass;
          skylight glass; channel glass; antique sheet glass; self-cleaning glass; borosilicate float glass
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
          growlers; glass carboys; demijohns; glass juice bottles; glass water bottles; champagne bottles;
          whiskey bottles; swing-top bottles; jam jars; honey jars; baby food jars; glass spice jars;
          nail polish bottles; essential oil bottles; glass infusion bottles; serum vials; glass liquor flasks;
          flint glass bottles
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
          optical fiber preforms; bare optical fiber; glass dishes; glass plates; glass cups; glass trays;
          glass teapots; glass carafes; glass canisters; glass cake stands; glass candy dishes; glass salt shakers;
          glass straws; goblets; champagne flutes; cocktail glasses; whiskey glasses; glass barware; lead crystal;
          opal glassware; glass ovenware; glass lamp chimneys; lantern globes; chandelier crystals; glass bricks;
          glass paperweights; glass fish bowls; television tube glass; vacuum flask liners; ophthalmic glass blanks;
          signal lenses; fiberglass yarn; foam glass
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
          glass cutting; frosted glass; sandblasted glass; printed glass; back-painted glass; heat-strengthened glass;
          anti-reflective glass; X-ray shielding glass; conductive glass; frameless glass doors; glass partitions;
          glass stair treads; glass pot lids; glass cutting boards; oven door glass; glass tiles; rearview mirrors;
          full-length mirrors; makeup mirrors; hand mirrors; one-way mirrors; mirror glass; cut glassware;
          glass figurines; glass Christmas ornaments; crystal trophies; glass flowers; glass display domes;
          glass beakers; Erlenmeyer flasks; volumetric flasks; graduated cylinders; burettes; glass pipettes;
          glass petri dishes; glass condensers; cover slips; gauge glasses; glass microspheres; glass powder; fish tanks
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
          natural cement; low-carbon cement; bulk cement; bagged cement; ordinary Portland cement; gray cement; clinker;
          OPC 42.5; fly ash cement; rapid-setting cement; expansive cement; low-heat cement; mortar cement;
          high-alumina cement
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
          acid-resistant brick; chimney brick; special brick shapes; structural glazed tile; slumped brick; brickyards;
          red bricks; fired bricks; perforated bricks; wire-cut bricks; clinker bricks; brick slips; sewer brick;
          floor brick; hollow clay tile; clay partition tile
      - code: 3253
        title: Ceramic Wall and Floor Tile
        type: manufacturing
        naics: [327120]
        terms: >-
          ceramic tile; porcelain tile; floor tile; wall tile; tiles; glazed tile; unglazed tile; quarry tile;
          ceramic mosaic tile; subway tile; bathroom tile; backsplash tile; swimming pool tile; vitrified tile;
          wood-look tile; large-format porcelain slabs; porcelain pavers; terracotta floor tile; hand-painted tile;
          ceramic tile trim; ceramic facade tile; ceramic floor tiles; ceramic wall tiles; polished porcelain tile;
          kitchen tile; mosaic tiles; border tiles; encaustic ceramic tile; faience tile; zellige tile;
          ceramic step tiles; acid-resistant tile; ceramic tile murals; sintered stone slabs
      - code: 3255
        title: Clay Refractories
        type: manufacturing
        naics: [327120]
        terms: >-
          firebrick; clay refractories; fireclay brick; insulating firebrick; high-alumina clay brick;
          refractory clay shapes; clay castable refractories; fireclay mortar; clay refractory cement; plastic fireclay;
          clay ramming mixes; clay crucibles; clay kiln furniture; clay ladle brick; clay furnace linings;
          fireplace brick; stove linings; glasshouse clay pots; refractory bricks; chamotte; refractory grog;
          clay saggers; clay retorts; clay checker brick; clay runner brick; clay burner blocks; clay hot tops;
          clay heater radiants
      - code: 3259
        title: Structural Clay Products, Not Elsewhere Classified
        type: manufacturing
        naics: [327120]
        terms: >-
          clay roof tiles; vitrified clay pipe; architectural terra cotta; clay sewer pipe; clay pipe fittings;
          clay drain tile; clay flue liners; chimney pots; clay wall coping; terracotta rainscreen panels;
          terracotta sunscreens; Spanish roof tiles; barrel roof tiles; clay ridge tiles; adobe brick; clay conduit;
          clay filter underdrain blocks; roofing tiles; glazed roof tiles; terracotta roof tiles; pantiles;
          clay roof finials; clay air bricks; clay screen blocks; clay liner plates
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
          ceramic bathroom accessories; one-piece toilets; two-piece toilets; commodes; ceramic cisterns;
          ceramic shower trays; countertop basins; china service sinks; ceramic toilet paper holders;
          ceramic toothbrush holders; china bolt caps; bathroom suites
      - code: 3262
        title: Vitreous China Table and Kitchen Articles
        type: manufacturing
        naics: [327110]
        terms: >-
          porcelain dinnerware; china tableware; bone china; dinnerware; fine china; hotel china; restaurant dinnerware;
          vitrified china; porcelain plates; porcelain bowls; porcelain mugs; cups and saucers; porcelain teapots;
          china tea sets; porcelain serving platters; porcelain bakeware; ramekins; china gravy boats; espresso cups;
          dishes; chinaware; porcelain tableware; porcelain dishes; dinner sets; china coffee sets; bone china mugs;
          teacups; soup tureens; porcelain spoons; china sugar bowls; china creamers; egg cups; porcelain trays;
          porcelain salt shakers; china butter dishes
      - code: 3263
        title: Fine Earthenware (Whiteware) Table and Kitchen Articles
        type: manufacturing
        naics: [327110]
        terms: >-
          earthenware dinnerware; ceramic mugs; ceramic tableware; crockery; semivitreous dinnerware;
          ironstone dinnerware; earthenware plates; earthenware bowls; earthenware teapots; earthenware pitchers;
          earthenware platters; ceramic baking dishes; ceramic casserole dishes; ceramic kitchen canisters; cookie jars;
          majolica tableware; creamware; coffee mugs; ceramic plates; ceramic bowls; ceramic cups; ceramic dishes;
          ceramic teapots; ceramic trays; ceramic pie plates; ceramic spoon rests; earthenware tea sets;
          dolomite tableware; delftware; sublimation mugs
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
          ceramic magnets; piezoelectric ceramics; disc insulators; strain insulators; shackle insulators;
          line post insulators; hollow core insulators; electric fence insulators; porcelain knobs and cleats;
          ceramic terminal blocks; ceramic resistor cores; ceramic heater cores; ceramic lamp holder bodies;
          zirconia ceramic parts; silicon nitride parts; machinable ceramics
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
          ceramic grinding media; ceramic thread guides; porcelain glove formers; pyrometric cones; ceramic crafts;
          ceramic flower pots; bonsai pots; porcelain vases; porcelain figurines; terracotta statues;
          ceramic garden stools; ceramic piggy banks; ceramic incense burners; ceramic oil burners; ceramic coasters;
          ceramic knobs; ceramic pet bowls; ceramic bottles; beer steins; stoneware mugs; tagines; clay water jars;
          decorative plates; porcelain crucibles; evaporating dishes; Buchner funnels; Raschig rings;
          honeycomb ceramics; ceramic filter candles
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
          articulating concrete blocks; cement blocks; cement bricks; solid concrete blocks; AAC blocks;
          foam concrete blocks; grass pavers; concrete edging blocks; screen wall blocks; slump block; manhole blocks;
          concrete deck blocks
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
          cement backer board; fiber cement siding; cement products; cement pipes; concrete culverts; concrete curbs;
          kerbstones; concrete drainage channels; concrete well rings; concrete manhole covers; concrete cisterns;
          concrete meter boxes; concrete transformer pads; concrete light pole bases; concrete bollards;
          concrete columns; concrete joists; precast slabs; concrete sleepers; concrete sheet piles;
          concrete silo staves; concrete window sills; concrete balusters; splash blocks; stepping stones;
          concrete birdbaths; concrete fountains; concrete picnic tables; concrete trash receptacles;
          columbarium niches; artificial stone; fiber cement board; dry mortar mix; cement grout; non-shrink grout;
          concrete repair mortar; self-leveling cement
      - code: 3273
        title: Ready-Mixed Concrete
        type: manufacturing
        naics: [327320]
        terms: >-
          ready-mix concrete; concrete; concrete delivery; ready-mixed concrete plants; concrete batch plants;
          transit-mixed concrete; central-mixed concrete; volumetric concrete; short-load concrete;
          high-strength concrete; self-consolidating concrete; fiber-reinforced concrete; lightweight concrete;
          pervious concrete; colored concrete; air-entrained concrete; roller-compacted concrete; low-carbon concrete;
          flowable fill; wet shotcrete mix; premixed concrete; pumpable concrete; paving concrete; foamed concrete;
          ready-mixed mortar; floor screed mix; underwater concrete; heavyweight concrete
      - code: 3274
        title: Lime
        type: manufacturing
        naics: [327410]
        terms: >-
          lime; quicklime; hydrated lime; calcium oxide; calcium hydroxide; slaked lime; burnt lime; dolomitic lime;
          high-calcium lime; pebble lime; pulverized quicklime; lime slurry; lime putty; hydraulic lime; mason's lime;
          soil stabilization lime; agricultural hydrated lime; dead-burned dolomite; lime kiln dust; unslaked lime;
          lump lime; milk of lime; finishing lime; fluxing lime; calcined dolomite; food-grade lime; lime plaster
      - code: 3275
        title: Gypsum Products
        type: manufacturing
        naics: [327420]
        terms: >-
          drywall; gypsum board; plaster; wallboard; plasterboard; gypsum products; fire-rated drywall;
          moisture-resistant drywall; soundproof drywall; gypsum sheathing; glass-mat gypsum panels; gypsum shaftliner;
          gypsum roof board; gypsum ceiling tiles; gypsum fiberboard; gypsum blocks; gypsum lath; gypsum plaster;
          plaster of Paris; veneer plaster; molding plaster; acoustical plaster; calcined gypsum;
          gypsum floor underlayment; drywall joint compound; Keene's cement; agricultural gypsum; gypsum powder;
          gypsum panels; paper-faced gypsum board; abuse-resistant drywall; lead-lined drywall;
          vinyl-faced gypsum board; perforated gypsum board; gauging plaster; casting plaster; pottery plaster;
          orthopedic plaster; gypsum cement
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
          soapstone products; onyx products; billiard table slate; tombstones; mausoleums; grave vases; marble products;
          polished granite; onyx slabs; quartzite slabs; travertine pavers; limestone tile; sandstone paving;
          basalt tile; slate flooring; stone mosaics; marble medallions; ledgestone panels; granite setts;
          marble thresholds; stone balustrades; stone lanterns; stone planters; stone sculptures; marble vases;
          marble handicrafts; alabaster ware; stone mortars and pestles; stone bathtubs; stone baptismal fonts;
          slate cheese boards; ashlar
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
          polishing wheels; jeweler's rouge; abrasive paper; abrasive cloth; emery paper; sanding rolls;
          sanding sleeves; cutting discs; grinding discs; cup wheels; grinding segments; oilstones; grindstones;
          rubbing bricks; abrasive brushes; floor machine pads; steel wool soap pads; stainless steel scourers;
          scouring sponges; brown fused alumina; white fused alumina; emery powder; synthetic diamond grit;
          diamond paste; cut wire shot; copper slag abrasive; valve grinding paste; polishing powder; tripoli compound
      - code: 3292
        title: Asbestos Products
        type: manufacturing
        naics: [327999, 336340, 336350]
        terms: >-
          asbestos products; asbestos cement sheets; asbestos cement pipe; asbestos brake linings; asbestos brake pads;
          asbestos clutch facings; asbestos friction materials; asbestos cloth; asbestos yarn; asbestos rope;
          asbestos tape; asbestos millboard; asbestos insulation; asbestos roofing; vinyl asbestos tile;
          chrysotile products; asbestos paper; asbestos gloves; asbestos blankets; asbestos shingles; asbestos wick;
          asbestos felt; corrugated asbestos sheets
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
          dead-burned magnesia; ground slag; crushed slag; roofing granules; processed fly ash;
          calcium carbonate powder; coated calcium carbonate; barite powder; dolomite powder; quartz powder;
          gilsonite powder; zeolite powder; ground pyrophyllite; ground nepheline syenite; zirconium silicate;
          metakaolin; calcined bauxite; fused magnesia; expandable graphite; spherical graphite; activated clay;
          processed attapulgite; oil absorbent granules; horticultural perlite; cenospheres; colored sand;
          granulated blast furnace slag
      - code: 3296
        title: Mineral Wool
        type: manufacturing
        naics: [327993]
        terms: >-
          fiberglass insulation; mineral wool; insulation; rock wool; stone wool; glass wool; slag wool;
          insulation batts; insulation rolls; blown-in fiberglass; mineral wool boards; mineral wool blankets;
          fiberglass pipe insulation; duct wrap; duct liner; fiberglass duct board; metal building insulation;
          mineral wool roof insulation; fire safing insulation; acoustic insulation; acoustical ceiling tiles;
          fiberglass acoustic panels; thermal insulation; rock wool grow cubes; glass wool blankets;
          rock wool pipe sections; mineral wool wired mats; foil-faced fiberglass; attic insulation;
          cavity wall insulation; mineral fiber ceiling boards; acoustical baffles; sprayed mineral fiber;
          water heater blankets; marine insulation wool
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
          slide gate plates; tundish nozzles; furnace linings; refractory ceramic fiber; refractory materials;
          basic refractories; corundum brick; chrome brick; spinel brick; zircon brick; sillimanite brick;
          alumina-carbon brick; low-cement castables; taphole mix; ladle shrouds; stopper rods; purging plugs;
          ceramic foam filters; silicon carbide crucibles; quartz crucibles; fire assay cupels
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
          cubic zirconia; fused quartz tubing; engineered quartz slabs; mica board; mica tubes; mica paper;
          mica insulators; ceramic fiber blankets; ceramic fiber board; ceramic fiber rope;
          calcium silicate pipe insulation; microporous insulation; vermiculite board; perlite board; plaster busts;
          plaster plaques; gypsum ceiling roses; architectural sculptures; synthetic spinel; moissanite; synthetic opal;
          synthetic quartz crystal
