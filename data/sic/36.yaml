code: 36
title: Electronic and Other Electrical Equipment and Components, Except Computer Equipment
groups:
  - code: 361
    title: Electric Transmission and Distribution Equipment
    industries:
      - code: 3612
        title: Power, Distribution, and Specialty Transformers
        type: manufacturing
        naics: [335311]
        terms: >-
          transformers; power transformers; distribution transformers; electrical transformers;
          pad-mounted transformers; pole-mounted transformers; dry-type transformers; oil-filled transformers;
          substation transformers; step-up transformers; step-down transformers; isolation transformers;
          autotransformers; control transformers; buck-boost transformers; three-phase transformers;
          cast resin transformers; furnace transformers; rectifier transformers; grounding transformers;
          ignition transformers; doorbell transformers; lighting transformers; neon sign transformers;
          variable transformers; constant voltage transformers; line voltage regulators; voltage stabilizers;
          travel voltage converters; current-limiting reactors; shunt reactors; line reactors; lighting ballasts;
          fluorescent ballasts; HID ballasts; instrument transformers; electric ballasts; electronic ballasts;
          single-phase transformers; amorphous core transformers; generator step-up transformers;
          phase-shifting transformers; traction transformers; mining transformers; signaling transformers;
          toy transformers; unit substations; mobile substations; automatic voltage regulators;
          feeder voltage regulators; tap changers; transformer cores; transformer parts
      - code: 3613
        title: Switchgear and Switchboard Apparatus
        type: manufacturing
        naics: [335313]
        terms: >-
          switchgear; circuit breakers; electrical switchboards; panelboards; electrical panels;
          electrical control panels; load centers; breaker boxes; distribution boards; medium-voltage switchgear;
          low-voltage switchgear; gas-insulated switchgear; metal-clad switchgear; paralleling switchgear;
          molded case circuit breakers; miniature circuit breakers; vacuum circuit breakers; air circuit breakers;
          residual current devices; fuses; power fuses; cartridge fuses; fuse holders; fuse boxes; fuse cutouts;
          disconnect switches; safety switches; load break switches; knife switches; automatic transfer switches;
          reclosers; sectionalizers; ring main units; bus ducts; busways; power distribution units; metering panels;
          generator control panels; solar combiner boxes; control panel builders; electric power distribution equipment;
          switchboards; distribution cabinets; power switches; high-voltage switchgear; SF6 circuit breakers;
          oil circuit breakers; ground fault breakers; arc fault breakers; earth leakage breakers; isolator switches;
          changeover switches; earthing switches; fuse links; blade fuses; glass tube fuses; thermal fuses; fuse clips;
          consumer units; feeder pillars; meter centers; temporary power boxes; shore power pedestals; time switches;
          switchgear cubicles
  - code: 362
    title: Electrical Industrial Apparatus
    industries:
      - code: 3621
        title: Motors and Generators
        type: manufacturing
        naics: [335312]
        terms: >-
          electric motors; generators; generator sets; AC motors; DC motors; induction motors; synchronous motors;
          brushless DC motors; servo motors; stepper motors; permanent magnet motors; fractional horsepower motors;
          three-phase motors; single-phase motors; universal motors; explosion-proof motors; linear motors;
          torque motors; micro motors; vibration motors; fan motors; traction motors; electric vehicle motors;
          hub motors; diesel generators; portable generators; standby generators; natural gas generators;
          inverter generators; gensets; industrial alternators; dynamos; motor-generator sets; rotary converters;
          rotary phase converters; synchronous condensers; stators; motor rotors; armatures; commutators; motor coils;
          motor laminations; slip rings; resolvers; synchros; motors; power generators; gasoline generators;
          biogas generators; marine generators; hydroelectric generators; wind turbine alternators;
          permanent magnet generators; generator exciters; aircraft ground power units; shaded pole motors;
          reluctance motors; wound rotor motors; coreless motors; spindle motors; submersible motors; pump motors;
          elevator motors; appliance motors; timing motors; tubular motors; field coils; brush holders;
          electric motor parts; generator parts; rotary frequency changers
      - code: 3624
        title: Carbon and Graphite Products
        type: manufacturing
        naics: [335991]
        terms: >-
          graphite products; carbon brushes; graphite electrodes; carbon fiber; carbon electrodes; carbon anodes;
          carbon cathode blocks; graphite blocks; graphite rods; graphite plates; graphite tubes; graphite molds;
          machined graphite parts; EDM graphite; isostatic graphite; synthetic graphite; pyrolytic graphite;
          graphite felt; graphite foil; graphite heating elements; graphite bipolar plates;
          graphite battery anode material; carbon-graphite bearings; carbon seal rings; carbon vanes;
          carbon-carbon composites; carbon fiber tow; chopped carbon fiber; gouging carbons; pantograph carbon strips;
          electrode paste; graphene; carbon products; carbon rods; arc carbons; battery carbons; brush blocks;
          carbon contacts; prebaked anodes; graphite anodes; graphite electrode nipples; graphite dies; graphite boats;
          graphite susceptors; carbon felt; glassy carbon; metal-graphite brushes
      - code: 3625
        title: Relays and Industrial Controls
        type: manufacturing
        naics: [335314]
        terms: >-
          industrial controls; relays; motor controls; variable frequency drives; programmable logic controllers; PLCs;
          motor starters; soft starters; contactors; motor control centers; AC drives; DC drives; servo drives;
          stepper drivers; motor speed controllers; motion controllers; CNC controllers; solid-state relays;
          electromechanical relays; time delay relays; overload relays; protective relays; safety relays; reed relays;
          limit switches; proximity switches; proximity sensors; photoelectric sensors; float switches; foot switches;
          push button stations; emergency stop switches; pilot lights; industrial joysticks; pendant controls;
          crane controls; elevator controllers; pump controllers; industrial timers; rheostats; braking resistors;
          electromagnetic brakes; electromagnetic clutches; solenoid switches; HMI operator panels;
          industrial I/O modules; safety light curtains; industrial automation controls; motor controllers;
          AC motor inverters; adjustable speed drives; star-delta starters; manual motor protectors; reversing starters;
          vacuum contactors; latching relays; power relays; automotive relays; phase monitoring relays; relay sockets;
          cam switches; drum switches; selector switches; push button switches; safety interlock switches;
          rope pull switches; flow switches; inductive sensors; capacitive sensors; safety laser scanners;
          SCR power controllers; industrial radio remote controls; hoist controls; conveyor controls; robot controllers;
          web tension controllers; magnetic particle brakes; fire pump controllers; electric vehicle motor controllers;
          neutral grounding resistors
      - code: 3629
        title: Electrical Industrial Apparatus, Not Elsewhere Classified
        type: manufacturing
        naics: [335999]
        terms: >-
          battery chargers; power inverters; industrial rectifiers; uninterruptible power supplies; UPS systems;
          EV chargers; EV charging stations; DC fast chargers; solar inverters; microinverters; grid-tie inverters;
          solar charge controllers; solar power optimizers; power conversion equipment; static frequency converters;
          static phase converters; forklift battery chargers; car battery chargers; trickle chargers;
          onboard vehicle chargers; wireless chargers; plating rectifiers; cathodic protection rectifiers;
          power capacitors; capacitor banks; power factor correction equipment; motor run capacitors;
          motor start capacitors; harmonic filters; static VAR compensators; power conditioners; fuel cells;
          hydrogen fuel cell stacks; thermoelectric generators; static eliminators; ionizing bars; blasting machines;
          battery management systems; rectifiers; inverters; hybrid inverters; pure sine wave inverters;
          AC-DC converters; HVDC converters; traction rectifiers; telecom rectifiers; DC power systems;
          shore power converters; battery maintainers; golf cart chargers; solar battery chargers; charging piles;
          series capacitors; shunt capacitors; active power filters; solid oxide fuel cells; antistatic ionizers
  - code: 363
    title: Household Appliances
    industries:
      - code: 3631
        title: Household Cooking Equipment
        type: manufacturing
        naics: [335220]
        terms: >-
          kitchen ranges; ovens; microwave ovens; barbecue grills; cooking appliances; kitchen stoves; gas ranges;
          electric ranges; dual-fuel ranges; induction ranges; cooktops; induction cooktops; gas cooktops;
          electric cooktops; hobs; cookers; wall ovens; double ovens; convection ovens; household steam ovens;
          over-the-range microwaves; warming drawers; gas grills; charcoal grills; pellet grills; kamado grills;
          BBQ smokers; outdoor griddles; outdoor pizza ovens; hibachis; range burners; stoves; gas stoves;
          electric stoves; gas cookers; induction cookers; ceramic hobs; built-in ovens; range cookers; rangetops;
          microwaves; barbecues; portable grills; grill rotisseries; outdoor kitchens; household tandoors;
          solar cookers; oven parts
      - code: 3632
        title: Household Refrigerators and Home and Farm Freezers
        type: manufacturing
        naics: [335220]
        terms: >-
          refrigerators; freezers; household refrigerators; fridges; refrigerator-freezers; French door refrigerators;
          side-by-side refrigerators; top-freezer refrigerators; bottom-freezer refrigerators; built-in refrigerators;
          counter-depth refrigerators; undercounter refrigerators; compact refrigerators; mini fridges;
          smart refrigerators; refrigerator drawers; chest freezers; upright freezers; deep freezers; farm freezers;
          wine refrigerators; home beverage coolers; RV refrigerators; propane refrigerators; iceboxes; home kegerators;
          home freezers; single-door refrigerators; frost-free refrigerators; absorption refrigerators;
          solar refrigerators; car refrigerators; hotel minibars; kimchi refrigerators; home ice makers;
          refrigerator cabinets
      - code: 3633
        title: Household Laundry Equipment
        type: manufacturing
        naics: [335220]
        terms: >-
          washing machines; clothes dryers; laundry appliances; clothes washers; household washers and dryers;
          front-load washers; top-load washers; high-efficiency washers; washer-dryer combos; stackable laundry centers;
          portable washing machines; twin-tub washers; tumble dryers; gas clothes dryers; electric clothes dryers;
          heat pump dryers; condenser dryers; spin dryers; clothes wringers; household ironing machines;
          household mangles; steam closets; laundry pedestals; washing machine parts; dryer drums;
          household laundry machines; semi-automatic washing machines; wringer washers; drying cabinets; washer tubs;
          washer agitators
      - code: 3634
        title: Electric Housewares and Fans
        type: manufacturing
        naics: [335210, 333414, 339999]
        terms: >-
          small kitchen appliances; electric fans; coffee makers; small household appliances; electric housewares;
          toasters; toaster ovens; blenders; immersion blenders; food processors; stand mixers; hand mixers; juicers;
          electric food choppers; home espresso machines; single-serve coffee brewers; coffee grinders;
          electric percolators; milk frothers; electric kettles; air fryers; home deep fryers; slow cookers;
          rice cookers; electric pressure cookers; multicookers; sous vide cookers; electric food steamers; egg cookers;
          bread makers; waffle makers; sandwich makers; panini presses; electric griddles; electric skillets;
          indoor electric grills; roaster ovens; hot plates; warming trays; popcorn poppers; home food dehydrators;
          home ice cream makers; yogurt makers; electric can openers; electric knives; electric knife sharpeners;
          home vacuum sealers; baby bottle warmers; ceiling fans; table fans; pedestal fans; box fans; tower fans;
          window fans; bladeless fans; portable fans; bathroom exhaust fans; household range hoods; space heaters;
          ceramic heaters; oil-filled radiators; electric baseboard heaters; electric wall heaters; electric fireplaces;
          towel warmers; portable humidifiers; room vaporizers; portable dehumidifiers; portable air purifiers;
          electric aroma diffusers; electric blankets; heating pads; heated mattress pads; steam irons; clothes irons;
          garment steamers; hair dryers; curling irons; hair straighteners; hot rollers; electric shavers;
          beard trimmers; epilators; electric toothbrushes; water flossers; handheld massagers; massage guns; foot spas;
          hand dryers; electric shoe polishers; household heating elements; electric cigarette lighters;
          home appliances; electric irons; travel irons; trouser presses; fabric shavers; electric teapots; tea makers;
          electric coffee urns; electric water boilers; soy milk makers; home meat grinders; home food slicers;
          home pasta makers; home grain mills; electric egg beaters; crepe makers; electric woks; electric hot pots;
          electric fondue sets; raclette grills; countertop rotisseries; electric broilers; electric chafing dishes;
          electric lunch boxes; mug warmers; home ice crushers; electric wine openers; baby bottle sterilizers;
          wall fans; floor fans; rechargeable fans; misting fans; cooker hoods; electric heaters; fan heaters;
          convector heaters; quartz heaters; electric storage heaters; household immersion heaters;
          electric sauna heaters; electric foot warmers; electric hand warmers; boot dryers; heated drying racks;
          blow dryers; hot air brushes; hair crimpers; electric razors; nose hair trimmers; facial steamers;
          electric manicure sets; neck massagers; foot massagers; electric mosquito repellers
      - code: 3635
        title: Household Vacuum Cleaners
        type: manufacturing
        naics: [335210]
        terms: >-
          vacuum cleaners; household vacuums; robot vacuums; upright vacuums; canister vacuums; stick vacuums;
          cordless vacuums; handheld vacuums; bagless vacuums; HEPA vacuums; cyclonic vacuums; pet hair vacuums;
          car vacuums; household wet-dry vacuums; central vacuum systems; ash vacuums; mattress vacuums;
          electric brooms; electric sweepers; vacuum-mop combos; vacuum cleaner attachments; vacuum cleaner hoses;
          vacuum power nozzles; vacuum brush rolls; vacuum cleaner parts; hand vacuums; water filtration vacuums;
          window vacuums; vacuum wands; vacuum floor tools; central vacuum inlets
      - code: 3639
        title: Household Appliances, Not Elsewhere Classified
        type: manufacturing
        naics: [335220, 335210, 333248]
        terms: >-
          water heaters; dishwashers; garbage disposals; household sewing machines; gas water heaters;
          electric water heaters; tankless water heaters; heat pump water heaters; point-of-use water heaters;
          storage water heaters; hot water tanks; RV water heaters; electric showers; instant hot water dispensers;
          built-in dishwashers; portable dishwashers; countertop dishwashers; drawer dishwashers; food waste disposers;
          household trash compactors; electric kitchen composters; home sergers; home embroidery machines;
          home quilting machines; household floor polishers; household floor waxers; home carpet shampooers; steam mops;
          household steam cleaners; robot mops; electric geysers; instant water heaters; dishwashing machines;
          dishwasher parts; water heater parts; mini sewing machines; treadle sewing machines;
          household buttonhole machines; household floor scrubbers; window cleaning robots
  - code: 364
    title: Electric Lighting and Wiring Equipment
    industries:
      - code: 3641
        title: Electric Lamp Bulbs and Tubes
        type: manufacturing
        naics: [335139]
        terms: >-
          light bulbs; LED bulbs; fluorescent tubes; incandescent bulbs; halogen bulbs; compact fluorescent lamps;
          LED tubes; LED filament bulbs; smart bulbs; HID lamps; metal halide lamps; high-pressure sodium lamps;
          mercury vapor lamps; xenon lamps; arc lamps; ultraviolet lamps; germicidal lamps; infrared heat lamps;
          black light bulbs; tanning lamps; grow light bulbs; reflector bulbs; PAR lamps; candelabra bulbs;
          miniature lamps; indicator bulbs; appliance bulbs; headlight bulbs; sealed beam lamps; projector lamps;
          flash tubes; neon glow lamps; cold cathode lamps; lamp filaments; electric lamps; energy-saving lamps;
          fluorescent lamps; LED lamps; LED corn bulbs; globe bulbs; Edison bulbs; floodlight bulbs; flashlight bulbs;
          automotive bulbs; circline lamps; induction lamps; low-pressure sodium lamps; quartz lamps; deuterium lamps;
          excimer lamps; UV curing lamps; sun lamps; photoflash bulbs; lamp electrodes
      - code: 3643
        title: Current-Carrying Wiring Devices
        type: manufacturing
        naics: [335931]
        terms: >-
          wiring devices; electrical outlets; light switches; electrical connectors; electrical receptacles;
          wall sockets; GFCI outlets; USB wall outlets; electrical plugs; locking plugs; pin and sleeve connectors;
          plug adapters; dimmer switches; smart light switches; toggle switches; rocker switches; snap-action switches;
          pull chain switches; lamp holders; lamp sockets; wire connectors; twist-on wire connectors; crimp terminals;
          ring terminals; cable lugs; butt splices; cable splice kits; terminal blocks; bus bars; electrical contacts;
          grounding clamps; ground rods; grounding straps; lightning rods; lightning protection equipment;
          lightning arresters; surge arresters; conductor rails; overhead trolley line hardware; rail bonds;
          fluorescent starters; solar panel connectors; switches; electrical switches; wall switches;
          electrical sockets; plugs and sockets; industrial plugs; floor outlets; pop-up outlets; smart plugs;
          ground fault circuit interrupters; micro switches; cord switches; cord connectors; ceiling roses;
          electrical terminals; spade terminals; battery terminals; wire ferrules; compression connectors;
          split bolt connectors; insulation piercing connectors; cable joints; cable terminations; load break elbows;
          contact rivets; earthing equipment; crane conductor bars; current collectors
      - code: 3644
        title: Noncurrent-Carrying Wiring Devices
        type: manufacturing
        naics: [335932, 332216]
        terms: >-
          electrical conduit; junction boxes; conduit fittings; outlet boxes; switch boxes; pull boxes;
          electrical floor boxes; weatherproof electrical boxes; explosion-proof junction boxes; electrical box covers;
          wall plates; switch plates; EMT conduit; rigid metal conduit; flexible metal conduit; liquid-tight conduit;
          PVC conduit; conduit bodies; conduit couplings; conduit straps; conduit bushings; cable glands;
          electrical raceways; wireways; wiring duct; cable trunking; cable trays; cable cleats; pole line hardware;
          guy wire anchors; crossarm braces; insulator pins; polymer insulators; standoff insulators;
          electrical insulation parts; fish tapes; conduit pipe; electrical boxes; terminal boxes; gang boxes;
          intermediate metal conduit; aluminum conduit; fiberglass conduit; corrugated conduit; conduit elbows;
          conduit locknuts; conduit hangers; service entrance heads; cable ladders; wire mesh cable trays;
          underfloor ducts; outlet covers; transmission line fittings; suspension clamps; dead-end clamps; guy grips;
          conductor vibration dampers; composite insulators; busbar supports
      - code: 3645
        title: Residential Electric Lighting Fixtures
        type: manufacturing
        naics: [335131]
        terms: >-
          residential lighting; light fixtures; table lamps; lamps; floor lamps; desk lamps; chandeliers;
          pendant lights; ceiling lights; flush mount lights; wall sconces; bathroom vanity lights; bedside lamps;
          reading lamps; torchieres; under-cabinet lights; kitchen island lights; residential recessed lights;
          residential track lighting; picture lights; night lights; porch lights; post lanterns; garden lights;
          solar path lights; patio lights; decorative lighting; home LED fixtures; smart home lighting;
          stained glass lamps; metal lamp shades; home lighting; ceiling lamps; wall lamps; hanging lamps;
          crystal chandeliers; swing arm lamps; clip-on lamps; book lights; nursery lamps; salt lamps; novelty lamps;
          closet lights; stair lights; mirror lights; puck lights; ceiling fan light kits; yard lights; deck lights;
          lamp parts
      - code: 3646
        title: Commercial, Industrial, and Institutional Electric Lighting Fixtures
        type: manufacturing
        naics: [335132]
        terms: >-
          commercial lighting; industrial lighting; LED lighting; luminaires; LED light fixtures; high bay lights;
          low bay lights; troffers; LED panel lights; linear lighting; downlights; commercial recessed lighting;
          commercial track lighting; fluorescent fixtures; shop lights; vapor-tight fixtures; explosion-proof lighting;
          hazardous location lighting; cleanroom lighting; architectural lighting; office lighting;
          retail display lighting; warehouse lighting; hospitality lighting; healthcare lighting; classroom lighting;
          parking garage lighting; canopy lights; cove lighting; task lighting; vandal-resistant fixtures;
          luminous ceilings; LED retrofit kits; commercial light fixtures; batten lights; tri-proof lights;
          bulkhead lights; wraparound fixtures; louver fixtures; commercial chandeliers; wall washer lights;
          display case lighting; museum lighting; church lighting; factory lighting; cold storage lighting;
          loading dock lights; machine work lights; patient room lights; stairwell fixtures
      - code: 3647
        title: Vehicular Lighting Equipment
        type: manufacturing
        naics: [336320]
        terms: >-
          automotive lighting; headlights; taillights; vehicle lights; headlamp assemblies; LED headlights; fog lights;
          daytime running lights; brake lights; turn signal lights; backup lights; side marker lights; clearance lights;
          license plate lights; dome lights; vehicle interior lighting; truck lights; trailer lights; LED light bars;
          off-road lights; emergency vehicle lights; vehicle warning beacons; vehicle reflectors; turn signal flashers;
          motorcycle lights; bicycle lights; aircraft lighting; aircraft landing lights; boat navigation lights;
          marine lighting; locomotive headlights; railcar lighting; car lights; auto lamps; tail lamps; fog lamps;
          driving lights; parking lights; hazard lights; courtesy lights; police light bars; school bus warning lights;
          tractor lights; forklift safety lights; bicycle reflectors; aircraft anti-collision lights; headlight housings
      - code: 3648
        title: Lighting Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [335139]
        terms: >-
          outdoor lighting; flashlights; street lights; floodlights; spotlights; searchlights; LED street lights;
          solar street lights; area lights; parking lot lights; wall packs; bollard lights; landscape lighting;
          stadium lighting; tunnel lighting; airport runway lights; obstruction lights; stage lighting;
          theatrical lighting; moving head lights; DJ lights; strobe lights; emergency lighting;
          motion sensor security lights; portable work lights; mobile light towers; LED headlamps; penlights;
          tactical flashlights; miners' cap lamps; lanterns; camping lanterns; kerosene lamps; oil lamps; gas lights;
          underwater lights; swimming pool lights; aquarium lights; grow lights; ultraviolet light fixtures;
          infrared lamp fixtures; LED strip lights; rope lights; fiber optic lighting; lighting reflectors;
          solar lights; solar lanterns; hurricane lanterns; pressure lanterns; gas lanterns; carbide lamps;
          electric torches; rechargeable flashlights; diving lights; inspection lamps; trouble lights;
          high mast lighting; roadway lighting; in-ground lights; fountain lights; facade lighting; helipad lights;
          taxiway lights; marine lanterns; lighthouse lamps; barricade lights; PAR cans; follow spots; disco lights;
          laser light show equipment; stage lighting consoles; LED neon flex; black lights; fishing lights
  - code: 365
    title: Household Audio and Video Equipment, and Audio Recordings
    industries:
      - code: 3651
        title: Household Audio and Video Equipment
        type: manufacturing
        naics: [334310]
        terms: >-
          audio equipment; televisions; loudspeakers; consumer electronics; TVs; smart TVs; OLED TVs; speakers;
          Bluetooth speakers; smart speakers; soundbars; subwoofers; in-ceiling speakers; speaker drivers;
          home theater systems; home theater projectors; stereo systems; hi-fi equipment; AV receivers;
          audio amplifiers; preamplifiers; audio equalizers; turntables; record players; CD players; DVD players;
          Blu-ray players; digital video recorders; streaming media players; MP3 players; cassette players; radios;
          clock radios; boomboxes; car stereos; car speakers; car infotainment systems; headphones; wireless earbuds;
          microphones; wireless microphones; public address systems; professional audio equipment; audio mixers;
          guitar amplifiers; DJ controllers; karaoke machines; jukeboxes; camcorders; action cameras;
          digital audio recorders; TV remote controls; television sets; color TVs; LCD TVs; LED TVs; portable TVs; VCRs;
          video recorders; tape recorders; tape decks; voice recorders; radio receivers; portable radios;
          shortwave radios; weather radios; radio tuners; phonographs; sound systems; speaker boxes; bookshelf speakers;
          woofers; tweeters; horn speakers; line array speakers; studio monitors; stage monitors; megaphones;
          power amplifiers; car amplifiers; car audio; car DVD players; headphone amplifiers; audio DACs;
          audio interfaces; audio crossovers; mixing consoles; conference microphone systems; lavalier microphones;
          dash cams; digital photo frames; TV boxes
      - code: 3652
        title: Phonograph Records and Prerecorded Audio Tapes and Disks
        type: manufacturing
        naics: [334610, 512250]
        terms: >-
          vinyl records; vinyl record pressing; CD replication; music CDs; phonograph records; LP records;
          seven-inch singles; picture discs; colored vinyl pressings; lathe-cut records; flexi discs; test pressings;
          lacquer cutting; record stampers; master discs; CD glass mastering; CD duplication; compact discs;
          prerecorded cassettes; cassette duplication; audiobook CDs; music albums; record labels; record companies;
          record pressing plants; prerecorded audio tapes; audio CDs; gramophone records; spoken word recordings;
          language course CDs; record blanks
  - code: 366
    title: Communications Equipment
    industries:
      - code: 3661
        title: Telephone and Telegraph Apparatus
        type: manufacturing
        naics: [334210, 334418]
        terms: >-
          telephones; telephone systems; telecommunications equipment; PBX systems; VoIP phones; desk phones;
          cordless phones; conference phones; speakerphones; telephone handsets; telephone headsets;
          emergency telephones; pay phones; answering machines; voicemail systems; caller ID units; automatic dialers;
          automatic call distributors; telephone switchboards; central office switches; VoIP gateways;
          session border controllers; modems; DSL modems; cable modems; modem cards; broadband gateways; DSLAMs;
          multiplexers; channel banks; optical network terminals; optical line terminals; optical transport equipment;
          DWDM systems; carrier routers; telephone line repeaters; fax machines; text telephones; telegraph equipment;
          telephone sets; corded phones; landline phones; IP phones; video phones; key telephone systems; PABX systems;
          telephone exchanges; telephone switching equipment; attendant consoles; call center headsets; call recorders;
          interactive voice response systems; analog telephone adapters; elevator phones; field telephones;
          main distribution frames; DSL splitters; fiber media converters; facsimile equipment; telex machines
      - code: 3663
        title: Radio and Television Broadcasting and Communications Equipment
        type: manufacturing
        naics: [334220]
        terms: >-
          wireless communications equipment; broadcast equipment; two-way radios; cell phones; smartphones;
          mobile phones; satellite phones; walkie-talkies; land mobile radios; CB radios; amateur radio equipment;
          marine VHF radios; aircraft radios; tactical military radios; software-defined radios; radio transceivers;
          radio transmitters; communications receivers; radio scanners; radio repeaters; pagers; paging systems;
          cellular base stations; 5G network equipment; small cells; remote radio heads; distributed antenna systems;
          cell signal boosters; cellular routers; cellular IoT modules; LoRa gateways; wireless access points;
          wireless bridges; radio modems; microwave radio links; fixed wireless equipment; radio telemetry equipment;
          antennas; base station antennas; broadcast antennas; microwave antennas; phased array antennas;
          satellite antennas; VSAT terminals; satellite ground stations; satellite modems; satellite receivers;
          satellite transponders; communications satellites; low-noise block converters; block upconverters;
          RF power amplifiers; RF combiners; antenna tuners; FM transmitters; AM transmitters; television transmitters;
          broadcast cameras; television studio equipment; video switchers; broadcast video routers;
          broadcast audio consoles; video encoders; video decoders; broadcast video servers; broadcast monitors;
          character generators; teleprompters; cable TV equipment; cable headend equipment; CATV amplifiers;
          RF modulators; set-top boxes; CCTV equipment; security cameras; video surveillance systems; IP cameras;
          PTZ cameras; network video recorders; body-worn cameras; video conferencing equipment; GPS trackers;
          vehicle telematics devices; baby monitors; radio communication equipment; feature phones; rugged phones;
          handheld radios; HF radios; trunked radio systems; radio dispatch consoles; mobile data terminals;
          mobile hotspots; Wi-Fi extenders; Bluetooth beacons; RF modules; radio remote controls;
          emergency locator beacons; satellite dishes; satellite TV equipment; satellite internet terminals;
          antenna rotators; feed horns; Yagi antennas; tower-mounted amplifiers; digital TV receivers;
          cable TV converters; CATV splitters; studio-transmitter links; wireless video transmitters;
          outside broadcast systems; video editing systems; broadcast automation systems; video distribution amplifiers;
          dome cameras; license plate recognition cameras; video monitors; voice encryption equipment; radio jammers
      - code: 3669
        title: Communications Equipment, Not Elsewhere Classified
        type: manufacturing
        naics: [334290]
        terms: >-
          alarm systems; fire alarms; traffic signals; intercom systems; smoke detectors; burglar alarms;
          fire alarm control panels; heat detectors; flame detectors; carbon monoxide alarms; manual pull stations;
          horn strobes; sirens; electric signal horns; voice evacuation systems; mass notification systems;
          intrusion detection sensors; motion detectors; glass break detectors; door and window sensors; alarm keypads;
          panic buttons; medical alert devices; car alarms; backup alarms; water leak alarms; nurse call systems;
          video intercoms; door entry systems; emergency call stations; annunciators; signal tower lights;
          traffic lights; traffic signal controllers; pedestrian signals; vehicle loop detectors; highway arrow boards;
          railroad signals; grade crossing signals; train control systems; marine fog signals; security alarms;
          home security systems; fire detection systems; smoke alarms; aspirating smoke detectors; beam smoke detectors;
          fire bells; gas leak alarms; personal alarms; door alarms; driveway alarms; pool alarms;
          perimeter intrusion detection systems; vehicle anti-theft systems; outdoor warning sirens; door phones;
          drive-through intercoms; queue call systems; signaling equipment; traffic control equipment;
          portable traffic signals; school zone flashers; crosswalk push buttons; signal preemption systems;
          railway interlocking systems; railroad crossing gates; axle counters; ship horns
  - code: 367
    title: Electronic Components and Accessories
    industries:
      - code: 3671
        title: Electron Tubes
        type: manufacturing
        naics: [334419]
        terms: >-
          electron tubes; vacuum tubes; cathode ray tubes; magnetrons; klystrons; traveling wave tubes; gyrotrons;
          microwave tubes; crossed-field amplifiers; backward wave oscillators; transmitting tubes; receiving tubes;
          power grid tubes; audio tubes; thermionic valves; triodes; tetrodes; pentodes; rectifier tubes; thyratrons;
          ignitrons; photomultiplier tubes; image intensifier tubes; camera tubes; television picture tubes;
          Geiger-Mueller tubes; vacuum fluorescent displays; electron guns; thermionic cathodes; vacuum capacitors;
          CRTs; radio tubes; electronic tubes; phototubes; vidicons; Nixie tubes; gas discharge tubes;
          electron multipliers; electron tube parts
      - code: 3672
        title: Printed Circuit Boards
        type: manufacturing
        naics: [334412]
        terms: >-
          printed circuit boards; PCBs; PCB fabrication; circuit boards; bare boards; printed wiring boards;
          multilayer PCBs; single-sided PCBs; double-sided PCBs; rigid PCBs; flexible circuits; rigid-flex PCBs;
          HDI PCBs; microvia boards; metal core PCBs; aluminum PCBs; ceramic PCBs; heavy copper PCBs;
          high-frequency PCBs; controlled impedance boards; FR-4 boards; prototype PCBs; quick-turn PCBs;
          backplane boards; IC substrates; printed electronics; FPCs; blank circuit boards; etched circuits;
          copper core PCBs; PTFE circuit boards; LED circuit boards; thick film substrates; prototyping boards
      - code: 3674
        title: Semiconductors and Related Devices
        type: manufacturing
        naics: [334413]
        terms: >-
          semiconductors; integrated circuits; microchips; solar panels; computer chips; microprocessors; CPUs;
          microcontrollers; graphics processors; AI accelerator chips; digital signal processors; systems on chip;
          chipsets; ASICs; FPGAs; programmable logic devices; logic ICs; analog ICs; mixed-signal ICs;
          power management ICs; voltage regulator ICs; operational amplifiers; analog-to-digital converters;
          digital-to-analog converters; interface ICs; clock ICs; driver ICs; RF integrated circuits; MMICs;
          wireless chips; RFID chips; smart card chips; memory chips; DRAM; SRAM; flash memory; EEPROMs;
          high-bandwidth memory; hybrid microcircuits; multichip modules; thin film circuits; discrete semiconductors;
          transistors; MOSFETs; IGBTs; bipolar transistors; power semiconductors; power modules;
          silicon carbide devices; gallium nitride transistors; diodes; Zener diodes; Schottky diodes; rectifier diodes;
          TVS diodes; bridge rectifiers; thyristors; triacs; optoelectronic devices; LEDs; light-emitting diodes;
          LED chips; laser diodes; VCSELs; photodiodes; phototransistors; optocouplers; infrared detectors;
          image sensors; photonic integrated circuits; optical transceivers; MEMS devices; semiconductor sensors;
          Hall effect sensors; thermoelectric modules; solar cells; photovoltaic modules; monocrystalline solar panels;
          thin-film solar panels; bifacial solar modules; silicon wafers; epitaxial wafers; gallium arsenide wafers;
          silicon carbide wafers; semiconductor foundries; wafer fabrication; semiconductor packaging; wafer dicing;
          wafer bumping; fabless semiconductor companies; ICs; IC chips; semiconductor devices; solid-state devices;
          memory ICs; NAND flash; audio ICs; amplifier ICs; timer ICs; gate drivers; field-effect transistors;
          silicon-controlled rectifiers; switching diodes; varactor diodes; PIN diodes; SMD LEDs; COB LEDs;
          infrared LEDs; UV LEDs; micro LEDs; photocells; photoelectric cells; charge-coupled devices;
          silicon photomultipliers; Peltier coolers; solar modules; PV panels; polycrystalline solar panels;
          flexible solar panels; solar wafers; silicon-on-insulator wafers; bare die; chiplets; quantum processors
      - code: 3675
        title: Electronic Capacitors
        type: manufacturing
        naics: [334416]
        terms: >-
          capacitors; ceramic capacitors; electrolytic capacitors; film capacitors; multilayer ceramic capacitors;
          MLCCs; aluminum electrolytic capacitors; tantalum capacitors; niobium capacitors; polymer capacitors;
          polypropylene capacitors; polyester film capacitors; mica capacitors; paper capacitors; chip capacitors;
          disc capacitors; variable capacitors; trimmer capacitors; feedthrough capacitors; safety capacitors;
          snubber capacitors; DC link capacitors; RF capacitors; high-voltage capacitors; supercapacitors;
          ultracapacitors; electronic condensers; SMD capacitors; metallized film capacitors; polystyrene capacitors;
          glass capacitors; silicon capacitors; tuning capacitors; pulse capacitors; capacitor arrays
      - code: 3676
        title: Electronic Resistors
        type: manufacturing
        naics: [334416]
        terms: >-
          resistors; potentiometers; thermistors; varistors; chip resistors; thick film resistors; thin film resistors;
          metal film resistors; carbon film resistors; carbon composition resistors; metal oxide resistors;
          wirewound resistors; foil resistors; precision resistors; power resistors; high-voltage resistors;
          current sense resistors; shunt resistors; fusible resistors; resistor networks; variable resistors;
          trimmer potentiometers; slide potentiometers; NTC thermistors; PTC thermistors; inrush current limiters;
          metal oxide varistors; SMD resistors; fixed resistors; cement resistors; aluminum-housed resistors;
          resistor arrays; rotary potentiometers; volume controls; photoresistors
      - code: 3677
        title: Electronic Coils, Transformers, and Other Inductors
        type: manufacturing
        naics: [334416]
        terms: >-
          inductors; electronic transformers; electronic coils; chokes; coil winding; custom magnetics; power inductors;
          chip inductors; toroidal inductors; variable inductors; common mode chokes; RF chokes; RF coils;
          air core coils; bobbin-wound coils; solenoid coils; voice coils; antenna coils; wireless charging coils;
          toroidal transformers; audio transformers; pulse transformers; flyback transformers; switch-mode transformers;
          planar transformers; high-frequency transformers; PCB-mount transformers; LAN transformers; baluns;
          ferrite beads; EMI filters; induction coils; choke coils; filter chokes; ferrite inductors; molded inductors;
          deflection yokes; degaussing coils; IF transformers; gate drive transformers; telephone transformers;
          RFI filters; line filters; relay coils
      - code: 3678
        title: Electronic Connectors
        type: manufacturing
        naics: [334417]
        terms: >-
          electronic connectors; connectors; PCB connectors; circular connectors; coaxial connectors; RF connectors;
          SMA connectors; BNC connectors; rectangular connectors; D-sub connectors; board-to-board connectors;
          wire-to-board connectors; backplane connectors; card edge connectors; pin headers; IC sockets;
          ribbon cable connectors; flex cable connectors; rack and panel connectors; USB connectors; HDMI connectors;
          RJ45 connectors; modular jacks; audio jacks; DC power jacks; M12 connectors; mil-spec connectors;
          hermetic connectors; waterproof connectors; automotive connectors; fiber optic connectors; SIM card sockets;
          pogo pins; connector contacts; connector backshells; wire-to-wire connectors; DIN connectors; XLR connectors;
          RCA plugs; banana plugs; F connectors; N-type connectors; IDC connectors; FPC connectors; keystone jacks;
          memory card sockets; battery connectors; coaxial adapters; test sockets; connector housings
      - code: 3679
        title: Electronic Components, Not Elsewhere Classified
        type: manufacturing
        naics: [334419, 334418, 334220, 334310]
        terms: >-
          electronic components; PCB assembly; power supplies; cable assemblies; wire harnesses;
          electronics manufacturing services; contract electronics manufacturing; printed circuit assemblies;
          surface mount assembly; through-hole assembly; box build assembly; electromechanical assemblies;
          electronic modules; switching power supplies; linear power supplies; high-voltage power supplies;
          DIN rail power supplies; AC adapters; USB power adapters; DC-DC converters; LED drivers; voltage multipliers;
          coaxial cable assemblies; ribbon cable assemblies; overmolded cable assemblies; USB cables; HDMI cables;
          liquid crystal displays; LCD panels; TFT display modules; OLED display panels; e-paper displays;
          segment displays; touch screen panels; display backlights; membrane switches; keypads; tactile switches;
          DIP switches; rotary switches; reed switches; electronic switches; quartz crystals; crystal oscillators;
          voltage-controlled oscillators; ceramic resonators; crystal filters; SAW filters; RF filters;
          microwave components; waveguides; RF attenuators; directional couplers; RF power dividers; RF circulators;
          RF isolators; RF mixers; RF switches; RF terminations; phase shifters; duplexers; delay lines; TV antennas;
          car antennas; embedded antennas; piezoelectric devices; piezo buzzers; piezo actuators;
          electronic transducers; ultrasonic transducers; haptic actuators; solenoids; magnetic cores;
          magnetic recording heads; phonograph cartridges; phonograph needles; earphones; audio headsets;
          hermetic seals; glass-to-metal seals; electronic feedthroughs; tube sockets; EMI shields; RFID tags;
          RFID inlays; camera modules; passive components; electronic parts; electronic circuits; PCBA;
          electronic control boards; power adapters; phone chargers; laptop chargers; car phone chargers;
          medical power supplies; bench power supplies; PoE injectors; charging cables; data cables; audio cables;
          patch cords; LCD modules; LED display modules; phone screens; touch panels; slide switches; keyboard switches;
          metal dome switches; rotary encoders; oscillators; crystal units; frequency synthesizers;
          rubidium frequency standards; low-noise amplifiers; cavity filters; RF splitters; waveguide adapters;
          rotary joints; TV tuners; infrared receivers; piezo igniters; tape heads; phonograph tonearms;
          battery holders; electronic shelf labels; NFC tags; electronic kits
  - code: 369
    title: Miscellaneous Electrical Machinery, Equipment, and Supplies
    industries:
      - code: 3691
        title: Storage Batteries
        type: manufacturing
        naics: [335910]
        terms: >-
          batteries; rechargeable batteries; lithium-ion batteries; lead-acid batteries; storage batteries;
          car batteries; truck batteries; motorcycle batteries; marine batteries; aircraft batteries;
          deep cycle batteries; AGM batteries; gel batteries; sealed lead-acid batteries; forklift batteries;
          golf cart batteries; traction batteries; stationary batteries; UPS batteries; solar batteries;
          electric vehicle batteries; e-bike batteries; battery packs; battery modules; battery cells;
          lithium iron phosphate batteries; lithium polymer batteries; nickel-cadmium batteries;
          nickel-metal hydride batteries; sodium-ion batteries; solid-state batteries; flow batteries;
          battery energy storage systems; home storage batteries; power banks; portable power stations;
          laptop batteries; cell phone batteries; power tool batteries; battery plates; electric accumulators;
          automotive batteries; starter batteries; maintenance-free batteries; VRLA batteries; tubular batteries;
          inverter batteries; telecom batteries; locomotive batteries; wheelchair batteries; drone batteries;
          camera batteries; two-way radio batteries; rechargeable AA batteries; 18650 cells; pouch cells;
          prismatic cells; LiFePO4 batteries; lithium titanate batteries; nickel-iron batteries; silver-zinc batteries;
          portable jump starters
      - code: 3692
        title: Primary Batteries, Dry and Wet
        type: manufacturing
        naics: [335910]
        terms: >-
          alkaline batteries; disposable batteries; primary batteries; dry cell batteries; non-rechargeable batteries;
          AA batteries; AAA batteries; 9-volt batteries; D cell batteries; flashlight batteries; lantern batteries;
          button cells; coin cell batteries; watch batteries; hearing aid batteries; zinc-carbon batteries;
          zinc chloride batteries; zinc-air batteries; silver oxide batteries; primary lithium batteries;
          lithium thionyl chloride batteries; lithium manganese dioxide batteries; thermal batteries; reserve batteries;
          seawater-activated batteries; printed batteries; dry batteries; C cell batteries; lithium coin cells;
          photo batteries; mercury batteries; pacemaker batteries; wet primary cells
      - code: 3694
        title: Electrical Equipment for Internal Combustion Engines
        type: manufacturing
        naics: [336320]
        terms: >-
          alternators; engine starters; spark plugs; ignition systems; automotive starter motors; ignition coils;
          ignition distributors; distributor caps; distributor rotors; ignition modules; ignition points;
          ignition condensers; ignition switches; ignition wire sets; spark plug wires; glow plugs; magnetos;
          capacitor discharge ignitions; aircraft engine igniters; starter solenoids; starter drives;
          starter-generators; starter armatures; alternator stators; automotive voltage regulators; battery cables;
          engine wiring harnesses; engine control units; crankshaft position sensors; remanufactured alternators;
          remanufactured starters; automotive electrical parts; auto electrical parts; ignition cables;
          ignition coil packs; breaker points; spark plug caps; truck alternators; alternator rectifiers;
          alternator rotors; motorcycle stators; engine cranking motors; camshaft position sensors; knock sensors;
          engine block heaters
      - code: 3695
        title: Magnetic and Optical Recording Media
        type: manufacturing
        naics: [334610]
        terms: >-
          blank recording media; magnetic tape; blank optical discs; data tape cartridges; LTO tapes; backup tapes;
          blank CDs; blank DVDs; recordable Blu-ray discs; rewritable discs; archival optical discs; printable discs;
          magneto-optical disks; floppy disks; diskettes; hard disk platters; removable disk cartridges;
          blank audio cassettes; blank videotapes; camcorder tapes; reel-to-reel tape; digital audio tape;
          microcassettes; magnetic stripe tape; holographic storage media; CD-Rs; DVD-Rs; blank tapes; audio tape;
          videocassettes; computer tape; MiniDiscs; magnetic disks; recording tape pancakes
      - code: 3699
        title: Electrical Machinery, Equipment, and Supplies, Not Elsewhere Classified
        type: manufacturing
        naics: [335999, 333310, 333618, 333992, 335139]
        terms: >-
          extension cords; lasers; garage door openers; ultrasonic cleaners; power cords; appliance cords; cord sets;
          retractable cords; extension cord reels; power strips; surge protectors; jumper cables; electric gate openers;
          automatic door operators; electric barrier gates; doorbells; door chimes; video doorbells; electric buzzers;
          electric bells; electronic access control systems; access card readers; biometric access readers;
          electromagnetic locks; electric door strikes; electronic article surveillance systems;
          walk-through metal detectors; electric fence chargers; electric fencing; electronic pet fences;
          dog training collars; bug zappers; electric fly traps; ultrasonic pest repellers; Christmas lights;
          holiday string lights; electric Christmas ornaments; electric fireplace logs; flight simulators;
          driving simulators; marine simulators; military training simulators; electronic teaching machines;
          electric outboard motors; trolling motors; industrial lasers; fiber lasers; CO2 lasers; solid-state lasers;
          excimer lasers; ultrafast lasers; laser modules; laser pointers; laser welding machines;
          laser marking systems; laser cleaning machines; electron beam welders; electron beam systems;
          ultrasonic welders; ultrasonic generators; ultrasonic cleaning tanks; particle accelerators;
          linear accelerators; cyclotrons; electrostatic generators; ion sources; plasma generators;
          RF power generators; pulsed power systems; ozone generators; electromagnets; demagnetizers; degaussers;
          magnetizers; stun guns; electronic scarecrows; extension sockets; multi-outlet strips; AC power cables;
          booster cables; heating cables; heat trace cable; gate operators; sliding gate motors; roller shutter openers;
          garage door remotes; boom barriers; automatic parking barriers; wireless doorbells; keyless entry keypads;
          fingerprint access terminals; anti-shoplifting tags; handheld security wands; electric fence energizers;
          electric cattle prods; bark collars; mosquito killer lamps; electric mosquito swatters;
          electronic rodent traps; fairy lights; icicle lights; Christmas tree lighting sets; lighted holiday motifs;
          welding simulators; firearms training simulators; helium-neon lasers; YAG lasers; laser tubes;
          laser drilling machines; laser cladding systems; ultrasonic cleaning machines; ultrasonic cutters;
          corona treaters; negative ion generators; betatrons; electron beam furnaces; superconducting magnets;
          electric underwater scooters
