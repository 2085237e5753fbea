code: 37
title: Transportation Equipment
groups:
  - code: 371
    title: Motor Vehicles and Motor Vehicle Equipment
    industries:
      - code: 3711
        title: Motor Vehicles and Passenger Car Bodies
        type: manufacturing
        naics: [336110, 336120, 336211, 336992]
        terms: >-
          automobiles; trucks; buses; cars; motor vehicles; passenger cars; sedans; hatchbacks; sports cars;
          sport utility vehicles; SUVs; minivans; cargo vans; pickup trucks; electric cars; electric vehicles;
          hybrid cars; fuel cell vehicles; autonomous vehicles; light commercial vehicles; medium-duty trucks;
          heavy-duty trucks; semi trucks; truck tractors; electric trucks; truck chassis; motor home chassis;
          transit buses; school buses; motor coaches; electric buses; minibuses; trolleybuses; fire trucks;
          fire engines; ambulances; police cars; taxicabs; limousines; hearses; armored cars;
          armored personnel carriers; military trucks; amphibious vehicles; street sweeper trucks; snowplow trucks;
          race cars; kit cars; passenger car bodies; automakers; vehicle assembly; vans; station wagons; coupes;
          convertibles; crossover SUVs; four-wheel-drive vehicles; plug-in hybrids; microcars; mini trucks; lorries;
          commercial vehicles; delivery vans; passenger vans; dump trucks; tipper trucks; garbage trucks; tow trucks;
          tanker trucks; refrigerated trucks; road sweepers; street flushers; sewer cleaning trucks; pumper trucks;
          aerial ladder trucks; rescue vehicles; airport crash tenders; patrol cars; prisoner transport vans;
          cash-in-transit vehicles; mine-resistant vehicles; military vehicles; shuttle buses; double-decker buses;
          articulated buses; paratransit vehicles; bus chassis; knock-down vehicle kits
      - code: 3713
        title: Truck and Bus Bodies
        type: manufacturing
        naics: [336211]
        terms: >-
          truck bodies; bus bodies; dump truck bodies; van bodies; box truck bodies; refrigerated truck bodies;
          flatbed truck bodies; stake bodies; service bodies; utility truck bodies; tank truck bodies;
          water truck bodies; vacuum truck bodies; garbage truck bodies; tow truck bodies; rollback carriers;
          beverage truck bodies; grain truck bodies; chipper bodies; landscape truck bodies; curtainside bodies;
          step van bodies; ambulance bodies; fire apparatus bodies; school bus bodies; shuttle bus bodies; truck cabs;
          sleeper cabs; truck beds; truck upfitting; work van upfitting; food truck builders; specialty vehicle bodies;
          tipper bodies; cargo truck bodies; refuse compactor bodies; lube truck bodies; mechanic truck bodies;
          bucket truck bodies; hooklift bodies; livestock truck bodies; armored truck bodies; hearse bodies;
          rescue truck bodies; coach bodies; mobile clinics; bookmobiles; truck body kits; coachbuilders
      - code: 3714
        title: Motor Vehicle Parts and Accessories
        type: manufacturing
        naics: [336390, 336310, 336320, 336330, 336340, 336350, 336211]
        terms: >-
          auto parts; truck parts; automotive components; car accessories; aftermarket auto parts; OEM automotive parts;
          automotive engines; remanufactured car engines; cylinder heads; engine blocks; crankshafts; camshafts;
          connecting rods; rocker arms; timing chain kits; flywheels; oil pans; intake manifolds; exhaust manifolds;
          automotive turbochargers; fuel injectors; automotive fuel pumps; fuel rails; throttle bodies;
          vehicle fuel tanks; automotive oil pumps; automotive water pumps; oil filters; fuel filters;
          engine air filters; cabin air filters; car radiators; intercoolers; transmission coolers; fan clutches;
          heater cores; exhaust systems; mufflers; tailpipes; catalytic converters; diesel particulate filters;
          EGR valves; automotive transmissions; automatic transmissions; manual transmissions; rebuilt transmissions;
          torque converters; automotive clutches; transfer cases; differentials; vehicle axles; electric drive axles;
          drive shafts; CV joints; automotive universal joints; power take-offs; automotive brakes; brake pads;
          brake rotors; brake drums; brake shoes; brake calipers; master cylinders; brake boosters; air brake systems;
          anti-lock braking systems; steering racks; power steering pumps; steering columns; steering wheels;
          tie rod ends; ball joints; control arms; shock absorbers; suspension struts; air suspension systems;
          sway bars; suspension lift kits; automotive wheels; alloy wheels; wheel rims; wheel hubs; vehicle frames;
          bumpers; automotive grilles; sunroofs; window regulators; windshield wipers; wiper blades; vehicle horns;
          automotive wiring harnesses; cruise controls; driver assistance systems; airbags; airbag inflators;
          dashboard assemblies; trailer hitches; fifth wheel couplings; trailer axles; roof racks; running boards;
          truck bed liners; dump truck hoists; motor mounts; performance auto parts; car parts; auto spare parts;
          bus parts; trailer parts; auto accessories; automotive engine parts; engine bearings; valve lifters;
          valve covers; timing covers; harmonic balancers; superchargers; air intake systems; fuel caps; radiator caps;
          coolant reservoirs; radiator fans; automotive oil coolers; PCV valves; oxygen sensors; exhaust pipes;
          exhaust headers; clutch discs; clutch pressure plates; clutch kits; clutch release bearings; car gearboxes;
          transmission gears; synchronizer rings; gear shifters; axle shafts; axle housings; ring and pinion sets;
          brake discs; wheel cylinders; brake chambers; slack adjusters; parking brakes; brake cables; trailer brakes;
          steering gears; steering knuckles; kingpins; drag links; pitman arms; stabilizer links; coilovers;
          strut mounts; suspension parts; steel wheels; truck wheels; wheel spacers; car doors; tailgates; spoilers;
          body kits; bull bars; skid plates; fender flares; car sun visors; center consoles; pedal assemblies;
          wiper arms; wiper motors; windshield washer pumps; car heaters; defrosters; parking sensors;
          tire pressure monitoring systems; car bike racks; rooftop cargo boxes; trailer landing gear;
          CNG conversion kits
      - code: 3715
        title: Truck Trailers
        type: manufacturing
        naics: [336212]
        terms: >-
          truck trailers; semitrailers; dry van trailers; refrigerated trailers; reefer trailers; flatbed trailers;
          drop deck trailers; lowboy trailers; heavy haul trailers; extendable trailers; tank trailers;
          fuel tanker trailers; pneumatic bulk trailers; end dump trailers; belly dump trailers; side dump trailers;
          grain hopper trailers; livestock semitrailers; logging trailers; chip trailers; moving floor trailers;
          curtainside trailers; car carrier trailers; beverage trailers; container chassis; converter dollies;
          roll-off trailers; oilfield trailers; demountable cargo containers; semi-trailers; full trailers;
          drawbar trailers; low-bed trailers; skeletal trailers; tipper trailers; cement tanker trailers;
          LPG tank trailers; cryogenic tank trailers; tube trailers; modular transporters; pole trailers;
          refuse transfer trailers; moving van trailers; swap bodies
      - code: 3716
        title: Motor Homes
        type: manufacturing
        naics: [336213]
        terms: >-
          motor homes; motorized RVs; camper vans; recreational vehicles; Class A motorhomes; Class B motorhomes;
          Class C motorhomes; Super C motorhomes; diesel pushers; gas motorhomes; luxury RV coaches; compact motorhomes;
          toy hauler motorhomes; electric camper vans; pop-top camper vans; adventure vans; four-wheel-drive campers;
          expedition vehicles; overland motorhomes; conversion vans; camper van conversions; bus conversion motorhomes;
          wheelchair-accessible motorhomes; motor caravans; self-contained RVs; motorhomes; RVs; campervans
  - code: 372
    title: Aircraft and Parts
    industries:
      - code: 3721
        title: Aircraft
        type: manufacturing
        naics: [336411, 541715, 541713]
        terms: >-
          aircraft; airplanes; helicopters; drones; commercial airliners; regional jets; business jets;
          turboprop aircraft; cargo aircraft; general aviation aircraft; light sport aircraft; ultralight aircraft;
          kit planes; seaplanes; agricultural aircraft; trainer aircraft; military aircraft; fighter jets; bombers;
          rotorcraft; tiltrotor aircraft; gyroplanes; unmanned aerial vehicles; UAVs; quadcopters; fixed-wing drones;
          agricultural drones; delivery drones; military drones; eVTOL aircraft; electric aircraft; gliders; sailplanes;
          hang gliders; airships; blimps; aerostats; hot air balloons; aircraft modification; freighter conversions;
          aircraft prototypes; jets; passenger aircraft; private jets; amphibious aircraft; firefighting aircraft;
          tanker aircraft; surveillance aircraft; attack helicopters; air ambulance helicopters; air taxis;
          camera drones; mapping drones; FPV drones; powered parachutes; paramotors; motor gliders;
          stratospheric balloons
      - code: 3724
        title: Aircraft Engines and Engine Parts
        type: manufacturing
        naics: [336412, 541715, 541713]
        terms: >-
          aircraft engines; jet engines; aircraft engine parts; turbofan engines; turboprop engines; turboshaft engines;
          turbojet engines; aircraft piston engines; helicopter engines; drone engines; auxiliary power units;
          jet engine turbine blades; jet engine compressor blades; jet engine fan blades; nozzle guide vanes;
          turbine disks; blisks; jet engine combustors; combustion liners; jet engine cases; jet engine shafts;
          jet fuel nozzles; afterburners; aircraft exhaust systems; aircraft engine mounts; aircraft oil coolers;
          aircraft engine pumps; aircraft turbochargers; aircraft engine cylinders; air turbine starters;
          accessory gearboxes; factory-rebuilt aircraft engines; aero engines; aviation gas turbines;
          radial aircraft engines; jet engine stators; turbine shrouds; jet engine rings; jet engine seals;
          jet exhaust nozzles; engine inlet ducts; aircraft fuel controls; aircraft engine cooling systems;
          aircraft lubrication systems
      - code: 3728
        title: Aircraft Parts and Auxiliary Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [336413, 332912, 336411, 541715, 541713]
        terms: >-
          aircraft parts; aerostructures; aerospace components; landing gear; airframe assemblies; fuselage sections;
          aircraft wings; wing spars; wing ribs; winglets; empennages; flight control surfaces; ailerons; wing flaps;
          aircraft rudders; aircraft doors; aircraft skins; aircraft fairings; engine nacelles; engine pylons;
          thrust reversers; radomes; cockpit canopies; composite aircraft structures; aircraft propellers;
          helicopter rotor blades; rotor hubs; helicopter transmissions; helicopter parts; aircraft wheels;
          aircraft brakes; aircraft floats; aircraft actuators; aircraft hydraulic valves; aircraft hose assemblies;
          aircraft fuel tanks; aerial refueling equipment; aircraft deicing boots; aircraft ducting;
          aircraft oxygen systems; aircraft interior components; aircraft galleys; aircraft lavatories;
          overhead stowage bins; aircraft cargo loading systems; ejection seats; bomb racks; aircraft arresting gear;
          aerial targets; drone frames; drone propellers; PMA parts; aircraft spare parts; airplane parts;
          aircraft stabilizers; aircraft elevators; aircraft spoilers; wing slats; aircraft bulkheads;
          aircraft stringers; aircraft floor panels; aircraft cowlings; landing gear struts; helicopter skids;
          tail rotors; swashplates; propeller blades; propeller spinners; propeller governors; aircraft control yokes;
          aircraft drop tanks; aircraft rescue hoists; aircraft cargo hooks; aerial spraying equipment;
          aircraft gun turrets; airstairs; drone parts
  - code: 373
    title: Ship and Boat Building and Repairing
    industries:
      - code: 3731
        title: Ship Building and Repairing
        type: manufacturing
        naics: [336611, 488390]
        terms: >-
          shipbuilding; shipyards; ship repair; ships; cargo ships; container ships; bulk carriers; oil tankers;
          LNG carriers; cruise ships; ferries; tugboats; towboats; barges; tank barges; crane barges; dredges;
          offshore supply vessels; crew boats; commercial fishing vessels; trawlers; research vessels; icebreakers;
          fireboats; patrol vessels; naval ships; warships; frigates; aircraft carriers; submarines; landing craft;
          uncrewed surface vessels; offshore drilling rigs; floating production platforms; drillships;
          floating dry docks; dry docking; ship conversions; ship refits; ship hull fabrication;
          superyacht construction; marine vessels; shipbuilders; chemical tankers; LPG carriers; roll-on roll-off ships;
          car carriers; reefer ships; passenger ships; fast ferries; hydrofoils; pilot boats; workboats; push boats;
          hopper barges; deck barges; dredgers; cutter suction dredgers; cable-laying ships; salvage vessels;
          buoy tenders; purse seiners; longliners; jack-up rigs; semisubmersible rigs; FPSO vessels; destroyers;
          corvettes; minesweepers; coast guard cutters; submersibles
      - code: 3732
        title: Boat Building and Repairing
        type: manufacturing
        naics: [336612, 811490]
        terms: >-
          boats; boat builders; boat repair; yachts; sailboats; motorboats; powerboats; speedboats; fishing boats;
          bass boats; center console boats; pontoon boats; deck boats; ski boats; wake boats; runabouts; cabin cruisers;
          catamarans; houseboats; jet boats; airboats; electric boats; fiberglass boats; aluminum boats; wooden boats;
          jon boats; skiffs; dinghies; yacht tenders; rigid inflatable boats; rowboats; rowing shells; canoes; kayaks;
          pedal boats; lifeboats; boat hulls; boat kits; fiberglass hull repair; boat restoration; yacht refits;
          pleasure boats; motor yachts; sailing yachts; trimarans; bowriders; bay boats; lobster boats; dive boats;
          rescue boats; patrol boats; water taxis; motor launches; hydroplanes; dories; punts; dragon boats;
          narrowboats; sea kayaks; fishing kayaks; boatyards
  - code: 374
    title: Railroad Equipment
    industries:
      - code: 3743
        title: Railroad Equipment
        type: manufacturing
        naics: [336510, 333914]
        terms: >-
          railcars; locomotives; rolling stock; railroad equipment; diesel-electric locomotives; electric locomotives;
          battery locomotives; switcher locomotives; mining locomotives; freight cars; boxcars; hopper cars;
          railroad tank cars; gondola cars; flatcars; intermodal well cars; autorack cars; refrigerated railcars;
          passenger railcars; high-speed trains; multiple-unit trains; subway cars; light rail vehicles; streetcars;
          trams; monorail vehicles; people movers; railcar bogies; wheelsets; railcar couplers; draft gears;
          railway air brakes; railcar doors; pantographs; locomotive parts; locomotive fuel pumps; railcar parts;
          track maintenance vehicles; ballast tampers; ballast regulators; railcar rebuilding; locomotive rebuilding;
          trains; railway wagons; freight wagons; railway coaches; tank wagons; sleeping cars; dining cars; cabooses;
          steam locomotives; shunting locomotives; maglev trains; railcar movers; hi-rail gear; railway handcars;
          rail grinding trains; tie inserters; railcar bolsters; railcar side frames; axle boxes; railway buffers;
          railcar hand brakes; railcar gangways; locomotive frames
  - code: 375
    title: Motorcycles, Bicycles, and Parts
    industries:
      - code: 3751
        title: Motorcycles, Bicycles, and Parts
        type: manufacturing
        naics: [336991]
        terms: >-
          bicycles; motorcycles; e-bikes; bikes; electric bicycles; mountain bikes; road bikes; gravel bikes;
          hybrid bikes; cruiser bikes; BMX bikes; folding bikes; cargo bikes; children's bicycles; tandem bicycles;
          recumbent bikes; adult tricycles; bicycle parts; bicycle frames; bicycle forks; bicycle wheels; bicycle hubs;
          bicycle brakes; bicycle pedals; bicycle saddles; handlebars; derailleurs; cranksets; e-bike conversion kits;
          motorbikes; electric motorcycles; sport bikes; touring motorcycles; dirt bikes; minibikes; mopeds;
          motor scooters; electric scooters; motorcycle trikes; sidecars; motorcycle parts; motorcycle frames;
          motorcycle engines; motorcycle exhausts; motorcycle brakes; motorcycle fairings; motorcycle seats; city bikes;
          racing bicycles; fat tire bikes; unicycles; bike share bicycles; bicycle accessories; bicycle rims;
          bicycle spokes; freewheels; bicycle cassettes; chainrings; bottom brackets; bicycle headsets; bicycle stems;
          seatposts; bicycle shifters; kickstands; bicycle fenders; bicycle carriers; training wheels; scooters;
          electric mopeds; cruiser motorcycles; pit bikes; motor tricycles; self-balancing scooters;
          motorcycle accessories; motorcycle wheels; motorcycle forks; motorcycle shocks; motorcycle clutches;
          motorcycle sprockets; motorcycle fuel tanks; motorcycle top cases; scooter parts
  - code: 376
    title: Guided Missiles and Space Vehicles and Parts
    industries:
      - code: 3761
        title: Guided Missiles and Space Vehicles
        type: manufacturing
        naics: [336414, 541715, 541713]
        terms: >-
          guided missiles; spacecraft; launch vehicles; missiles; space vehicles; space rockets; reusable rockets;
          sounding rockets; suborbital vehicles; space capsules; spaceplanes; space probes; lunar landers;
          orbital transfer vehicles; space station modules; satellite buses; small satellites; CubeSats;
          ballistic missiles; cruise missiles; surface-to-air missiles; air-to-air missiles; anti-ship missiles;
          anti-tank missiles; missile interceptors; hypersonic missiles; rockets; orbital launchers; crewed spacecraft;
          cargo spacecraft; planetary rovers; nanosatellites; air-to-surface missiles; loitering munitions;
          target missiles
      - code: 3764
        title: Guided Missile and Space Vehicle Propulsion Units and Propulsion Unit Parts
        type: manufacturing
        naics: [336415, 541715, 541713]
        terms: >-
          rocket engines; solid rocket motors; spacecraft propulsion systems; liquid rocket engines;
          hybrid rocket motors; rocket boosters; upper stage engines; apogee motors; missile propulsion units;
          missile ramjets; scramjets; satellite thrusters; ion thrusters; Hall effect thrusters; cold gas thrusters;
          monopropellant thrusters; bipropellant thrusters; reaction control thrusters; rocket nozzles;
          rocket motor cases; thrust chambers; rocket turbopumps; rocket engine injectors; rocket igniters;
          thrust vector control systems; rocket motors; retrorockets; rocket engine parts; rocket gas generators;
          electric space propulsion; rocket propellant valves
      - code: 3769
        title: Guided Missile and Space Vehicle Parts and Auxiliary Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [336419, 541715, 541713]
        terms: >-
          spacecraft components; missile components; launch vehicle structures; satellite structures; missile airframes;
          missile fins; missile casings; missile radomes; missile control actuators; nose cones; payload fairings;
          payload adapters; interstages; stage separation systems; satellite deployers; spacecraft heat shields;
          thermal protection systems; spacecraft thermal blankets; spacecraft radiators; spacecraft docking mechanisms;
          deployable space booms; solar array deployment mechanisms; reaction wheels; spacecraft propellant tanks;
          reentry vehicle structures; space flight hardware; missile parts; satellite components; rocket bodies;
          grid fins; lander legs; spacecraft airlocks; control moment gyros; hold-down release mechanisms
  - code: 379
    title: Miscellaneous Transportation Equipment
    industries:
      - code: 3792
        title: Travel Trailers and Campers
        type: manufacturing
        naics: [336214]
        terms: >-
          travel trailers; campers; fifth wheel RVs; towable RVs; camping trailers; caravans; pop-up campers;
          tent trailers; folding camping trailers; teardrop trailers; toy haulers; fiberglass travel trailers;
          hybrid travel trailers; off-road camper trailers; overland trailers; destination trailers; park model RVs;
          A-frame campers; truck campers; slide-in campers; flatbed campers; camper shells; truck caps; pickup toppers;
          tonneau covers; camper trailers; house trailers; touring caravans; fifth wheel trailers; pickup canopies;
          pickup bed covers; ice fishing trailers
      - code: 3795
        title: Tanks and Tank Components
        type: manufacturing
        naics: [336992]
        terms: >-
          military tanks; tracked armored vehicles; battle tank components; main battle tanks; light tanks;
          amphibious tanks; infantry fighting vehicles; tracked personnel carriers; armored recovery vehicles;
          armored engineering vehicles; armored bridge layers; self-propelled howitzers; tank destroyers;
          unmanned combat ground vehicles; tank turrets; turret drives; armored vehicle hulls; tank tracks;
          tank track shoes; tank road wheels; tank suspension units; tank final drives; tank armor modules;
          armored vehicle hatches; battle tank rebuilding; army tanks; combat tanks; tank parts; tank hulls;
          mine-clearing tanks; tracked command vehicles
      - code: 3799
        title: Transportation Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [336999, 336214, 333924]
        terms: >-
          utility trailers; all-terrain vehicles; golf carts; snowmobiles; ATVs; UTVs; side-by-sides; quad bikes;
          off-road utility vehicles; dune buggies; go-karts; low-speed electric vehicles; amphibious ATVs;
          personal watercraft; hovercraft; boat trailers; horse trailers; stock trailers; enclosed cargo trailers;
          car hauler trailers; motorcycle trailers; snowmobile trailers; landscape trailers; equipment trailers;
          gooseneck trailers; light-duty dump trailers; concession trailers; tow dollies; tow bars; trailer couplers;
          light trailer chassis; ATV parts; snowmobile parts; golf cart parts; wheelbarrows; pushcarts; garden carts;
          horse-drawn carriages; horse-drawn wagons; sleighs; pedicabs; rickshaws; trailers; car trailers; box trailers;
          tilt trailers; jet ski trailers; kayak trailers; ATV trailers; bicycle trailers; generator trailers;
          cable reel trailers; food trailers; golf cars; electric sightseeing carts; auto rickshaws; tuk-tuks;
          electric rickshaws; three-wheelers; snowcats; sand rails; water scooters; handcarts; animal-drawn carts;
          horse buggies; sulkies; dog sleds; wheelbarrow parts
