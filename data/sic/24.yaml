code: 24
title: Lumber and Wood Products, Except Furniture
groups:
  - code: 241
    title: Logging
    industries:
      - code: 2411
        title: Logging
        type: manufacturing
        naics: [113310]
        terms: >-
          logging; logs; timber harvesting; logging contractors; sawlogs; pulpwood; roundwood; veneer logs;
          hardwood logs; softwood logs; peeler logs; rough timber; wood in the rough; untreated wood poles;
          untreated wood pilings; hewn timbers; tree felling; log skidding; helicopter logging; cable logging;
          in-woods chipping; whole-tree chips; fuelwood harvesting; wood burls; salvage logging; split fence rails;
          loggers; timber; teak logs; pine logs; oak logs; eucalyptus logs; spruce logs; tropical logs; stumps;
          pulpwood bolts; untreated fence posts; pit props; log debarking; timber bucking; driftwood; logging camps
  - code: 242
    title: Sawmills and Planing Mills
    industries:
      - code: 2421
        title: Sawmills and Planing Mills, General
        type: manufacturing
        naics: [321113, 321912, 321918, 321920, 321999]
        terms: >-
          lumber; sawmills; softwood lumber; planing mills; sawn timber; sawn wood; dimensional lumber; framing lumber;
          kiln-dried lumber; rough-sawn lumber; planed lumber; hardwood lumber; pine lumber; cedar lumber;
          Douglas fir lumber; redwood lumber; oak lumber; wood studs; wood boards; wood planks; solid timber beams;
          wood chips; sawdust; wood siding; softwood flooring; wood decking; untreated railroad ties; wood lath;
          lumber cants; live edge slabs; custom sawing; lumber resawing; lumber kiln drying; lumber mills;
          fence pickets; wood; spruce lumber; hemlock lumber; larch lumber; cypress lumber; poplar lumber; maple lumber;
          walnut lumber; cherry lumber; ash lumber; beech lumber; birch lumber; teak lumber; mahogany lumber;
          rubberwood lumber; tropical hardwoods; southern yellow pine; whitewood; two-by-fours; furring strips;
          wood battens; tongue-and-groove boards; shiplap; clapboards; pallet lumber; dunnage lumber; flitches;
          reclaimed lumber; snow fence lath
      - code: 2426
        title: Hardwood Dimension and Flooring Mills
        type: manufacturing
        naics: [321918, 321912, 321113, 337215]
        terms: >-
          hardwood flooring; hardwood dimension stock; wood furniture parts; wood flooring; parquet flooring;
          oak flooring; maple flooring; solid strip flooring; wide plank flooring; prefinished wood flooring;
          engineered hardwood flooring; wood gym flooring; laminated truck flooring; hardwood dimension lumber;
          furniture squares; turning blanks; wood furniture legs; furniture turnings; furniture carvings;
          wood chair frames; wood sofa frames; wood chair seats; gunstock blanks; handle blanks;
          edge-glued hardwood panels; baseball bat billets; bamboo flooring; wood block flooring; walnut flooring;
          hickory flooring; wood chair spindles; wood table legs; bun feet; wood bed slats; bentwood furniture parts;
          wood drawer sides; bobbin blanks; shuttle blocks; wood vehicle stock; wood gunstocks; guitar wood blanks;
          pool cue blanks
      - code: 2429
        title: Special Product Sawmills, Not Elsewhere Classified
        type: manufacturing
        naics: [321113, 321920, 321999]
        terms: >-
          wood shingles; cedar shakes; barrel staves; cedar shingles; hand-split shakes; wood roof shakes;
          sidewall shingles; shingle mills; stave mills; cooperage stock; barrel heading; wood barrel hoops;
          white oak stave blanks; excelsior; wood wool; excelsior pads; cypress shingles; wood tank staves;
          sawed shakes; hoop mills; wood wool rope
  - code: 243
    title: Millwork, Veneer, Plywood, and Structural Wood Members
    industries:
      - code: 2431
        title: Millwork
        type: manufacturing
        naics: [321911, 321918]
        terms: >-
          millwork; wood doors; wood windows; wood moldings; architectural woodwork; architectural millwork; wood trim;
          crown molding; baseboards; door casings; door jambs; wood door frames; interior doors; prehung doors;
          flush doors; French doors; sliding barn doors; wood entry doors; wood garage doors; wood screen doors;
          window sashes; wood window frames; clad wood windows; wood shutters; plantation shutters; wood staircases;
          stair treads; wood balusters; newel posts; wood handrails; wainscoting; wood fireplace mantels; wood columns;
          corbels; MDF moldings; wood louvers; joinery; doors; wood panel doors; wood fire doors; bifold doors;
          pocket doors; wood patio doors; wood storm doors; wood casement windows; wood double-hung windows;
          wood bay windows; wood window sills; wood window screens; chair rails; quarter round; architraves;
          skirting boards; wood thresholds; stair parts; stair risers; wood spiral stairs; wood porch railings;
          wood awnings; wood blind slats; carved wood trim
      - code: 2434
        title: Wood Kitchen Cabinets
        type: manufacturing
        naics: [337110]
        terms: >-
          kitchen cabinets; bathroom vanities; wood cabinetry; cabinets; cabinet shops; custom cabinets;
          stock kitchen cabinets; ready-to-assemble cabinets; shaker cabinets; frameless cabinets; face-frame cabinets;
          kitchen base cabinets; kitchen wall cabinets; pantry cabinets; built-in kitchen islands; kitchen cupboards;
          bathroom cabinets; cabinet doors; cabinet drawer fronts; laundry room cabinets; fitted kitchens;
          wood vanity cabinets; modular kitchens; cabinet carcasses; sink base cabinets; built-in linen cabinets;
          cabinet drawer boxes; kitchen units
      - code: 2435
        title: Hardwood Veneer and Plywood
        type: manufacturing
        naics: [321211]
        terms: >-
          hardwood plywood; wood veneer; hardwood veneer; birch plywood; oak plywood; maple plywood; walnut veneer;
          oak veneer; cabinet-grade plywood; decorative plywood; prefinished plywood; plywood wall paneling;
          veneered panels; sliced veneer; rotary-cut hardwood veneer; face veneer; paper-backed veneer;
          veneer edge banding; lauan plywood; bamboo plywood; molded plywood; veneer mills; veneer; blockboard;
          lumber-core plywood; okoume plywood; poplar plywood; teak plywood; meranti plywood; beech plywood;
          aircraft plywood; flexible plywood; teak veneer; cherry veneer; maple veneer; burl veneer;
          reconstituted veneer; plywood door skins
      - code: 2436
        title: Softwood Veneer and Plywood
        type: manufacturing
        naics: [321212]
        terms: >-
          plywood; softwood plywood; softwood veneer; plywood sheathing; structural plywood; CDX plywood;
          exterior plywood; marine plywood; pine plywood; Douglas fir plywood; sanded plywood; plywood subflooring;
          plywood underlayment; plywood siding; concrete form plywood; film-faced plywood;
          medium density overlay plywood; core veneer; plywood mills; spruce plywood; larch plywood; shuttering plywood;
          tongue-and-groove plywood; packing plywood; pine veneer; fir veneer; beadboard plywood
      - code: 2439
        title: Structural Wood Members, Not Elsewhere Classified
        type: manufacturing
        naics: [321215]
        terms: >-
          roof trusses; engineered wood beams; glulam beams; wood trusses; floor trusses; wood I-joists;
          laminated veneer lumber; LVL beams; cross-laminated timber; CLT panels; mass timber; glued laminated timber;
          laminated wood arches; parallel strand lumber; laminated strand lumber; structural composite lumber;
          heavy timber trusses; engineered wood headers; rim boards; laminated wood columns;
          finger-jointed structural lumber; nail-laminated timber; truss plants; trusses; wood rafters; scissor trusses;
          attic trusses; open-web wood joists; laminated roof decking; dowel-laminated timber; timber formwork beams;
          glulam bridge girders
  - code: 244
    title: Wood Containers
    industries:
      - code: 2441
        title: Nailed and Lock Corner Wood Boxes and Shook
        type: manufacturing
        naics: [321920]
        terms: >-
          wooden boxes; wood shipping cases; box shook; nailed wood boxes; lock corner boxes; wood packing cases;
          plywood boxes; wooden gift boxes; wooden wine boxes; wooden cigar boxes; wood ammunition boxes;
          wooden tool chests; slide-top wood boxes; wood presentation boxes; wood greenhouse flats; box cleats;
          wood tea chests; wood egg cases; wood packing chests; wood instrument boxes; wood carrier trays;
          wood soda cases; crate shook
      - code: 2448
        title: Wood Pallets and Skids
        type: manufacturing
        naics: [321920]
        terms: >-
          pallets; wood pallets; wood skids; shipping pallets; heat-treated export pallets; block pallets;
          stringer pallets; GMA pallets; Euro pallets; four-way entry pallets; hardwood pallets; plywood pallets;
          presswood pallets; recycled wood pallets; remanufactured pallets; pallet collars; wood box pallets;
          machinery skids; load boards; wood cargo containers; wooden pallets; two-way entry pallets; wood drum pallets;
          wood brick pallets; pallet top frames; wood and metal pallets
      - code: 2449
        title: Wood Containers, Not Elsewhere Classified
        type: manufacturing
        naics: [321920]
        terms: >-
          wooden crates; wooden barrels; wirebound boxes; crates; shipping crates; export crates; wirebound crates;
          fruit crates; vegetable crates; cooperages; oak barrels; wine barrels; whiskey barrels; wooden casks;
          wooden kegs; wooden vats; wood stave tanks; wooden tubs; wooden buckets; bushel baskets; wood berry baskets;
          wood produce hampers; plywood drums; wood poultry crates; wood veneer cheese boxes; barrels; wooden pails;
          hogsheads; firkins; splint baskets; wood fruit baskets; wood grape baskets; art shipping crates;
          collapsible plywood crates; wooden hot tubs; barrel coopering
  - code: 245
    title: Wood Buildings and Mobile Homes
    industries:
      - code: 2451
        title: Mobile Homes
        type: manufacturing
        naics: [321991]
        terms: >-
          manufactured homes; mobile homes; manufactured housing; single-wide homes; double-wide homes;
          triple-wide homes; multi-section homes; HUD code homes; park model homes; trailer homes; tiny homes on wheels;
          mobile office trailers; job site trailers; mobile classrooms; mobile commercial buildings;
          workforce housing trailers; static caravans; portable site cabins; mobile sales offices;
          sectional mobile homes
      - code: 2452
        title: Prefabricated Wood Buildings and Components
        type: manufacturing
        naics: [321992]
        terms: >-
          modular homes; prefabricated wood buildings; log home kits; prefab houses; panelized homes; precut homes;
          kit homes; log cabins; timber frame kits; prefab cabins; wood storage sheds; garden sheds;
          prefab wood garages; pole barn kits; prefab horse barns; wood gazebos; pergola kits; prefab saunas;
          structural insulated panels; prefabricated wall panels; prefab floor cassettes;
          prefab accessory dwelling units; backyard studios; modular wood buildings; chicken coops; prefab chalets;
          wooden houses; A-frame cabin kits; wood geodesic domes; wood carport kits; wood greenhouses; summerhouses;
          barrel saunas; sauna rooms; prefab wood kiosks; prefab corn cribs; wood yurt kits
  - code: 249
    title: Miscellaneous Wood Products
    industries:
      - code: 2491
        title: Wood Preserving
        type: manufacturing
        naics: [321114]
        terms: >-
          pressure-treated lumber; wood preserving; treated utility poles; treated wood; wood treating; railroad ties;
          creosoted crossties; treated fence posts; treated wood pilings; marine timbers; treated bridge timbers;
          landscape timbers; treated decking; treated plywood; fire-retardant-treated wood; borate-treated lumber;
          CCA-treated wood; utility crossarms; telephone poles; treated mine props; vineyard posts;
          thermally modified wood; acetylated wood; railway sleepers; treated switch ties; creosoted poles;
          creosoted wood blocks; treated sill plates; treated guardrail posts; treated fence boards;
          treated tree stakes; timber impregnation
      - code: 2493
        title: Reconstituted Wood Products
        type: manufacturing
        naics: [321219]
        terms: >-
          particleboard; medium density fiberboard; oriented strand board; MDF; OSB; hardboard; fiberboard;
          high density fiberboard; chipboard panels; waferboard; flakeboard; melamine-faced board;
          thermally fused laminate panels; wood fiber insulation board; fiberboard sheathing; hardboard siding;
          engineered wood siding; pegboard; tileboard; composite wood panels; particleboard door cores;
          laminate flooring; strawboard panels; wood fiber ceiling tiles; particle board; melamine boards;
          laminated chipboard; moisture-resistant MDF; softboard; bagasse board; molded door skins;
          hardboard wall paneling; prefinished hardboard; fiberboard underlayment; particleboard flooring;
          acoustic wood fiber panels
      - code: 2499
        title: Wood Products, Not Elsewhere Classified
        type: manufacturing
        naics: [321999, 339999, 321920, 333415, 337126, 339113]
        terms: >-
          wood products; wooden kitchenware; picture frames; wood turnings; wood dowels; cork products; wood pellets;
          wood briquettes; pressed fire logs; wood mulch; bark mulch; wood flour; wood shavings bedding; cutting boards;
          butcher blocks; wooden bowls; wooden spoons; rolling pins; wooden serving trays; bamboo kitchenware;
          wooden cutlery; chopsticks; toothpicks; bamboo skewers; ice cream sticks; wooden coffee stirrers;
          paint stir sticks; wooden hangers; clothespins; wood tool handles; broom handles; wood knobs; wood ladders;
          wood fence panels; wood lattice; trellises; wood stakes; wood shims; wood cable reels; wood spools;
          crane mats; scaffold planks; cork stoppers; wine corks; cork sheets; cork flooring; wicker baskets;
          rattan ware; mirror frames; picture frame moldings; wood plaques; wood carvings; wooden ornaments; birdhouses;
          beehive boxes; wood planters; wood toilet seats; wooden oars; shoe lasts; shoe trees; yardsticks;
          wood cooling towers; laundry hampers; custom woodworking; woodenware; wooden handicrafts; bamboo products;
          wooden plates; wooden salad servers; wooden spatulas; wooden coasters; knife blocks; wood spice racks;
          wood wine racks; wooden bread boxes; wooden mortars and pestles; bamboo steamers; bamboo mats; bamboo fencing;
          reed fencing; baskets; willow baskets; rattan baskets; seagrass baskets; picnic baskets; wooden jewelry boxes;
          photo frames; wooden candlesticks; wooden figurines; wooden vases; wooden beads; marquetry; wooden letters;
          wood craft sticks; wooden mallets; axe handles; hammer handles; shovel handles; mop handles;
          wood brush blocks; wooden pegs; wood plugs; bungs; wood wedges; wooden rulers; survey stakes;
          wood stepladders; wood step stools; sawhorses; wood clothes drying racks; washboards; wood gates;
          wood flagpoles; wood masts; wood pulleys; saddle trees; pencil slats; wood dog houses; wood duckboards;
          cork bulletin boards; cork tiles; cork granules; cork floats; cork coasters; smoking wood chips; kindling
