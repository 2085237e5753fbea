code: 50
title: Wholesale Trade-Durable Goods
groups:
  - code: 501
    title: Motor Vehicles and Motor Vehicle Parts and Supplies
    industries:
      - code: 5012
        title: Automobiles and Other Motor Vehicles
        type: wholesale
        naics: [423110, 425120]
        terms: >-
          automobiles; commercial trucks; motor vehicles; auto auctions; fleet vehicles; cars; trucks; vans; cargo vans;
          buses; school buses; motor coaches; truck tractors; semi trucks; box trucks; dump trucks; refrigerated trucks;
          garbage trucks; fire trucks; ambulances; taxicabs; truck trailers; semi-trailers; flatbed trailers;
          truck bodies; motorcycles; mopeds; motor scooters; all-terrain vehicles; snowmobiles; recreational vehicles;
          motor homes; campers; electric vehicles; used commercial trucks; commercial truck dealers; vehicle exporters
      - code: 5013
        title: Motor Vehicle Supplies and New Parts
        type: wholesale
        naics: [423120, 441330, 425120]
        terms: >-
          auto parts; truck parts; automotive supplies; aftermarket auto parts; OEM auto parts; car accessories;
          brake pads; brake rotors; clutches; shock absorbers; suspension parts; steering parts; mufflers;
          exhaust systems; catalytic converters; car batteries; alternators; starter motors; spark plugs; oil filters;
          engine air filters; automotive engines; engine parts; transmission parts; car radiators; fuel pumps;
          wiper blades; headlights; auto glass; windshields; bumpers; auto body parts; vehicle wheels; seat covers;
          seat belts; trailer parts; trailer hitches; motorcycle parts; garage equipment; vehicle lifts; tire changers;
          wheel alignment equipment; automotive diagnostic tools; service station equipment; auto body shop supplies;
          auto parts jobbers
      - code: 5014
        title: Tires and Tubes
        type: wholesale
        naics: [423130, 441340, 425120]
        terms: >-
          tires; truck tires; inner tubes; passenger car tires; light truck tires; bus tires; trailer tires;
          motorcycle tires; tractor tires; off-the-road tires; forklift tires; solid tires; ATV tires; winter tires;
          all-season tires; radial tires; used tires; retreaded tires; tire casings; tire repair materials;
          tire patches; tire plugs; tire sealant; tire flaps; tire distributors
      - code: 5015
        title: Motor Vehicle Parts, Used
        type: wholesale
        naics: [423140, 441330, 425120]
        terms: >-
          used auto parts; auto salvage yards; used truck parts; auto recyclers; auto dismantlers;
          self-service junkyards; recycled OEM parts; used engines; used transmissions; used axles; used differentials;
          used transfer cases; used auto body panels; used car doors; used bumpers; used auto glass; used wheels;
          used headlights; used car seats; used alternators; used engine control modules; used hybrid batteries;
          used motorcycle parts; auto parts cores; heavy truck salvage
  - code: 502
    title: Furniture and Homefurnishings
    industries:
      - code: 5021
        title: Furniture
        type: wholesale
        naics: [423210, 449110, 425120]
        terms: >-
          office furniture; household furniture; contract furniture; furniture; office chairs; desks; standing desks;
          cubicles; conference tables; filing cabinets; reception furniture; school furniture; library furniture;
          church pews; restaurant furniture; hotel furniture; cafeteria tables; folding chairs; stacking chairs;
          bar stools; auditorium seating; sofas; chairs; dining tables; bedroom furniture; beds; mattresses;
          box springs; bookcases; children's furniture; outdoor furniture; unfinished furniture;
          ready-to-assemble furniture; lockers; used office furniture; office furniture dealers
      - code: 5023
        title: Homefurnishings
        type: wholesale
        naics: [423220, 449121, 425120]
        terms: >-
          home furnishings; floor coverings; housewares; home textiles; home decor; carpet; carpet tiles; rugs;
          carpet padding; vinyl flooring; luxury vinyl tile; laminate flooring; hardwood flooring; linoleum; doormats;
          bed linens; sheets; blankets; comforters; bedspreads; pillows; towels; table linens; hotel linens; curtains;
          draperies; window blinds; window shades; slipcovers; table lamps; floor lamps; decorative mirrors;
          picture frames; dinnerware; chinaware; glassware; crockery; stainless steel flatware; cookware; bakeware;
          kitchen utensils; food storage containers; bathroom accessories; fireplace accessories
  - code: 503
    title: Lumber and Other Construction Materials
    industries:
      - code: 5031
        title: Lumber, Plywood, Millwork, and Wood Panels
        type: wholesale
        naics: [423310, 444110, 425120]
        terms: >-
          lumber; plywood; millwork; wood panels; hardwood lumber; softwood lumber; dimensional lumber;
          pressure-treated lumber; kiln-dried lumber; sawn timber; engineered wood; laminated veneer lumber;
          glulam beams; wood I-joists; roof trusses; oriented strand board; particleboard; medium-density fiberboard;
          hardboard; wood veneer; wall paneling; wallboard; wood moldings; doors; door frames; windows; window frames;
          stair parts; kitchen cabinets; wood siding; wood shingles; cedar shakes; wood decking; wood fencing;
          lumber distributors
      - code: 5032
        title: Brick, Stone, and Related Construction Materials
        type: wholesale
        naics: [423320, 444180, 425120]
        terms: >-
          bricks; building stone; construction aggregates; masonry supplies; cement; Portland cement; sand; gravel;
          crushed stone; concrete blocks; cinder blocks; pavers; retaining wall blocks; granite slabs; marble slabs;
          quartz slabs; limestone; flagstone; stone veneer; ceramic tile; porcelain tile; natural stone tile;
          terra cotta; mortar; grout; plaster; stucco; building lime; drywall materials; bagged concrete mix;
          precast concrete products; concrete pipe; clay sewer pipe; asphalt paving mix; road base
      - code: 5033
        title: Roofing, Siding, and Insulation Materials
        type: wholesale
        naics: [423330, 444180, 425120]
        terms: >-
          roofing materials; siding; building insulation; asphalt shingles; metal roofing; roofing felt;
          roof underlayment; TPO membranes; EPDM roofing; modified bitumen; roof coatings; roof flashing; roof vents;
          gutters; downspouts; vinyl siding; aluminum siding; fiber cement siding; soffit and fascia;
          fiberglass insulation; mineral wool; rigid foam insulation; spray foam insulation; cellulose insulation;
          pipe insulation; house wrap; vapor barriers; roofing supply houses
      - code: 5039
        title: Construction Materials, Not Elsewhere Classified
        type: wholesale
        naics: [423390, 444180, 423310, 425120]
        terms: >-
          construction materials; flat glass; prefabricated buildings; wire fencing; plate glass; window glass;
          tempered glass; insulated glass units; chain-link fencing; fence fittings; metal gates; metal buildings;
          metal carports; modular buildings; manufactured homes; mobile home parts; log home kits; grain storage bins;
          septic tanks; awnings; architectural metalwork; metal railings; ceiling tiles; suspended ceiling grids;
          acoustical panels; metal ductwork; geotextiles; erosion control products; silt fence; structural assemblies
  - code: 504
    title: Professional and Commercial Equipment and Supplies
    industries:
      - code: 5043
        title: Photographic Equipment and Supplies
        type: wholesale
        naics: [423410, 425120]
        terms: >-
          photographic equipment; cameras; photographic supplies; digital cameras; mirrorless cameras; instant cameras;
          cinema cameras; camera lenses; lens filters; tripods; camera gimbals; camera bags; camera flashes;
          studio lighting; photo backdrops; light meters; photographic film; motion picture film; photographic paper;
          photo chemicals; darkroom equipment; photo enlargers; photofinishing equipment; film projectors;
          slide projectors; projection screens
      - code: 5044
        title: Office Equipment
        type: wholesale
        naics: [423420, 459410, 425120]
        terms: >-
          office equipment; copiers; business machines; photocopiers; multifunction copiers; duplicating machines;
          paper shredders; laminators; binding machines; postage meters; mailing machines; folder inserters;
          addressing machines; calculators; typewriters; cash registers; currency counters; coin sorters;
          check writing machines; time clocks; dictation equipment; microfilm equipment; blueprinting equipment; safes;
          vaults; automated teller machines; copier dealers
      - code: 5045
        title: Computers and Computer Peripheral Equipment and Software
        type: wholesale
        naics: [423430, 449210, 425120]
        terms: >-
          computers; computer peripherals; packaged software; IT hardware; laptops; desktop computers; servers;
          computer workstations; tablet computers; computer monitors; printers; document scanners; keyboards;
          computer mice; webcams; docking stations; hard drives; solid-state drives; data storage systems;
          memory modules; graphics cards; motherboards; computer components; network switches; network routers;
          barcode scanners; label printers; point-of-sale terminals; computer terminals; software licenses;
          refurbished computers; value-added resellers; IT distributors
      - code: 5046
        title: Commercial Equipment, Not Elsewhere Classified
        type: wholesale
        naics: [423440, 425120]
        terms: >-
          restaurant equipment; store fixtures; commercial kitchen equipment; food service equipment;
          restaurant supplies; hotel equipment; commercial ovens; commercial ranges; deep fryers; commercial griddles;
          commercial dishwashers; commercial mixers; meat slicers; commercial coffee machines; espresso machines;
          beverage dispensers; soda fountain equipment; bar equipment; bakery equipment; catering equipment;
          steam tables; stainless steel work tables; kitchen smallwares; concession equipment; vending machines;
          coin-operated machines; commercial scales; retail shelving; display racks; store showcases; checkout counters;
          shopping carts; mannequins; garment racks; partitions; electric signs; neon signs; menu boards
      - code: 5047
        title: Medical, Dental, and Hospital Equipment and Supplies
        type: wholesale
        naics: [423450, 456199, 425120]
        terms: >-
          medical supplies; medical equipment; dental supplies; hospital equipment; medical devices;
          surgical instruments; surgical supplies; durable medical equipment; diagnostic equipment;
          medical imaging equipment; X-ray machines; X-ray film; ultrasound machines; MRI scanners; CT scanners;
          patient monitors; ECG machines; defibrillators; ventilators; anesthesia machines; infusion pumps;
          dialysis supplies; endoscopes; medical lasers; autoclaves; hospital beds; examination tables;
          operating tables; stretchers; patient lifts; wheelchairs; walkers; crutches; oxygen concentrators;
          CPAP machines; nebulizers; stethoscopes; blood pressure monitors; pulse oximeters; clinical thermometers;
          glucose meters; syringes; hypodermic needles; catheters; IV sets; sutures; wound care supplies;
          ostomy supplies; incontinence supplies; exam gloves; surgical masks; surgical gowns;
          personal protective equipment; first aid kits; orthopedic implants; orthopedic braces; prosthetics;
          hearing aids; physical therapy equipment; clinical laboratory equipment; blood collection tubes;
          dental equipment; dental chairs; dental instruments; dental implants; dental laboratory supplies;
          orthodontic supplies; veterinary equipment; veterinary supplies; refurbished medical equipment
      - code: 5048
        title: Ophthalmic Goods
        type: wholesale
        naics: [423460, 425120]
        terms: >-
          ophthalmic goods; eyeglass frames; contact lenses; eyewear; ophthalmic lenses; eyeglasses; reading glasses;
          prescription sunglasses; prescription safety glasses; lens blanks; single vision lenses; progressive lenses;
          bifocal lenses; photochromic lenses; polarized lenses; eyeglass cases; contact lens cases; nose pads;
          eyeglass repair parts; lens cleaning cloths; low vision aids; optometric equipment; phoropters; lensometers;
          trial lens sets; optician supplies
      - code: 5049
        title: Professional Equipment and Supplies, Not Elsewhere Classified
        type: wholesale
        naics: [423490, 459410, 425120]
        terms: >-
          laboratory equipment; scientific instruments; surveying equipment; laboratory supplies;
          analytical instruments; laboratory glassware; microscopes; centrifuges; pipettes; laboratory balances;
          spectrometers; chromatography supplies; fume hoods; laboratory incubators; pH meters; total stations;
          theodolites; laser levels; GNSS survey receivers; engineering supplies; drafting equipment; drafting tables;
          architects' supplies; school equipment; classroom supplies; teaching aids; science education kits;
          whiteboards; chalkboards; church supplies; religious supplies; law enforcement equipment; forensic supplies;
          bank equipment; theatrical equipment; telescopes; binoculars
  - code: 505
    title: Metals and Minerals, Except Petroleum
    industries:
      - code: 5051
        title: Metals Service Centers and Offices
        type: wholesale
        naics: [423510, 425120]
        terms: >-
          steel service centers; metal service centers; steel; aluminum; stainless steel; metal suppliers; carbon steel;
          alloy steel; tool steel; galvanized steel; electrical steel; steel plate; abrasion-resistant plate;
          steel sheet; steel coils; hot-rolled steel; cold-rolled steel; slit coil; steel strip; tinplate; sheet metal;
          steel bars; round bar; flat bar; bar stock; rebar; structural steel; steel beams; steel channels; angle iron;
          steel pipe; steel tubing; stainless steel tubing; oil country tubular goods; ductile iron pipe; steel piling;
          steel rails; steel wire; wire rod; wire rope; wire mesh; nails; expanded metal; perforated metal; bar grating;
          steel billets; pig iron; ferroalloys; rough castings; rough forgings; aluminum sheet; aluminum plate;
          aluminum extrusions; aluminum ingots; copper; copper cathodes; copper sheet; copper tubing; bare copper wire;
          brass; bronze; nickel alloys; titanium; zinc; lead; tin; magnesium; metal powders; nonferrous metals;
          cut-to-size metal; steel stockholders; metal traders
      - code: 5052
        title: Coal and Other Minerals and Ores
        type: wholesale
        naics: [423520, 425120]
        terms: >-
          coal; metal ores; industrial minerals; coke; thermal coal; coking coal; anthracite; bituminous coal; lignite;
          metallurgical coke; iron ore; iron ore pellets; copper ore; copper concentrates; bauxite; manganese ore;
          chrome ore; nickel ore; zinc concentrates; lead ore; gold ore; silver ore; lithium ore; rare earth ores;
          mineral sands; barite; fluorspar; kaolin; bentonite; natural graphite; crude talc; crude sulfur; coal traders
  - code: 506
    title: Electrical Goods
    industries:
      - code: 5063
        title: Electrical Apparatus and Equipment, Wiring Supplies, and Construction Materials
        type: wholesale
        naics: [423610, 444180, 425120]
        terms: >-
          electrical supplies; electrical equipment; wire and cable; electrical distributors; lighting fixtures;
          electric motors; building wire; power cable; control cable; coaxial cable; magnet wire; extension cords;
          electrical conduit; conduit fittings; cable trays; cable glands; cable ties; busway; junction boxes;
          electrical enclosures; wiring devices; electrical outlets; light switches; dimmers; wire connectors;
          cable lugs; terminal blocks; electrical tape; circuit breakers; fuses; panelboards; load centers;
          switchboards; switchgear; disconnect switches; transfer switches; transformers; motor controls;
          motor starters; variable frequency drives; contactors; relays; programmable logic controllers;
          industrial controls; generators; standby generators; uninterruptible power supplies; surge protectors;
          power inverters; batteries; industrial batteries; lithium-ion batteries; battery storage systems; EV chargers;
          light bulbs; LED lighting; fluorescent lamps; lighting ballasts; commercial lighting; street lights;
          emergency lighting; flashlights; electric meters; grounding equipment; pole line hardware;
          electrical insulators; fire alarm systems; burglar alarms; smoke detectors; electrical signaling equipment
      - code: 5064
        title: Electrical Appliances, Television and Radio Sets
        type: wholesale
        naics: [423620, 425120]
        terms: >-
          home appliances; consumer electronics; televisions; major appliances; small appliances; refrigerators;
          household freezers; washing machines; clothes dryers; dishwashers; electric ranges; induction cooktops;
          microwave ovens; range hoods; garbage disposals; room air conditioners; electric fans; space heaters;
          electric water heaters; household air purifiers; dehumidifiers; vacuum cleaners; robot vacuums; coffee makers;
          blenders; toasters; air fryers; electric kettles; electric irons; hair dryers; electric shavers;
          household sewing machines; radios; stereo equipment; home theater systems; speakers; headphones; car stereos;
          DVD players; camcorders; appliance parts
      - code: 5065
        title: Electronic Parts and Equipment, Not Elsewhere Classified
        type: wholesale
        naics: [423690, 425120]
        terms: >-
          electronic components; semiconductors; telecommunications equipment; integrated circuits; microcontrollers;
          memory chips; transistors; diodes; capacitors; resistors; inductors; electronic connectors;
          printed circuit boards; electronic sensors; crystal oscillators; power supplies; LCD modules; electron tubes;
          RF components; antennas; obsolete electronic components; telephone equipment; business phone systems;
          VoIP phones; mobile phones; mobile phone accessories; modems; fax machines; fiber optic equipment;
          two-way radios; satellite equipment; broadcast equipment; intercoms; public address systems;
          professional audio equipment; video conferencing equipment; security cameras; access control equipment;
          GPS devices; RFID equipment; blank recording media; photovoltaic modules; electronics distributors
  - code: 507
    title: Hardware, and Plumbing and Heating Equipment and Supplies
    industries:
      - code: 5072
        title: Hardware
        type: wholesale
        naics: [423710, 444140, 425120]
        terms: >-
          hardware; fasteners; hand tools; power tools; bolts; nuts; screws; washers; rivets; concrete anchors;
          threaded rod; staples; tacks; brads; builders' hardware; door hardware; cabinet hardware; furniture hardware;
          window hardware; hinges; locks; padlocks; smart locks; key blanks; door closers; drawer slides; brackets;
          casters; chains; hammers; wrenches; screwdrivers; pliers; socket sets; tape measures; handsaws; saw blades;
          cordless drills; power tool accessories; utility knives; cutlery; scissors; shovels; tool boxes
      - code: 5074
        title: Plumbing and Heating Equipment and Supplies (Hydronics)
        type: wholesale
        naics: [423720, 444180, 425120]
        terms: >-
          plumbing supplies; plumbing fixtures; hydronic heating equipment; faucets; toilets; sinks; bathtubs; showers;
          urinals; sanitary ware; pipe fittings; plumbing valves; PVC pipe; PEX tubing; copper fittings; floor drains;
          backflow preventers; waterworks supplies; gas water heaters; tankless water heaters; boilers;
          heating radiators; baseboard heaters; radiant floor heating; expansion tanks; oil burners; gas burners;
          gas ranges; wood stoves; prefabricated fireplaces; solar water heaters; solar heating panels; water softeners;
          water filters; reverse osmosis systems; plumbing supply houses
      - code: 5075
        title: Warm Air Heating and Air-Conditioning Equipment and Supplies
        type: wholesale
        naics: [423730, 425120]
        terms: >-
          HVAC equipment; air conditioning equipment; furnaces; HVAC supplies; heat pumps; central air conditioners;
          ductless mini-splits; rooftop units; air handlers; condensing units; air conditioning compressors;
          evaporator coils; fan coil units; VRF systems; unit heaters; evaporative coolers; ventilation equipment;
          exhaust fans; heat recovery ventilators; HVAC air filters; whole-house humidifiers; flexible duct;
          duct fittings; registers and grilles; air diffusers; dampers; thermostats; furnace parts; dust collectors;
          air pollution control equipment; automotive air conditioners
      - code: 5078
        title: Refrigeration Equipment and Supplies
        type: wholesale
        naics: [423740, 425120]
        terms: >-
          commercial refrigeration equipment; walk-in coolers; ice machines; refrigeration supplies; walk-in freezers;
          commercial refrigerators; commercial freezers; reach-in coolers; refrigerated display cases; beverage coolers;
          refrigerated prep tables; blast chillers; ice cream cabinets; cold storage equipment; cold room panels;
          refrigeration compressors; refrigeration condensers; refrigeration evaporators; expansion valves;
          filter driers; refrigeration controls; transport refrigeration units; water coolers;
          refrigerated drinking fountains; industrial refrigeration systems
  - code: 508
    title: Machinery, Equipment, and Supplies
    industries:
      - code: 5082
        title: Construction and Mining (Except Petroleum) Machinery and Equipment
        type: wholesale
        naics: [423810, 425120]
        terms: >-
          construction equipment; mining equipment; heavy equipment; earthmoving equipment; excavators; mini excavators;
          bulldozers; wheel loaders; backhoes; skid steer loaders; motor graders; road rollers; asphalt pavers;
          road construction equipment; trenchers; construction cranes; telehandlers; aerial work platforms;
          off-highway haul trucks; concrete mixers; concrete pumps; concrete forms; plate compactors;
          pile driving equipment; scaffolding; ladders; rock crushers; screening plants; rock drills; quarry equipment;
          mineral processing equipment; forestry equipment; log skidders; excavator attachments; undercarriage parts;
          heavy equipment parts; used construction equipment; contractors' supplies
      - code: 5083
        title: Farm and Garden Machinery and Equipment
        type: wholesale
        naics: [423820, 444230, 425120]
        terms: >-
          farm equipment; tractors; agricultural machinery; lawn and garden equipment; combine harvesters; hay balers;
          forage harvesters; plows; disc harrows; cultivators; planters; seed drills; crop sprayers;
          fertilizer spreaders; manure spreaders; farm wagons; grain augers; grain dryers; irrigation equipment;
          center pivots; drip irrigation systems; milking machines; dairy farm equipment; poultry equipment;
          livestock handling equipment; livestock feeders; precision agriculture equipment; tractor parts;
          commercial lawn mowers; garden tractors; turf equipment; rotary tillers; used farm equipment;
          farm implement dealers
      - code: 5084
        title: Industrial Machinery and Equipment
        type: wholesale
        naics: [423830, 425120]
        terms: >-
          industrial machinery; machine tools; material handling equipment; industrial equipment; forklifts;
          industrial pumps; air compressors; CNC machines; machining centers; lathes; milling machines;
          grinding machines; press brakes; stamping presses; laser cutting machines; waterjet cutters;
          metalworking machinery; cutting tools; machine tool accessories; precision measuring tools; welding machines;
          pneumatic tools; woodworking machinery; sawmill machinery; injection molding machines; plastics machinery;
          packaging machinery; labeling machines; filling machines; food processing machinery; brewing equipment;
          printing presses; textile machinery; industrial sewing machines; shoe manufacturing machinery;
          paper mill machinery; chemical processing equipment; industrial mixers; industrial ovens; industrial furnaces;
          heat exchangers; industrial fans; blowers; filtration equipment; storage tanks; paint spray equipment;
          recycling machinery; conveyors; hoists; overhead cranes; winches; pallet jacks; pallet racking;
          loading dock equipment; forklift parts; elevators; industrial robots; factory automation equipment;
          industrial 3D printers; hydraulic equipment; hydraulic cylinders; hydraulic pumps; pneumatic equipment;
          vacuum pumps; diesel engines; industrial engine parts; oilfield equipment; oil well supplies;
          oil refining machinery; process control instruments; flow meters; pressure gauges;
          industrial testing equipment; used industrial machinery
      - code: 5085
        title: Industrial Supplies
        type: wholesale
        naics: [423840, 423830, 425120]
        terms: >-
          industrial supplies; MRO supplies; bearings; industrial valves; industrial hose; mill supplies; ball bearings;
          roller bearings; linear bearings; bushings; power transmission components; gears; gearboxes; sprockets;
          roller chain; pulleys; shaft couplings; V-belts; timing belts; conveyor belting; hydraulic hose;
          hose fittings; hose clamps; hydraulic valves; pneumatic fittings; ball valves; gate valves; butterfly valves;
          check valves; valve actuators; industrial fittings; flanges; gaskets; seals; O-rings; mechanical seals;
          pump packing; rubber sheet; mechanical rubber goods; springs; industrial fasteners; abrasives;
          grinding wheels; sandpaper; blasting media; industrial diamonds; industrial brushes; welding supplies;
          welding electrodes; welding wire; industrial filters; refractory materials; crucibles; rope; cordage; twine;
          rigging supplies; lifting slings; steel strapping; steel drums; plastic drums; reconditioned drums; barrels;
          intermediate bulk containers; pails; glass bottles; plastic bottles; metal cans; bottle caps; crates; pallets;
          industrial wheels; wiping rags; printing ink; industrial sewing thread
      - code: 5087
        title: Service Establishment Equipment and Supplies
        type: wholesale
        naics: [423850, 456120, 425120]
        terms: >-
          janitorial supplies; salon equipment; commercial laundry equipment; janitorial equipment; floor scrubbers;
          floor buffers; commercial vacuum cleaners; carpet cleaning equipment; pressure washers; mops and buckets;
          restroom dispensers; beauty salon supplies; barber supplies; barber chairs; nail salon supplies;
          spa equipment; massage tables; tanning beds; tattoo supplies; dry cleaning equipment; dry cleaning supplies;
          coin laundry machines; car wash equipment; car wash supplies; funeral home supplies; caskets; burial vaults;
          embalming supplies; firefighting equipment; fire hoses; fire sprinkler supplies; locksmith supplies;
          shoe repair supplies; upholstery supplies; tailors' supplies; pest control equipment; voting machines;
          amusement park equipment
      - code: 5088
        title: Transportation Equipment and Supplies, Except Motor Vehicles
        type: wholesale
        naics: [423860, 425120]
        terms: >-
          aircraft parts; marine equipment; railroad equipment; aircraft; helicopters; business jets; aircraft engines;
          aircraft engine parts; avionics; landing gear parts; aircraft rotables; aerospace fasteners;
          aviation supplies; ground support equipment; commercial drones; spacecraft components; guided missile parts;
          ships; barges; workboats; marine propulsion machinery; marine propellers; ship spare parts;
          marine navigation equipment; marine supplies; ship chandlers; locomotives; railcars; railcar parts;
          locomotive parts; railroad supplies; military vehicles
  - code: 509
    title: Miscellaneous Durable Goods
    industries:
      - code: 5091
        title: Sporting and Recreational Goods and Supplies
        type: wholesale
        naics: [423910, 425120]
        terms: >-
          sporting goods; fitness equipment; outdoor recreation gear; athletic equipment; team sports equipment;
          gym equipment; sports balls; golf equipment; golf carts; tennis equipment; pickleball equipment; bicycles;
          e-bikes; bicycle parts; skateboards; ski equipment; snowboards; camping equipment; tents; sleeping bags;
          fishing tackle; hunting gear; sporting firearms; sporting ammunition; archery equipment; pleasure boats;
          outboard motors; boat accessories; canoes; kayaks; surfboards; diving equipment; swimming pool equipment;
          pool supplies; hot tubs; playground equipment; billiard equipment; bowling equipment; go-karts
      - code: 5092
        title: Toys and Hobby Goods and Supplies
        type: wholesale
        naics: [423920, 425120]
        terms: >-
          toys; games; hobby supplies; dolls; plush toys; action figures; educational toys; building blocks;
          toy vehicles; ride-on toys; infant toys; wooden toys; outdoor toys; kites; board games; jigsaw puzzles;
          playing cards; trading cards; video games; video game consoles; model kits; model trains;
          radio-controlled models; hobby drones; craft kits; craft supplies; scrapbooking supplies; fireworks
      - code: 5093
        title: Scrap and Waste Materials
        type: wholesale
        naics: [423930, 425120]
        terms: >-
          scrap metal; recyclable materials; waste paper; scrap yards; metal recycling; ferrous scrap; nonferrous scrap;
          steel scrap; heavy melting steel; shredded scrap; cast iron scrap; stainless steel scrap; copper scrap;
          aluminum scrap; brass scrap; lead scrap; scrap wire; used beverage cans; scrap batteries;
          scrap catalytic converters; electronic scrap; scrap cars; auto shredding; recovered paper;
          old corrugated containers; paper recycling; plastic scrap; baled PET bottles; plastic recycling; glass cullet;
          rubber scrap; scrap tires; textile waste; waste rags; waste oil; used cooking oil; scrap dealers
      - code: 5094
        title: Jewelry, Watches, Precious Stones, and Precious Metals
        type: wholesale
        naics: [423940, 425120]
        terms: >-
          jewelry; watches; gemstones; precious metals; diamonds; rough diamonds; lab-grown diamonds; colored gemstones;
          semiprecious stones; pearls; fine jewelry; gold jewelry; silver jewelry; costume jewelry; body jewelry; rings;
          necklaces; earrings; bracelets; jewelry findings; jewelers' supplies; watch parts; watch bands; clocks;
          gold bullion; silver bullion; platinum; coins; medals; trophies; silverware; diamond dealers
      - code: 5099
        title: Durable Goods, Not Elsewhere Classified
        type: wholesale
        naics: [423990, 425120]
        terms: >-
          luggage; musical instruments; safety equipment; durable goods; suitcases; briefcases; backpacks; guitars;
          pianos; band instruments; musical instrument accessories; vinyl records; compact discs; prerecorded DVDs;
          logs; roundwood; pulpwood; rough timber; wood chips; firewood; wood pellets; wood poles; gravestones;
          monuments; fire extinguishers; safety signs; nonelectric signs; traffic cones; hard hats;
          fall protection equipment; life jackets; nonprescription sunglasses; service firearms; service ammunition;
          arcade machines; slot machines; jukeboxes; baby strollers; child car seats; barbecue grills; wood carvings;
          portable toilets
