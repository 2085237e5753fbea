code: 30
title: Rubber and Miscellaneous Plastics Products
groups:
  - code: 301
    title: Tires and Inner Tubes
    industries:
      - code: 3011
        title: Tires and Inner Tubes
        type: manufacturing
        naics: [326211]
        terms: >-
          tires; inner tubes; car tires; truck tires; pneumatic tires; radial tires; bias-ply tires; all-season tires;
          winter tires; all-terrain tires; run-flat tires; racing tires; bus tires; trailer tires; motorcycle tires;
          bicycle tires; ATV tires; tractor tires; agricultural tires; off-the-road tires; mining tires; forklift tires;
          solid rubber tires; airless tires; aircraft tires; lawn mower tires; tire flaps; tread rubber;
          retreading materials; tire repair patches; tyres; passenger car tires; light truck tires; tubeless tires;
          SUV tires; studded tires; scooter tires; earthmover tires; skid steer tires; implement tires; golf cart tires;
          wheelbarrow tires; wheelchair tires; press-on tires; butyl inner tubes; bicycle tubes; camelback; cushion gum
  - code: 302
    title: Rubber and Plastics Footwear
    industries:
      - code: 3021
        title: Rubber and Plastics Footwear
        type: manufacturing
        naics: [316210]
        terms: >-
          rubber boots; canvas sneakers; flip-flops; rubber footwear; plastic footwear; rain boots; Wellington boots;
          PVC boots; galoshes; overshoes; rubber safety boots; chemical-resistant boots; dielectric boots;
          neoprene boots; hip boots; wading boots; vulcanized shoes; rubber-soled canvas shoes; foam clogs;
          garden clogs; plastic sandals; slide sandals; jelly shoes; water shoes; shower shoes; waterproof footwear;
          gumboots; rubber shoes; plastic shoes; plastic slippers; EVA slippers; rubber sandals; beach sandals;
          plimsolls; canvas shoes; pac boots; firefighter rubber boots; fishing boots; rubber shoe covers;
          operating room clogs
  - code: 305
    title: Gaskets, Packing, and Sealing Devices and Rubber and Plastics Hose and Belting
    industries:
      - code: 3052
        title: Rubber and Plastics Hose and Belting
        type: manufacturing
        naics: [326220]
        terms: >-
          hoses; rubber hose; conveyor belts; V-belts; hydraulic hose; industrial hose; garden hoses; air hose;
          water hose; steam hose; chemical hose; fuel hose; fire hose; suction hose; layflat hose; PVC hose;
          silicone hose; PTFE hose; thermoplastic hose; braided hose; food-grade hose; vacuum hose;
          pressure washer hose; welding hose; radiator hoses; heater hoses; brake hoses; rubber belting; timing belts;
          serpentine belts; fan belts; drive belts; power transmission belts; flat belts; round belts;
          polyurethane belts; modular plastic belting; steel cord conveyor belts; bucket elevator belts; oil hose;
          gas hose; LPG hose; discharge hose; sandblast hose; concrete pump hose; dredge hose; rotary drilling hose;
          composite hose; spray hose; soaker hose; pool hose; washing machine hose; air conditioning hose;
          turbocharger hose; flexible plastic ducting; conveyor belting; PVC conveyor belts; chevron belts;
          sidewall conveyor belts; ribbed belts; cogged belts; variable speed belts; treadmill belts; baler belts;
          link belts
      - code: 3053
        title: Gaskets, Packing, and Sealing Devices
        type: manufacturing
        naics: [339991]
        terms: >-
          gaskets; seals; O-rings; mechanical seals; oil seals; rotary shaft seals; lip seals; hydraulic seals;
          pneumatic seals; piston seals; rod seals; wiper seals; U-cup seals; spring-energized seals; PTFE seals;
          metal seals; grease seals; labyrinth seals; dry gas seals; inflatable seals; backup rings; seal kits;
          rubber gaskets; die-cut gaskets; flange gaskets; spiral wound gaskets; ring joint gaskets; head gaskets;
          graphite gaskets; cork gaskets; foam gaskets; sanitary gaskets; EMI shielding gaskets; gasket sheet;
          compression packing; gland packing; valve stem packing; bonded seals; cylinder head gasket sets;
          exhaust gaskets; valve cover gaskets; manifold gaskets; copper gaskets; metal-jacketed gaskets;
          kammprofile gaskets; PTFE gaskets; non-asbestos gaskets; heat exchanger gaskets; manway gaskets;
          refrigerator door gaskets; pipe gaskets; pump seals; cartridge seals; valve stem seals; wheel hub seals;
          floating seals; V-rings; X-rings; chevron packing; braided packing; graphite packing; leather packings;
          felt seals; brush seals; flange insulation kits
  - code: 306
    title: Fabricated Rubber Products, Not Elsewhere Classified
    industries:
      - code: 3061
        title: Molded, Extruded, and Lathe-Cut Mechanical Rubber Goods
        type: manufacturing
        naics: [326291]
        terms: >-
          molded rubber parts; rubber extrusions; custom rubber molding; mechanical rubber goods;
          rubber compression molding; rubber transfer molding; rubber injection molding; liquid silicone molding;
          silicone molded parts; rubber-to-metal bonding; lathe-cut rubber parts; extruded rubber profiles;
          silicone extrusions; rubber edge trim; rubber cord; automotive rubber parts; automotive weatherstrips;
          rubber vibration mounts; anti-vibration mounts; rubber engine mounts; rubber bushings; rubber bumpers;
          rubber feet; rubber bellows; rubber dust boots; rubber diaphragms; duckbill valves; oilfield rubber parts;
          appliance rubber parts; medical rubber tubing; silicone keypads; rubber parts; rubber buffers;
          rubber isolators; rubber sleeves; rubber caps; rubber plugs; rubber pads; rubber impellers;
          rubber valve seats; rubber coupling inserts; CV joint boots; suspension bushings; exhaust hangers; pedal pads;
          brake cups; window channel rubber; sponge rubber profiles; packer elements; swab cups; pipe wipers;
          syringe plunger tips
      - code: 3069
        title: Fabricated Rubber Products, Not Elsewhere Classified
        type: manufacturing
        naics: [326299, 326199, 313320, 339113, 339930, 339920, 315990, 314910, 315250, 336612]
        terms: >-
          rubber products; rubber sheet; rubber mats; rubber gloves; foam rubber; sponge rubber; latex foam;
          neoprene sheet; silicone sheet; rubber flooring; rubber gym tiles; rubber playground tiles;
          rubber stair treads; rubber cove base; anti-fatigue mats; rubber door mats; stall mats; rubber car mats;
          yoga mats; rubber carpet underlay; EPDM roofing membranes; rubber pond liners; rubber tank linings;
          rubber rollers; rubber roll covering; printing blankets; rubber compounds; custom rubber mixing;
          reclaimed rubber; crumb rubber; rubber mulch; rubber bands; erasers; rubber thread; rubber tubing;
          silicone tubing; rubber grommets; rubber washers; rubber stoppers; pharmaceutical vial stoppers;
          rubber suction cups; rubber grips; crutch tips; rubber soles; rubber heels; latex gloves; nitrile gloves;
          disposable exam gloves; surgical gloves; household rubber gloves; electrical insulating gloves; finger cots;
          condoms; dental dams; menstrual cups; baby bottle nipples; pacifiers; teethers; hot water bottles;
          rubber bulb syringes; balloons; latex balloons; rubber toys; rubber pet toys; resistance bands; swim caps;
          wetsuits; rubber aprons; rubberized rainwear; rubberized fabrics; friction tape; air mattresses;
          inflatable life rafts; rubber pontoons; fuel bladders; rubber air springs; marine fenders; dock bumpers;
          rubber wheel chocks; rubber speed bumps; rubber tracks; elastomeric bridge bearings; mud flaps;
          toilet plungers; silicone bakeware; silicone wristbands; mouse pads; latex pillows; hard rubber products;
          rubber matting; rubber tiles; rubber pavers; rubber bath mats; electrical insulating mats; rubber ramps;
          rubber cable protectors; rubber waterstops; rubber expansion joints; rail pads; rubber mill liners;
          conveyor skirting; pulley lagging; rice huller rolls; platen rollers; rubber wheels; squeegee blades;
          rubber balls; rubber buckets; rubber trays; rubber tarp straps; rubber sole sheets; rubber powder; ebonite;
          latex tubing; latex sheeting; hospital rubber sheeting; latex tourniquets; rubber ice bags; enema bags;
          breathing bags; nasal aspirators; pipette bulbs; contraceptive diaphragms; examination gloves;
          neoprene gloves; butyl gloves; chemical-resistant gloves; glove box gloves; lineman's rubber sleeves;
          rubber baby pants; silicone bibs; silicone spatulas; silicone molds; silicone ice trays; milking liners;
          weather balloons; inflatable pipe plugs; lifting air bags; rubber dams; sports ball bladders;
          inflatable cushions; handlebar grips; rubber life jackets
  - code: 308
    title: Miscellaneous Plastics Products
    industries:
      - code: 3081
        title: Unsupported Plastics Film and Sheet
        type: manufacturing
        naics: [326113]
        terms: >-
          plastic film; plastic sheeting; plastic sheet; polyethylene film; stretch film; shrink film; pallet wrap;
          cling film; polypropylene film; BOPP film; polyester film; PVC film; vinyl sheeting; nylon film;
          polyimide film; PTFE film; polyurethane film; EVA film; blown film; cast film; agricultural film;
          greenhouse film; mulch film; silage wrap; vapor barrier film; geomembranes; surface protection film;
          window film; optical films; water-soluble film; compostable film; acrylic sheet; polycarbonate sheet;
          ABS sheet; HDPE sheet; PETG sheet; polystyrene sheet; thermoforming sheet; corrugated plastic sheet;
          cellulose acetate sheet; LDPE film; HDPE film; PET film; CPP film; stretch wrap; shrink wrap; plastic wrap;
          layflat poly tubing; rigid PVC sheet; polypropylene sheet; PET sheet; PTFE sheet; nylon sheet; UHMW sheet;
          acetal sheet; multiwall polycarbonate; PVB interlayer film; laminating film; release film; breathable film;
          holographic film; capacitor film; decorative PVC film; solar encapsulant film; PVC strip curtain rolls;
          plastic drop cloths; HDPE pond liners; landfill liners; PTFE thread tape; barricade tape; flagging tape
      - code: 3082
        title: Unsupported Plastics Profile Shapes
        type: manufacturing
        naics: [326121]
        terms: >-
          plastic extrusions; plastic profiles; plastic tubing; plastic rod; custom profile extrusion;
          co-extruded profiles; PVC profiles; vinyl window profiles; plastic channels; plastic angles;
          plastic edge trim; plastic wear strips; plastic stock shapes; nylon rod; acetal rod; PTFE rod; PEEK rod;
          acrylic rod; acrylic tubes; polycarbonate tubes; vinyl tubing; polyethylene tubing; polyurethane tubing;
          PTFE tubing; medical tubing extrusion; heat shrink tubing; plastic welding rod; 3D printer filament;
          nontextile monofilament; PVC rod; polyethylene rod; polypropylene rod; nylon tubing; FEP tubing;
          pneumatic tubing; capillary plastic tubing; spiral wrap; plastic sleeving; PVC edge banding;
          plastic corner bead; plastic guide rails; plastic T-molding; shelf edge strips; IC shipping tubes;
          trimmer line; brush filament
      - code: 3083
        title: Laminated Plastics Plate, Sheet, and Profile Shapes
        type: manufacturing
        naics: [326130]
        terms: >-
          plastic laminates; high-pressure laminate; phenolic sheet; decorative laminates; industrial laminates;
          compact laminate; countertop laminate sheets; thermoset laminates; thermoplastic laminates; G-10 sheet;
          FR-4 laminate; glass epoxy laminates; copper-clad laminates; canvas phenolic; paper phenolic;
          laminated phenolic tubes; laminated plastic rods; melamine laminates; glass polyester laminates;
          fiberglass laminate panels; carbon fiber laminate sheets; engraving laminates; HPL sheets; laminate sheets;
          postforming laminate; phenolic boards; phenolic rod; linen phenolic; G-11 sheet; GPO-3 sheet;
          epoxy glass tubes; silicone glass laminates; FRP wall panels; plastic honeycomb panels
      - code: 3084
        title: Plastics Pipe
        type: manufacturing
        naics: [326122]
        terms: >-
          plastic pipe; PVC pipe; HDPE pipe; CPVC pipe; PEX pipe; ABS pipe; polyethylene pipe; polypropylene pipe;
          PPR pipe; PVDF pipe; fiberglass pipe; corrugated drainage pipe; perforated drain pipe; plastic culvert pipe;
          plastic sewer pipe; plastic water mains; polyethylene gas pipe; plastic irrigation pipe;
          drain waste vent pipe; PVC well casing; radiant heating pipe; reinforced thermoplastic pipe;
          multilayer plastic pipe; uPVC pipe; GRP pipe; FRP pipe; MDPE pipe; PE-RT pipe; polybutylene pipe;
          PVC pressure pipe; double-wall corrugated pipe; drip irrigation tubing; HDPE duct; geothermal loop pipe;
          cured-in-place pipe liners; double containment pipe; plastic well screens
      - code: 3085
        title: Plastics Bottles
        type: manufacturing
        naics: [326160]
        terms: >-
          plastic bottles; PET bottles; HDPE bottles; blow-molded bottles; plastic beverage bottles;
          empty plastic water bottles; plastic milk jugs; plastic jugs; plastic carboys; five-gallon water bottles;
          squeeze bottles; plastic spray bottles; plastic dropper bottles; plastic pill bottles;
          plastic cosmetic bottles; airless pump bottles; detergent bottles; motor oil bottles; plastic baby bottles;
          plastic sports bottles; recycled PET bottles; PET preforms; bottle blow molding; PET containers;
          polypropylene bottles; polycarbonate bottles; plastic juice bottles; plastic edible oil bottles;
          shampoo bottles; lotion bottles; plastic medicine bottles; eye drop bottles; roll-on bottles; foamer bottles;
          plastic reagent bottles; laboratory wash bottles; pesticide bottles; feeding bottles; shaker bottles
      - code: 3086
        title: Plastics Foam Products
        type: manufacturing
        naics: [326150, 326140]
        terms: >-
          plastic foam; polyurethane foam; expanded polystyrene; foam packaging; foam; foam fabrication; EPS foam;
          EPS blocks; geofoam; extruded polystyrene insulation; rigid foam insulation; polyisocyanurate insulation;
          spray foam insulation; foam pipe insulation; insulated concrete forms; polyethylene foam; cross-linked foam;
          EVA foam; expanded polypropylene; PVC foam core; melamine foam; memory foam; upholstery foam; foam cushions;
          rebond carpet padding; acoustic foam; reticulated filter foam; anti-static foam; foam case inserts;
          packing peanuts; foam cups; foam plates; foam food trays; foam takeout containers; foam coolers;
          insulated foam shippers; foam board; floral foam; backer rod; foam flotation billets; polystyrene foam;
          PU foam; EPE foam; XPS boards; phenolic foam; PVC foam board; polyester foam core; foam sheets; foam rolls;
          foam tubes; foam corner protectors; foam-in-place packaging; convoluted foam; fruit foam nets;
          foam fish boxes; foam egg cartons; foam bowls; foam seedling trays; foam cornices; foam puzzle mats;
          kneeling pads; pool noodles; foam mattress toppers; polyurethane sponges; foam floor underlayment;
          foam craft shapes
      - code: 3087
        title: Custom Compounding of Purchased Plastics Resins
        type: manufacturing
        naics: [325991]
        terms: >-
          plastic compounding; masterbatch; color concentrates; custom plastic compounds; toll compounding;
          additive masterbatch; black masterbatch; white masterbatch; filler masterbatch; precolored resins;
          PVC compounds; polypropylene compounds; TPE compounds; glass-filled nylon compounds;
          flame-retardant compounds; conductive plastic compounds; wire and cable compounds; long-fiber thermoplastics;
          polymer blends; recycled plastic pellets; post-consumer resin; reprocessed resins; resin pelletizing;
          plastic color matching; PVC granules; modified plastics; polycarbonate compounds; PC/ABS blends;
          ABS compounds; XLPE compounds; halogen-free compounds; wood-plastic compounds; bulk molding compound;
          sheet molding compound; UV masterbatch; liquid plastic colorants; rotomolding powder; plastic regrind;
          recycled PET flakes; recycled HDPE granules
      - code: 3088
        title: Plastics Plumbing Fixtures
        type: manufacturing
        naics: [326191]
        terms: >-
          acrylic bathtubs; fiberglass shower stalls; plastic sinks; plastic plumbing fixtures; bathtubs;
          fiberglass bathtubs; tub and shower units; shower pans; shower bases; tub surrounds; shower wall panels;
          walk-in tubs; whirlpool baths; hot tubs; swim spas; laundry tubs; plastic utility sinks; mop basins;
          composite kitchen sinks; solid surface sinks; cultured marble vanity tops; portable toilets; plastic toilets;
          portable handwashing stations; plastic drinking fountains; shower trays; shower cubicles; shower cabins;
          steam shower units; massage bathtubs; freestanding acrylic tubs; plastic washbasins; plastic urinals;
          plastic toilet cisterns; chemical toilets; composting toilets; RV sinks; polypropylene lab sinks;
          bathroom pods
      - code: 3089
        title: Plastics Products, Not Elsewhere Classified
        type: manufacturing
        naics: [326199, 326122, 326121, 337215, 339113, 336612]
        terms: >-
          plastic injection molding; plastic parts; plastic containers; plastic products; injection molding;
          plastic fabrication; thermoforming; vacuum forming; blow molding; rotational molding; insert molding;
          overmolding; micro molding; structural foam molding; reaction injection molding; plastic compression molding;
          dip molding; urethane casting; machined plastic parts; plastic 3D printing; plastic prototypes;
          acrylic fabrication; fiberglass fabrication; molded composite parts; fiberglass pultrusions;
          fiberglass grating; automotive plastic parts; medical plastic components; plastic enclosures;
          plastic housings; plastic gears; plastic knobs; plastic fasteners; cable ties; protective caps and plugs;
          plastic packaging; plastic bottle caps; plastic closures; plastic lids; plastic jars; plastic vials;
          plastic squeeze tubes; blister packaging; clamshell packaging; plastic trays; deli containers;
          food storage containers; bubble cushioning; air pillows; plastic strapping; plastic buckets; plastic pails;
          plastic drums; plastic jerry cans; plastic IBC totes; plastic tanks; fiberglass tanks; plastic septic tanks;
          plastic pallets; plastic crates; plastic totes; storage bins; plastic boxes; plastic trash cans;
          wheeled garbage carts; laundry baskets; plastic housewares; plastic kitchenware; plastic cups;
          plastic tumblers; plastic cutlery; plastic plates; plastic straws; melamine dinnerware; lunch boxes;
          hard coolers; plastic hangers; plastic combs; cellulose sponges; plastic flower pots; nursery trays;
          plastic pipe fittings; PVC fittings; vinyl siding; vinyl windows; vinyl fencing; fiberglass doors;
          plastic gutters; plastic skylights; composite decking; plastic lumber; vinyl flooring; luxury vinyl tile;
          plastic netting; traffic cones; plastic buoys; plastic phone cases; blank plastic cards; plastic shoe soles;
          synthetic sausage casings; plasticware; plastic dishes; plastic bowls; plastic mugs; plastic pitchers;
          plastic colanders; plastic cutting boards; plastic basins; dish drainers; ice cube trays; cafeteria trays;
          melamine trays; plastic dustpans; plastic clothespins; plastic soap dishes; toothbrush holders;
          plastic toilet seats; baby bathtubs; potty chairs; plastic baskets; plastic vases; plastic photo frames;
          plastic watering cans; plastic planters; compost bins; recycling bins; rain barrels; plastic water tanks;
          plastic barrels; plastic gas cans; plastic tubs; yogurt cups; fruit punnets; plastic egg trays;
          plastic cosmetic jars; lipstick cases; CD cases; plastic tool boxes; parts bins; ESD trays; sharps containers;
          pill organizers; spill pallets; flip-top caps; shrink bands; plastic security seals; PET strapping;
          bubble wrap; plastic spools; plastic clips; plastic hooks; plastic handles; nylon washers; plastic bushings;
          plastic spacers; plastic rivets; wall plugs; plastic wheels; plastic balls; cast polyurethane parts;
          HDPE fittings; PPR fittings; plastic manholes; plastic meter boxes; plastic trench drains; geogrids; geocells;
          plastic safety fence; water-filled barriers; floating dock cubes; uPVC doors; uPVC windows;
          PVC ceiling panels; PVC wall panels; plastic roofing sheets; vinyl shutters; vinyl railing;
          plastic floor tiles; chair mats; plastic mats; tile spacers; plastic formwork; polyethylene gloves;
          vinyl gloves; sheet protectors; badge holders; plastic key tags; livestock ear tags; plastic pet bowls
