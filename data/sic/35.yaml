code: 35
title: Industrial and Commercial Machinery and Computer Equipment
groups:
  - code: 351
    title: Engines and Turbines
    industries:
      - code: 3511
        title: Steam, Gas, and Hydraulic Turbines, and Turbine Generator Set Units
        type: manufacturing
        naics: [333611]
        terms: >-
          turbines; gas turbines; steam turbines; wind turbines; hydroelectric turbines; turbine generator sets;
          turbogenerators; industrial gas turbines; aeroderivative gas turbines; microturbines; combined cycle turbines;
          cogeneration turbines; marine gas turbines; mechanical drive turbines; back pressure turbines;
          condensing turbines; geothermal turbines; organic Rankine cycle turbines; turboexpanders; Francis turbines;
          Kaplan turbines; Pelton turbines; micro hydro turbines; tidal turbines; water wheels; offshore wind turbines;
          wind turbine nacelles; wind turbine blades; turbine rotors; steam turbine blades; turbine runners;
          turbine governors; gas turbine parts; steam engines; water turbines; hydro turbines; hydropower equipment;
          wind generators; small wind turbines; vertical axis wind turbines; crossflow turbines; bulb turbines;
          pump turbines; gas turbine generators; steam turbine generators; gas turbine blades; turbine nozzles;
          turbine diaphragms; turbine combustors; wind turbine parts; wave energy converters
      - code: 3519
        title: Internal Combustion Engines, Not Elsewhere Classified
        type: manufacturing
        naics: [333618, 336390]
        terms: >-
          diesel engines; engines; outboard motors; small gasoline engines; internal combustion engines;
          industrial engines; marine engines; inboard engines; sterndrive engines; natural gas engines; biogas engines;
          propane engines; dual-fuel engines; hydrogen combustion engines; stationary engines; generator drive engines;
          truck diesel engines; bus engines; locomotive engines; tractor engines; off-highway engines;
          lawn mower engines; air-cooled engines; two-stroke engines; military tank engines;
          remanufactured diesel engines; diesel power units; diesel engine parts; diesel fuel injectors;
          diesel injection pumps; diesel cylinder heads; cylinder liners; diesel turbochargers; engine governors;
          stationary engine radiators; gas engines; petrol engines; boat engines; outboard engines;
          single-cylinder diesel engines; four-stroke engines; water-cooled engines; ship main engines;
          kerosene engines; rotary engines; Stirling engines; snowmobile engines; go-kart engines; marine engine spares;
          diesel injector nozzles; diesel engine blocks; diesel overhaul kits; recoil starters; outboard motor parts
  - code: 352
    title: Farm and Garden Machinery and Equipment
    industries:
      - code: 3523
        title: Farm Machinery and Equipment
        type: manufacturing
        naics: [333111, 332216, 332323, 333922]
        terms: >-
          farm equipment; tractors; agricultural machinery; combine harvesters; farm tractors; compact utility tractors;
          farm implements; tractor attachments; plows; disc harrows; field cultivators; subsoilers; tillage equipment;
          rotary harrows; land rollers; row crop planters; seed drills; air seeders; transplanters;
          fertilizer spreaders; manure spreaders; slurry tankers; crop sprayers; orchard sprayers; crop dusters;
          agricultural spraying drones; irrigation equipment; center pivot irrigation; drip irrigation systems;
          traveling irrigators; forage harvesters; cotton pickers; potato harvesters; sugarcane harvesters;
          grape harvesters; nut harvesters; tree shakers; corn headers; threshers; corn shellers; hay balers;
          round balers; bale wrappers; hay rakes; hay tedders; mower conditioners; windrowers; rotary cutters;
          flail mowers; tractor front loaders; farm wagons; grain carts; grain augers; grain dryers; grain bins;
          seed cleaners; fruit grading machines; feed mixers; feed grinders; silo unloaders; milking machines;
          robotic milkers; dairy farm equipment; bulk milk coolers; livestock equipment; livestock feeders;
          livestock waterers; cattle chutes; corral panels; farrowing crates; barn cleaners; sheep shears;
          animal clippers; poultry equipment; egg incubators; poultry brooders; poultry feeders; egg graders;
          rock pickers; weeding robots; hydroponic growing systems; orchard wind machines; commercial turf mowers;
          sod harvesters; greens mowers; harvesters; walking tractors; power tillers; rotary tillers; disc plows;
          moldboard plows; harrows; cultivators; ridgers; seeders; rice transplanters; potato planters;
          plastic mulch layers; rice harvesters; reapers; peanut diggers; beet harvesters; olive harvesters;
          tea plucking machines; winnowers; chaff cutters; silage choppers; forage wagons; sickle bar mowers;
          disc mowers; bale spears; farm trailers; box blades; tractor post drivers; sprayers; knapsack sprayers;
          boom sprayers; mist blowers; agricultural foggers; sprinkler irrigation systems; rain guns; drip tape;
          drip emitters; fertigation systems; grain cleaners; grain silos; seed treaters; tobacco curers; plowshares;
          harrow discs; cultivator tines; tiller blades; tractor parts; combine parts; cow stalls; headlocks;
          calf hutches; hay feeders; stock tanks; pig feeders; nipple drinkers; layer cages; hatchery equipment;
          manure separators; milking parlors; hoof trimming chutes; beekeeping equipment; honey extractors;
          aquaculture equipment; fish pond aerators; automatic fish feeders
      - code: 3524
        title: Lawn and Garden Tractors and Home Lawn and Garden Equipment
        type: manufacturing
        naics: [333112, 332216]
        terms: >-
          lawn mowers; lawn tractors; outdoor power equipment; riding mowers; zero-turn mowers; walk-behind mowers;
          push mowers; cordless lawn mowers; robotic lawn mowers; reel mowers; garden tractors; snow blowers;
          snow throwers; leaf blowers; string trimmers; brush cutters; hedge trimmers; lawn edgers; garden tillers;
          rototillers; garden cultivators; lawn aerators; dethatchers; lawn sweepers; lawn vacuums; lawn rollers;
          lawn spreaders; garden shredders; leaf mulchers; garden tractor carts; grass catchers; mower decks;
          lawn mower blades; lawn mower parts; grass trimmers; grass cutters; weed trimmers; garden machinery;
          electric lawn mowers; hover mowers; lawn scarifiers; backpack blowers; pole hedge trimmers; garden chippers;
          mini tillers; trimmer heads; power brooms
  - code: 353
    title: Construction, Mining, and Materials Handling Machinery and Equipment
    industries:
      - code: 3531
        title: Construction Machinery and Equipment
        type: manufacturing
        naics: [333120, 333923, 336510]
        terms: >-
          construction equipment; excavators; bulldozers; wheel loaders; heavy equipment; earthmoving equipment;
          backhoe loaders; skid steer loaders; compact track loaders; mini excavators; crawler tractors; motor graders;
          earthmoving scrapers; draglines; power shovels; trenchers; articulated dump trucks; off-highway trucks;
          site dumpers; cranes; mobile cranes; crawler cranes; tower cranes; rough terrain cranes; truck-mounted cranes;
          ship cranes; pipelayers; aerial work platforms; boom lifts; scissor lifts; bucket truck booms; road rollers;
          soil compactors; plate compactors; tamping rammers; asphalt pavers; asphalt plants; asphalt distributors;
          cold planers; chip spreaders; crack sealing machines; road construction machinery; concrete mixers;
          concrete batch plants; concrete pumps; concrete pavers; concrete vibrators; concrete screeds; power trowels;
          concrete buggies; shotcrete machines; mortar mixers; grout pumps; plastering machines; pile drivers;
          vibratory hammers; foundation drilling rigs; horizontal directional drills; hydraulic breakers; jackhammers;
          demolition shears; excavator buckets; excavator attachments; skid steer attachments; grapples; earth augers;
          dozer blades; bucket teeth; undercarriage parts; portable rock crushers; dredges; snowplow blades;
          road salt spreaders; logging equipment; log skidders; feller bunchers; forestry mulchers; brush chippers;
          stump grinders; log splitters; winches; capstans; wrecker hoists; railroad track maintenance equipment;
          ballast tampers; construction machinery; backhoes; loaders; front-end loaders; graders; dozers;
          wheeled excavators; amphibious excavators; truck cranes; all-terrain cranes; knuckle boom cranes;
          harbor cranes; cherry pickers; manlifts; suspended platforms; mast climbers; construction hoists;
          vibratory rollers; landfill compactors; soil stabilizers; road milling machines; asphalt mixers;
          bitumen sprayers; pothole patchers; road marking machines; curb machines; slipform pavers; cement mixers;
          self-loading mixers; concrete placing booms; walk-behind concrete saws; concrete grinders; mortar sprayers;
          tunnel boring machines; pipe jacking machines; piling rigs; diesel pile hammers; rock breakers; cable plows;
          rippers; excavator quick couplers; clamshell buckets; grader blades; track shoes; track chains;
          excavator parts; bulldozer parts; sand dredgers; wood chippers; log loaders; timber forwarders;
          electric winches; windlasses; beach cleaners; aggregate spreaders
      - code: 3532
        title: Mining Machinery and Equipment, Except Oil and Gas Field Machinery and Equipment
        type: manufacturing
        naics: [333131]
        terms: >-
          mining equipment; rock crushers; mineral processing equipment; underground mining machinery;
          continuous miners; longwall shearers; powered roof supports; roadheaders; roof bolters; shuttle cars;
          mine cars; load-haul-dump loaders; underground mine trucks; rock drills; drill jumbos; blasthole drills;
          core drilling rigs; raise boring machines; rock drill bits; mining picks; coal cutters; jaw crushers;
          cone crushers; gyratory crushers; impact crushers; feeder breakers; ball mills; SAG mills; ore grinding mills;
          coal pulverizers; mining screens; apron feeders; flotation cells; ore concentrators; spiral classifiers;
          ore thickeners; ore sorters; magnetic ore separators; gold wash plants; gold trommels;
          coal preparation equipment; sand washers; mining machinery; crushers; stone crushers; crushing plants;
          hammer crushers; roll crushers; sand making machines; hammer mills; rod mills; vertical roller mills;
          grinding mills; pulverizers; stamp mills; vibrating screens; trommel screens; grizzly feeders; shaking tables;
          mineral jigs; spiral concentrators; flotation machines; sluice boxes; gold mining equipment;
          gold leaching plants; ore beneficiation plants; coal washing plants; quarry equipment; DTH hammers;
          button bits; diamond core bits; mining drill rods; jackleg drills; hydraulic mine props; mucking machines;
          crusher parts
      - code: 3533
        title: Oil and Gas Field Machinery and Equipment
        type: manufacturing
        naics: [333132]
        terms: >-
          oilfield equipment; drilling rigs; wellheads; oil drilling equipment; land rigs; workover rigs; oil derricks;
          drawworks; top drives; drilling rotary tables; mud pumps; shale shakers; solids control equipment;
          blowout preventers; wellhead Christmas trees; choke manifolds; PDC drill bits; tricone bits; drill collars;
          tool joints; mud motors; downhole tools; drilling jars; oilfield fishing tools; power tongs; well packers;
          frac plugs; liner hangers; casing centralizers; cementing equipment; fracturing equipment; frac blenders;
          coiled tubing units; wireline equipment; pumpjacks; sucker rods; artificial lift systems; gas lift equipment;
          production separators; heater treaters; subsea production equipment; drilling risers;
          water well drilling rigs; petroleum equipment; oil rig parts; mud tanks; desanders; desilters;
          mud gas separators; drilling swivels; kellys; traveling blocks; crown blocks; drill pipe elevators;
          rotary slips; iron roughnecks; drilling stabilizers; hole openers; core barrels; casing heads; tubing hangers;
          float collars; bridge plugs; sand control screens; perforating guns; well completion tools;
          beam pumping units; frac pumps; well testing equipment; borehole drilling machines
      - code: 3534
        title: Elevators and Moving Stairways
        type: manufacturing
        naics: [333921]
        terms: >-
          elevators; escalators; moving walkways; passenger elevators; freight elevators; home elevators;
          hydraulic elevators; traction elevators; machine-room-less elevators; hospital elevators;
          observation elevators; service elevators; marine elevators; car elevators; passenger lifts; goods lifts;
          dumbwaiters; stair lifts; vertical wheelchair lifts; platform lifts; automotive service lifts;
          car parking lifts; elevator cabs; elevator doors; elevator door operators; elevator traction machines;
          elevator safety gears; elevator parts; escalator steps; travelators; lifts; residential lifts; cargo lifts;
          capsule lifts; vacuum elevators; elevator guide rails; elevator buffers; elevator overspeed governors;
          elevator car frames; two-post lifts; four-post lifts; motorcycle lifts; automated parking systems;
          wheelchair lifts
      - code: 3535
        title: Conveyors and Conveying Equipment
        type: manufacturing
        naics: [333922]
        terms: >-
          conveyors; conveyor systems; belt conveyors; roller conveyors; gravity conveyors; chain conveyors;
          screw conveyors; overhead conveyors; pneumatic conveying systems; bucket elevators; drag conveyors;
          vibratory conveyors; slat conveyors; spiral conveyors; accumulation conveyors; pallet conveyors;
          modular belt conveyors; sanitary conveyors; telescopic conveyors; magnetic conveyors; chip conveyors;
          assembly line conveyors; power and free conveyors; vertical reciprocating conveyors; sortation systems;
          parcel sorters; baggage handling systems; bulk material handling systems; overland conveyors; mine conveyors;
          radial stackers; ship loaders; pneumatic tube systems; garment conveyors; conveyor rollers; conveyor idlers;
          conveyor pulleys; conveyor belt cleaners; ball transfer tables; rotary airlock feeders; conveying equipment;
          inclined conveyors; portable conveyors; skate wheel conveyors; mesh belt conveyors; apron conveyors;
          scraper conveyors; tubular drag conveyors; cooling conveyors; bottle conveyors; truck loading conveyors;
          sushi conveyors; vacuum conveyors; screw feeders; vibrating feeders; stacker reclaimers; ship unloaders;
          bulk bag unloaders; baggage carousels; motorized drum pulleys; elevator buckets; conveyor components
      - code: 3536
        title: Overhead Traveling Cranes, Hoists, and Monorail Systems
        type: manufacturing
        naics: [333923]
        terms: >-
          overhead cranes; hoists; bridge cranes; gantry cranes; jib cranes; monorail systems; electric chain hoists;
          wire rope hoists; manual chain hoists; lever hoists; air hoists; chain blocks; hoist trolleys;
          single girder cranes; double girder cranes; underhung cranes; workstation cranes; portable gantries;
          ladle cranes; process cranes; explosion-proof hoists; crane end trucks; crane kits; enclosed track systems;
          davits; davit cranes; boat lifts; mine hoists; engine hoists; stage hoists; lifting beams; spreader bars;
          below-the-hook lifters; EOT cranes; electric hoists; chain hoists; chain falls; come-alongs; goliath cranes;
          rubber-tired gantry cranes; shop cranes; beam trolleys; beam clamps; plate lifting clamps; vacuum lifters;
          coil lifters; load balancers; crane wheels; crane hook blocks; boat hoists; lifting equipment
      - code: 3537
        title: Industrial Trucks, Tractors, Trailers, and Stackers
        type: manufacturing
        naics: [333924, 332439, 332999]
        terms: >-
          forklifts; pallet jacks; material handling equipment; lift trucks; electric forklifts; propane forklifts;
          rough terrain forklifts; telehandlers; reach trucks; order pickers; side loaders; pallet stackers;
          walkie stackers; electric pallet trucks; hand trucks; dollies; platform trucks; industrial carts; tilt trucks;
          drum handlers; tow tractors; tuggers; terminal tractors; industrial trailers; burden carriers;
          automated guided vehicles; autonomous mobile robots; stacker cranes; automated storage and retrieval systems;
          straddle carriers; reach stackers; container handlers; lift tables; dock levelers; dock plates; yard ramps;
          palletizers; pallet dispensers; forklift attachments; forklift forks; self-dumping hoppers; steel pallets;
          aluminum pallets; air cargo containers; aircraft cargo loaders; machinery skates; forklift trucks;
          diesel forklifts; hand pallet trucks; stackers; narrow aisle trucks; truck-mounted forklifts; sack trucks;
          stair climbing dollies; trolleys; warehouse carts; utility carts; luggage carts; drum dollies; drum lifters;
          drywall carts; rail transfer carts; pallet inverters; depalletizers; pallet shuttles; vertical lift modules;
          bin tippers; dock lifts; loading dock equipment; paper roll clamps; fork extensions; forklift masts;
          forklift parts; baggage tractors; aircraft tow tractors; metal stillages
  - code: 354
    title: Metalworking Machinery and Equipment
    industries:
      - code: 3541
        title: Machine Tools, Metal Cutting Types
        type: manufacturing
        naics: [333517]
        terms: >-
          machine tools; CNC machines; lathes; milling machines; machining centers; CNC lathes; CNC mills;
          vertical machining centers; horizontal machining centers; five-axis machining centers; turning centers;
          Swiss-type lathes; vertical turret lathes; engine lathes; automatic screw machines; knee mills; boring mills;
          jig borers; drill presses; radial drills; gun drilling machines; tapping machines; pipe threading machines;
          grinding machines; surface grinders; cylindrical grinders; centerless grinders; tool and cutter grinders;
          honing machines; lapping machines; deburring machines; metal polishing machines; gear hobbing machines;
          gear grinding machines; broaching machines; keyseaters; metal cutting band saws; cold saws; EDM machines;
          wire EDM machines; electrochemical machining equipment; laser cutting machines; plasma cutting tables;
          waterjet cutting machines; rotary transfer machines; rebuilt machine tools; metal cutting machines;
          drilling machines; boring machines; sawing machines; bench lathes; turret lathes; mini lathes; gantry mills;
          turret milling machines; bench grinders; belt grinders; internal grinders; crankshaft grinders; roll grinders;
          drill sharpeners; buffing machines; metal planers; shaping machines; slotting machines; gear shapers;
          gear cutting machines; power hacksaws; pipe cutting machines; beveling machines; chamfering machines;
          fiber laser cutters; CNC plasma cutters; flame cutting machines; metal engraving machines;
          key cutting machines; cylinder boring machines; valve seat machines; beam drill lines
      - code: 3542
        title: Machine Tools, Metal Forming Types
        type: manufacturing
        naics: [333517]
        terms: >-
          metal forming machines; press brakes; hydraulic presses; stamping presses; punch presses; mechanical presses;
          servo presses; transfer presses; turret punch presses; deep drawing presses; forging presses; forging hammers;
          arbor presses; shop presses; metal shearing machines; guillotine shears; ironworker machines;
          notching machines; plate rolls; angle rolls; tube bending machines; pipe benders; panel benders;
          sheet metal folders; rebar benders; metal spinning lathes; hydroforming presses; metal extrusion presses;
          powder compacting presses; die casting machines; cold heading machines; thread rolling machines;
          swaging machines; riveting machines; knurling machines; spring coiling machines; fourslide machines;
          can making machines; nail making machines; ring rolling machines; presses; power presses; punching machines;
          bending machines; plate bending machines; section benders; screw presses; pneumatic presses; coining presses;
          fine blanking presses; drop hammers; power hammers; upsetters; forging machines; slip rolls; bead rollers;
          English wheels; flanging machines; lock formers; duct forming machines; stirrup benders; rebar cutters;
          alligator shears; hose crimping machines; tube end formers; clinching machines; bolt making machines;
          nut formers; screw making machines; rivet making machines; chain making machines; expanded metal machines;
          metal perforating machines
      - code: 3543
        title: Industrial Patterns
        type: manufacturing
        naics: [332999]
        terms: >-
          foundry patterns; industrial patterns; pattern shops; casting patterns; patternmaking; wood foundry patterns;
          metal foundry patterns; urethane foundry patterns; match plate patterns; cope and drag patterns;
          loose patterns; master patterns; core boxes; foundry cores; sand cores; shell cores; lost foam patterns;
          investment casting wax patterns; 3D-printed casting patterns; CNC-machined patterns; foundry tooling;
          foundry pattern repair
      - code: 3544
        title: Special Dies and Tools, Die Sets, Jigs and Fixtures, and Industrial Molds
        type: manufacturing
        naics: [333514, 333511]
        terms: >-
          tool and die; injection molds; stamping dies; jigs and fixtures; tool and die shops; mold making;
          industrial molds; progressive dies; transfer dies; blanking dies; forming dies; deep draw dies; trim dies;
          forging dies; extrusion dies; die casting dies; wire drawing dies; cold heading dies; carbide dies;
          steel rule dies; powder compaction tooling; die sets; punches and dies; press brake tooling;
          roll form tooling; plastic injection tooling; blow molds; compression molds; thermoforming molds;
          rotational molds; rubber molds; tire molds; glass container molds; permanent molds; composite layup molds;
          prototype tooling; multi-cavity molds; mold bases; mold inserts; hot runner systems; ejector pins;
          welding fixtures; assembly fixtures; checking fixtures; machining fixtures; drill jigs; aerospace tooling;
          toolmakers; molds; dies; tooling; plastic molds; punching dies; bending dies; compound dies; coining dies;
          embossing dies; rotary cutting dies; diamond dies; thread rolling dies; preform molds; bottle molds;
          cap molds; pipe fitting molds; crate molds; two-shot molds; silicone molding tools; shoe sole molds;
          concrete block molds; ceramic tile dies; foam molds; tablet punches; turret punch tooling; die punches;
          mold components; guide pins; jigs
      - code: 3545
        title: Cutting Tools, Machine Tool Accessories, and Machinists' Precision Measuring Devices
        type: manufacturing
        naics: [333515, 332216]
        terms: >-
          cutting tools; drill bits; end mills; carbide inserts; twist drills; carbide cutting tools; milling cutters;
          face mills; reamers; taps and dies; thread mills; countersinks; counterbores; broaches; gear hobs;
          boring bars; boring heads; turning tools; grooving tools; form tools; annular cutters; step drills;
          gun drills; carbide burrs; PCD tools; CBN inserts; diamond dressers; toolholders; collets; lathe chucks;
          drill chucks; magnetic chucks; machine vises; workholding; arbors; mandrels; live centers; rotary tables;
          indexing heads; live tooling; bar feeders; drill bushings; tool presetters; micrometers; calipers;
          dial indicators; gauge blocks; plug gauges; thread gauges; bore gauges; height gauges; surface plates;
          machinist tools; HSS drills; masonry drill bits; center drills; core drills; threading taps; threading dies;
          tap wrenches; thread chasers; tool bits; parting tools; knurling tools; ball nose end mills; T-slot cutters;
          gear cutters; indexable inserts; ceramic inserts; diamond tools; engraving cutters; chucks; collet chucks;
          chuck jaws; tool posts; tapping heads; angle heads; steady rests; tailstocks; dividing heads;
          machine tool spindles; tool changers; toggle clamps; clamping kits; V-blocks; angle plates; sine bars;
          machinist parallels; edge finders; vernier calipers; depth gauges; feeler gauges; ring gauges; pin gauges;
          snap gauges; bevel protractors; precision measuring tools
      - code: 3546
        title: Power-Driven Handtools
        type: manufacturing
        naics: [333991]
        terms: >-
          power tools; cordless drills; angle grinders; circular saws; electric drills; hammer drills; rotary hammers;
          impact drivers; impact wrenches; electric screwdrivers; nutrunners; reciprocating saws; jigsaws;
          portable band saws; chainsaws; handheld cut-off saws; orbital sanders; portable belt sanders;
          handheld polishers; die grinders; rotary tools; oscillating multi-tools; handheld routers;
          electric hand planers; biscuit joiners; nail guns; brad nailers; pneumatic staplers; air tools;
          pneumatic tools; air ratchets; chipping hammers; needle scalers; demolition hammers; pneumatic rivet guns;
          powder-actuated tools; power shears; nibblers; magnetic drills; cordless tools; power tool parts;
          electric tools; power drills; impact drills; grinders; sanders; power saws; marble cutters; track saws;
          wall chasers; pole saws; gasoline chainsaws; drywall sanders; drywall screw guns; laminate trimmers;
          car polishers; heat guns; paddle mixers; engraving pens; framing nailers; coil nailers; air hammers;
          air grinders; air drills; pneumatic wrenches; hydraulic torque wrenches; hydraulic crimpers;
          rebar tying tools; chainsaw parts
      - code: 3547
        title: Rolling Mill Machinery and Equipment
        type: manufacturing
        naics: [333519]
        terms: >-
          rolling mill machinery; hot rolling mill equipment; cold rolling mill equipment; mill stands;
          hot strip mill equipment; plate mill equipment; bar mill equipment; wire rod mill equipment;
          rebar rolling lines; section mill equipment; tube mill machinery; pipe mill machinery; piercing mills;
          cluster mills; tandem mills; reversing mills; temper mills; foil rolling machinery; rolling mill rolls;
          work rolls; backup rolls; roll chocks; rolling mill guides; cooling beds; mill downcoilers; roller levelers;
          steel pickling lines; continuous galvanizing lines; rolling mill spares; rolling mills; steel plant equipment;
          blooming mills; aluminum rolling machinery; copper rod mill equipment; ERW tube mills; spiral pipe mills;
          pilger mills; flying shears; pinch rolls; laying heads; carbide roll rings; bar straightening machines
      - code: 3548
        title: Electric and Gas Welding and Soldering Equipment
        type: manufacturing
        naics: [333992, 335311]
        terms: >-
          welding equipment; welding machines; welding electrodes; welding wire; MIG welders; TIG welders;
          stick welders; arc welders; inverter welders; engine-driven welders; spot welders; resistance welders;
          seam welders; stud welders; submerged arc welding equipment; orbital welders; laser welders;
          electron beam welders; friction welders; ultrasonic metal welders; robotic welding cells;
          welding power sources; welding transformers; wire feeders; welding torches; MIG guns; welding positioners;
          electrode holders; welding tips; welding rods; flux-cored wire; tungsten electrodes; welding consumables;
          oxy-fuel torches; cutting torches; handheld plasma cutters; brazing equipment; soldering equipment;
          wave soldering machines; selective soldering machines; welders; welding supplies; welding accessories;
          butt welders; projection welders; battery tab welders; plasma welders; gas welding kits; TIG torches;
          brazing torches; blowtorches; gouging torches; cutting nozzles; contact tips; plasma consumables;
          ground clamps; flashback arrestors; welding rotators; welding manipulators; welding tables; welding robots;
          electrode ovens; hardfacing electrodes; MIG wire; filler metals; solder pots; reflow ovens; soldering robots
      - code: 3549
        title: Metalworking Machinery, Not Elsewhere Classified
        type: manufacturing
        naics: [333519]
        terms: >-
          coil processing equipment; wire drawing machines; assembly machines; metalworking machinery;
          coil slitting lines; cut-to-length lines; blanking lines; uncoilers; recoilers; coil straighteners;
          coil cradles; coil upenders; press feeders; servo roll feeds; scrap choppers; roll forming machines;
          draw benches; wire straightening machines; wire forming machines; wire stranding machines;
          wire bunching machines; wire rope closing machines; wire spoolers; wire payoffs; wire mesh machines;
          chain link fence machines; barbed wire machines; automated assembly systems;
          rotary indexing assembly machines; automatic screwdriving machines; dot peen marking machines;
          roll marking machines; slitting machines; decoilers; sheet leveling machines; roof panel machines;
          purlin machines; gutter machines; steel stud machines; wire and cable machinery; cable making machines;
          wire cutting machines; wire stripping machines; wire enameling machines; cable armoring machines;
          wire bending machines; mesh welding lines; gabion machines; razor wire machines; staple making machines;
          wire hanger machines; welding electrode production lines; laser marking machines; automation equipment
  - code: 355
    title: Special Industry Machinery, Except Metalworking Machinery
    industries:
      - code: 3552
        title: Textile Machinery
        type: manufacturing
        naics: [333248]
        terms: >-
          textile machinery; looms; knitting machines; spinning machines; weaving machines; air-jet looms; rapier looms;
          jacquard machines; narrow fabric looms; circular knitting machines; flat knitting machines;
          warp knitting machines; sock knitting machines; ring spinning frames; rotor spinning machines;
          carding machines; combing machines; draw frames; roving frames; fiber opening machines; yarn winders;
          yarn twisters; texturing machines; warping machines; warp sizing machines; braiding machines;
          rope making machines; tufting machines; embroidery machines; lace machines; nonwoven machinery; needle looms;
          dyeing machines; textile bleaching ranges; tenter frames; textile finishing machines;
          textile printing machines; fabric inspection machines; cloth spreading machines; textile spindles; heddles;
          loom reeds; card clothing; textile machine parts; power looms; hand looms; shuttle looms; water-jet looms;
          circular looms; carpet looms; terry towel looms; label weaving machines; dobbies; crochet machines;
          raschel machines; glove knitting machines; hosiery machines; fishing net machines; blow room machinery;
          cone winders; yarn doubling machines; silk reeling machines; wool scouring machines; jute machinery;
          spinning wheels; fiber spinning lines; textile waste recycling machines; spunbond lines; meltblown lines;
          quilting machines; pleating machines; singeing machines; mercerizing machines; stenters; fabric compactors;
          raising machines; textile calenders; flocking machines; textile bobbins; loom shuttles; ring travelers;
          spinnerets
      - code: 3553
        title: Woodworking Machinery
        type: manufacturing
        naics: [333243]
        terms: >-
          woodworking machinery; sawmill equipment; table saws; CNC routers; panel saws; wood band saws;
          radial arm saws; rip saws; scroll saws; resaws; portable sawmills; sawmill carriages; board edgers;
          lumber trimmers; log debarkers; thickness planers; jointers; wood molders; wood shapers; wood lathes;
          mortisers; tenoners; dovetail machines; wood boring machines; dowel machines; edge banders; wide belt sanders;
          drum sanders; veneer lathes; veneer slicers; veneer presses; plywood machinery; particleboard presses;
          finger jointing machines; clamp carriers; pallet nailing machines; truss presses; furniture making machinery;
          door machining centers; woodworking machines; miter saws; sliding table saws; beam saws; gang saws; log saws;
          wood planers; four-side planers; spindle molders; copy lathes; wood carving machines; wood sanding machines;
          glue spreaders; membrane presses; plywood hot presses; veneer dryers; MDF production lines;
          flooring production lines; wood shaving machines; firewood processors; toothpick making machines;
          chopstick making machines; bamboo processing machines; wood pellet mills; router tables
      - code: 3554
        title: Paper Industries Machinery
        type: manufacturing
        naics: [333243]
        terms: >-
          paper machines; paper converting machinery; pulp mill machinery; paper mill equipment; tissue machines;
          fourdrinier machines; paperboard machines; pulpers; pulp refiners; pulp digesters; pulp washers; pulp screens;
          stock preparation equipment; deinking equipment; headboxes; Yankee dryers; paper machine rolls;
          paper calenders; paper coating machines; slitter rewinders; paper sheeters; guillotine paper cutters;
          corrugators; box making machines; folder gluers; carton die cutters; paper bag machines; envelope machines;
          paper cup machines; paper plate machines; paper straw machines; paper tube winders;
          toilet paper converting lines; napkin folding machines; pulp molding machines; paper laminating machines;
          paper making machines; paper recycling machinery; kraft paper machines; egg tray machines;
          paper bowl machines; paper box machines; rigid box machines; carton making machines; corrugated board lines;
          single facers; flexo printer slotters; box stitchers; flute laminators; die cutting machines;
          paper embossing machines; paper cutting machines; paper core cutters; paper cone machines;
          facial tissue machines; toilet paper machines; paper towel machines; diaper making machines;
          sanitary napkin machines; wet wipe machines; exercise book machines; honeycomb paper machines; suction rolls
      - code: 3555
        title: Printing Trades Machinery and Equipment
        type: manufacturing
        naics: [333248]
        terms: >-
          printing presses; printing machinery; bookbinding machines; offset presses; sheetfed presses;
          web offset presses; flexographic presses; gravure presses; digital printing presses; label presses;
          newspaper presses; letterpress machines; screen printing presses; pad printing machines;
          production inkjet presses; UV flatbed printers; foil stamping presses; proofing presses; prepress equipment;
          platesetters; printing plate processors; typesetting machines; cylinder engraving machines;
          blank printing plates; anilox rolls; printing press rollers; doctor blades; press feeder units;
          print finishing equipment; perfect binders; saddle stitchers; book sewing machines; bindery folders;
          gathering machines; three-knife trimmers; printers type; printing press parts; printing machines;
          printing equipment; offset printing machines; flexo printing machines; rotogravure machines;
          screen printing machines; heat press machines; heat transfer machines; direct-to-garment printers;
          DTF printers; sublimation printers; hot stamping machines; UV coaters; etching presses;
          computer-to-plate systems; imagesetters; plate exposure units; offset plates; printing sleeves;
          screen printing frames; case making machines; casing-in machines; creasing machines; paper drills;
          ruling machines
      - code: 3556
        title: Food Products Machinery
        type: manufacturing
        naics: [333241]
        terms: >-
          food processing equipment; bakery equipment; meat processing equipment; dairy processing equipment;
          brewing equipment; dough mixers; dough sheeters; dough dividers; industrial bakery ovens; bread slicers;
          tortilla machines; pasta machines; biscuit production lines; commercial meat grinders; meat slicers;
          sausage stuffers; bowl choppers; patty formers; industrial smokehouses; slaughterhouse equipment;
          poultry processing equipment; fish processing machines; pasteurizers; homogenizers; cream separators;
          cheese making equipment; butter churns; ice cream making machinery; beverage processing equipment;
          winemaking equipment; distillery stills; industrial juice extractors; coffee roasters;
          commercial coffee grinders; chocolate machinery; candy making machines; food extruders; continuous fryers;
          vegetable peeling machines; food dicers; blanchers; food retorts; industrial food dehydrators;
          commercial food mixers; flour milling machinery; rice milling machines; feed pellet mills; oilseed presses;
          sugar mill machinery; optical food sorters; food machinery; food processing machines; noodle making machines;
          dumpling machines; encrusting machines; bread production lines; dough molders; dough proofers; spiral mixers;
          deck ovens; rack ovens; cookie depositors; wafer machines; ice cream cone machines; potato chip lines;
          snack food machines; breakfast cereal lines; pet food extruders; meat mincers; meat tumblers; brine injectors;
          meat tenderizers; sausage making machines; meatball machines; breading machines; chicken pluckers;
          fish filleting machines; fish meal plants; milk processing plants; UHT systems; yogurt production lines;
          soft serve machines; soy milk machines; tofu machines; juice production lines; fruit pulpers;
          tomato paste lines; sugarcane juicers; carbonators; beer fermenters; microbrewery systems; wine presses;
          grape crushers; vegetable washers; vegetable cutters; garlic peelers; food freeze dryers; nut shellers;
          cashew processing machines; peanut butter machines; spice grinding machines; corn mills; rice hullers;
          rice polishers; grain color sorters; oil expellers; edible oil refining plants; palm oil mills;
          starch processing machines; tea processing machinery; coffee pulpers; chocolate tempering machines; enrobers;
          lollipop machines; chewing gum machines
      - code: 3559
        title: Special Industry Machinery, Not Elsewhere Classified
        type: manufacturing
        naics: [333248, 333242, 333310, 333111, 332410]
        terms: >-
          special industry machinery; injection molding machines; semiconductor manufacturing equipment;
          chemical processing equipment; pharmaceutical machinery; plastics machinery; plastic extruders;
          blow molding machines; thermoforming machines; rotational molding machines; blown film lines;
          plastic granulators; plastic pelletizers; plastic recycling machines; compression molding presses;
          industrial 3D printers; additive manufacturing systems; filament winding machines; rubber machinery;
          rubber mixing mills; vulcanizing presses; tire building machines; tire retreading equipment; tire shredders;
          wafer processing equipment; photolithography systems; plasma etchers; thin film deposition systems;
          ion implanters; wafer polishers; wafer dicing saws; wire bonders; die bonders; crystal growing equipment;
          pick-and-place machines; PCB manufacturing equipment; solar cell production equipment;
          battery manufacturing equipment; display panel manufacturing equipment; coil winding machines;
          chemical reactors; industrial evaporators; crystallizers; spray dryers; solvent recovery systems;
          petroleum refinery equipment; air separation plants; hydrogen electrolyzers; paint making machinery;
          soap making machinery; tablet presses; capsule filling machines; tablet coaters; glass making machinery;
          lens grinding machines; cement plant machinery; rotary kilns; lumber dry kilns; brick making machines;
          concrete block machines; ceramic tile machinery; pottery wheels; stone cutting machines; foundry machinery;
          sand molding machines; core making machines; continuous casting machines; smelting equipment;
          electroplating equipment; anodizing lines; powder coating lines; shot blasting machines;
          vibratory finishing machines; industrial sewing machines; garment cutting machines; shoe making machinery;
          leather working machinery; tannery machinery; cigarette making machines; tobacco processing machinery;
          cotton gins; brush making machines; jewelry making machinery; ammunition loading machinery;
          automotive service equipment; tire changers; wheel balancers; wheel alignment machines;
          frame straightening machines; brake lathes; extrusion lines; twin-screw extruders; pipe extrusion lines;
          sheet extrusion lines; cast film lines; plastic bag making machines; bottle blowing machines;
          vacuum forming machines; plastic cup machines; plastic crushers; plastic washing lines; hopper dryers;
          mold temperature controllers; extruder screws and barrels; plastic welding machines;
          polyurethane foam machines; EPS molding machines; pultrusion machines; woven sack production lines;
          adhesive tape machines; internal rubber mixers; rubber extruders; rubber calenders; glove dipping lines;
          tire recycling plants; pyrolysis plants; biodiesel plants; ethanol plants; biogas plants; gasifiers;
          charcoal making machines; fertilizer production lines; detergent plants; distillation equipment;
          extraction equipment; bioreactors; bead mills; three-roll mills; cosmetics making machines;
          vacuum emulsifiers; pharmaceutical granulators; fluid bed dryers; softgel machines; lyophilizers;
          face mask machines; syringe production lines; candle making machines; match making machines;
          incense stick machines; chalk making machines; pencil making machines; zipper making machines;
          button making machines; mattress making machines; lamp making machines; glass tempering lines;
          glass cutting machines; glass edging machines; insulating glass lines; window making machines;
          gypsum board lines; AAC block plants; concrete pipe machines; roof tile machines; hollow core slab machines;
          pug mills; stone polishing machines; bridge saws; gem cutting machines; overlock machines;
          buttonhole machines; fabric cutting machines; shoe lasting machines; skiving machines; clicker presses;
          shoe repair machines; SMT equipment; solder paste printers; vacuum coating machines; cable recycling machines;
          cupolas; foundry sand mixers; sandblasting equipment; paint spray booths; ultrasonic plastic welders;
          chemical machinery; dry ice machines; garage equipment
  - code: 356
    title: General Industrial Machinery and Equipment
    industries:
      - code: 3561
        title: Pumps and Pumping Equipment
        type: manufacturing
        naics: [333914]
        terms: >-
          pumps; centrifugal pumps; water pumps; industrial pumps; submersible pumps; sump pumps; sewage pumps;
          grinder pumps; well pumps; jet pumps; booster pumps; circulator pumps; vertical turbine pumps;
          split case pumps; end suction pumps; multistage pumps; self-priming pumps; trash pumps; dewatering pumps;
          slurry pumps; chemical pumps; magnetic drive pumps; diaphragm pumps; peristaltic pumps;
          progressive cavity pumps; rotary lobe pumps; screw pumps; plunger pumps; positive displacement pumps;
          high-pressure pumps; sanitary pumps; cryogenic pumps; boiler feed pumps; condensate pumps; fire pumps;
          irrigation pumps; solar water pumps; pool pumps; bilge pumps; drum pumps; hand pumps; oil well pumps;
          pipeline pumps; packaged pump stations; pump impellers; pump parts; gear pumps; piston pumps; vane pumps;
          axial flow pumps; mixed flow pumps; inline pumps; peripheral pumps; deep well pumps; borehole pumps;
          diesel water pumps; gasoline water pumps; utility pumps; effluent pumps; macerator pumps; sludge pumps;
          sand pumps; dredge pumps; acid pumps; canned motor pumps; oil pumps; transfer pumps; hot oil pumps;
          coolant pumps; fountain pumps; pond pumps; spa pumps; marine pumps; jockey pumps; hydraulic ram pumps;
          treadle pumps; miniature pumps; hydrostatic test pumps; water pressure systems; pumping equipment
      - code: 3562
        title: Ball and Roller Bearings
        type: manufacturing
        naics: [332991]
        terms: >-
          bearings; ball bearings; roller bearings; deep groove ball bearings; angular contact bearings;
          self-aligning ball bearings; tapered roller bearings; spherical roller bearings; cylindrical roller bearings;
          needle bearings; thrust bearings; crossed roller bearings; thin section bearings; miniature bearings;
          spindle bearings; ceramic bearings; stainless steel bearings; linear ball bearings; slewing ring bearings;
          pillow block bearings; flange bearings; mounted bearings; insert bearings; cam followers; track rollers;
          wheel bearings; aerospace bearings; railroad axle bearings; bearing races; bearing cages; bearing balls;
          bearing rollers; antifriction bearings; needle roller bearings; thrust ball bearings; linear bearings;
          linear guides; turntable bearings; wheel hub bearings; split roller bearings; skateboard bearings;
          plummer blocks; bearing housings; bearing units; take-up bearings; bearing adapter sleeves; chrome steel balls
      - code: 3563
        title: Air and Gas Compressors
        type: manufacturing
        naics: [333912]
        terms: >-
          air compressors; compressors; gas compressors; vacuum pumps; rotary screw compressors;
          reciprocating compressors; centrifugal compressors; oil-free compressors; scroll air compressors;
          portable air compressors; high-pressure compressors; breathing air compressors; booster compressors;
          diaphragm compressors; natural gas compressors; CNG compressors; hydrogen compressors;
          process gas compressors; compressor packages; compressed air systems; air ends; compressor parts;
          tire inflators; liquid ring vacuum pumps; rotary vane vacuum pumps; dry vacuum pumps; turbomolecular pumps;
          industrial vacuum systems; paint sprayers; airless sprayers; paint spray guns; HVLP sprayers;
          electrostatic spray equipment; powder coating guns; spray foam equipment; screw compressors;
          piston compressors; diesel air compressors; dental air compressors; airbrush compressors; scuba compressors;
          oxygen compressors; LPG compressors; air pumps; diffusion pumps; cryopumps; vacuum boosters; steam ejectors;
          vacuum generators; compressor valves; spray guns; spraying equipment; texture sprayers
      - code: 3564
        title: Industrial and Commercial Fans and Blowers and Air Purification Equipment
        type: manufacturing
        naics: [333413]
        terms: >-
          industrial fans; blowers; dust collectors; air filters; exhaust fans; centrifugal fans; axial fans;
          inline duct fans; ventilation fans; roof exhausters; attic fans; HVLS fans; tunnel jet fans;
          mine ventilation fans; induced draft fans; explosion-proof fans; regenerative blowers;
          positive displacement blowers; turbo blowers; blower wheels; air curtains; air knives; baghouses;
          cartridge dust collectors; cyclone dust separators; fume extractors; mist collectors; downdraft tables;
          electrostatic precipitators; wet scrubbers; air scrubbers; air pollution control equipment;
          commercial air purifiers; HEPA filters; HVAC filters; furnace filters; activated carbon air filters;
          fan filter units; cleanroom air showers; odor control systems; ventilation equipment; extractor fans;
          wall exhaust fans; drum fans; air movers; cross-flow fans; cabinet fans; smoke extraction fans;
          poultry house fans; cooling tower fans; centrifugal blowers; side channel blowers; rotary lobe blowers;
          fan impellers; dust extraction systems; dust filter bags; pleated air filters; pocket filters; ULPA filters;
          grease filters; paint booth filters; air cleaners; air filtration systems; laminar flow units;
          flue gas desulfurization systems; fume extraction arms
      - code: 3565
        title: Packaging Machinery
        type: manufacturing
        naics: [333993]
        terms: >-
          packaging machinery; filling machines; labeling machines; capping machines; bottling lines; canning lines;
          liquid fillers; powder fillers; aseptic fillers; tube filling machines; form-fill-seal machines;
          pouch packing machines; sachet machines; bagging machines; bag sealers; heat sealers; induction sealers;
          tray sealers; vacuum packaging machines; blister packaging machines; flow wrappers; overwrapping machines;
          shrink wrap machines; shrink tunnels; stretch wrappers; pallet wrappers; cartoners; case erectors;
          case packers; case sealers; strapping machines; banding machines; label applicators;
          shrink sleeve applicators; can seamers; bottle unscramblers; bottle rinsers; keg fillers; date coders;
          air pillow machines; packing machines; sealing machines; wrapping machines; bottling machines;
          water bottling plants; cup filling machines; paste fillers; auger fillers; ampoule filling machines;
          vial filling machines; aerosol filling machines; drum fillers; bag-in-box fillers; tea bag machines;
          coffee capsule fillers; stick pack machines; strip packing machines; skin packaging machines; band sealers;
          impulse sealers; vacuum sealers; bag closers; carton sealers; corking machines; bottle washers;
          candy wrapping machines; cellophane wrappers; tablet counting machines; inkjet coders; batch coding machines;
          twist tie machines; packaging lines
      - code: 3566
        title: Speed Changers, Industrial High-Speed Drives, and Gears
        type: manufacturing
        naics: [333612]
        terms: >-
          gears; gearboxes; speed reducers; gearmotors; industrial gear drives; spur gears; helical gears; bevel gears;
          spiral bevel gears; worm gears; herringbone gears; internal gears; ring gears; girth gears; pinions;
          gear racks; precision ground gears; gear cutting; planetary gearboxes; worm gear reducers;
          helical gear reducers; right-angle gearboxes; shaft-mounted reducers; cycloidal reducers; strain wave gears;
          servo gearheads; speed increasers; high-speed gear units; mechanical variable speed drives;
          wind turbine gearboxes; slewing drives; industrial torque converters; indexing drives; gear reducers;
          reduction gears; geared motors; hypoid gears; miter gears; planetary gears; gear shafts; worm wheels;
          gear sets; rack and pinion sets; bevel gearboxes; extruder gearboxes; marine gearboxes;
          agricultural gearboxes; speed variators
      - code: 3567
        title: Industrial Process Furnaces and Ovens
        type: manufacturing
        naics: [333994]
        terms: >-
          industrial furnaces; industrial ovens; heat treating furnaces; induction heating equipment; vacuum furnaces;
          melting furnaces; induction furnaces; electric arc furnaces; crucible furnaces; annealing furnaces;
          sintering furnaces; brazing furnaces; forge furnaces; reheat furnaces; box furnaces; mesh belt furnaces;
          atmosphere furnaces; curing ovens; industrial drying ovens; powder coating ovens; batch ovens;
          conveyorized process ovens; burn-off ovens; infrared ovens; ceramic kilns; calciners; incinerators;
          thermal oxidizers; cremation furnaces; process heaters; thermal fluid heaters; immersion heaters;
          circulation heaters; cartridge heaters; band heaters; tubular heaters; industrial heating elements;
          radio frequency dryers; industrial microwave heaters; kilns; tunnel kilns; shuttle kilns; pottery kilns;
          glass melting furnaces; aluminum melting furnaces; holding furnaces; ladle furnaces; car bottom furnaces;
          pit furnaces; bell furnaces; rotary hearth furnaces; salt bath furnaces; carburizing furnaces;
          tempering furnaces; graphitization furnaces; induction heaters; bearing heaters; rotary dryers;
          industrial dryers; paint baking ovens; UV curing systems; hot air generators; medical waste incinerators;
          drum heaters; strip heaters; silicone heaters; ceramic infrared heaters; silicon carbide heating elements;
          heat tracing cable
      - code: 3568
        title: Mechanical Power Transmission Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [333613]
        terms: >-
          power transmission components; shaft couplings; roller chain; sprockets; pulleys; industrial clutches;
          industrial brakes; flexible couplings; gear couplings; jaw couplings; disc couplings; grid couplings;
          rigid couplings; fluid couplings; industrial universal joints; cardan shafts; flexible shafts; drive chains;
          silent chain; leaf chain; engineered steel chain; V-belt sheaves; timing pulleys; idler pulleys;
          belt tensioners; chain tensioners; taper bushings; shaft collars; keyless locking devices; torque limiters;
          overrunning clutches; centrifugal clutches; electromagnetic clutches; backstops; plain bearings;
          sleeve bearings; bushings; babbitt bearings; journal bearings; spherical plain bearings; rod ends;
          self-lubricating bearings; ball screws; lead screws; couplings; clutches; conveyor chain; transmission chain;
          motorcycle chains; bicycle chains; chain wheels; belt pulleys; variable speed pulleys; tire couplings;
          chain couplings; bellows couplings; magnetic couplings; universal joints; PTO shafts; spline shafts;
          line shafts; sprag clutches; slip clutches; magnetic powder brakes; bronze bushings; bimetal bushings;
          tilting pad bearings; thrust washers; linear slides
      - code: 3569
        title: General Industrial Machinery and Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [333998, 314999, 333414]
        terms: >-
          general industrial machinery; industrial filters; industrial robots; fire sprinkler systems;
          industrial centrifuges; filtration equipment; liquid filters; filter cartridges; filter housings;
          liquid bag filters; filter presses; belt filter presses; rotary drum filters; self-cleaning filters;
          pressure leaf filters; membrane filtration systems; hydraulic filters; compressed air filters;
          coalescing filters; coolant filtration systems; oil purifiers; basket strainers; oil-water separators;
          oil skimmers; steam separators; gas separators; hydrocyclones; decanter centrifuges; disc stack centrifuges;
          magnetic separators; industrial sifters; vibratory separators; compressed air dryers; desiccant dryers;
          nitrogen generators; industrial oxygen generators; acetylene generators; gas liquefiers; robotic arms;
          collaborative robots; SCARA robots; delta robots; gantry robots; robot grippers; robotic work cells;
          vibratory bowl feeders; fire sprinkler heads; fire suppression systems; firefighting equipment; fire hoses;
          fire monitors; foam proportioners; hydraulic rescue tools; automatic lubrication systems;
          centralized greasing systems; industrial lubricators; oil mist systems; hydraulic jacks; screw jacks;
          bottle jacks; floor jacks; balers; scrap metal balers; cardboard balers; industrial compactors;
          briquetting presses; industrial shredders; industrial mixers; tank agitators; static mixers; ribbon blenders;
          ice crushing machinery; hose reels; aircraft catapults; aircraft arresting gear; bridge operating machinery;
          altitude chambers; industrial heat sealing presses; filters; centrifuges; robots; separators; filter elements;
          sand filters; disc filters; vacuum filters; candle filters; gas filters; melt filters; filter plates;
          wound filter cartridges; lamella separators; basket centrifuges; eddy current separators; air classifiers;
          sieving machines; transformer oil filtration machines; oxygen plants; hydrogen generators;
          inert gas generators; refrigerated air dryers; palletizing robots; painting robots; robot end effectors;
          industrial manipulators; fire nozzles; fire hose reels; fire hose cabinets; water mist systems;
          clean agent systems; CO2 fire systems; jacks; car jacks; transmission jacks; toe jacks; lifting bags;
          grease fittings; oil cups; baling presses; textile balers; metal shredders; waste sorting systems;
          can crushers; glass crushers; powder mixers; high-shear mixers; planetary mixers; V-blenders; agitators;
          industrial vibrators; air cannons; glue dispensing machines; parts washers; fog cannons
  - code: 357
    title: Computer and Office Equipment
    industries:
      - code: 3571
        title: Electronic Computers
        type: manufacturing
        naics: [334111]
        terms: >-
          computers; laptops; servers; desktop computers; personal computers; notebook computers; tablet computers;
          computer workstations; all-in-one PCs; mini PCs; gaming PCs; two-in-one laptops; rugged laptops;
          rugged tablets; handheld computers; wearable computers; rack servers; blade servers; tower servers;
          GPU servers; AI servers; edge servers; data center servers; mainframes; minicomputers; supercomputers;
          high-performance computing clusters; quantum computers; industrial computers; panel PCs; fanless PCs;
          embedded computers; single-board computers; vehicle-mounted computers; medical computers; white box computers;
          computer hardware; PCs; ultrabooks; netbooks; gaming laptops; business laptops; tablet PCs; barebone PCs;
          stick PCs; box PCs; storage servers; network servers; hyperconverged appliances; computer-on-modules;
          personal digital assistants; cryptocurrency miners; analog computers
      - code: 3572
        title: Computer Storage Devices
        type: manufacturing
        naics: [334112]
        terms: >-
          data storage devices; hard drives; solid-state drives; hard disk drives; SSDs; NVMe drives;
          external hard drives; portable SSDs; enterprise drives; USB flash drives; thumb drives; memory cards;
          network attached storage; storage area networks; storage arrays; all-flash arrays; RAID systems;
          JBOD enclosures; direct attached storage; object storage appliances; backup appliances; tape drives;
          LTO drives; tape libraries; tape autoloaders; optical disc drives; DVD drives; optical jukeboxes;
          floppy disk drives; encrypted drives; rugged data storage; pen drives; USB sticks; SD cards; microSD cards;
          CompactFlash cards; flash storage; disk arrays; NAS; drive enclosures; CD-ROM drives; Blu-ray drives;
          DVD burners; drive duplicators
      - code: 3575
        title: Computer Terminals
        type: manufacturing
        naics: [334118]
        terms: >-
          computer terminals; thin clients; zero clients; video display terminals; dumb terminals; serial terminals;
          ASCII terminals; mainframe terminals; network terminals; virtual desktop terminals; graphics terminals;
          CRT terminals; data entry terminals; data collection terminals; shop floor terminals;
          operator interface terminals; touchscreen terminals; rugged terminals; interactive kiosks;
          self-service kiosks; remote job entry terminals; teleprinters; information kiosks; check-in kiosks;
          touchscreen kiosks; handheld data terminals; rack consoles
      - code: 3577
        title: Computer Peripheral Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [334118, 334418, 334610]
        terms: >-
          computer peripherals; computer printers; computer monitors; keyboards; computer mice; printers;
          laser printers; inkjet printers; multifunction printers; dot matrix printers; line printers; thermal printers;
          label printers; barcode printers; receipt printers; ID card printers; photo printers; mobile printers;
          wide-format printers; plotters; cutting plotters; desktop 3D printers; printheads; print servers;
          document scanners; flatbed scanners; book scanners; film scanners; check scanners; 3D scanners;
          barcode scanners; optical character readers; optical mark readers; MICR readers; magnetic stripe readers;
          smart card readers; memory card readers; RFID readers; fingerprint readers; LCD monitors; gaming monitors;
          touchscreen monitors; portable monitors; industrial monitors; interactive whiteboards;
          virtual reality headsets; mechanical keyboards; wireless keyboards; ergonomic keyboards; industrial keyboards;
          numeric keypads; wireless mice; gaming mice; trackballs; touchpads; computer joysticks; PC game controllers;
          graphics tablets; pen displays; digitizers; stylus pens; signature pads; presentation remotes; webcams;
          docking stations; USB hubs; KVM switches; graphics cards; sound cards; video capture cards; disk controllers;
          host bus adapters; computer interface cards; braille displays; disc duplicators; tape cleaning equipment;
          computer input devices; monitors; scanners; computer accessories; keyboard and mouse sets; gaming keyboards;
          laptop keyboards; optical mice; LED monitors; curved monitors; CRT monitors; color printers; POS printers;
          passbook printers; ticket printers; wristband printers; braille embossers; 3D printers; printer parts;
          fuser units; card readers; QR code scanners; passport readers; document cameras; video cards; motherboards;
          RAID controllers; expansion cards; USB adapters; port replicators; light pens; laptop cooling pads;
          punch card readers
      - code: 3578
        title: Calculating and Accounting Machines, Except Electronic Computers
        type: manufacturing
        naics: [333310, 334118]
        terms: >-
          point-of-sale terminals; ATMs; cash registers; calculators; automated teller machines; POS systems;
          credit card terminals; payment terminals; PIN pads; contactless payment readers; mobile card readers;
          self-checkout machines; payment kiosks; cash dispensers; cash recyclers; cryptocurrency ATMs; cash drawers;
          currency counters; banknote sorters; coin counters; coin sorters; change dispensers; scientific calculators;
          graphing calculators; financial calculators; printing calculators; pocket calculators; adding machines;
          accounting machines; billing machines; money counters; bill counters; counterfeit detectors;
          electronic cash registers; fiscal printers; handheld POS terminals; customer pole displays;
          cash deposit machines; ATM parts; credit card imprinters; desktop calculators; solar calculators
      - code: 3579
        title: Office Machines, Not Elsewhere Classified
        type: manufacturing
        naics: [333310, 334519, 339940]
        terms: >-
          office machines; paper shredders; postage meters; time clocks; mailing machines; mailroom equipment;
          folder inserters; letter folding machines; envelope sealers; electric letter openers; mail sorting machines;
          addressing machines; tabbing machines; franking machines; laminators; comb binding machines;
          coil binding machines; office collators; paper joggers; office paper trimmers; hole punches; staplers;
          electric staplers; staple removers; pencil sharpeners; typewriters; word processing machines;
          dictation machines; transcription machines; stenotype machines; digital duplicators; check writers;
          check signers; check endorsers; forms bursters; numbering machines; time stamps; biometric time clocks;
          label makers; coin wrapping machines; voting machines; ballot tabulators; ticket counting machines;
          office equipment; shredders; binding machines; laminating machines; wire binding machines;
          thermal binding machines; paper folders; paper punches; paper cutters; business card cutters; corner rounders;
          booklet makers; time attendance machines; time recorders; watchman clocks; mimeograph machines;
          electronic typewriters; card embossers; document perforators; gummed tape dispensers; queue ticket dispensers
  - code: 358
    title: Refrigeration and Service Industry Machinery
    industries:
      - code: 3581
        title: Automatic Vending Machines
        type: manufacturing
        naics: [333310]
        terms: >-
          vending machines; snack vending machines; beverage vending machines; coffee vending machines; soda machines;
          combo vending machines; fresh food vending machines; frozen food vending machines; hot food vending machines;
          ice vending machines; water vending machines; gumball machines; bulk candy machines; capsule toy machines;
          cigarette vending machines; ticket vending machines; stamp vending machines; newspaper vending boxes;
          restroom vending machines; industrial vending machines; smart vending machines; smart vending coolers;
          automated retail kiosks; reverse vending machines; coin-operated lockers; coin mechanisms; coin acceptors;
          bill validators; vending machine parts; drink vending machines; juice vending machines; milk vending machines;
          pizza vending machines; ice cream vending machines; sanitary napkin vending machines; condom vending machines;
          PPE vending machines; medicine vending machines; token dispensers
      - code: 3582
        title: Commercial Laundry, Drycleaning, and Pressing Machines
        type: manufacturing
        naics: [333310]
        terms: >-
          commercial laundry equipment; commercial washers; commercial dryers; dry cleaning machines; washer-extractors;
          industrial washing machines; tunnel washers; barrier washers; industrial tumble dryers; coin-operated washers;
          coin-operated dryers; laundromat equipment; on-premises laundry equipment; laundry extractors;
          flatwork ironers; linen feeders; laundry folding machines; garment presses; shirt pressing machines;
          pants presses; form finishers; steam tunnel finishers; vacuum ironing tables; spotting boards;
          wet cleaning machines; hydrocarbon dry cleaning machines; rug washing machines; ozone laundry systems;
          commercial laundry parts; laundry machinery; industrial laundry equipment; hotel laundry equipment;
          hydro extractors; ironing machines; roller ironers; steam presses; collar and cuff presses; towel folders;
          garment washing machines; laundry dosing systems; laundry marking machines
      - code: 3585
        title: Air-Conditioning and Warm Air Heating Equipment and Commercial and Industrial Refrigeration Equipment
        type: manufacturing
        naics: [333415, 336390]
        terms: >-
          air conditioners; HVAC equipment; commercial refrigeration equipment; heat pumps; chillers;
          central air conditioners; window air conditioners; portable air conditioners; ductless mini splits;
          packaged terminal air conditioners; rooftop units; VRF systems; air handling units; fan coil units;
          makeup air units; dedicated outdoor air systems; energy recovery ventilators; VAV boxes; chilled beams;
          computer room air conditioners; data center cooling systems; coolant distribution units;
          enclosure air conditioners; spot coolers; evaporative coolers; air-source heat pumps; geothermal heat pumps;
          gas furnaces; oil furnaces; electric furnaces; warm air furnaces; duct furnaces; whole-house humidifiers;
          commercial humidifiers; industrial dehumidifiers; air-cooled chillers; water-cooled chillers;
          absorption chillers; process chillers; glycol chillers; condensing units; refrigeration compressors;
          air conditioning compressors; evaporator coils; condenser coils; evaporative condensers; unit coolers;
          refrigeration rack systems; ammonia refrigeration systems; CO2 refrigeration systems;
          industrial refrigeration equipment; walk-in coolers; walk-in freezers; cold rooms; reach-in refrigerators;
          commercial freezers; undercounter commercial refrigerators; refrigerated prep tables;
          refrigerated display cases; glass door merchandisers; ice cream dipping cabinets; back bar coolers;
          blast chillers; blast freezers; spiral freezers; ice machines; flake ice makers; ice rink refrigeration;
          snowmaking machines; water coolers; soda fountains; draft beer systems; refrigerated beverage dispensers;
          truck refrigeration units; reefer units; automotive air conditioners; automotive AC compressors;
          bus air conditioners; RV air conditioners; marine air conditioners; refrigerant recovery machines;
          air conditioning; refrigeration equipment; split air conditioners; cassette air conditioners;
          floor-standing air conditioners; inverter air conditioners; solar air conditioners; air conditioner parts;
          air coolers; swamp coolers; cooling pads; heat recovery ventilators; pool heat pumps; dehumidifiers;
          screw chillers; centrifugal chillers; dry coolers; refrigeration condensers; refrigeration evaporators;
          hermetic compressors; liquid receivers; filter driers; cold storage equipment; commercial refrigerators;
          beverage coolers; island freezers; display freezers; cake display cases; deli cases; floral coolers;
          mortuary refrigerators; plate freezers; IQF freezers; ripening rooms; vacuum coolers; ice makers;
          block ice machines; tube ice machines; slush machines; water dispensers; kegerators; beer dispensers;
          car AC condensers; truck parking coolers
      - code: 3586
        title: Measuring and Dispensing Pumps
        type: manufacturing
        naics: [333914]
        terms: >-
          fuel dispensers; gas station pumps; metering pumps; dispensing pumps; gasoline pumps; diesel dispensers;
          multi-product dispensers; fleet fuel dispensers; high-flow truck dispensers; marina fuel dispensers;
          aviation fuel dispensers; DEF dispensers; LPG dispensers; CNG dispensers; hydrogen dispensers;
          kerosene dispensers; metered fuel transfer pumps; oil dispensing pumps; lubricant dispensers;
          grease dispensing pumps; grease guns; dosing pumps; forecourt equipment; fuel dispenser parts; petrol pumps;
          fuel nozzles; mobile fuel stations; LNG dispensers; chemical dosing systems; metered oil guns
      - code: 3589
        title: Service Industry Machinery, Not Elsewhere Classified
        type: manufacturing
        naics: [333310]
        terms: >-
          commercial kitchen equipment; water treatment equipment; commercial cleaning equipment; car wash equipment;
          restaurant equipment; commercial cooking equipment; commercial ranges; commercial ovens; combi ovens;
          commercial convection ovens; pizza ovens; commercial microwave ovens; commercial deep fryers; pressure fryers;
          commercial griddles; charbroilers; salamander broilers; commercial rotisseries; commercial food steamers;
          steam kettles; tilting skillets; commercial induction cooktops; conveyor toasters; commercial waffle makers;
          steam tables; food warmers; heated holding cabinets; cafeteria serving lines; commercial coffee brewers;
          commercial espresso machines; coffee urns; popcorn machines; cotton candy machines; hot dog rollers;
          commercial dishwashers; glasswashers; pot washers; commercial garbage disposers; water softeners;
          water filters; water purifiers; reverse osmosis systems; UV water disinfection systems; water deionizers;
          ozone water treatment systems; chlorinators; desalination equipment; ultrafiltration systems;
          swimming pool filters; wastewater treatment equipment; packaged sewage treatment plants; membrane bioreactors;
          wastewater clarifiers; wastewater aerators; dissolved air flotation units; bar screens;
          sludge dewatering equipment; sewer cleaning equipment; sewer jetters; drain cleaning machines;
          floor scrubbers; robotic floor scrubbers; floor sweepers; floor buffers; floor burnishers; floor sanders;
          carpet extractors; carpet sweepers; commercial vacuum cleaners; industrial vacuum cleaners; wet-dry vacuums;
          pressure washers; commercial steam cleaners; duct cleaning equipment; janitorial carts; mop wringers;
          automatic car wash systems; truck wash systems; car wash vacuums; commercial trash compactors;
          catering equipment; food service equipment; hotel kitchen equipment; commercial stoves; wok ranges;
          tandoor ovens; shawarma machines; commercial grills; panini grills; donut fryers; pasta cookers;
          commercial rice cookers; bain-maries; soup warmers; food heat lamps; plate warmers; commercial water boilers;
          snow cone machines; meal delivery carts; grease traps; food waste digesters; water purification systems;
          drinking water plants; water filter cartridges; RO membranes; water distillers; water ionizers;
          demineralizers; ion exchange systems; electrodeionization systems; iron removal filters;
          ultrapure water systems; atmospheric water generators; saltwater chlorinators; robotic pool cleaners;
          sewage treatment equipment; effluent treatment plants; aeration diffusers; grit separators; sludge dryers;
          sewage comminutors; ballast water treatment systems; greywater recycling systems; floor cleaning machines;
          floor polishers; carpet cleaning machines; ride-on sweepers; backpack vacuums; high-pressure cleaners;
          water blasters; dry ice blasters; escalator cleaners; boot washers; shoe shine machines; housekeeping carts;
          mop buckets
  - code: 359
    title: Miscellaneous Industrial and Commercial Machinery and Equipment
    industries:
      - code: 3592
        title: Carburetors, Pistons, Piston Rings, and Valves
        type: manufacturing
        naics: [336310]
        terms: >-
          pistons; piston rings; carburetors; engine valves; intake valves; engine exhaust valves; forged pistons;
          cast aluminum pistons; steel pistons; diesel pistons; racing pistons; motorcycle pistons;
          small engine pistons; aircraft engine pistons; piston kits; piston pins; wrist pins; compression rings;
          oil control rings; piston ring sets; sodium-filled valves; titanium engine valves; valve seat inserts;
          engine valve guides; motorcycle carburetors; small engine carburetors; racing carburetors;
          remanufactured carburetors; carburetor rebuild kits; carburetor jets; carburetor parts; carburetor floats;
          gudgeon pins; marine engine pistons; compressor pistons; engine valve stems; poppet valves
      - code: 3593
        title: Fluid Power Cylinders and Actuators
        type: manufacturing
        naics: [333995]
        terms: >-
          hydraulic cylinders; pneumatic cylinders; hydraulic actuators; pneumatic actuators; air cylinders;
          hydraulic rams; tie rod cylinders; welded hydraulic cylinders; telescopic cylinders; mill-duty cylinders;
          double-acting cylinders; single-acting cylinders; compact air cylinders; rodless cylinders; guided cylinders;
          round body air cylinders; stainless steel air cylinders; position-sensing cylinders; high-tonnage cylinders;
          excavator cylinders; dump truck cylinders; steering cylinders; rotary actuators; rack and pinion actuators;
          vane actuators; electrohydraulic actuators; hydraulic servo actuators; aircraft hydraulic actuators;
          air-over-oil intensifiers; pneumatic slides; hydraulic cylinder rods; hydraulic cylinder parts;
          hollow plunger cylinders; tipper hoists; loader cylinders; forklift cylinders; swing clamp cylinders;
          pneumatic grippers; pneumatic piston vibrators; diaphragm actuators
      - code: 3594
        title: Fluid Power Pumps and Motors
        type: manufacturing
        naics: [333996]
        terms: >-
          hydraulic pumps; hydraulic motors; hydraulic power units; hydraulic gear pumps; hydraulic vane pumps;
          axial piston pumps; radial piston pumps; variable displacement pumps; load-sensing pumps;
          tandem hydraulic pumps; PTO hydraulic pumps; hydraulic hand pumps; air-driven hydraulic pumps;
          aircraft hydraulic pumps; hydraulic power packs; orbital motors; gerotor motors; hydraulic gear motors;
          axial piston motors; radial piston motors; bent axis motors; hydraulic wheel motors; hydraulic travel motors;
          hydraulic swing motors; hydrostatic transmissions; hydrostatic drives; air motors; pneumatic motors;
          hydraulic pump parts; fluid power pumps; hydraulic systems; hydraulic equipment; excavator main pumps;
          hydraulic piston pumps; hydraulic foot pumps; charge pumps; final drives; hydraulic steering units;
          hydraulic vane motors; air vane motors
      - code: 3596
        title: Scales and Balances, Except Laboratory
        type: manufacturing
        naics: [333998]
        terms: >-
          scales; industrial scales; truck scales; weighing equipment; floor scales; platform scales; bench scales;
          pallet scales; counting scales; crane scales; hanging scales; weighbridges; axle scales;
          railroad track scales; weigh-in-motion systems; conveyor belt scales; hopper scales; tank weighing systems;
          batching scales; checkweighers; multihead weighers; forklift scales; livestock scales; retail scales;
          price computing scales; deli scales; postal scales; shipping scales; kitchen scales; bathroom scales;
          smart body scales; baby scales; physician scales; wheelchair scales; luggage scales; weight indicators;
          scale test weights; weighing scales; weighing machines; digital scales; electronic scales; spring scales;
          beam scales; pocket scales; jewelry scales; portion scales; label printing scales; body fat scales;
          veterinary scales; bed scales; drum scales; wheel weighers; weigh feeders; bagging scales;
          onboard weighing systems
      - code: 3599
        title: Industrial and Commercial Machinery and Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [332710, 333998, 332999, 333310, 336390, 332813, 334519]
        terms: >-
          machine shops; CNC machining; precision machining; machined parts; CNC milling; CNC turning; job shops;
          contract machining; five-axis machining; prototype machining; production machining; short-run machining;
          large part machining; micromachining; manual machining; lathe work; horizontal boring; line boring;
          jig boring; deep hole drilling; gun drilling; wire EDM; sinker EDM; electrical discharge machining;
          electrochemical machining; chemical milling; waterjet cutting; laser machining; laser drilling;
          precision grinding; centerless grinding; surface grinding; cylindrical grinding; rotary surface grinding;
          double disc grinding; jig grinding; thread grinding; roll grinding; honing; lapping; broaching;
          keyway cutting; spline cutting; aluminum machining; stainless steel machining; titanium machining;
          superalloy machining; brass machining; casting machining; aerospace machining; medical device machining;
          oilfield machining; machined housings; machined shafts; machined manifolds; machined weldments;
          build-to-print parts; replacement machine parts; machine parts repair; engine machine shops;
          crankshaft grinding; cylinder reboring; custom machinery; special purpose machines;
          metal 3D printing services; 3D printing;
          metal bellows; edge-welded bellows; flexible metal hose;
          braided stainless steel hose; flexible metal tubing; amusement rides; carnival rides; roller coasters;
          Ferris wheels; carousels; bumper cars; industrial engine air filters; industrial engine oil filters;
          boiler tube cleaners; water leak detectors; hydraulic accumulators; industrial shock absorbers;
          machine way covers; machining; machinists; machine work; CNC parts; milled parts; machined components;
          machinery parts; mechanical parts; plastic machining; copper machining; tungsten machining; vertical boring;
          creep feed grinding; tapping services; knurling; dynamic balancing; on-site machining; flywheel resurfacing;
          cylinder head machining; corrugated metal hose; flexible gas connectors; cable carriers; drag chains;
          gas springs; amusement park equipment; swing rides; drop towers; pirate ship rides
