code: 34
title: Fabricated Metal Products, Except Machinery and Transportation Equipment
groups:
  - code: 341
    title: Metal Cans and Shipping Containers
    industries:
      - code: 3411
        title: Metal Cans
        type: manufacturing
        naics: [332431]
        terms: >-
          metal cans; aluminum cans; tin cans; cans; beverage cans; food cans; beer cans; soda cans; aerosol cans;
          paint cans; steel cans; two-piece cans; three-piece cans; can ends; can lids; easy-open ends; sleek cans;
          aluminum bottles; crowlers; pet food cans; sardine cans; coffee cans; milk powder cans; oil cans;
          F-style cans; cone top cans; general line cans; decorative tins; cookie tins; tea tins; candle tins;
          tinplate containers; metal packaging; tin boxes; tin containers; metal tins; gift tins; candy tins; mint tins;
          tobacco tins; spice tins; cosmetic tins; shoe polish tins; popcorn tins; aluminum jars; aluminum aerosol cans;
          olive oil tins; tuna cans; ink cans; lever lid cans; peel-off ends; metal milk cans
      - code: 3412
        title: Metal Shipping Barrels, Drums, Kegs, and Pails
        type: manufacturing
        naics: [332439]
        terms: >-
          steel drums; steel pails; beer kegs; 55-gallon drums; metal barrels; kegs; open-head steel drums;
          tight-head steel drums; stainless steel drums; lined steel drums; galvanized drums; aluminum drums;
          steel salvage drums; steel overpack drums; UN-rated steel drums; oil drums; grease kegs; stainless steel kegs;
          sixth barrel kegs; soda kegs; stainless steel wine barrels; metal shipping pails; five-gallon metal pails;
          lug cover pails; steel drum lids; drum locking rings; steel barrels; metal drums; iron drums; bitumen drums;
          conical steel drums; tinplate pails; metal paint buckets; mini kegs; metal beer casks; drum bungs
  - code: 342
    title: Cutlery, Handtools, and General Hardware
    industries:
      - code: 3421
        title: Cutlery
        type: manufacturing
        naics: [332215, 332216]
        terms: >-
          knives; cutlery; scissors; kitchen knives; razor blades; razors; chef knives; paring knives; bread knives;
          carving knives; steak knives; butcher knives; boning knives; fillet knives; cleavers; knife sets;
          pocket knives; folding knives; hunting knives; survival knives; tactical knives; knife blades; safety razors;
          disposable razors; razor cartridges; straight razors; hand shears; kitchen shears; tailor shears;
          barber scissors; pinking shears; manicure scissors; nail clippers; manual hair clippers; tin snips;
          hedge shears; swords; daggers; santoku knives; fruit knives; cheese knives; oyster knives; pizza cutters;
          carving forks; ceramic knives; Damascus knives; bowie knives; penknives; diving knives; fixed-blade knives;
          multi-blade knives; double-edge blades; shaving razors; eyebrow razors; office scissors; school scissors;
          embroidery scissors; thread snips; thinning shears; poultry shears; grass shears; aviation snips;
          cuticle nippers; nail scissors; manicure sets; bayonets; sabers
      - code: 3423
        title: Hand and Edge Tools, Except Machine Tools and Handsaws
        type: manufacturing
        naics: [332216]
        terms: >-
          hand tools; wrenches; screwdrivers; pliers; hammers; socket sets; socket wrenches; ratchets; torque wrenches;
          adjustable wrenches; combination wrenches; pipe wrenches; spanners; hex keys; nut drivers; locking pliers;
          needle-nose pliers; wire cutters; wire strippers; hand crimping tools; bolt cutters; hand pipe cutters;
          claw hammers; sledgehammers; mallets; axes; hatchets; splitting mauls; machetes; chisels; wood carving tools;
          hand planes; drawknives; metal files; rasps; hand punches; awls; pry bars; crowbars; nail pullers; C-clamps;
          bar clamps; bench vises; anvils; gear pullers; mechanics tools; tool sets; insulated hand tools;
          non-sparking tools; garden tools; shovels; spades; rakes; hoes; pitchforks; pickaxes; post hole diggers;
          pruning shears; loppers; scythes; sickles; snow shovels; trowels; masonry tools; concrete floats;
          drywall taping knives; putty knives; paint scrapers; caulking guns; utility knives; box cutters;
          glass cutters; manual tile cutters; spirit levels; carpenter squares; plumb bobs; staple guns; hand riveters;
          soldering irons; auger bits; wood drill bits; router bits; planer knives; industrial machine knives;
          paper cutting dies; can openers; jewelers tools; blacksmith tools; plumbing tools; drain snakes; cant hooks;
          multi-tools; tools; tool kits; wrench sockets; impact sockets; screwdriver bits; precision screwdrivers;
          Allen wrenches; open-end wrenches; box wrenches; lug wrenches; basin wrenches; strap wrenches; breaker bars;
          diagonal cutters; lineman pliers; slip-joint pliers; snap ring pliers; pincers; cable cutters; tubing cutters;
          flaring tools; hand conduit benders; ball peen hammers; dead blow hammers; rubber mallets; cold chisels;
          gouges; adzes; spokeshaves; needle files; scribers; center punches; screw extractors; hand drills; spade bits;
          Forstner bits; vises; spring clamps; pipe vises; tire irons; wrecking bars; digging bars; mattocks;
          splitting wedges; garden forks; garden trowels; hand weeders; secateurs; pole pruners; grafting knives;
          cane knives; billhooks; agricultural hand tools; hand tampers; bull floats; plastering hawks; chalk lines;
          carpet knives; hobby knives; snap-off blades; utility knife blades; shear blades; slitter knives;
          chipper knives; leather working tools; farrier tools; blacksmith tongs; manual strapping tools; wheel pullers;
          bearing pullers; stone carving tools
      - code: 3425
        title: Saw Blades and Handsaws
        type: manufacturing
        naics: [332216]
        terms: >-
          saw blades; handsaws; circular saw blades; band saw blades; saws; hacksaws; hacksaw blades;
          reciprocating saw blades; jigsaw blades; scroll saw blades; carbide-tipped saw blades; diamond saw blades;
          bimetal saw blades; cold saw blades; metal cutting saw blades; sawmill blades; dado blades;
          oscillating tool blades; hole saws; saw chain; chainsaw chains; coping saws; backsaws; crosscut saws;
          bow saws; pruning saws; keyhole saws; drywall saws; pull saws; butcher saw blades; TCT saw blades;
          HSS saw blades; diamond cutting discs; concrete saw blades; tile saw blades; gang saw blades;
          miter saw blades; slitting saws; diamond wire saws; hacksaw frames; fret saws; jewelers saws; tenon saws;
          folding saws
      - code: 3429
        title: Hardware, Not Elsewhere Classified
        type: manufacturing
        naics: [332510, 332439, 332722, 332919, 332999, 333923, 336390, 337215, 334519]
        terms: >-
          builders hardware; locks; hinges; door hardware; cabinet hardware; padlocks; deadbolts; door locks; locksets;
          mortise locks; cam locks; combination locks; smart locks; keypad locks; lock cylinders; keys; key blanks;
          bicycle locks; time locks; door handles; doorknobs; door levers; door closers; panic bars; exit devices;
          door stops; door knockers; kick plates; barrel bolts; sliding door hardware; barn door hardware;
          garage door hardware; gate hardware; window hardware; sash locks; butt hinges; piano hinges; concealed hinges;
          latches; toggle latches; hasps; cabinet knobs; drawer pulls; drawer slides; magnetic catches;
          furniture hardware; casters; furniture glides; recliner mechanisms; sofa bed mechanisms; shelf brackets;
          coat hooks; picture hangers; luggage hardware; case hardware; casket hardware; saddlery hardware; horse bits;
          stirrups; spurs; marine hardware; boat cleats; boat anchors; rigging hardware; shackles; turnbuckles;
          wire rope clips; wire rope thimbles; snap hooks; swivels; pulley blocks; hose clamps; hose couplings;
          automotive hardware; car door latches; truck body hardware; car roof racks; aircraft hardware;
          fireplace tools; andirons; vacuum flasks; insulated steel bottles; metal ice chests; handcuffs; nutcrackers;
          ladder jacks; joist hangers; timber connectors; glass door fittings; hardware; architectural hardware;
          door fittings; furniture fittings; rim locks; night latches; drawer locks; locker locks; hotel door locks;
          fingerprint locks; electric strikes; multipoint locks; cable locks; luggage locks; steering wheel locks;
          trailer hitch locks; lockout padlocks; key lock boxes; tower bolts; flush bolts; door chains; door viewers;
          push plates; pull handles; floor springs; door pivots; door rollers; mail slots; strap hinges; spring hinges;
          friction stays; window handles; casement operators; gate latches; cabinet handles; cabinet hinges;
          lid supports; caster wheels; leveling feet; bed frame fittings; shelf supports; closet rods; corner braces;
          mending plates; wall hooks; glass clamps; shower door hinges; handrail brackets; carabiners; D-rings;
          quick links; eye plates; load binders; snatch blocks; fairleads; oarlocks; harness buckles; dog leash snaps;
          camlock couplings; fire hose couplings; vacuum bottles; insulated steel tumblers; insulated food jars;
          fireplace screens; stair rods; leg irons
  - code: 343
    title: Heating Equipment, Except Electric and Warm Air; and Plumbing Fixtures
    industries:
      - code: 3431
        title: Enameled Iron and Metal Sanitary Ware
        type: manufacturing
        naics: [332999]
        terms: >-
          stainless steel sinks; cast iron bathtubs; metal plumbing fixtures; kitchen sinks; enameled steel bathtubs;
          clawfoot tubs; enameled cast iron sinks; metal lavatories; metal wash basins; copper sinks; bar sinks;
          undermount steel sinks; commercial compartment sinks; hand wash sinks; scrub sinks; metal mop sinks;
          metal laundry tubs; wash fountains; drinking fountains; stainless steel toilets; stainless steel urinals;
          prison plumbing fixtures; metal shower stalls; enameled shower pans; metal portable toilets;
          metal sanitary ware; sinks; metal bathtubs; steel shower trays; stainless steel wash troughs; utility sinks;
          floor sinks; cast iron cisterns; copper bathtubs; bottle filling stations; eyewash stations; emergency showers
      - code: 3432
        title: Plumbing Fixture Fittings and Trim
        type: manufacturing
        naics: [332913, 332919, 332999]
        terms: >-
          faucets; shower heads; plumbing fixture fittings; kitchen faucets; bathroom faucets; water taps; mixer taps;
          touchless faucets; pre-rinse faucets; laboratory faucets; pot fillers; tub spouts; tub fillers; shower valves;
          thermostatic shower mixers; handheld showers; shower arms; bidet sprayers; flush valves; flushometers;
          toilet fill valves; sink drains; pop-up drains; shower drains; sink strainers; P-traps;
          bath waste and overflows; angle stop valves; hose bibs; spigots; faucet aerators; faucet cartridges;
          faucet handles; plumbing escutcheons; plumbers brass goods; drinking fountain bubblers; garden hose nozzles;
          lawn sprinklers; taps; basin mixers; bath mixers; bibcocks; stopcocks; pillar taps; shower sets;
          shower panels; rain showers; shower hoses; shower diverters; bidet faucets; metering faucets; outdoor faucets;
          yard hydrants; bottle traps; floor drains; basin wastes; toilet tank fittings; toilet trip levers;
          faucet supply lines; faucet stems; bathroom fittings; sanitary fittings; kitchen sink sprayers
      - code: 3433
        title: Heating Equipment, Except Electric and Warm Air Furnaces
        type: manufacturing
        naics: [333414]
        terms: >-
          heating boilers; wood stoves; gas heaters; residential boilers; commercial heating boilers;
          condensing boilers; combi boilers; cast iron boilers; oil boilers; biomass boilers; outdoor wood boilers;
          hydronic heating equipment; heating radiators; hydronic baseboard heaters; heating convectors;
          gas unit heaters; gas infrared heaters; radiant tube heaters; propane heaters; kerosene heaters;
          patio heaters; gas wall heaters; salamander heaters; waste oil heaters; pellet stoves; coal stoves;
          gas fireplaces; fireplace inserts; prefabricated fireplaces; gas logs; oil burners; gas burners;
          industrial burners; low-NOx burners; mechanical stokers; solar thermal collectors; solar water heaters;
          swimming pool heaters; boilers; hot water boilers; gas boilers; wall-hung boilers; coal boilers;
          pellet boilers; radiators; panel radiators; cast iron radiators; aluminum radiators; hydronic towel warmers;
          hydronic floor heating systems; radiant ceiling panels; fireplaces; ethanol fireplaces; wood-burning stoves;
          multi-fuel stoves; tent stoves; diesel heaters; oil space heaters; catalytic heaters; greenhouse heaters;
          orchard heaters; pellet burners; dual-fuel burners; evacuated tube collectors; solar pool heaters;
          solar heating systems
  - code: 344
    title: Fabricated Structural Metal Products
    industries:
      - code: 3441
        title: Fabricated Structural Metal
        type: manufacturing
        naics: [332312]
        terms: >-
          structural steel fabrication; steel fabricators; fabricated structural steel; steel structures;
          steel building frames; fabricated steel beams; steel columns; steel trusses; plate girders;
          steel bridge girders; steel bridge sections; modular steel bridges; bridge expansion joints;
          steel transmission towers; lattice towers; cell towers; steel monopoles; radio towers;
          substation steel structures; pipe rack structures; steel equipment platforms; structural steel skids;
          crane runway beams; space frames; castellated beams; steel lintels; highway sign structures;
          prefabricated ship sections; barge sections; dam gates; floodgates; solar mounting structures;
          structural aluminum fabrication; steel fabrication; steelwork; built-up beams; box girders;
          steel roof trusses; steel pedestrian bridges; Bailey bridges; bridge bearings; telecom towers; guyed masts;
          steel utility poles; transmission line poles; steel gantries; steel mezzanines; steel embed plates;
          steel base plates; offshore jacket structures; wind turbine towers; sluice gates; steel tunnel supports
      - code: 3442
        title: Metal Doors, Sash, Frames, Molding, and Trim
        type: manufacturing
        naics: [332321]
        terms: >-
          metal doors; aluminum windows; steel doors; garage doors; hollow metal doors; steel door frames;
          fire-rated steel doors; steel entry doors; security doors; aluminum doors; aluminum patio doors; storm doors;
          screen doors; overhead sectional doors; roll-up doors; rolling steel shutters; hangar doors; blast doors;
          detention doors; revolving doors; automatic sliding doors; metal access doors; steel windows;
          metal window frames; metal window sash; storm windows; jalousie windows; aluminum storefronts; window screens;
          metal shutters; hurricane shutters; metal door thresholds; metal weatherstripping; metal moldings;
          aluminum trim; fire doors; armored doors; bulletproof doors; stainless steel doors; wrought iron doors;
          cleanroom doors; cold storage doors; acoustic steel doors; lead-lined doors; high-speed doors;
          industrial doors; roller shutters; rolling grilles; aluminum folding doors; aluminum sliding windows;
          aluminum casement windows; louvered doors; cellar doors; roof hatches; floor hatches; insect screens;
          metal tile trim; metal stair nosing
      - code: 3443
        title: Fabricated Plate Work (Boiler Shops)
        type: manufacturing
        naics: [332420, 332313, 332410, 333415]
        terms: >-
          pressure vessels; steel storage tanks; heat exchangers; industrial boilers; steel plate fabrication;
          steam boilers; firetube boilers; watertube boilers; marine boilers; heat recovery steam generators;
          boiler economizers; shell and tube heat exchangers; plate heat exchangers; air-cooled heat exchangers;
          steam condensers; cooling towers; ASME tanks; stainless steel tanks; fuel storage tanks; oil storage tanks;
          steel water tanks; bolted steel tanks; propane tanks; cryogenic tanks; air receivers; gas cylinders;
          hydrogen storage tanks; process tanks; reactor vessels; distillation columns; industrial autoclaves;
          deaerators; tank heads; steel silos; steel hoppers; smokestacks; penstocks; heavy weldments; dumpsters;
          roll-off containers; trench boxes; nuclear reactors; spent fuel casks; vacuum chambers; steel buoys;
          boiler shops; tanks; metal tanks; underground storage tanks; mixing tanks; jacketed vessels;
          steel septic tanks; expansion tanks; surge tanks; buffer tanks; pressure tanks; gas holders; spherical tanks;
          LNG tanks; LPG cylinders; oxygen cylinders; CNG cylinders; acetylene cylinders; ISO tank containers;
          steel IBC totes; steel shipping containers; cement silos; coal-fired boilers; waste heat boilers;
          fluidized bed boilers; package boilers; steam generators; superheaters; air preheaters; feedwater heaters;
          reboilers; finned tubes; tube bundles; tube sheets; industrial oil coolers; aftercoolers; boiler drums;
          boiler parts; dished ends; column trays; absorption towers; pig launchers; foundry ladles; steel skips;
          steel caissons; plate rolling; steel plate cutting
      - code: 3444
        title: Sheet Metal Work
        type: manufacturing
        naics: [332322, 332321, 332439, 333415]
        terms: >-
          sheet metal fabrication; ductwork; metal roofing; metal fabrication; sheet metal shops; precision sheet metal;
          sheet metal parts; sheet metal enclosures; sheet metal chassis; sheet metal brackets; sheet metal bending;
          press brake forming; sheet metal laser cutting; CNC punching; stainless steel fabrication; HVAC ducts;
          spiral duct; duct fittings; air dampers; fire dampers; metal louvers; roof ventilators; roof curbs; stovepipe;
          chimney caps; metal flues; rain gutters; downspouts; metal flashing; metal coping; standing seam roof panels;
          corrugated metal sheets; metal siding; metal wall panels; metal soffits; steel decking; metal awnings;
          metal canopies; metal skylights; kitchen exhaust hoods; machine guards; laundry chutes; trash chutes;
          corrugated metal culverts; highway guardrails; metal concrete forms; steel studs; metal mailboxes;
          sheet metal bins; roofing sheets; galvanized roofing sheets; metal roof tiles; stone-coated steel tiles;
          metal shingles; ridge caps; drip edge; metal fascia; gutter guards; aluminum siding; metal cladding;
          metal ceiling tiles; tin ceilings; air ducts; flexible aluminum duct; plenums; duct silencers; turbine vents;
          chimney liners; dryer vents; metal window wells; steel formwork; aluminum formwork; drywall metal track;
          crash barriers; sheet metal cabinets; metal wall guards; metal radiator covers; sheet metal panels;
          metal troughs; tinsmiths; coppersmiths
      - code: 3446
        title: Architectural and Ornamental Metal Work
        type: manufacturing
        naics: [332323]
        terms: >-
          metal railings; metal stairs; ornamental ironwork; architectural metalwork; handrails;
          stainless steel railings; aluminum railings; cable railings; balustrades; spiral staircases;
          steel stair treads; fire escapes; fixed steel ladders; metal balconies; catwalks; wrought iron gates;
          driveway gates; wrought iron fences; ornamental aluminum fences; steel picket fences; window guards;
          ornamental grilles; decorative metal screens; bar grating; steel grating; open steel flooring;
          raised access floors; air registers; air diffusers; scaffolding; metal scaffold planks; flagpoles; lamp posts;
          steel bollards; ceiling suspension grids; metal column covers; architectural bronze work;
          miscellaneous metals fabrication; railings; metal fences; metal gates; steel fences; sliding gates;
          palisade fencing; balcony railings; glass railing systems; pipe railings; balusters; wrought iron components;
          steel staircases; ship ladders; steel walkways; window security bars; folding security gates; gratings;
          aluminum grating; safety grating; ventilation grilles; floor registers; ringlock scaffolding;
          frame scaffolding; scaffold towers; scaffold couplers; shoring props; light poles; metal pergolas;
          metal sunshades; ironwork
      - code: 3448
        title: Prefabricated Metal Buildings and Components
        type: manufacturing
        naics: [332311]
        terms: >-
          metal buildings; pre-engineered steel buildings; prefabricated steel buildings; steel building kits;
          metal building components; prefabricated steel warehouses; steel aircraft hangars; metal barns;
          metal farm buildings; metal garages; carports; metal sheds; steel arch buildings; Quonset huts;
          self-storage buildings; portable metal buildings; modular steel buildings; steel-framed prefab homes;
          guard booths; in-plant offices; equipment shelters; bus shelters; hazmat storage buildings;
          metal-framed greenhouses; aluminum sunrooms; screen enclosures; insulated metal panels; metal farm silos;
          prefabricated aluminum docks; modular metal ramps; steel prefab houses; container houses; container offices;
          portable cabins; sandwich panel houses; light steel villas; steel workshops; steel poultry houses;
          metal pole barns; metal garden sheds; metal gazebos; patio covers; toll booths; smoking shelters;
          bicycle shelters; gas station canopies; greenhouses; sandwich panels
      - code: 3449
        title: Miscellaneous Structural Metal Work
        type: manufacturing
        naics: [332312, 332114, 332323]
        terms: >-
          rebar fabrication; custom roll forming; steel bar joists; metal curtain walls; fabricated reinforcing bars;
          cut and bent rebar; rebar cages; rebar stirrups; rebar mats; epoxy-coated rebar; concrete dowel bars;
          dowel baskets; open web steel joists; joist girders; long-span joists; roll-formed shapes;
          roll-formed channels; roll-formed profiles; steel purlins; hat channels; unitized curtain walls;
          aluminum curtain walls; metal lath; expanded metal lath; rib lath; metal corner bead; plaster casing bead;
          aircraft landing mats; rebar couplers; welded rebar; lattice girders; C purlins; Z purlins; steel girts;
          strut channel; metal furring channels; curtain walls; expanded metal; masonry wall ties;
          masonry joint reinforcement
  - code: 345
    title: Screw Machine Products, and Bolts, Nuts, Screws, Rivets, and Washers
    industries:
      - code: 3451
        title: Screw Machine Products
        type: manufacturing
        naics: [332721]
        terms: >-
          screw machine parts; precision turned parts; Swiss machining; Swiss screw machining; CNC turned parts;
          screw machine shops; automatic screw machining; multi-spindle machining; rotary transfer machining;
          production turning; precision turning; sliding head turning; bar turning; brass turned parts;
          stainless steel turned parts; aluminum turned parts; titanium turned parts; miniature turned parts;
          medical turned components; turned pins; turned shafts; turned bushings; machined spacers; standoffs;
          machined inserts; machined contact pins; turned parts; lathe parts; brass inserts; threaded spacers;
          knurled pins; machined nozzles; micro shafts
      - code: 3452
        title: Bolts, Nuts, Screws, Rivets, and Washers
        type: manufacturing
        naics: [332722]
        terms: >-
          bolts; screws; fasteners; nuts and bolts; washers; rivets; hex bolts; carriage bolts; anchor bolts;
          structural bolts; flange bolts; U-bolts; eye bolts; lag screws; toggle bolts; stud bolts; threaded rod;
          machine screws; wood screws; sheet metal screws; self-tapping screws; self-drilling screws; drywall screws;
          deck screws; socket head cap screws; set screws; hex nuts; lock nuts; wing nuts; flange nuts; rivet nuts;
          lug nuts; flat washers; lock washers; spring washers; blind rivets; solid rivets; tubular rivets; cotter pins;
          dowel pins; clevis pins; spring pins; machine keys; threaded inserts; weld studs; self-clinching fasteners;
          concrete anchors; screw hooks; stainless steel fasteners; aerospace fasteners; automotive fasteners;
          cold-headed parts; threaded studs; foundation bolts; J-bolts; T-bolts; plow bolts; track bolts;
          elevator bolts; wheel bolts; hanger bolts; rock bolts; high-tensile bolts; expansion bolts; wedge anchors;
          sleeve anchors; drop-in anchors; chipboard screws; roofing screws; concrete screws; coach screws;
          thumb screws; shoulder screws; security screws; countersunk screws; micro screws; cap nuts; coupling nuts;
          cage nuts; weld nuts; T-nuts; square nuts; castle nuts; eye nuts; fender washers; tooth washers; drive rivets;
          lockbolts; taper pins; hitch pins; linchpins; retaining rings; circlips; Woodruff keys; screw eyes; cup hooks;
          thread repair inserts; titanium fasteners; brass screws
  - code: 346
    title: Metal Forgings and Stampings
    industries:
      - code: 3462
        title: Iron and Steel Forgings
        type: manufacturing
        naics: [332111]
        terms: >-
          steel forgings; forgings; forge shops; closed die forgings; open die forgings; drop forgings;
          impression die forgings; upset forgings; press forgings; hammer forgings; hot forging; cold forging;
          seamless rolled rings; carbon steel forgings; alloy steel forgings; stainless steel forgings; iron forgings;
          forged shafts; forged discs; forged blocks; forged gear blanks; crankshaft forgings; connecting rod forgings;
          axle forgings; flange forgings; valve body forgings; turbine rotor forgings; automotive forgings;
          steel aircraft forgings; oilfield forgings; ordnance forgings; forged railroad wheels; forged steel chain;
          forged hooks; forged grinding balls; horseshoes; forged parts; forged rings; forged bars; forged rolls;
          forged sleeves; forged tube sheets; steering knuckle forgings; wheel hub forgings; forged yokes;
          forged track links; anchor chain; forged anchors; forged railroad axles; warm forging
      - code: 3463
        title: Nonferrous Forgings
        type: manufacturing
        naics: [332112]
        terms: >-
          aluminum forgings; titanium forgings; brass forgings; copper forgings; bronze forgings; magnesium forgings;
          nickel alloy forgings; superalloy forgings; cobalt alloy forgings; zirconium forgings; nonferrous forgings;
          aluminum hand forgings; aluminum die forgings; cold-forged aluminum parts; aluminum rolled rings;
          titanium rolled rings; isothermal forgings; hot brass pressings; airframe forgings; jet engine disc forgings;
          compressor blade forgings; orthopedic implant forgings; aluminum wheel forgings; aluminum suspension forgings;
          aluminum piston forgings; forged brass valve bodies; forged copper connectors; copper rolled rings;
          nickel alloy rolled rings; titanium disc forgings
      - code: 3465
        title: Automotive Stampings
        type: manufacturing
        naics: [336370]
        terms: >-
          automotive stampings; auto body panels; stamped auto parts; body-in-white stampings; car fenders; car hoods;
          car door panels; car roof panels; quarter panels; rocker panels; trunk lids; stamped tailgates; floor pans;
          body pillars; chassis stampings; stamped cross members; bumper reinforcements; hot-stamped auto parts;
          automotive brackets; automotive heat shields; seat frame stampings; stamped oil pans;
          EV battery tray stampings; truck cab stampings; aluminum body stampings; hubcaps; stamped automotive trim;
          Class A stampings; car body parts; wheel covers; wheel arch panels; truck bed panels; radiator supports;
          stamped dash panels; brake backing plates; door impact beams
      - code: 3466
        title: Crowns and Closures
        type: manufacturing
        naics: [332119]
        terms: >-
          metal bottle caps; crown caps; metal jar lids; metal closures; crown corks; beer bottle caps;
          twist-off crowns; pry-off crowns; ring pull caps; aluminum screw caps; ROPP caps; wine screw caps; lug caps;
          twist-off jar lids; continuous thread metal caps; canning lids; mason jar bands; vacuum seal metal closures;
          tinplate caps; aluminum vial seals; aluminum crimp caps; aluminum overshells; bottle caps; aluminum caps;
          pilfer-proof caps; tinplate lids; flip-off seals; metal bottle capsules; swing top closures
      - code: 3469
        title: Metal Stampings, Not Elsewhere Classified
        type: manufacturing
        naics: [332119, 332215, 332439]
        terms: >-
          metal stampings; stamped metal parts; progressive die stamping; deep drawn stampings; precision stampings;
          short-run stampings; transfer die stamping; fourslide stamping; fine blanking; micro stampings;
          heavy-gauge stampings; metal pressings; metal blanking; metal spinning; spun metal parts; sheet hydroforming;
          perforated metal; embossed metal sheets; stamped brackets; stamped clips; stamped shields;
          stamped electronic enclosures; appliance stampings; aerospace stampings; medical stampings; brass stampings;
          aluminum stampings; stainless steel stampings; cookware; pots and pans; stainless steel cookware;
          nonstick frying pans; saucepans; stockpots; woks; stovetop pressure cookers; tea kettles; metal bakeware;
          baking sheets; metal mixing bowls; colanders; metal kitchen utensils; steam table pans; enamelware;
          porcelain enameled panels; metal trash cans; metal toolboxes; metal lunch boxes; cash boxes; license plates;
          kitchenware; stainless steel kitchenware; aluminum cookware; copper cookware; enamel cookware; cookware sets;
          cooking pots; frying pans; pressure cookers; roasting pans; steamer pots; casserole pots; cake pans;
          muffin pans; loaf pans; pizza pans; cookie cutters; graters; metal spatulas; kitchen tongs; metal strainers;
          vegetable peelers; garlic presses; metal measuring cups; metal funnels; stovetop coffee pots;
          metal serving trays; stainless steel bowls; stainless steel cups; enamel mugs; enamel basins; metal canisters;
          bread boxes; tiffin carriers; mess kits; gastronorm pans; chafing dishes; metal ice buckets; metal pet bowls;
          stainless steel bedpans; metal kidney dishes; galvanized buckets; galvanized tubs; metal watering cans;
          metal dustpans; metal ashtrays; pedal bins; tool chests; stamped washers; perforated sheets;
          stamped metal tags
  - code: 347
    title: Coating, Engraving, and Allied Services
    industries:
      - code: 3471
        title: Electroplating, Plating, Polishing, Anodizing, and Coloring
        type: manufacturing
        naics: [332813]
        terms: >-
          electroplating; anodizing; metal finishing; metal polishing; plating shops; chrome plating;
          hard chrome plating; nickel plating; electroless nickel plating; zinc plating; zinc-nickel plating;
          gold plating; silver plating; tin plating; copper plating; brass plating; cadmium plating; rhodium plating;
          palladium plating; barrel plating; rack plating; reel-to-reel plating; brush plating; plating on plastics;
          bumper rechroming; hardcoat anodizing; color anodizing; titanium anodizing; chromate conversion coating;
          black oxide; passivation; electropolishing; metal pickling; metal buffing; mirror polishing; deburring;
          vibratory finishing; barrel tumbling; metal sandblasting; bead blasting; shot blasting; metal descaling;
          metal coloring; metal surface treatment; electrogalvanizing; black chrome plating; alloy plating;
          platinum plating; jewelry plating; electroforming; sulfuric anodizing; chromic anodizing; gun bluing;
          metal brushing; metal patination; chromating
      - code: 3479
        title: Coating, Engraving, and Allied Services, Not Elsewhere Classified
        type: manufacturing
        naics: [332812, 339910]
        terms: >-
          powder coating; hot-dip galvanizing; metal coating; metal engraving; galvanizing; e-coating;
          metal parts painting; wet spray coating; coil coating; baked enamel finishing; porcelain enameling;
          metal lacquering; PTFE coating; nonstick coating services; fluoropolymer coating; plastisol dip coating;
          nylon coating; fusion-bonded epoxy coating; pipe coating; zinc flake coating; phosphate coating;
          dry film lubricant coating; thermal spray coating; plasma spray coating; HVOF coating; metallizing;
          ceramic coating of metals; PVD coating; CVD coating; titanium nitride coating; diamond-like carbon coating;
          parylene coating; aluminizing; sherardizing; hot tinning; metal rustproofing; corrosion protection coating;
          laser engraving; laser marking services; metal etching; photochemical etching; nameplate engraving;
          jewelry engraving; silverware engraving; electrophoretic coating; epoxy coating services; rubber lining;
          glass lining; zinc spraying; arc spray coating; tungsten carbide coating; vacuum metallizing; parkerizing;
          mechanical galvanizing; japanning; trophy engraving; chemical etching; etched nameplates
  - code: 348
    title: Ordnance and Accessories, Except Vehicles and Guided Missiles
    industries:
      - code: 3482
        title: Small Arms Ammunition
        type: manufacturing
        naics: [332992]
        terms: >-
          ammunition; bullets; shotgun shells; small arms ammunition; rifle ammunition; handgun ammunition;
          rimfire ammunition; centerfire cartridges; 9mm ammunition; hunting ammunition; match ammunition;
          training ammunition; frangible ammunition; lead-free ammunition; blank cartridges; machine gun ammunition;
          brass cartridge cases; ammunition primers; percussion caps; bullet jackets; lead shot; steel shotgun shot;
          buckshot; shotgun slugs; shotgun wads; air gun pellets; BBs; reloading components; ammo; gun cartridges;
          pistol cartridges; shotshells; birdshot; tracer ammunition; dummy rounds; rubber bullets
      - code: 3483
        title: Ammunition, Except for Small Arms
        type: manufacturing
        naics: [332993]
        terms: >-
          artillery ammunition; mortar rounds; large-caliber ammunition; munitions; artillery shells; tank ammunition;
          naval gun ammunition; aerial bombs; practice bombs; bomb fin assemblies; grenades; 40mm grenade cartridges;
          warheads; ordnance fuzes; projectile bodies; artillery cartridge cases; artillery propelling charges;
          unguided rockets; torpedoes; naval mines; antitank mines; depth charges; smoke rounds; illumination rounds;
          artillery training rounds; ammunition loading and assembly; howitzer shells; mortar bombs; hand grenades;
          smoke grenades; bomb casings; autocannon ammunition
      - code: 3484
        title: Small Arms
        type: manufacturing
        naics: [332994]
        terms: >-
          firearms; rifles; handguns; shotguns; guns; pistols; revolvers; small arms; carbines; hunting rifles;
          bolt-action rifles; semiautomatic rifles; lever-action rifles; target rifles; machine guns; submachine guns;
          muzzleloaders; air rifles; air pistols; BB guns; pellet guns; tranquilizer guns; flare pistols; firearm parts;
          gun barrels; firearm receivers; firearm triggers; gun magazines; pistol slides; firearm suppressors;
          muzzle brakes; ammunition belt links; air guns; sporting guns; assault rifles; sniper rifles; muskets;
          starter pistols; paintball guns; rifle bolts
      - code: 3489
        title: Ordnance and Accessories, Not Elsewhere Classified
        type: manufacturing
        naics: [332994]
        terms: >-
          artillery; ordnance; howitzers; military mortars; cannons; naval guns; tank guns; antiaircraft guns;
          antitank weapons; field guns; recoilless rifles; rocket launchers; 40mm grenade launchers;
          smoke grenade launchers; torpedo tubes; depth charge launchers; gun turrets; gun mounts;
          remote weapon stations; artillery barrels; artillery breech mechanisms; recoil mechanisms;
          artillery carriages; ammunition handling systems; military flamethrowers; heavy weapons; autocannons;
          mortar tubes; mortar baseplates; harpoon guns; line-throwing guns
  - code: 349
    title: Miscellaneous Fabricated Metal Products
    industries:
      - code: 3491
        title: Industrial Valves
        type: manufacturing
        naics: [332911]
        terms: >-
          valves; industrial valves; ball valves; gate valves; butterfly valves; check valves; globe valves;
          control valves; plug valves; needle valves; diaphragm valves; pinch valves; knife gate valves; safety valves;
          pressure relief valves; pressure reducing valves; pressure regulators; gas regulators; solenoid valves;
          actuated valves; valve actuators; shutoff valves; steam valves; steam traps; cryogenic valves;
          high-pressure valves; sanitary valves; nuclear valves; pipeline valves; waterworks valves; air release valves;
          fire hydrants; gas cylinder valves; vacuum valves; stainless steel valves; instrument valve manifolds;
          valve trim; brass ball valves; cast iron valves; forged steel valves; flanged valves; motorized valves;
          three-way valves; non-return valves; swing check valves; wafer check valves; float valves; angle seat valves;
          piston valves; bellows seal valves; blowdown valves; back pressure regulators; thermostatic valves;
          gas valves; water valves; LPG regulators; oxygen regulators; deluge valves; breather valves; rupture discs;
          flame arresters; valve parts
      - code: 3492
        title: Fluid Power Valves and Hose Fittings
        type: manufacturing
        naics: [332912]
        terms: >-
          hydraulic valves; pneumatic valves; hydraulic fittings; hydraulic hose assemblies; fluid power valves;
          directional control valves; proportional valves; servo valves; cartridge valves; hydraulic relief valves;
          hydraulic flow control valves; hydraulic check valves; counterbalance valves; hydraulic solenoid valves;
          pneumatic solenoid valves; air logic valves; hydraulic manifolds; pneumatic valve manifolds;
          aircraft hydraulic valves; hose fittings; crimp fittings; hose ferrules; hydraulic adapters; JIC fittings;
          O-ring face seal fittings; hydraulic tube fittings; quick disconnect couplings; pneumatic fittings;
          push-to-connect air fittings; air hose couplers; hydraulic swivel joints; pneumatic hose assemblies;
          hydraulic couplings; hydraulic hose ends; hydraulic control valves; monoblock valves; sectional valves;
          sequence valves; flow dividers; air valves; quick exhaust valves; pneumatic foot valves; air regulators;
          filter regulator lubricators; banjo fittings; hose barbs; rotary unions; split flanges
      - code: 3493
        title: Steel Springs, Except Wire
        type: manufacturing
        naics: [332613]
        terms: >-
          leaf springs; flat springs; hot-wound coil springs; steel springs; truck leaf springs; trailer springs;
          parabolic springs; helper springs; automotive coil springs; suspension springs; railroad car springs;
          locomotive springs; heavy-duty helical springs; torsion bars; disc springs; Belleville springs;
          volute springs; constant force springs; flat spiral springs; power springs; ring springs; pipe hanger springs;
          agricultural tine springs; elliptical springs; spring leaves; leaf spring assemblies; shock absorber springs;
          lowering springs; spring clips; rail clips
      - code: 3494
        title: Valves and Pipe Fittings, Not Elsewhere Classified
        type: manufacturing
        naics: [332919, 332999]
        terms: >-
          pipe fittings; pipe flanges; plumbing valves; metal pipe elbows; pipe tees; pipe reducers; pipe couplings;
          pipe unions; pipe caps; pipe plugs; butt weld fittings; socket weld fittings; threaded pipe fittings;
          grooved pipe fittings; forged steel fittings; malleable iron fittings; galvanized fittings;
          stainless steel fittings; brass fittings; copper fittings; press fittings; compression fittings;
          flare fittings; sanitary clamp fittings; dielectric unions; weld neck flanges; slip-on flanges; blind flanges;
          branch outlet fittings; pipe expansion joints; pipeline strainers; Y-strainers; pipe hangers; pipe supports;
          pipe repair clamps; tapping sleeves; radiator valves; hydronic balancing valves; boiler drain valves;
          backflow preventers; foot valves; flanges; elbows; steel pipe fittings; black iron fittings; threaded flanges;
          lap joint flanges; orifice flanges; spectacle blinds; stub ends; pipe crosses; pipe bushings; pipe adapters;
          pipe saddles; pipe clamps; clevis hangers; flange adapters; dismantling joints; brass PEX fittings;
          push-fit plumbing fittings; gas fittings; tube fittings; plumbing manifolds; water meter couplings;
          corporation stops; curb stops
      - code: 3495
        title: Wire Springs
        type: manufacturing
        naics: [332613, 334519]
        terms: >-
          springs; compression springs; extension springs; torsion springs; wire springs; coil springs;
          precision springs; miniature springs; conical springs; double torsion springs; die springs; wave springs;
          garter springs; canted coil springs; drawbar springs; battery contact springs; stainless steel springs;
          music wire springs; medical springs; garage door springs; upholstery springs; sinuous springs;
          mattress coil springs; gun springs; clock springs; hairsprings; instrument springs; spring coiling;
          tension springs; helical springs; valve springs; trampoline springs; pocket springs; zigzag springs;
          recoil springs; brake return springs
      - code: 3496
        title: Miscellaneous Fabricated Wire Products
        type: manufacturing
        naics: [332618, 332215, 333924]
        terms: >-
          wire mesh; wire forms; wire rope; chain link fencing; wire baskets; wire cloth; welded wire mesh;
          woven wire mesh; concrete reinforcing mesh; knitted wire mesh; metal insect screening; wire sieves;
          barbed wire; razor wire; field fence; chicken wire; hardware cloth; welded wire fence panels; gabions;
          steel cable; aircraft cable; wire rope slings; mechanical cable assemblies; welded chain; weldless chain;
          tire chains; wire conveyor belts; wire racks; wire shelving; wire mesh decking; oven racks; grill grates;
          wire fan guards; wire cages; bird cages; wire dog crates; wire animal traps; shopping carts;
          wire coat hangers; paper clips; staples; bale ties; hog rings; S-hooks; key rings; wire bucket handles;
          lampshade frames; tomato cages; wire whisks; rebar chairs; CNC wire bending; wire products; wire netting;
          hexagonal wire mesh; stainless steel mesh; crimped wire mesh; brass mesh; filter mesh; wedge wire screens;
          demister pads; fourdrinier wire; wire fencing; cattle fence; deer fence; temporary fence panels;
          concertina wire; rockfall netting; steel wire rope; guy wire assemblies; chains; link chain; lifting chain;
          chain slings; ball chain; wire mesh containers; roll cages; dish racks; cooling racks; fry baskets;
          hanging baskets; wire display hooks; pegboard hooks; barbecue mesh; metal skewers; wire trellises;
          landscape staples; rabbit cages; mouse traps; office staples; binder clips; twin loop binding wire;
          champagne wire hoods; steel fibers
      - code: 3497
        title: Metal Foil and Leaf
        type: manufacturing
        naics: [322220, 332999]
        terms: >-
          metal foil; aluminum foil containers; laminated foil; gold leaf; household foil; foil pans; foil trays;
          foil sheets; foil lidding; blister foil; foil wrappers; confectionery foil; foil-paper laminates;
          foil pouches; embossed foil; florist foil; hairdressing foil; bottle neck foil; foil insulation facing;
          copper foil; electrodeposited copper foil; battery copper foil; tin foil; lead foil; nickel foil; zinc foil;
          gold foil; silver leaf; platinum leaf; imitation gold leaf; foil converting; aluminum foil rolls;
          kitchen foil; foil baking cups; foil plates; foil seals; chocolate foil; butter wrap foil; cigarette foil;
          hookah foil; cold form foil; hot stamping foil; edible gold leaf; copper leaf; aluminum leaf
      - code: 3498
        title: Fabricated Pipe and Pipe Fittings
        type: manufacturing
        naics: [332996]
        terms: >-
          pipe fabrication; tube bending; pipe spools; pipe bending; tube fabrication; prefabricated piping;
          process piping fabrication; power piping fabrication; stainless steel pipe spools;
          high-purity piping assemblies; fire sprinkler pipe fabrication; mandrel bending; induction bends;
          CNC tube bending; bent tube assemblies; brazed tube assemblies; U-bend tubes; pipe coils; pipe headers;
          fabricated pipe manifolds; pipe nipples; pipe threading; pipe grooving; pipe cutting; tube laser cutting;
          tube end forming; tube swaging; tube flaring; jacketed pipe; lined steel pipe; piping skids;
          mitered pipe fittings; pipe bends; tube coiling; tube hydroforming; barrel nipples; swage nipples;
          pre-insulated pipe; steam pipe assemblies; pipe beveling; fabricated tube frames
      - code: 3499
        title: Fabricated Metal Products, Not Elsewhere Classified
        type: manufacturing
        naics: [332999, 332117, 332439, 332510, 332919, 336360, 337215]
        terms: >-
          fabricated metal products; safes; metal ladders; powder metal parts; steel strapping; gun safes;
          fireproof safes; wall safes; hotel safes; depository safes; bank vaults; vault doors; safe deposit boxes;
          night depositories; security chests; safe locks; drive-up teller drawers; aluminum ladders; stepladders;
          extension ladders; rolling ladders; telescoping ladders; metal step stools; sintered metal parts;
          sintered gears; metal injection molding; powder metallurgy; porous metal parts; permanent magnets; magnets;
          neodymium magnets; samarium cobalt magnets; alnico magnets; magnetic assemblies; stainless steel banding;
          strapping seals; metal shims; laminated shims; ammunition cans; metal storage boxes; metal transit cases;
          collapsible metal tubes; aluminum squeeze tubes; aerosol valves; spray nozzles; metal ferrules; metal spools;
          steel cable reels; ironing boards; metal furniture parts; metal table legs; metal chair frames;
          vehicle seat frames; metal trophies; metal novelties; metal giftware; metal bookends; metal picture frames;
          metal candle holders; metal vases; metal planters; metal wall art; metal garden ornaments; weather vanes;
          metal fire pits; decorative metal fountains; metal barricades; crowd control barriers; stanchions;
          bicycle parking racks; metal wheel chocks; drain plugs; steel fence T-posts; metal tent stakes;
          TV wall mounts; metal honeycomb; metal foam; ladders; folding ladders; attic ladders; platform ladders;
          metal sawhorses; strongboxes; key cabinets; strong rooms; metal money boxes; rare earth magnets;
          magnetic hooks; pot magnets; magnetic sweepers; sintered bushings; sintered filters; metal straps;
          strapping buckles; stainless steel cable ties; metal security seals; jerry cans; metal gas cans; safety cans;
          aluminum cases; job site boxes; metal crates; metal baskets; metal boxes; metal nozzles; metal handicrafts;
          brass handicrafts; brassware; metal figurines; metal lanterns; candlesticks; metal flower pots;
          metal plant stands; metal urns; metal bells; bottle openers; metal drinking straws; metal water bottles;
          metal clothes drying racks; metal bathroom accessories; towel bars; grab bars; metal soap dishes;
          metal chair bases; monitor arms; projector mounts; metal fence posts; sign posts; ground screws; road plates;
          car ramps; jack stands; metal garden edging
